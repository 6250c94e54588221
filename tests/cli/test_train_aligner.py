import json
import random

import pytest

ENGLISH = "king horse river gold city wall ship bread fire stone mother night".split()  # noqa: SIM905
LANGUAGES = "--lang", "und", "--translation-lang", "eng"


def invented(word):
    return "".join(random.Random(word).choices("აბგდევზთიკლმნოპ", k=6))


def sentences(count):
    """Invented words in reverse order, and their English."""
    chance = random.Random(0)
    for _ in range(count):
        words = chance.sample(ENGLISH, 4)
        yield f"{' '.join(map(invented, words[::-1]))} ||| {' '.join(words)}"


@pytest.fixture
def model(cli, write):
    trained = cli(
        "train", "aligner", write("pairs.txt", *sentences(300)), "-o", "model", *LANGUAGES
    )
    assert trained.status == 0, trained.err
    return "model"


def test_a_lexicon_from_sentence_pairs_serves_one_new_sentence(cli, write, model):
    one = write(
        "one.txt", f"{invented('king')} {invented('ship')} {invented('fire')} ||| fire king ship"
    )
    result = cli("align", one, "--model", model, "--to", "pharaoh", *LANGUAGES)
    assert result.out == "0-1 1-2 2-0\n"
    assert "Warning" not in result.err


def test_other_languages_keep_their_shipped_lexicon(cli, model):
    files = "voyage.grc.tsv", "voyage.eng.tsv"
    result = cli("align", *files, "--model", model)
    assert result.out == cli("align", *files).out
    assert "trained for und-eng" in result.err


def test_a_model_of_a_few_sentences_does_not_hold_back_a_larger_corpus(cli, write):
    cli("train", "aligner", write("few.txt", *sentences(3)), "-o", "small", *LANGUAGES)
    many = write("many.txt", *sentences(200))
    with_model = cli("align", many, "--model", "small", *LANGUAGES)
    assert with_model.records
    assert with_model.out == cli("align", many, *LANGUAGES).out


def test_a_model_is_not_replaced_by_one_for_other_languages(cli, here, model):
    files = "voyage.grc.tsv", "voyage.eng.tsv"
    result = cli("train", "aligner", *files, "-o", model)
    assert (result.status, "a model for und-eng" in result.err) == (2, True)
    assert cli("train", "aligner", *files, "--model", model, "-o", "both").status == 0
    assert {path.name for path in (here / "both/lexicons").iterdir()} == {"und-eng", "grc-eng"}


def test_a_machines_links_teach_nothing(cli, here):
    cli("align", "voyage.grc.tsv", "voyage.eng.tsv", "-o", "links.jsonl")
    assert cli("train", "aligner", "links.jsonl", "-o", "model").status == 0
    assert json.loads((here / "model/training.json").read_text())["word_aligned"] == 0


def test_links_in_another_language_are_refused(cli, write):
    record = {"tokens": ["Romam", "venit"], "translation_tokens": ["to", "Rome"], "links": [[0, 1]]}
    latin = write("latin.jsonl", json.dumps(record))
    result = cli(
        "train", "aligner", "voyage.grc.tsv", "voyage.eng.tsv", "--aligned", latin, "-o", "m"
    )
    assert (result.status, "it has lat where" in result.err) == (2, True)


def test_a_model_holds_no_pickle_and_is_versioned(here, model):
    suffixes = {path.suffix for path in (here / model).rglob("[!.]*") if path.is_file()}
    assert suffixes == {".json", ".npy", ".onnx"}
    assert json.loads((here / model / "aligner.json").read_text())["v"] == 1


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("aligner.json", '{"v": 2}', "Upgrade metaphrast"),
        ("aligner.json", "{", "damaged"),
        ("network.onnx", "nonsense", "damaged"),
        ("lexicons/und-eng/codes.npy", "", "damaged"),
    ],
)
def test_a_model_that_cannot_be_run_is_refused(cli, here, model, name, content, message):
    (here / model / name).write_text(content)
    result = cli("align", "pairs.txt", "--model", model, *LANGUAGES)
    assert (result.status, message in result.err) == (2, True)


def test_links_teach_another_convention(cli, here, write):
    """Here the English article is left out, where the shipped model joins it to its noun."""
    pytest.importorskip("torch")
    nouns = {
        "ἵππον": "horse",
        "ναῦν": "ship",
        "πόλιν": "city",
        "ποταμόν": "river",
        "λίθον": "stone",
    }
    verbs = {"εἶδε": "saw", "εὗρε": "found", "ἔλαβε": "took", "ἔλιπε": "left"}
    names = {
        "Κῦρος": "Cyrus",
        "Νικίας": "Nicias",
        "Δαρεῖος": "Darius",
        "Σόλων": "Solon",
        "Ζεύς": "Zeus",
    }
    lines = [
        f"{name} {noun} {verb} ||| {names[name]} {verbs[verb]} the {nouns[noun]}"
        for name in names
        for noun in nouns
        for verb in verbs
    ]
    pairs, links = write("pairs.txt", *lines), write("links.txt", *["0-0 1-3 2-1"] * len(lines))
    result = cli("train", "aligner", pairs, "--links", links, "-o", "model", "--epochs", "8")
    assert result.status == 0, result.err
    scores = json.loads((here / "model" / "training.json").read_text())["aer"]
    assert scores["after"] == 0 < scores["before"]
    one = write("one.txt", "Ξέρξης τεῖχος εἶδε ||| Xerxes saw the wall")
    assert cli("align", one, "--to", "pharaoh").out == "0-0 1-2 1-3 2-1\n"
    assert cli("align", one, "--to", "pharaoh", "--model", "model").out == "0-0 1-3 2-1\n"


def test_a_file_without_links_is_no_word_aligned_text(cli, here):
    files = "voyage.grc.tsv", "voyage.eng.tsv"
    cli("pair", *files, "-o", "pairs.jsonl")
    result = cli("train", "aligner", *files, "--aligned", "pairs.jsonl", "-o", "model")
    assert (result.status, "no word links" in result.err) == (2, True)
