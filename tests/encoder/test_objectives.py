"""Each loss against arithmetic done by hand, on a model whose outputs are known."""

from dataclasses import replace
from math import e, log, tanh

import numpy as np
import pytest
import torch

from metaphrast.compat.default_aligner import passage_of
from metaphrast.core.passage import Link
from metaphrast.training.encoder import losses
from metaphrast.training.encoder.examples import make_examples
from metaphrast.training.encoder.objectives import Objectives
from metaphrast.training.encoder.settings import Settings
from metaphrast.training.encoder.student import Student


class Bench:
    """A model without dropout, and the inputs that it has been shown."""

    def __init__(self, model, objective, passages, **settings):
        settings = Settings((objective,), precision="fp32", **{"layer": 0} | settings)
        self.student = Student(model, settings, "cpu").eval().requires_grad_(False)
        self.model, encoder = self.student.model, self.student.encoder
        self.tokenizer = encoder.splitter.tokenizer
        self.examples = make_examples(passages, encoder, settings)
        self.objectives = Objectives(
            self.model, encoder, self.student.classifier, self.examples, settings
        )
        self.shown = []
        self.model.get_input_embeddings().register_forward_pre_hook(
            lambda _, ids: self.shown.append(list(map(self.tokenizer.decode, ids[0].tolist())))
        )

    def losses(self, batch=None):
        terms = self.objectives.losses(batch or self.examples, np.random.default_rng(0))
        return [loss.item() for _, loss in terms]

    def predict(self, chances):
        """Have the language-model head give the same probabilities everywhere."""
        decoder = self.model.get_output_embeddings()
        decoder.weight.zero_()
        decoder.bias.fill_(-100)
        for word, chance in chances.items():
            decoder.bias[self.tokenizer.convert_tokens_to_ids(word)] = log(chance)

    def embed(self, vectors):
        """Have layer 0 give each word a vector that begins so, and is 0 after that."""
        table = self.model.get_input_embeddings().weight
        for word, vector in vectors.items():
            row = table[self.tokenizer.convert_tokens_to_ids(word)].zero_()
            row[: len(vector)] = torch.tensor(vector)
        self.model.base_model.embeddings.register_forward_hook(
            lambda _, arguments, named, output: table[named["input_ids"]], with_kwargs=True
        )


def pair(source, translation, *links):
    passage = passage_of(source.split(), translation.split())
    return replace(passage, links=tuple(Link(*x) for x in links))


@pytest.fixture
def mask_all(monkeypatch):
    def corrupt(ids, mask_id, vocabulary, random):
        return np.full_like(ids, mask_id), np.ones(len(ids), dtype=bool)

    monkeypatch.setattr(losses, "corrupt", corrupt)


CHANCES = {"και": 1 / 2, "υδωρ": 1 / 4, "and": 1 / 8, "water": 1 / 8}
PAIRS = [pair("και υδωρ", "and water"), pair("και", "and")]
GREEK_LOSS = ((log(2) + log(4)) / 2 + log(2)) / 2
ENGLISH_LOSS = log(8)


def test_mlm_averages_each_sentence_and_then_the_batch(bert, mask_all):
    bench = Bench(bert, "mlm", PAIRS)
    bench.predict(CHANCES)
    assert bench.losses() == pytest.approx([GREEK_LOSS, ENGLISH_LOSS])
    assert bench.shown[0] == ["[CLS] [MASK] [MASK] [SEP]", "[CLS] [MASK] [SEP] [PAD]"]


def test_tlm_masks_one_side_in_view_of_the_other(bert, mask_all):
    bench = Bench(bert, "tlm-full", PAIRS)
    bench.predict(CHANCES)
    assert bench.losses() == pytest.approx([ENGLISH_LOSS, GREEK_LOSS, GREEK_LOSS, ENGLISH_LOSS])
    assert [batch[0] for batch in bench.shown] == [
        "[CLS] και υδωρ [SEP] [CLS] [MASK] [MASK] [SEP]",
        "[CLS] [MASK] [MASK] [SEP] [CLS] and water [SEP]",
        "[CLS] and water [SEP] [CLS] [MASK] [MASK] [SEP]",
        "[CLS] [MASK] [MASK] [SEP] [CLS] και υδωρ [SEP]",
    ]
    bench = Bench(bert, "tlm", PAIRS)
    bench.predict(CHANCES)
    assert sorted(bench.losses()) == pytest.approx([GREEK_LOSS, ENGLISH_LOSS])


def test_masking_keeps_to_its_shares_and_leaves_its_input_alone():
    ids = np.full(100_000, 7)
    noisy, chosen = losses.corrupt(ids, -1, 10**6, np.random.default_rng(0))
    assert (ids == 7).all()
    assert (noisy[~chosen] == 7).all()
    shares = [chosen.mean(), (noisy[chosen] == -1).mean(), (noisy[chosen] == 7).mean()]
    assert shares == pytest.approx([0.15, 0.8, 0.1], abs=0.01)


VECTORS = {"λυκ": [2.0, 0], "##ος": [1.0, 0], "και": [0.0, 9], "wolf": [1.0, 0], "and": [0.0, 1]}
# The dot products of λυκ, ##ος and και with wolf and and are [[2, 0], [1, 0], [0, 9]].
BY_ROW = [e**2 / (e**2 + 1), e / (e + 1), e**9 / (e**9 + 1)]
BY_COLUMN = [e**2 / (e**2 + e + 1), e / (e**2 + e + 1), e**9 / (e**9 + 2)]


def test_supervised_so_rewards_every_subword_of_the_given_links(bert):
    bench = Bench(bert, "supervised-so", [pair("λυκος και", "wolf and", (0, 0))])
    bench.embed(VECTORS)
    assert bench.losses() == pytest.approx([-(sum(BY_ROW[:2]) / 3 + sum(BY_COLUMN[:2]) / 2)])


def test_so_rewards_the_models_own_links(bert):
    bench = Bench(bert, "so", [pair("λυκος και", "wolf and", (0, 1))])
    bench.embed(VECTORS)
    assert bench.losses() == pytest.approx([-(sum(BY_ROW) / 3 + sum(BY_COLUMN) / 2)])


def test_so_with_entmax(bert):
    bench = Bench(bert, "supervised-so", [pair("wolf", "λυκος και", (0, 0))], extractor="entmax15")
    bench.embed(VECTORS | {"και": [-1.0, 0]})
    # The row (2, 1, -1) gives all to the first two, and each column of one gives it all.
    assert bench.losses() == pytest.approx([-(1 / 1 + 2 / 3)])


def test_psi_is_told_which_pairs_are_true(bert):
    bench = Bench(bert, "psi", [pair("και", "and"), pair("υδωρ", "water")])
    head = bench.student.classifier
    for weight in head.parameters():
        weight.zero_()
    head.hidden.bias[0], head.output.weight[1, 0] = 1, 2
    chance = 1 / (1 + e ** -(2 * tanh(1)))
    (loss,) = bench.losses([bench.examples[0]] * 100)
    shown = [tuple(row.split()[1::3]) for row in bench.shown[0]]
    true = sum(set(sides) == {"υδωρ", "water"} for sides in shown)
    assert loss == pytest.approx(-(true * log(chance) + (100 - true) * log(1 - chance)) / 100)
    arrangements = {("υδωρ", "water"), ("και", "water"), ("υδωρ", "and")}
    assert set(shown) == arrangements | {sides[::-1] for sides in arrangements}
