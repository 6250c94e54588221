from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from metaphrast import languages
from metaphrast.languages.declension import headwords


@pytest.mark.parametrize(
    ("code", "forms", "english", "expected"),
    [
        ("grc", "Διὸς Διί Ζεῦ Ζεὺς", "", "Ζεύς"),
        ("grc", "Ζαρβάμενον Ζαρβαμένου Ζαρβαμένῳ", "", "Ζαρβάμενος"),
        ("grc", "Ζαρβαμένου", "Zarbamenus", "Ζαρβάμενος"),
        ("grc", "Ζαρβαμένου", "Zarbamenes", "Ζαρβαμένης"),
        ("grc", "Ζαρβίωνος Ζαρβίωνι", "", "Ζαρβίων"),
        ("grc", "Ζαρβοῦ Ζαρβόν", "", "Ζαρβός"),
        ("grc", "Ζαρβὴλ", "", "Ζαρβήλ"),
        ("grc", "σωκράτους ΣΩΚΡΑΤΗΣ", "", "Σωκράτης"),
        ("lat", "Zarborigis Zarborigem", "Zarborix", "Zarborix"),
        ("lat", "Zarbonem Zarboni Zarbo", "", "Zarbo"),
        ("lat", "Zarbiorum Zarbiis Zarbios", "Zarbii", "Zarbii"),
        ("lat", "Caesaris Caesarem", "", "Caesar"),
        ("lat", "Galliam Galliae", "Gaul", "Gallia"),
        ("lat", "Ciceronis Ciceroni", "", "Cicero"),
    ],
)
def test_all_forms_share_the_nominative(code, forms, english, expected):
    renderings = dict.fromkeys(forms.split(), languages.get("eng").skeleton(english))
    found = headwords(Counter(forms.split()), languages.get(code), renderings)
    assert set(found.values()) == {expected}


@given(
    st.sampled_from(["grc", "lat", "und"]),
    st.text("Ααάῖοὺυςωνʼ\u0301ÆQæuesi.[", min_size=1, max_size=8),
)
def test_any_token_gets_a_headword(code, word):
    assert headwords(Counter([word]), languages.get(code))[word]
