import pytest

from metaphrast.compat.default_aligner import passage_of

SENTENCES = [
    ("Marcus Cato sailed to Rome .", "B-PERSON I-PERSON O O B-GPE O"),
    ("the Greeks sailed today .", "O B-NORP O B-DATE O"),
    ("Rome saw a lion .", "B-GPE O O B-animal O"),
]
NAMES = [[(0, 2, "PER"), (4, 5, "LOC")], [(1, 2, "MISC")], [(0, 1, "LOC"), (3, 4, "animal")]]


@pytest.fixture(scope="session")
def sentences():
    """Tokens and tags, in OntoNotes' labels and one of a user's own, for a tiny model to learn."""
    return [(words.split(), tags.split()) for words, tags in SENTENCES]


@pytest.fixture
def check(sentences):
    """Assert that a tagger that has learnt the sentences gives their names in our terms."""

    def check(tagger):
        tokens = [*(words for words, _ in sentences), [], sentences[0][0] * 60]
        *found, empty, long = tagger.tag([passage_of(words, []).source for words in tokens])
        assert [[(name.start, name.end, name.type) for name in side] for side in found] == NAMES
        assert all(name.evidence and 0 < name.confidence <= 1 for name in found[0])
        assert empty == ()
        assert long[-1].end > len(tokens[-1]) - 6
        assert tagger.tag([]) == []

    return check
