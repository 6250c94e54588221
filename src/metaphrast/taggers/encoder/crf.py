"""A linear-chain CRF over BIO tags that can learn from partly labelled text."""

from collections.abc import Sequence

import torch
from torch import Tensor

IMPOSSIBLE = -1e4


def bio_tags(types: Sequence[str]) -> list[str]:
    """``O``, then ``B-`` and ``I-`` for each type."""
    return ["O", *(f"{edge}-{label}" for label in types for edge in "BI")]


class Crf(torch.nn.Module):
    """Scores are (batch, words, tags); ``present`` is (batch, words), true up to each length."""

    barred: Tensor

    def __init__(self, tags: Sequence[str]) -> None:
        super().__init__()
        self.transitions = torch.nn.Parameter(torch.zeros(len(tags), len(tags)))
        barred = [[new[0] == "I" and old[2:] != new[2:] for new in tags] for old in tags]
        self.register_buffer("barred", torch.tensor(barred) * IMPOSSIBLE, persistent=False)

    def log_partition(self, scores: Tensor, present: Tensor) -> Tensor:
        """(batch,): the log of the summed weights of all paths."""
        moves, paths = self.transitions + self.barred, scores[:, 0]
        for at in range(1, scores.shape[1]):
            longer = (paths[:, :, None] + moves).logsumexp(1) + scores[:, at]
            paths = torch.where(present[:, at, None], longer, paths)
        return paths.logsumexp(1)

    def loss(self, scores: Tensor, present: Tensor, allowed: Tensor) -> Tensor:
        """Any path through allowed tags is right, so a masked word teaches nothing."""
        right = self.log_partition(scores.masked_fill(~allowed, IMPOSSIBLE), present)
        return (self.log_partition(scores, present) - right).mean()

    def marginals(self, scores: Tensor, present: Tensor) -> Tensor:
        """The probability of each tag at each word: the slope of the log partition."""
        with torch.enable_grad():
            scores = scores.detach().requires_grad_()
            return torch.autograd.grad(self.log_partition(scores, present).sum(), scores)[0]

    def best_path(self, scores: Tensor) -> list[int]:
        """Viterbi's path through one sequence's (words, tags)."""
        moves, paths, origins = self.transitions + self.barred, scores[0], []
        for row in scores[1:]:
            paths, origin = (paths[:, None] + moves).max(0)
            paths = paths + row
            origins.append(origin.tolist())
        path = [int(paths.argmax())]
        for origin in reversed(origins):
            path.append(origin[path[-1]])
        return path[::-1]
