import pytest
from hypothesis import given
from hypothesis import strategies as st
from nervaluate import Evaluator
from nltk.metrics.scores import precision, recall
from nltk.translate import Alignment, alignment_error_rate

from metaphrast.core.entity import Entity, from_tags, to_tags
from metaphrast.evaluation.agreement import score_agreement
from metaphrast.evaluation.alignment import aer_p_value, score_alignment
from metaphrast.evaluation.entities import score_entities
from metaphrast.evaluation.links import Gold
from metaphrast.evaluation.retokenizing import carry_links, counterparts

LINKS = st.frozensets(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=1)
TAGS = st.lists(st.sampled_from(["O", "B-PER", "I-PER", "B-LOC", "I-LOC"]), min_size=6, max_size=6)


def pooled(passages):
    return Alignment((4 * at + i, j) for at, links in enumerate(passages) for i, j in links)


@given(st.lists(st.tuples(LINKS, LINKS, LINKS), min_size=1, max_size=5))
def test_alignment_scores_are_nltks(passages):
    gold = [Gold.of(sure, possible) for sure, possible, _ in passages]
    predicted = [links for *_, links in passages]
    sure, possible, found = *map(pooled, zip(*gold, strict=True)), pooled(predicted)
    score = score_alignment(gold, predicted, resamples=0)
    assert score.aer.value == pytest.approx(100 * alignment_error_rate(sure, found, possible))
    assert score.precision.value == pytest.approx(100 * precision(possible, found))
    assert score.recall.value == pytest.approx(100 * recall(sure, found))
    assert sum(score.errors.values()) == len(found - possible) + len(sure - found)


@given(st.lists(st.tuples(TAGS, TAGS), min_size=1, max_size=4))
def test_entity_scores_are_nervaluates(passages):
    gold, found = ([from_tags(["B-PER", "O", *pair[at]]) for pair in passages] for at in (0, 1))
    tags = ([to_tags(names, 8) for names in side] for side in (gold, found))
    theirs = Evaluator(*tags, tags=["PER", "LOC"], loader="list").evaluate()
    ours = score_entities(gold, found, resamples=0)
    for own, other in [
        (ours.typed, theirs["overall"]["strict"]),
        (ours.by_type["PER"], theirs["entities"]["PER"]["strict"]),
        (ours.untyped, theirs["overall"]["exact"]),
    ]:
        assert own.f1.value == pytest.approx(100 * other.f1)
        assert own.precision.value == pytest.approx(100 * other.precision)


def test_a_name_that_touches_an_ignored_token_does_not_count():
    found = [Entity(0, 1, "PER"), Entity(2, 4, "LOC"), Entity(5, 6, "LOC")]
    score = score_entities([[Entity(0, 1, "PER")]], [found], [[3]]).typed
    assert (score.gold, score.predicted, score.correct) == (1, 2, 1)


def test_errors_by_kind_and_exact_phrases():
    gold = Gold.of([(0, 0), (0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (6, 10)], [(4, 6)])
    found = [(0, 0), (1, 2), (1, 7), (2, 8), (4, 5), (4, 6), (5, 10), (6, 10)]
    score = score_alignment([gold], [found])
    assert set(score.errors.values()) == {1}
    # Only 4-5: a possible link does not spoil a phrase, but a wrong link on either side does.
    assert score.phrases.value == pytest.approx(100 / 6)


def test_the_interval_is_as_wide_as_theory_says():
    gold, found = [Gold.of([(0, 0)])] * 400, [[(0, 0)], [(0, 1)]] * 200
    aer = score_alignment(gold, found).aer
    assert aer == pytest.approx((50, 50 - 1.96 * 2.5, 50 + 1.96 * 2.5), abs=0.6)
    assert aer == score_alignment(gold, found).aer


@pytest.mark.parametrize(("better_on", "chance"), [(0, 1), (1, 1), (3, 2 / 2**3), (20, 0)])
def test_the_paired_test_is_the_sign_test_when_gains_are_equal(better_on, chance):
    gold, poor = [Gold.of([(0, 0)])] * 20, [[(0, 1)]] * 20
    good = [[(0, 0)]] * better_on + poor[better_on:]
    assert aer_p_value(gold, poor, good) == pytest.approx(chance, abs=0.04)


def test_agreement_counts_the_tokens_that_both_left_unlinked():
    found = score_agreement([[(0, 0), (1, 1)]], [[(0, 0), (1, 2), (2, 2)]], [(4, 5)])
    # Links: 2 and 3, sharing 1. Unlinked in the text: 2 and 1, sharing 1. And then 3, 3 and 2.
    assert found.agreement.value == pytest.approx(100 * 2 * 4 / 14)
    assert found.links_only.value == pytest.approx(100 * 2 * 1 / 5)


def test_links_carry_over_to_other_tokens():
    source = counterparts(["Troiam", "que", "ὁ"], ["Troiamque", "ο\u0314"])
    translation = counterparts(["don't", "go"], ["do", "n't", "go"])
    assert carry_links([(1, 0), (2, 1)], source, translation) == {(0, 0), (0, 1), (1, 2)}
    assert counterparts(["Troiam"], ["Romam"]) is None
