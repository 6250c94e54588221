import gzip
from pathlib import Path

import pytest

from metaphrast import formats
from metaphrast.formats import tei

VOYAGE = ("voyage.grc.tsv", "voyage.eng.tsv")


@pytest.mark.parametrize(
    ("command", "name", "to"),
    [
        ("pair", "pairs.TSV", "tsv"),
        ("pair", "pairs.tmx", "tmx"),
        ("align", "links.naacl", "naacl"),
        ("align", "glossary.csv", "glossary"),
        ("align", "links.json", "jsonl"),
        ("align", "links", "jsonl"),
    ],
)
def test_the_extension_chooses_the_format(cli, here, command, name, to):
    assert cli(command, *VOYAGE, "-o", name).out == ""
    assert Path(name).read_bytes().decode() == cli(command, *VOYAGE, "--to", to).out


@pytest.mark.parametrize(
    ("arguments", "phrase"),
    [
        (["pair", "--to", "pharaoh"], "Use align"),
        (["align", "--to", "conll"], "Use annotate or tag"),
        (["align", "--to", "pdf"], "pharaoh"),
        (["align", "-o", "links.xml"], "ugarit, alpheios"),
        (["align", "-o", "."], "it is a folder"),
    ],
)
def test_an_output_that_cannot_be_made_is_refused_before_any_reading(cli, here, arguments, phrase):
    result = cli(arguments[0], "absent.tsv", "absent.tsv", *arguments[1:])
    assert result.status == 2
    assert phrase in result.err


def test_what_pair_writes_annotates_like_the_two_files(cli, here):
    cli("pair", *VOYAGE, "-o", "pairs.tsv.gz")
    assert gzip.decompress(Path("pairs.tsv.gz").read_bytes()).startswith(b"id\t")
    cli("annotate", "pairs.tsv.gz", "-o", "one")
    cli("annotate", *VOYAGE, "-o", "two")
    assert Path("one/names.csv").read_bytes() == Path("two/names.csv").read_bytes()


def test_a_run_exports_to_every_format(cli, here):
    cli("annotate", "davus.lat.xml", "davus.eng.xml", "-o", "out")
    for to in (*formats.WRITERS, "tei", "html"):
        assert cli("export", "out", "--to", to, "-o", to).status == 0, to
        assert Path(to).stat().st_size > 100, to


def test_tag_needs_no_translation(cli, here):
    first = cli("tag", VOYAGE[0]).records[0]
    assert (first["tokens"][0], first["tags"][:2]) == ("Νικίας", ["B-PER", "O"])
    assert cli("tag", "davus.lat.xml", "-o", "marked.xml").status == 0
    marked = Path("marked.xml").read_bytes()
    assert b">Caesare</persName>" in marked
    assert tei.unsplice("marked.xml", marked) == Path("davus.lat.xml").read_bytes()


def test_an_editors_marks_outlast_annotate_and_tag(cli, here):
    edition = Path("davus.lat.xml")
    mark = '<orgName ref="urn:example:1">Germanis</orgName>'
    edition.write_text(edition.read_text().replace("Germanis", mark))
    cli("annotate", edition, "davus.eng.xml", "-o", "out")
    for result in (cli("export", "out"), cli("tag", edition)):
        names = {name["text"]: name for record in result.records for name in record["entities"]}
        assert (names["Germanis"]["type"], names["Germanis"]["ref"]) == ("ORG", "urn:example:1")
        assert names["Rhenum"]["type"] == "LOC"


@pytest.mark.parametrize(("name", "to"), [("edition.xml.gz", "tei"), ("page.html.gz", "html")])
def test_the_edition_and_the_page_are_gzipped_too(cli, here, name, to):
    assert cli("tag", "davus.lat.xml", "-o", name).status == 0
    plain = cli("tag", "davus.lat.xml", "--to", to).out
    assert gzip.decompress(Path(name).read_bytes()).decode() == plain
