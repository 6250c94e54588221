import itertools
import json
import random
from pathlib import Path

import pytest

import metaphrast
from metaphrast.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"
SYLLABLES = ["ba", "do", "ki", "lu", "me", "no", "ra", "si", "tu"]


def records(count, seed=0):
    """Ships end in -ix and follow "naui"; persons have two words."""
    dice = random.Random(seed)

    def name(ending):
        return "".join(dice.choices(SYLLABLES, k=3)).capitalize() + ending

    return [
        {
            "id": str(number),
            "work": f"{seed}.{number // 20}",
            "tokens": ["tum", name("us"), name("or"), "naui", name("ix"), "uenit"],
            "tags": ["O", "B-PER", "I-PER", "O", "B-SHIP", "O"],
        }
        for number in range(count)
    ]


def written(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


@pytest.fixture
def labelled(tmp_path):
    return written(tmp_path / "labelled.jsonl", records(160))


def tags_of(tagger, tmp_path):
    work = metaphrast.tag(
        written(tmp_path / "new.jsonl", records(5, seed=1)), lang="lat", tagger=tagger
    )
    return {tuple(passage.source.tags) for passage in work}


@pytest.mark.parametrize("split_by", ["passage", "work"])
def test_the_compact_model_learns_any_label_and_new_names(labelled, tmp_path, split_by):
    report = metaphrast.train_tagger(
        labelled, output=tmp_path / "model", lang="lat", split_by=split_by
    )
    assert report["passages"] == {"training": 120, "development": 20, "test": 20}
    scores = report["scores"]
    assert list(scores) == ["all", "PER", "SHIP", "unseen in training", "several words"]
    assert {score["f1"] for score in scores.values()} == {100}
    assert scores["several words"]["names"] == 20 < scores["unseen in training"]["names"]
    assert tags_of(tmp_path / "model", tmp_path) == {("O", "B-PER", "I-PER", "O", "B-SHIP", "O")}


def test_a_work_is_set_aside_whole_however_its_passages_are_scattered(tmp_path):
    rows = [row | {"work": "ab"[number % 2]} for number, row in enumerate(records(80))]
    files = written(tmp_path / "1.jsonl", rows[:40]), written(tmp_path / "2.jsonl", rows[40:])
    options = {"output": tmp_path / "model", "lang": "lat", "split_by": "work", "epochs": 1}
    report = metaphrast.train_tagger(*files, **options)
    assert report["passages"] == {"training": 40, "development": 0, "test": 40}


def test_a_tagger_of_another_language_is_warned_of(labelled, tmp_path, caplog):
    metaphrast.train_tagger(labelled, output=tmp_path / "model", lang="lat", epochs=1)
    tags_of(tmp_path / "model", tmp_path)
    assert "was trained on" not in caplog.text
    metaphrast.tag(EXAMPLES / "voyage.grc.tsv", tagger=tmp_path / "model")
    metaphrast.evaluate_taggers(EXAMPLES / "voyage.grc.tsv", str(tmp_path / "model"))
    assert caplog.text.count("trained on Latin (lat), but the text is in Greek (grc)") == 2


def test_doubtful_names_are_masked_not_taught_as_no_name(tmp_path):
    rows = records(160)
    for row in rows[20:]:
        row["tags"][4], row["ignore"] = "O", [4]
    report = metaphrast.train_tagger(
        written(tmp_path / "in.jsonl", rows), output=tmp_path / "model", lang="lat"
    )
    assert report["masked_words"] == 140
    assert {tags[4] for tags in tags_of(tmp_path / "model", tmp_path)} == {"B-SHIP"}


def test_from_a_run_on_the_command_line_twice_alike(tmp_path, capsys):
    metaphrast.annotate(
        EXAMPLES / "voyage.grc.tsv", EXAMPLES / "voyage.eng.tsv", output=tmp_path / "run"
    )
    weights = []
    for _ in range(2):
        with pytest.raises(SystemExit, match="0"):
            main(
                [
                    "train",
                    "tagger",
                    str(tmp_path / "run"),
                    "-o",
                    str(tmp_path / "model"),
                    "--epochs",
                    "2",
                ]
            )
        weights.append((tmp_path / "model" / "weights.npz").read_bytes())
    assert weights[0] == weights[1]
    assert "unseen in training" in capsys.readouterr().out
    work = metaphrast.tag(EXAMPLES / "voyage.grc.tsv", tagger=tmp_path / "model")
    assert (work[0].source.entities[0].headword, work[0].source.entities[0].type) == (
        "Νικίας",
        "PER",
    )


def test_what_cannot_work_is_refused(labelled, tmp_path):
    one_work = written(tmp_path / "one.jsonl", records(20))
    bad_ignore = written(tmp_path / "ignore.jsonl", [row | {"ignore": 3} for row in records(20)])
    untitled = written(tmp_path / "untitled.jsonl", [row | {"work": None} for row in records(20)])
    for inputs, options, message in [
        ([EXAMPLES / "voyage.grc.tsv"], {}, "no name is marked"),
        ([written(tmp_path / "few.jsonl", records(2))], {"lang": "lat"}, "only 0 names"),
        ([one_work], {"lang": "lat", "split_by": "work"}, "two works"),
        ([labelled], {"device": "cpu"}, "--encoder"),
        ([labelled], {"output": tmp_path}, "did not write"),
        ([labelled], {"seed": 2**64}, "--seed"),
        ([bad_ignore], {"lang": "lat"}, "'ignore' in passage 0"),
        ([untitled, untitled], {"lang": "lat", "split_by": "work"}, "only repeats another"),
    ]:
        with pytest.raises(metaphrast.MetaphrastError, match=message):
            metaphrast.train_tagger(*inputs, **{"output": tmp_path / "model", **options})
    assert not (tmp_path / "model").exists()


def test_the_crf_sums_over_every_legal_path():
    torch = pytest.importorskip("torch")
    from metaphrast.taggers.encoder.crf import Crf, bio_tags

    torch.manual_seed(0)
    tags = bio_tags(["PER", "LOC"])
    crf, scores = Crf(tags), torch.randn(1, 4, len(tags))
    crf.transitions.data.normal_()
    paths = {
        path: scores[0, range(3), path].sum()
        + sum(crf.transitions[step] for step in itertools.pairwise(path))
        for path in itertools.product(range(len(tags)), repeat=3)
        if not any(
            tags[b][0] == "I" and tags[a][2:] != tags[b][2:] for a, b in itertools.pairwise(path)
        )
    }
    total = crf.log_partition(scores, torch.tensor([[True, True, True, False]]))
    assert total.item() == pytest.approx(
        torch.stack(list(paths.values())).logsumexp(0).item(), abs=1e-4
    )
    assert tuple(crf.best_path(scores[0, :3])) == max(paths, key=paths.get)


def test_an_encoder_with_a_crf_learns_and_reads_passages_longer_than_itself(labelled, tmp_path):
    transformers = pytest.importorskip("transformers")
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "tum", "naui", "uenit", *SYLLABLES]
    pieces += [f"##{piece}" for piece in (*SYLLABLES, "us", "or", "ix")]
    vocabulary = {piece: index for index, piece in enumerate(pieces)}
    transformers.BertTokenizer(vocabulary).save_pretrained(tmp_path / "bert")
    sizes = {"hidden_size": 32, "intermediate_size": 32, "max_position_embeddings": 19}
    config = transformers.BertConfig(
        vocab_size=len(pieces), num_hidden_layers=1, num_attention_heads=2, **sizes
    )
    transformers.BertModel(config).save_pretrained(tmp_path / "bert")
    report = metaphrast.train_tagger(
        labelled,
        output=tmp_path / "model",
        lang="lat",
        encoder=str(tmp_path / "bert"),
        learning_rate=3e-3,
    )
    assert report["scores"]["all"]["f1"] == 100
    long = {"id": "1", "tokens": [token for row in records(6, seed=2) for token in row["tokens"]]}
    (passage,) = metaphrast.tag(
        written(tmp_path / "long.jsonl", [long]), lang="lat", tagger=tmp_path / "model"
    )
    assert passage.source.tags == ["O", "B-PER", "I-PER", "O", "B-SHIP", "O"] * 6


def test_a_model_with_a_decoder_is_refused(labelled, tmp_path):
    pytest.importorskip("transformers").T5Config().save_pretrained(tmp_path / "t5")
    with pytest.raises(metaphrast.MetaphrastError, match="has a decoder"):
        metaphrast.train_tagger(
            labelled, output=tmp_path / "model", lang="lat", encoder=str(tmp_path / "t5")
        )
