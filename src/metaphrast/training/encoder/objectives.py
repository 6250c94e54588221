"""Each objective's inputs, made from a batch and run through the model."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
from entmax import entmax15
from torch import Tensor

from metaphrast.aligners.encoder.encoder import Encoder
from metaphrast.aligners.encoder.linking import link_words
from metaphrast.aligners.encoder.options import Extractor, Method
from metaphrast.core.passage import Link
from metaphrast.training.encoder import losses
from metaphrast.training.encoder.examples import Example, serves
from metaphrast.training.encoder.settings import Objective, Settings

_Random = np.random.Generator


class Objectives:
    """The losses of one model.

    Args:
        model: The encoder with its language-model head, where an objective needs that.
        encoder: The same weights without the head.
        classifier: PSI's head.
        examples: The whole corpus, from which PSI draws its other pairs.
    """

    def __init__(
        self,
        model: Any,
        encoder: Encoder,
        classifier: losses.PairClassifier,
        examples: Sequence[Example],
        settings: Settings,
    ) -> None:
        self._model, self._encoder, self._classifier = model, encoder, classifier
        self._settings = settings
        self._pairs = [example for example in examples if example.is_pair]
        specials = encoder.longest_input - encoder.window
        self._half = encoder.longest_input // 2 - specials

    def losses(
        self, examples: Sequence[Example], random: _Random
    ) -> Iterator[tuple[Objective, Tensor]]:
        """The terms of the loss one by one, so that each can be differentiated and then freed."""
        terms = {
            Objective.MLM: self._mlm,
            Objective.TLM: self._tlm,
            Objective.TLM_FULL: self._tlm_full,
            Objective.SO: self._so,
            Objective.PSI: self._psi,
            Objective.SUPERVISED_SO: self._supervised_so,
        }
        for objective in self._settings.objectives:
            if batch := [example for example in examples if serves(example, objective)]:
                for loss in terms[objective](batch, random):
                    yield objective, loss

    def _mlm(self, batch: list[Example], random: _Random) -> Iterator[Tensor]:
        yield self._masked([[each.source.ids] for each in batch], 0, random)
        if translated := [[each.translation.ids] for each in batch if each.is_pair]:
            yield self._masked(translated, 0, random)

    def _tlm(self, batch: list[Example], random: _Random) -> Iterator[Tensor]:
        return self._translated(batch, [1 if random.random() < 0.5 else -1], random)

    def _tlm_full(self, batch: list[Example], random: _Random) -> Iterator[Tensor]:
        return self._translated(batch, [1, -1], random)

    def _translated(
        self, batch: list[Example], orders: list[int], random: _Random
    ) -> Iterator[Tensor]:
        for order in orders:
            rows = [self._halves(each)[::order] for each in batch]
            yield self._masked(rows, 1, random)
            yield self._masked(rows, 0, random)

    def _halves(self, example: Example) -> list[np.ndarray]:
        return [example.source.ids[: self._half], example.translation.ids[: self._half]]

    def _joined(self, sides: Sequence[np.ndarray]) -> np.ndarray:
        return np.concatenate([self._encoder.splitter.framed(side) for side in sides])

    def _masked(self, rows: list[list[np.ndarray]], side: int, random: _Random) -> Tensor:
        """The loss of filling in one side of each row, with any other side in full view."""
        splitter = self._encoder.splitter
        mask_id, vocabulary = splitter.tokenizer.mask_token_id, len(splitter.tokenizer)
        truth = self._encoder.pad([self._joined(row) for row in rows])["input_ids"]
        chosen, corrupted = torch.zeros(truth.shape, dtype=torch.bool), []
        for index, row in enumerate(rows):
            noisy, picked = losses.corrupt(row[side], mask_id, vocabulary, random)
            corrupted.append(self._joined([*row[:side], noisy, *row[side + 1 :]]))
            start = sum(len(splitter.framed(ids)) for ids in row[:side]) + len(splitter.opening)
            chosen[index, start : start + len(picked)] = torch.from_numpy(picked)
        chosen = chosen.to(truth.device)
        # Scoring the whole vocabulary is most of the cost, so only chosen positions are scored.
        decoder = self._model.get_output_embeddings()
        with (
            decoder.register_forward_pre_hook(lambda _, inputs: inputs[0][chosen]),
            self._encoder.autocast(),
        ):
            logits = self._model(**self._encoder.pad(corrupted)).logits
        return losses.masked_loss(logits, truth, chosen)

    def _so(self, batch: list[Example], random: _Random) -> Iterator[Tensor]:
        training, method = self._model.training, Method.of(self._settings.extractor)
        self._model.eval()
        sources = self._encoder.embed([each.source for each in batch])
        translations = self._encoder.embed([each.translation for each in batch])
        self._model.train(training)
        links = [link_words(*pair, method) for pair in zip(sources, translations, strict=True)]
        yield self._guided(batch, links)

    def _supervised_so(self, batch: list[Example], random: _Random) -> Iterator[Tensor]:
        yield self._guided(batch, [example.links for example in batch])

    def _guided(self, batch: list[Example], links: list[tuple[Link, ...]]) -> Tensor:
        normalize = entmax15 if self._settings.extractor is Extractor.ENTMAX15 else torch.softmax
        sources = self._vectors([each.source.ids for each in batch])
        translations = self._vectors([each.translation.ids for each in batch])
        each_loss = [
            losses.alignment_loss(one, other, one.new_tensor(example.guide(found)), normalize)
            for example, found, one, other in zip(batch, links, sources, translations, strict=True)
        ]
        return torch.stack(each_loss).mean()

    def _vectors(self, sides: list[np.ndarray]) -> list[Tensor]:
        states = self._encoder.states([self._joined([ids]) for ids in sides], self._encoder.layer)
        start = len(self._encoder.splitter.opening)
        return [state[start : start + len(ids)] for state, ids in zip(states, sides, strict=True)]

    def _psi(self, batch: list[Example], random: _Random) -> Iterator[Tensor]:
        rows, parallel = [], random.integers(2, size=len(batch))
        for example, is_parallel in zip(batch, parallel, strict=True):
            other = example
            while other is example:
                other = self._pairs[random.integers(len(self._pairs))]
            sides = self._halves(other)
            if not is_parallel:
                swapped = random.integers(2)
                sides[swapped] = self._halves(example)[swapped]
            rows.append(self._joined(sides[:: 1 if random.random() < 0.5 else -1]))
        vectors = self._encoder.states(rows, self._encoder.layer + 1)[:, 0]
        yield self._classifier(vectors, torch.from_numpy(parallel).to(vectors.device))
