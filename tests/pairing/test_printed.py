import textwrap

import pytest

from metaphrast import formats, languages, pairing


def pages(sentences, head):
    lines = textwrap.wrap(" ".join(sentences), 60)
    for number, at in enumerate(range(0, len(lines), 25), 1):
        yield from ["", *head.format(number).split("\n"), "", *lines[at : at + 25]]


def texts(passages):
    return [(passage.source.text, passage.translation.text) for passage in passages]


@pytest.mark.parametrize("head", ["{}", "- {} -", "{} DE BELLO", "The Gallic War {}", "{}\nCAESAR"])
def test_page_numbers_and_running_heads_are_left_out_and_reported(pair, invented, caplog, head):
    caplog.set_level("INFO")
    text, translation = invented(80)
    passages = pair(list(pages(text, head)), translation)
    assert " ".join(p.source.text for p in passages).split() == " ".join(text).split()
    assert "page numbers and running heads of text (line 2, " in caplog.text


def test_a_verse_that_recurs_beside_its_line_number_is_no_head(pair, invented):
    text, translation = invented(60)
    text[10], text[30] = "Tum Venus breviter dixit 10", "Tum Venus breviter dixit 30"
    passages = pair(text, translation, by="sentence")
    assert " ".join(p.source.text for p in passages).split() == " ".join(text).split()


def test_broken_words_are_mended_and_compounds_keep_their_hyphens(pair):
    text = ["Caesar in Gal-", "", "liam venit."]
    translation = ["Caesar, the sea-", "born Anglo-", "Roman, came to the moun-", "tains."]
    assert texts(pair(text, [*translation, "", ""], code="lat", by="sentence")) == [
        ("Caesar in Galliam venit.", "Caesar, the sea-born Anglo-Roman, came to the mountains.")
    ]


def test_wrapped_texts_with_as_many_lines_are_not_paired_by_line(pair, invented):
    text, translation = invented(30)
    lines = [textwrap.wrap(" ".join(side), 60) for side in (text, translation)]
    assert len(lines[0]) == len(lines[1])
    assert texts(pair(*lines)) == list(zip(text, translation, strict=True))


def test_a_sections_number_stays_with_its_first_sentence(pair, invented):
    sides = [[f"{n}. {s}" for n, s in enumerate(side, 1)] for side in invented(40)]
    assert texts(pair(*([" ".join(side)] for side in sides), by="sentence")) == list(
        zip(*sides, strict=True)
    )


def test_a_text_alone_keeps_its_lines_unless_they_are_wrapped(invented, tmp_path):
    def passages(lines):
        (tmp_path / "a.txt").write_text("\n".join(lines))
        found = pairing.passages_of(formats.read(tmp_path / "a.txt"), languages.get("und"))
        return [passage.source.text for passage in found]

    assert passages(["veni; vidi", "", "vici"]) == ["veni; vidi", "", "vici"]
    sentences = invented(80)[0]
    assert passages(pages(sentences, "{}")) == passages([" ".join(sentences)]) == sentences
