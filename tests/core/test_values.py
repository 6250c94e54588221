from hypothesis import given
from hypothesis import strategies as st

from metaphrast.core.entity import Entity, from_tags, to_tags
from metaphrast.core.phrases import phrases


def test_an_inside_tag_that_continues_nothing_opens_a_name():
    tags = ["I-PER", "I-PER", "B-PER", "I-LOC", "O"]
    assert from_tags(tags) == (Entity(0, 2, "PER"), Entity(2, 3, "PER"), Entity(3, 4, "LOC"))


@given(st.lists(st.sampled_from(["O", "B-PER", "I-PER", "B-LOC", "I-LOC"])))
def test_entities_survive_being_written_as_tags(tags):
    entities = from_tags(tags)
    assert from_tags(to_tags(entities, len(tags))) == entities


def test_kinds_of_phrase():
    links = [(0, 0), (1, 1), (1, 2), (2, 3), (3, 3), (4, 4), (5, 4), (5, 5)]
    assert [phrase.kind for phrase in phrases(links)] == ["1-1", "1-N", "N-1", "N-N"]


@given(st.sets(st.tuples(st.integers(0, 8), st.integers(0, 8))))
def test_every_link_lies_in_exactly_one_phrase(links):
    found = phrases(links)
    for i, j in links:
        (phrase,) = [each for each in found if i in each.source or j in each.translation]
        assert i in phrase.source
        assert j in phrase.translation
