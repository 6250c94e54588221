import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from metaphrast.aligners.encoder import extractors, linking, similarity
from metaphrast.aligners.encoder.linking import Embedded, link_words
from metaphrast.aligners.encoder.options import Extractor, Method
from metaphrast.aligners.encoder.subwords import windows
from metaphrast.core.errors import UsageError

SCORES = np.array([[0.9, 0.8, 0.1, 0.2], [0.7, 0.3, 0.6, 0.1], [0.2, 0.1, 0.5, 0.4]])


def written(links):
    return " ".join(f"{i}-{j}" for i, j in np.argwhere(links))


@pytest.mark.parametrize(
    ("links", "expected"),
    [
        (extractors.forward(SCORES), "0-0 1-0 2-2"),
        (extractors.reverse(SCORES), "0-0 0-1 1-2 2-3"),
        (extractors.argmax(SCORES), "0-0"),
        (extractors.itermax(SCORES), "0-0 0-1 1-0"),
        (extractors.match(SCORES), "0-1 1-0 2-2"),
        (extractors.softmax(15 * SCORES, 0.001), "0-0 0-1 1-0 1-2 2-2 2-3"),
        (extractors.entmax15(15 * SCORES), "0-0 0-1 1-2 2-2 2-3"),
        (extractors.argmax(np.ones((3, 3))), "0-0"),
    ],
)
def test_extractors_on_a_worked_example(links, expected):
    assert written(links) == expected


def test_itermatch_adds_confident_matches_for_words_that_itermax_left():
    sure, apart = np.ones(SCORES.shape, dtype=bool), (np.arange(3), np.arange(4))
    # Match's 2-2 is next to none of Itermax's links, until the first two columns are one word.
    assert written(extractors.itermatch(SCORES, sure, *apart)) == "0-0 0-1 1-0"
    close = np.arange(3), np.array([0, 0, 1, 2])
    assert written(extractors.itermatch(SCORES, sure, *close)) == "0-0 0-1 1-0 2-2"
    assert written(extractors.itermatch(SCORES, ~sure, *close)) == "0-0 0-1 1-0"
    covered = np.array([0, 1, 1]), np.array([0, 1, 1, 2])
    assert written(extractors.itermatch(SCORES, sure, *covered)) == "0-0 0-1 1-0"


def test_transport_discounts_a_word_that_resembles_everything():
    scores = np.array([[9.0, 1, 1], [8, 7, 1], [8, 1, 7]])
    assert written(extractors.argmax(scores)) == "0-0"
    assert written(extractors.transport(scores)) == "0-0 1-1 2-2"


def test_entmax_agrees_with_its_authors_library():
    assert extractors.entmax15_rows(np.array([[2.0, 1, -1]]))[0] == pytest.approx(
        [0.830719, 0.169281, 0], abs=1e-6
    )
    torch, entmax = pytest.importorskip("torch"), pytest.importorskip("entmax")
    scores = np.random.default_rng(0).normal(size=(50, 9))
    expected = entmax.entmax15(torch.tensor(scores), dim=1).numpy()
    assert extractors.entmax15_rows(scores) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("extractor", "measure", "expected"),
    [
        ("argmax", "dot", [9, -4]),
        ("argmax", "cosine", [0.8, 0.1]),
        ("argmax", "euclidean", [1 / 5, 1 / (1 + 34**0.5)]),
        ("softmax", "euclidean", [-4, -(34**0.5)]),
    ],
)
def test_similarities(extractor, measure, expected):
    source, translation = np.array([[3.0, 4]]), np.array([[3.0, 0], [0, -1]])
    found = similarity.similarities(source, translation, Method.of(extractor, measure))
    assert found[0] == pytest.approx(expected)


def test_subwords_link_their_words_and_words_average_their_subwords():
    source = Embedded(np.array([[9.0, 0, 0], [0, 6, 0], [0, 0, 9]]), np.array([0, 0, 2]))
    translation = Embedded(np.eye(3), np.arange(3))

    def links(level):
        return [
            link[:2] for link in link_words(source, translation, Method.of("argmax", None, level))
        ]

    assert links("subword") == [(0, 0), (0, 1), (2, 2)]
    assert links("word") == [(0, 0), (2, 2)]


def test_a_links_probability_is_awesome_aligns():
    source = Embedded(np.array([[2.0, 0]]), np.array([0]))
    translation = Embedded(np.array([[1.0, 0], [0, 0], [0, 0], [0, 0]]), np.arange(4))
    by_row = np.e / (np.e + 3)
    (link,) = link_words(source, translation, Method.of("argmax", "dot"))
    assert link == pytest.approx((0, 0, 2 * by_row / (by_row + 1)))


@pytest.mark.parametrize("extractor", list(Extractor))
@pytest.mark.parametrize("sizes", [(1, 1), (200, 200), (200, 70), (70, 200)])
def test_long_passages_are_linked_to_their_ends(extractor, sizes, monkeypatch):
    monkeypatch.setattr(linking, "WHOLE", 32)
    vectors = np.random.default_rng(0).normal(0.5, size=(200, 256))
    places = [np.linspace(0, 199, size).astype(int) for size in sizes]
    sides = [Embedded(vectors[at], np.arange(len(at))) for at in places]
    found = {link[:2] for link in link_words(*sides, Method.of(extractor))}
    assert found >= {(i, j) for i, j in np.argwhere(places[0][:, None] == places[1])}


@given(st.integers(0, 300), st.integers(1, 64))
def test_windows_keep_every_subword_once(length, size):
    found = list(windows(length, size))
    assert [at for _, kept in found for at in range(length)[kept]] == list(range(length))
    for read, kept in found:
        assert read.start <= kept.start < kept.stop <= read.stop <= read.start + size


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"extractor": "entmax"}, "Choose one of softmax, entmax15"),
        ({"similarity": "angle"}, "no similarity 'angle'"),
        ({"extractor": "match", "threshold": 0.1}, "take a threshold"),
        ({"extractor": "softmax", "threshold": float("nan")}, "between 0 and 1"),
        ({"extractor": "softmax", "similarity": "euclidean", "distortion": 0.5}, "positive scores"),
    ],
)
def test_choices_that_cannot_work_are_refused(options, message):
    with pytest.raises(UsageError, match=message):
        Method.of(**options)
