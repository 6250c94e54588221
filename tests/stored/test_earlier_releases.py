"""What a release stored, every later one must open. Add a folder for a new version; change none."""

from io import BytesIO
from pathlib import Path

import metaphrast

V1 = Path(__file__).parent / "v1"


def names(passage):
    return {passage.source.spelling(name): name for name in passage.source.entities}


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
    pairs = {(first.source.tokens[i], first.translation.tokens[j]) for i, j, _ in first.links}
    assert ("villam", "far") in pairs


def test_the_edition_exports():
    edition = BytesIO()
    metaphrast.export(V1 / "run", edition, to="tei")
    assert b">Germanis</orgName>" in edition.getvalue()


def test_a_trained_tagger_opens():
    work = metaphrast.tag(
        Path(__file__).parents[2] / "examples/davus.lat.xml", tagger=V1 / "tagger"
    )
    found = {spelling: name.type for spelling, name in names(work[1]).items()}
    assert found == {"Lucius": "PER", "Caesare": "PER", "Gallia": "LOC"}
