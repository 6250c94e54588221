from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from metaphrast import languages
from metaphrast.languages.induction import adapt

COPTIC = languages.get("cop")
words = st.text("ⲁⲉⲓⲟⲩⲙⲛⲡⲧⲥϥϩϯⲀⲚⲠⲤ\u0304\ufe24\u0308`[]", min_size=1, max_size=14)


def stems(word, language=COPTIC):
    return [word[start:end] for start, end in language.stems(word)]


@pytest.mark.parametrize(
    "forms",
    [
        pytest.param("ⲓⲏⲥⲟⲩⲥ ⲚⲦⲈⲒⲎⲤⲞⲨⲤ ⲛϭⲓⲓⲏⲥⲟⲩⲥ ⲛ̄ⲓ̈ⲏⲥⲟⲩⲥ ⲓ̅ⲥ̅ ⲓⲏ̅ⲥ ⲛ̀ϫⲉⲓ︤ⲏ︦ⲥ︥ ιησουϲ", id="Jesus"),
        pytest.param("ⲭⲣⲓⲥⲧⲟⲥ ⲠⲬⲢⲒⲤⲦⲞⲤ ⲙⲡⲉⲭⲣⲓⲥⲧⲟⲥ ⲡⲉⲭ̅ⲥ̅ `ⲙⲡⲭⲥ", id="Christ"),
        pytest.param("ⲛⲟⲩϯ ⲛⲟⲩⲧⲉ ⲘⲪⲚⲞⲨϮ ⲙⲡⲛⲟⲩⲧⲉ ⲫϯ", id="God"),
        pytest.param("ⲥⲱⲧⲉⲙ ⲥⲱⲧⲙ̄ ⲁϥⲥⲱⲧⲙ ⲈⲦⲀⲨⲤⲰⲦⲈⲘ ⲛⲧⲉⲣⲟⲩⲥⲱⲧⲙ", id="hear"),
        pytest.param("ⲓⲱⲁⲛⲛⲏⲥ ⲓⲱϩⲁⲛⲛⲏⲥ ⲉⲓⲱϩⲁⲛⲛⲏⲥ ⲓⲱϩⲁⲛⲛⲏⲥⲡⲉ", id="John"),
        pytest.param("ⲭⲏⲙⲓ ⲕⲏⲙⲉ ϧⲉⲛⲭⲏⲙⲓ ϩⲛⲕⲏⲙⲉ", id="Egypt"),
        pytest.param("ⲣⲱⲙⲓ ⲣⲱⲙⲉ ⲡⲓⲣⲱⲙⲓ ⲛⲟⲩⲣⲱⲙⲉ", id="man"),
        pytest.param("ⲟⲩⲟϩ ⲁⲩⲱ", id="and"),
        pytest.param("ϧⲉⲛ ϩⲛ ϩⲙ", id="in"),
    ],
)
def test_a_word_has_one_key_in_every_group_spelling_and_dialect(forms):
    assert len(set(COPTIC.keys(forms.split()))) == 1


def test_different_words_keep_different_keys():
    forms = ["ⲣⲱⲙⲓ", "ⲣⲱⲙⲏ", "ⲓⲟⲩⲇⲁⲥ", "ⲓⲟⲩⲇⲉⲁ", "ⲓⲥ", "ⲓ̅ⲥ̅", "ⲡⲁⲩⲗⲟⲥ", "ⲥⲁⲩⲗⲟⲥ", "ⲙⲉⲛ", "ⲙⲛ"]
    assert len(set(COPTIC.keys(forms))) == len(forms)


