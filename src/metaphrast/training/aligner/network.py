"""The network that turns a grid of evidence into one probability a cell.

Words carry wide states and cells narrow ones, because a sentence pair has ten times as many
cells as words. In each round the cells compete along their row and column; each word then
reads its partners, and hears of the links of the words that it leans on, as "the" does on its
noun. Shapes use b for the batch, n for source words and m for words of the translation.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from metaphrast.aligners.grid.vocabulary import DIMENSIONS, TRAITS
from metaphrast.aligners.grid.words import PAUSES

_REACH = 8
_GRID_CHANNELS = 4


@dataclass(frozen=True)
class Shape:
    """The sizes of a network.

    Attributes:
        clues: Rows of embeddings.
        word: Numbers in a word's state.
        cell: Numbers in a cell's state.
        heads: Ways in which a word can lean on others of its sentence.
        matches: Ways in which two words' states are compared.
        key: Numbers in each such comparison.
        context: Convolutions over each sentence before the first round.
        rounds: Rounds of competition.
        conventions: Schools of annotation that it can imitate. The first is the one it uses.
    """

    clues: int
    word: int = 48
    cell: int = 20
    heads: int = 4
    matches: int = 4
    key: int = 16
    context: int = 2
    rounds: int = 3
    conventions: int = 8


class Neighbours(nn.Module):
    """A convolution of width three, written so that words stay on the second axis."""

    def __init__(self, width: int, out: int) -> None:
        super().__init__()
        self.linear = nn.Linear(3 * width, out)

    def forward(self, words: Tensor) -> Tensor:
        padded = functional.pad(words, (0, 0, 1, 1))
        return functional.relu(self.linear(torch.cat([padded[:, :-2], words, padded[:, 2:]], 2)))


class Sentence(nn.Module):
    """Reads one side: each word's state ``[b, n, word]``, and ``[b, heads, n, n]`` leanings."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.heads = shape.heads
        self.pause = nn.Embedding(2 * PAUSES, shape.word)
        self.convention = nn.Embedding(shape.conventions, shape.word)
        self.meaning = nn.Linear(DIMENSIONS + len(TRAITS), shape.word)
        self.scalars = nn.Linear(3, shape.word, bias=False)
        self.context = nn.ModuleList(
            Neighbours(shape.word, shape.word) for _ in range(shape.context)
        )
        self.norm = nn.LayerNorm(shape.word)
        self.query = nn.Linear(shape.word, shape.heads * shape.key)
        self.key = nn.Linear(shape.word, shape.key)
        offset = torch.arange(-_REACH, _REACH + 1.0)
        direction = torch.tensor([(-1.0) ** head for head in range(shape.heads)])[:, None]
        sharpness = torch.tensor([1.5 / (1 + head // 2 * 2) for head in range(shape.heads)])[
            :, None
        ]
        # Half of the heads start by looking ahead and half by looking back, near or far.
        self.distance = nn.Parameter(
            (-offset.abs() * sharpness - 4 * (offset * direction <= 0)) / 4
        )
        for table in (self.pause, self.convention):
            nn.init.normal_(table.weight, std=0.1)

    def forward(
        self, clues: Tensor, pauses: Tensor, meanings: Tensor, scalars: Tensor, convention: Tensor
    ) -> tuple[Tensor, Tensor]:
        mask = scalars[..., :1]
        words = clues + self.meaning(meanings * 3) + self.scalars(scalars)
        words = words + self.pause(pauses[..., 0]) + self.pause(pauses[..., 1] + PAUSES)
        words = functional.dropout(words, 0.1, self.training) + self.convention(convention)[:, None]
        for layer in self.context:
            words = words + layer(words * mask)
        words = self.norm(words)
        batch, length, _ = words.shape
        places = torch.arange(length)
        offsets = (places - places[:, None]).clamp(-_REACH, _REACH) + _REACH
        scores = compare(self.query(words), self.key(words), self.heads) * 0.25
        absent = (mask - 1).reshape(batch, 1, 1, length) * 1e4
        return words, (scores + self.distance[:, offsets] * 4 + absent).softmax(3)


def compare(queries: Tensor, keys: Tensor, heads: int) -> Tensor:
    """``[b, heads, n, m]`` products of ``[b, n, heads * k]`` with ``[b, m, k]``."""
    batch, length, _ = queries.shape
    stacked = queries.reshape(batch, length, heads, -1).transpose(1, 2).flatten(1, 2)
    return (stacked @ keys.transpose(1, 2)).reshape(batch, heads, length, -1)


class Listener(nn.Module):
    """Updates each word from its partners in the other sentence, and from its neighbours'."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.heard = nn.Linear(shape.word + 1, shape.word)
        self.neighbours = Neighbours(shape.word, shape.word)

    def forward(self, words: Tensor, others: Tensor, shares: Tensor, mask: Tensor) -> Tensor:
        heard = self.heard(torch.cat([shares @ others, shares.sum(2, keepdim=True)], 2))
        news = self.neighbours(functional.relu(words + heard) * mask)
        return words + functional.dropout(news, 0.1, self.training) + heard * 0.5


class Cells(nn.Module):
    """Updates each cell from some grids and a comparison of its two words."""

    def __init__(self, shape: Shape, channels: int) -> None:
        super().__init__()
        self.matches = shape.matches
        self.query = nn.Linear(shape.word, shape.matches * shape.key)
        self.key = nn.Linear(shape.word, shape.key)
        self.mix = nn.Conv2d(channels + shape.matches, shape.cell, 1)
        self.score = nn.Conv2d(shape.cell, 1, 1)

    def forward(
        self, grids: list[Tensor], source: Tensor, translation: Tensor
    ) -> tuple[Tensor, Tensor]:
        matches = compare(self.query(source) * 0.25, self.key(translation), self.matches)
        cells = functional.relu(pointwise(self.mix, torch.cat([*grids, matches], 1)))
        return cells, pointwise(self.score, cells)[:, 0] * 2


def pointwise(layer: nn.Conv2d, grids: Tensor) -> Tensor:
    if torch.onnx.is_in_onnx_export():
        return layer(grids)
    # PyTorch would tune a convolution anew for every shape of batch.
    weight = layer.weight.flatten(1).expand(len(grids), -1, -1)
    assert layer.bias is not None
    return torch.baddbmm(layer.bias[:, None], weight, grids.flatten(2)).unflatten(
        2, grids.shape[2:]
    )


class Round(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.source, self.translation = Listener(shape), Listener(shape)
        self.cells = Cells(shape, shape.cell + 3 + 3 * shape.heads)


class Network(nn.Module):
    """Takes ``Batch.arrays()``, and gives ``[b, n, m]`` logits after each round."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        self.clues = nn.Embedding(shape.clues, shape.word, padding_idx=0)
        with torch.no_grad():
            self.clues.weight *= 0.05
        self.source, self.translation = Sentence(shape), Sentence(shape)
        self.first = Cells(shape, 8 + _GRID_CHANNELS)
        self.rounds = nn.ModuleList(Round(shape) for _ in range(shape.rounds))

    def forward(self, cells: Tensor, *inputs: Tensor) -> list[Tensor]:
        source_inputs, translation_inputs, convention = inputs[:4], inputs[4:8], inputs[8]
        source, source_leans, meanings = self._read(self.source, source_inputs, convention)
        translation, translation_leans, other_meanings = self._read(
            self.translation, translation_inputs, convention
        )
        rows, columns = source_inputs[3][..., :1], translation_inputs[3][..., :1]
        mask = rows @ columns.transpose(1, 2)
        cosines = meanings[..., :DIMENSIONS] @ other_meanings[..., :DIMENSIONS].transpose(1, 2)
        grids = [cells.permute(0, 3, 1, 2).float() * (4 / 255), cosines[:, None] * 3]
        state, logits = self.first(
            grids + _order(source_inputs[3], translation_inputs[3]), source, translation
        )
        logits = logits - 3
        outputs = [logits]
        source_leans = source_leans.flatten(1, 2)
        back_leans = translation_leans.transpose(2, 3)
        for step in self.rounds:
            odds = logits.clamp(max=15).exp() * mask
            of_row = odds / (1 + odds.sum(2, keepdim=True))
            of_column = odds / (1 + odds.sum(1, keepdim=True))
            source, translation = (
                step.source(source, translation, of_row, rows),
                step.translation(translation, source, of_column.transpose(1, 2), columns),
            )
            shares = torch.stack([of_row, of_column, logits.sigmoid()], 1) * 3
            across = shares[:, 1:2] @ back_leans
            down = (source_leans @ shares[:, 0]).reshape(across.shape)
            state, change = step.cells(
                [state, shares, across, down, down @ back_leans], source, translation
            )
            logits = logits + change
            outputs.append(logits)
        return outputs

    def _read(
        self, reader: Sentence, inputs: tuple[Tensor, ...], convention: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        clues, pauses, meanings, scalars = inputs
        meanings = meanings.float() * (1 / 127)
        words, leans = reader(self.clues(clues).sum(2), pauses, meanings, scalars, convention)
        return words, leans, meanings


def _order(source: Tensor, translation: Tensor) -> list[Tensor]:
    """How far each cell is from the diagonal, as a share of the sentence and in words."""
    offset = (source[..., 1:2] - translation[..., 1][:, None])[:, None]
    length = (source[..., 0].sum(1) + translation[..., 0].sum(1))[:, None, None, None]
    distance = offset.abs()
    return [offset * 3, distance * 3, (distance * length * -0.12).exp() * 3]
