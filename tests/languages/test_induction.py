import pickle
from collections import Counter
from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from metaphrast import languages
from metaphrast.languages.induction import adapt

UNKNOWN = languages.get("und")
ROOTS = ["".join(letters) for letters in product("kpt", "aiu", "lmr", "gsz")]
INFLECTED = Counter(root + ending for root in ROOTS for ending in ("os", "ou", "a"))
PREFIXED = Counter(clitic + root for root in ROOTS for clitic in ("", "w", "b", "wb"))


def test_forms_of_a_word_share_a_key():
    keys = adapt(UNKNOWN, INFLECTED).keys(["Kalgos", "kalgou", "kalga", "kalsa", "unseen", "."])
    assert keys == ["kalg", "kalg", "kalg", "kals", "unseen", "."]


def test_a_language_of_endings_gets_no_proclitics():
    assert adapt(UNKNOWN, INFLECTED + Counter(["wkalga"])).stems("wkalga") == [(0, 6)]


def test_proclitics_come_off_only_where_the_rest_is_a_word():
    language = adapt(UNKNOWN, PREFIXED + Counter(["barnabas"]))
    assert language.keys(["kalg", "wkalg", "wbkalg", "barnabas"]) == ["kalg"] * 3 + ["barnabas"]
    assert language.stems("w\u0301bkalg") == [(0, 7), (2, 7), (3, 7)]


def test_a_language_with_a_module_is_left_as_it_is():
    assert adapt(languages.get("lat"), INFLECTED) is languages.get("lat")


def test_it_can_be_sent_to_another_process():
    copy = pickle.loads(pickle.dumps(adapt(UNKNOWN, INFLECTED)))
    assert (copy.code, copy.keys(["kalgos"])) == ("und", ["kalg"])


@given(st.lists(st.text("abcß", min_size=1, max_size=7), max_size=150), st.randoms())
def test_the_order_of_the_words_does_not_matter(words, dice):
    shuffled = dice.sample(words, len(words))
    assert adapt(UNKNOWN, Counter(words)).keys(words) == adapt(UNKNOWN, Counter(shuffled)).keys(
        words
    )