@pytest.mark.parametrize(
    ("group", "name"),
    [
        ("ⲚⲄⲀⲒⲞⲤ", "ⲄⲀⲒⲞⲤ"),
        ("ⲛ̄ⲇⲁⲩⲉⲓⲇ", "ⲇⲁⲩⲉⲓⲇ"),
        ("ⲙⲡⲓⲓⲟⲣⲇⲁⲛⲏⲥ", "ⲓⲟⲣⲇⲁⲛⲏⲥ"),
        ("ⲡⲉⲭ̅ⲥ̅", "ⲭ̅ⲥ̅"),
        ("ⲡⲓⲗⲁⲧⲟⲥ", "ⲡⲓⲗⲁⲧⲟⲥ"),
        ("ⲡⲉⲧⲣⲟⲥⲡⲉ", "ⲡⲉⲧⲣⲟⲥ"),
    ],
)
def test_a_known_name_is_found_at_its_own_offsets(group, name):
    assert stems(group) == list(dict.fromkeys([group, name]))


def test_an_unknown_name_is_among_the_stems_and_keeps_its_first_letters():
    assert {"ⲡⲁϩⲱⲙ", "ϩⲱⲙ"} <= set(stems("ⲙⲡⲁϩⲱⲙ"))
    names = ["ⲡⲁϩⲱⲙ", "ⲁⲛⲧⲱⲛⲓⲟⲥ", "ⲡⲁⲡⲛⲟⲩⲧⲉ", "ⲙⲁⲣⲓⲛⲁ", "ⲛⲉⲥⲧⲱⲣⲓⲟⲥ"]
    assert COPTIC.lemmas(names) == names


def test_segmented_text_is_not_cut_again():
    bound = "ⲁϥⲥⲱⲧⲙ ⲛϭⲓⲡⲁⲡⲛⲟⲩⲧⲉ ⲙⲫⲛⲟⲩϯ ⲛⲉⲙ ⲡⲓⲣⲱⲙⲓ ⲡⲁⲡⲛⲟⲩⲧⲉ"
    segmented = "ⲁ ϥ ⲥⲱⲧⲙ ⲛϭⲓ ⲡⲁⲡⲛⲟⲩⲧⲉ ⲙ ⲫ ⲛⲟⲩϯ ⲛⲉⲙ ⲡⲓ ⲣⲱⲙⲓ"
    assert "ⲛⲟⲩⲧⲉ" in stems("ⲡⲁⲡⲛⲟⲩⲧⲉ", adapt(COPTIC, Counter(bound.split() * 20)))
    language = adapt(COPTIC, Counter(segmented.split() * 20))
    assert stems("ⲡⲁⲡⲛⲟⲩⲧⲉ", language) == ["ⲡⲁⲡⲛⲟⲩⲧⲉ"]
    assert language.keys(["ⲛⲟⲩϯ", "ⲥⲱⲧⲙ"]) == COPTIC.keys(["ⲛⲟⲩϯ", "ⲥⲱⲧⲙ"])


def test_morphemes():
    found = [COPTIC.morphemes(group) for group in ("ⲚⲦⲈⲪⲚⲞⲨϮ", "ⲁϥⲥⲱⲧⲙ", "ⲙⲙⲟϥ")]
    assert found == [["ⲛⲧⲉ", "ⲫ", "ⲛⲟⲩϯ"], ["ⲁ", "ϥ", "ⲥⲱⲧⲙ"], ["ⲙⲙⲟ", "ϥ"]]


def test_strokes_and_jinkims_stay_in_their_word():
    assert COPTIC.split("ϩ︤ⲛ︥ⲧⲡⲉ· `ⲛⲧⲉ`ⲫⲛⲟⲩϯ⳾") == ["ϩ︤ⲛ︥ⲧⲡⲉ", "·", "`ⲛⲧⲉ`ⲫⲛⲟⲩϯ", "⳾"]


def test_names_in_latin_letters():
    assert COPTIC.transliterate("ϢⲈⲚⲞⲨⲦⲈ") == "shenoute"
    assert COPTIC.skeleton("ⲫⲓⲗⲓⲡⲡⲟⲥ") == languages.get("eng").skeleton("Philippos")


@given(words)
def test_any_word_has_a_key_and_stems_inside_it(word):
    assert COPTIC.keys([word])[0]
    assert COPTIC.stems(word)[0] == (0, len(word))
    assert all(0 <= start < end <= len(word) for start, end in COPTIC.stems(word))
    assert "".join(COPTIC.morphemes(word)) == (COPTIC.fold(word) or word)
