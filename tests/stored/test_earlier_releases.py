"""What a release stored, every later one must open. Add a folder for a new version; change none.

The models are tiny, and have learnt the Davus example by heart.
"""

from io import BytesIO
from pathlib import Path

import pytest

import metaphrast

V1 = Path(__file__).parent / "v1"
DAVUS = [Path(__file__).parents[2] / f"examples/davus.{code}.xml" for code in ("lat", "eng")]
UNKNOWN = {"lang": "und", "translation_lang": "und"}
LINKS = {("Filius", "son"), ("cum", "with"), ("litteras", "letters"), ("domum", "home")}


def names(passage):
    return {passage.source.spelling(name): name for name in passage.source.entities}


def linked_words(passage):
    return {(passage.source.tokens[i], passage.translation.tokens[j]) for i, j, _ in passage.links}


def test_passages_open():
    work = metaphrast.load_run(V1 / "run", corrected=False)
    assert (len(work), work.title, work.language.code) == (8, "Davus", "lat")
    caesar = names(work[1])["Caesare"]
    assert (caesar.type, caesar.headword, caesar.evidence["words"]) == ("PER", "Caesar", "Caesar")
    assert (4, 6) in [link[:2] for link in work[1].links]
    assert "Romanus" in names(work[0])


def test_corrections_apply():
    work = metaphrast.load_run(V1 / "run")
    retyped, first = names(work[3])["Germanis"], work[0]
    assert (retyped.type, retyped.confirmed) == ("ORG", True)
    assert "Romanus" not in names(first)
    assert "Caesare" in names(work[1]), "its rejection was undone"
    assert ("villam", "far") in linked_words(first)


def test_the_edition_exports():
    edition = BytesIO()
    metaphrast.export(V1 / "run", edition, to="tei")
    assert b">Germanis</orgName>" in edition.getvalue()


@pytest.mark.parametrize("folder", ["tagger", "encoder-tagger"])
def test_a_trained_tagger_opens(folder):
    if folder == "encoder-tagger":
        pytest.importorskip("transformers")
    work = metaphrast.tag(DAVUS[0], tagger=V1 / folder)
    found = {spelling: name.type for spelling, name in names(work[1]).items()}
    assert found == {"Lucius": "PER", "Caesare": "PER", "Gallia": "LOC"}


@pytest.mark.parametrize(("method", "folder"), [("grid", "aligner"), ("encoder", "encoder")])
def test_a_trained_aligner_opens(method, folder, caplog):
    if method == "encoder":
        pytest.importorskip("transformers")
    aligner = metaphrast.AlignerOptions(method=method, model=V1 / folder)
    found = linked_words(list(metaphrast.align(*DAVUS, aligner=aligner, **UNKNOWN))[1])
    assert found >= LINKS and len(found) < 20
    assert "no lexicon" not in caplog.text


def test_a_trained_aligner_can_be_trained_further(tmp_path):
    pytest.importorskip("onnx")
    pytest.importorskip("torch")
    pair = '{"text": "cum filio", "translation": "with a son", "links": [[0, 0], [1, 2]]}'
    (tmp_path / "pair.jsonl").write_text(pair)
    report = metaphrast.train_aligner(
        tmp_path / "pair.jsonl", model=V1 / "aligner", output=tmp_path / "new", epochs=1, **UNKNOWN
    )
    assert report["word_aligned"] == 1
