"""The arithmetic of the objectives of Dou and Neubig (2021), apart from any model."""

from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor, nn

MASKED_SHARE = 0.15


def corrupt(
    ids: np.ndarray, mask_id: int, vocabulary: int, random: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """A copy with 15% chosen, of which 80% are masked and 10% made random; and which those are."""
    chosen = random.random(len(ids)) < MASKED_SHARE
    fate = random.random(len(ids))
    noise = np.where(fate < 0.9, random.integers(vocabulary, size=len(ids)), ids)
    return np.where(chosen, np.where(fate < 0.8, mask_id, noise), ids), chosen


def masked_loss(logits: Tensor, truth: Tensor, chosen: Tensor) -> Tensor:
    """Cross-entropy, averaged within each sentence and then over the sentences.

    Args:
        logits: Shape (chosen positions, vocabulary), in the order of ``chosen``.
        truth: The ids before corruption, shape (sentences, length).
        chosen: Boolean, of the same shape.
    """
    losses = nn.functional.cross_entropy(logits.float(), truth[chosen], reduction="none")
    sizes = chosen.sum(dim=1, keepdim=True).expand_as(chosen)[chosen]
    return (losses / sizes).sum() / len(chosen)


def alignment_loss(
    source: Tensor, translation: Tensor, guide: Tensor, normalize: Callable[..., Tensor]
) -> Tensor:
    """One pair's SO loss: minus the probability that falls on linked subwords, each way.

    Args:
        source: Vectors of shape (m, width).
        translation: Vectors of shape (n, width).
        guide: 1 where the subwords' words are linked, shape (m, n).
        normalize: Softmax or entmax, taking ``dim``.
    """
    scores = source @ translation.T
    by_row, by_column = normalize(scores, dim=1), normalize(scores, dim=0)
    return -((guide * by_row).sum() / len(source) + (guide * by_column).sum() / len(translation))


class PairClassifier(nn.Module):
    """PSI's head: tells from the first token's vector whether two sides translate each other."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.hidden, self.output = nn.Linear(width, width), nn.Linear(width, 2)

    def forward(self, vectors: Tensor, parallel: Tensor) -> Tensor:
        """The loss, given vectors of shape (pairs, width) and 1 for each true pair."""
        logits = self.output(torch.tanh(self.hidden(vectors)))
        return nn.functional.cross_entropy(logits, parallel)
