"""The training loop."""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from metaphrast.core.protocols import Progress, no_progress
from metaphrast.training.aligner.examples import Example
from metaphrast.training.aligner.network import Network

BATCH = 32
_LEXICAL = 6
_EARLY_ROUNDS_WEIGHT = 0.15


def fit(
    network: Network,
    epochs: Sequence[Sequence[Example]],
    rate: float,
    seed: int = 0,
    progress: Progress = no_progress,
) -> None:
    """Train in place on each epoch's examples in turn. ``progress`` is told of examples."""
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    steps = sum(-(-len(examples) // BATCH) for examples in epochs)
    decayed = [weight for weight in network.parameters() if weight.ndim > 1]
    others = [weight for weight in network.parameters() if weight.ndim == 1]
    optimiser = torch.optim.AdamW(
        [{"params": decayed, "weight_decay": 0.08}, {"params": others, "weight_decay": 0.0}],
        rate,
        betas=(0.9, 0.98),
        fused=True,
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (0.04 * steps + 1), 1.6 * (1 - step / steps), 1)
    )
    for examples in epochs:
        for chosen in _batches(examples, random):
            network.train()
            inputs, links = collate(chosen)
            _forget(inputs)
            optimiser.zero_grad()
            _loss(network(*inputs), links, inputs).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1, foreach=True)
            optimiser.step()
            schedule.step()
            progress(len(chosen))
    network.eval()


@torch.no_grad()
def predict(network: Network, examples: Sequence[Example]) -> list[np.ndarray]:
    """Each example's probabilities, shaped like its links."""
    network.eval()
    found = [np.zeros(0)] * len(examples)
    order = sorted(range(len(examples)), key=lambda at: sum(examples[at].links.shape))
    for start in range(0, len(order), BATCH):
        chosen = order[start : start + BATCH]
        grids = network(*collate([examples[at] for at in chosen])[0])[-1].sigmoid().numpy()
        for at, grid in zip(chosen, grids, strict=True):
            n, m = examples[at].links.shape
            found[at] = grid[:n, :m].astype(np.float16)
    return found


def collate(examples: Sequence[Example]) -> tuple[list[Tensor], Tensor]:
    """The network's inputs, and the links."""
    inputs = [
        _pad(arrays) for arrays in zip(*(example.arrays for example in examples), strict=True)
    ]
    inputs.append(torch.tensor([example.convention for example in examples]))
    return inputs, _pad([example.links for example in examples]).float()


def _pad(arrays: Sequence[np.ndarray]) -> Tensor:
    shape = np.max([array.shape for array in arrays], 0)
    padded = np.zeros((len(arrays), *shape), arrays[0].dtype)
    for at, array in enumerate(arrays):
        padded[at, : array.shape[0], : array.shape[1]] = array
    return torch.from_numpy(padded)


def _batches(examples: Sequence[Example], random: np.random.Generator) -> Iterator[list[Example]]:
    """Examples of like shape, so that little is padding."""
    shapes = np.log([example.links.shape for example in examples])
    shapes += random.normal(0, 0.03, shapes.shape)
    order = np.lexsort((shapes[:, 0], np.rint(shapes[:, 1] * 7)))
    for start in random.permutation(np.arange(0, len(order), BATCH)):
        yield [examples[at] for at in order[start : start + BATCH]]


def _forget(inputs: list[Tensor]) -> None:
    """Hide evidence at random, so that the network copes with unknown words and languages."""
    cells = inputs[0]
    for axis, (clues, pauses, meanings, scalars) in enumerate((inputs[1:5], inputs[5:9])):
        unknown = torch.rand(clues.shape[:2]) < (0.05, 0.02)[axis]
        grid = cells.transpose(1, 2) if axis else cells
        grid[..., :_LEXICAL][unknown] = 0
        meanings[unknown] = 0
        scalars[..., 2][unknown] = 0
        clues[..., :2][unknown | (torch.rand(unknown.shape) < 0.08)] = 0
        clues[torch.rand(len(clues)) < (0.05, 0.02)[axis], :, :-1] = 0
        unpunctuated = torch.rand(len(clues)) < 0.05
        pauses[unpunctuated] *= pauses[unpunctuated] == 1


def _loss(outputs: list[Tensor], links: Tensor, inputs: list[Tensor]) -> Tensor:
    rows, columns = inputs[4][..., 0], inputs[8][..., 0]
    mask = rows[:, :, None] * columns[:, None]
    losses = [
        functional.binary_cross_entropy_with_logits(logits, links, mask, reduction="sum")
        for logits in outputs
    ]
    # A fixed divisor, so that a word of a long sentence counts as much as one of a short one.
    return (losses[-1] + _EARLY_ROUNDS_WEIGHT * sum(losses[:-1])) / (BATCH * 20)
