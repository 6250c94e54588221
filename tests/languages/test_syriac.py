import pytest
from hypothesis import given
from hypothesis import strategies as st

from metaphrast import languages

SYRIAC = languages.get("syr")


def stems(word):
    return [word[start:end] for start, end in SYRIAC.stems(word)]


@pytest.mark.parametrize(
    "forms",
    [
        pytest.param("ܝܫܘܥ ܕܝܫܘܥ ܘܠܝܫܘܥ ܠܝܶܫܽܘܥ", id="Jesus"),
        pytest.param("ܦܘܠܘܣ ܦܘܠܘܤ ܠܦܰܘܠܳܘܣ", id="Paul"),
        pytest.param("ܬܠܡܝܕܐ ܬܠܡܝ̈ܕܐ ܬܠܡܝܕܘܗܝ ܠܬܠܡܝܕܘܗܝ", id="disciple"),
        pytest.param("ܫܡܥ ܫܡܥܘ ܕܫܡܥܘ ܘܫܡܥ", id="hear"),
    ],
)
def test_a_word_has_one_key_whatever_its_clitics_and_points(forms):
    assert len(set(SYRIAC.keys(forms.split()))) == 1


def test_names_stay_apart_from_words_like_them():
    forms = ["ܫܡܥܘܢ", "ܫܡܥ", "ܝܗܘܕܐ", "ܝܗܘܕ", "ܝܗܘܕܝܐ"]
    assert len(set(SYRIAC.keys(forms))) == len(forms)


@pytest.mark.parametrize(
    ("word", "name"),
    [("ܕܕܘܝܕ", "ܕܘܝܕ"), ("ܕܘܝܕ", "ܕܘܝܕ"), ("ܠܓܐܝܘܤ", "ܓܐܝܘܤ"), ("ܘܰܠܝܰܥܩܽܘܒ", "ܝܰܥܩܽܘܒ")],
)
def test_a_known_name_is_found_at_its_own_offsets(word, name):
    assert stems(word) == list(dict.fromkeys([word, name]))


def test_an_unknown_name_may_begin_like_a_proclitic():
    assert stems("ܠܕܝܘܣܩܘܪܘܣ") == ["ܠܕܝܘܣܩܘܪܘܣ", "ܕܝܘܣܩܘܪܘܣ", "ܝܘܣܩܘܪܘܣ"]
    assert SYRIAC.lemmas(["ܕܝܘܣܩܘܪܘܣ"]) == ["ܕܝܘܣܩܘܪܘܣ"]


def test_points_stay_in_their_word_and_stops_end_sentences():
    text = "ܐܶܡܰܪ ܠܗ̇܂ ܡܠ̈ܐ܀ ܐܡܝܢ"
    assert SYRIAC.split(text) == ["ܐܶܡܰܪ", "ܠܗ̇", "܂", "ܡܠ̈ܐ", "܀", "ܐܡܝܢ"]
    assert len(SYRIAC.sentences(text)) == 3


def test_names_in_latin_letters():
    assert SYRIAC.transliterate("ܫܶܡܥܽܘܢ") == "šmʿwn"
    assert SYRIAC.skeleton("ܛܝܛܘܤ") == languages.get("eng").skeleton("Titus")


@given(st.text("ܐܒܕܘܠܡܢܬܗܝܤܞ\u0730\u0308\u070f\u0640-", min_size=1, max_size=10))
def test_any_word_has_a_key_and_stems_inside_it(word):
    assert SYRIAC.keys([word])[0]
    assert SYRIAC.stems(word)[0] == (0, len(word))
    assert all(0 <= start < end <= len(word) for start, end in SYRIAC.stems(word))
