"""The network that turns a grid of evidence into one probability a cell.

Words carry wide states and cells narrow ones, because a sentence pair has ten times as many
cells as words. In each round the cells compete along their row and column; each word then
reads its partners, and hears of the links of the words that it leans on, as "the" does on its
noun.

Shapes use b for the batch, n for source words and m for words of the translation. Word states
are kept as ``[b * n, word]``, the form in which ONNX Runtime fuses a layer into one operation.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, cast

import torch
from torch import Tensor, nn
from torch.nn import functional

from metaphrast.aligners.grid.vocabulary import DIMENSIONS, TRAITS
from metaphrast.aligners.grid.words import PAUSES

_REACH = 8
_FIRST_GRIDS = 12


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
    cell: int = 16
    heads: int = 3
    matches: int = 4
    key: int = 12
    context: int = 2
    rounds: int = 3
    conventions: int = 8


class Sentence(NamedTuple):
    """What does not change from round to round about one side.

    Attributes:
        mask: ``[b, n, 1]``: 1 for a word and 0 for padding.
        places: ``[b, n, 1]``, from 0 to 1.
        vectors: ``[b, n, DIMENSIONS]``.
        window: ``[b * n * 3]``: each word between its two neighbours. An edge repeats it.
        leans: ``[b, heads, n, n]``: how much each word leans on each other.
    """

    mask: Tensor
    places: Tensor
    vectors: Tensor
    window: Tensor
    leans: Tensor


class Neighbours(nn.Linear):
    """A convolution of width three."""

    def __init__(self, width: int) -> None:
        super().__init__(3 * width, width)

    def around(self, words: Tensor, window: Tensor) -> Tensor:
        return functional.relu(self(words.index_select(0, window).reshape(-1, self.in_features)))


class Comparison(nn.Module):
    """``[b, heads, n, m]`` likenesses between the words of two sentences."""

    def __init__(self, shape: Shape, heads: int) -> None:
        super().__init__()
        self.heads, self.size = heads, shape.key
        self.query = nn.Linear(shape.word, heads * shape.key)
        self.key = nn.Linear(shape.word, shape.key)

    def forward(self, words: Tensor, others: Tensor, batch: int) -> Tensor:
        queries = self.query(words).reshape(batch, -1, self.heads, self.size).transpose(1, 2)
        keys = self.key(others).reshape(batch, -1, self.size).transpose(1, 2)
        products = (queries.reshape(batch, -1, self.size) @ keys) * 0.25
        return products.reshape(batch, self.heads, -1, keys.shape[2])


class Reader(nn.Module):
    """Gives each word of one side its first state."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.convention = nn.Parameter(torch.zeros(shape.conventions, 1, 1, shape.word))
        self.before = nn.Parameter(torch.randn(PAUSES, 1, shape.word) * 0.1)
        self.after = nn.Parameter(torch.randn(PAUSES, shape.word) * 0.1)
        self.meaning = nn.Linear(DIMENSIONS + len(TRAITS), shape.word)
        self.scalars = nn.Linear(3, shape.word)
        self.context = nn.ModuleList(Neighbours(shape.word) for _ in range(shape.context))
        self.norm = nn.LayerNorm(shape.word)
        self.leaning = Comparison(shape, shape.heads)
        # The heads start by looking ahead or back, near or far.
        offset, head = torch.arange(-_REACH, _REACH + 1.0), torch.arange(shape.heads)[:, None]
        wrong_way = offset * (-1) ** head <= 0
        self.distance = nn.Parameter(-offset.abs() * 0.4 / (1 + head // 2 * 2) - wrong_way.float())

    def forward(
        self, clues: Tensor, pauses: Tensor, meanings: Tensor, scalars: Tensor, convention: Tensor
    ) -> tuple[Tensor, Sentence]:
        batch, length, _ = scalars.shape
        mask, meanings = scalars[..., :1], meanings.float()
        settings = (self.convention + self.before + self.after).flatten(0, 2)
        setting = (convention[:, None] * PAUSES + pauses[..., 0]) * PAUSES + pauses[..., 1]
        words = functional.linear(
            meanings.flatten(0, 1), self.meaning.weight / 40, self.meaning.bias
        )
        words = words + clues.flatten(0, 1) + self.scalars(scalars.flatten(0, 1))
        words = _dropout(words, self.training) + settings.index_select(0, setting.flatten())
        window = _window(mask)
        for layer in cast(Iterable[Neighbours], self.context):
            words = words + layer.around(words, window)
        words = self.norm(words)
        places = torch.arange(length)
        offsets = (places - places[:, None]).clamp(-_REACH, _REACH) + _REACH
        absent = (mask - 1).reshape(batch, 1, 1, length) * 1e4
        leans = self.leaning(words, words, batch) + (self.distance * 4)[:, offsets] + absent
        vectors = meanings[..., :DIMENSIONS]
        return words, Sentence(mask, scalars[..., 1:2], vectors, window, leans.softmax(3))


class Listener(nn.Module):
    """Updates each word from its partners in the other sentence, and from its neighbours'."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.heard = nn.Linear(shape.word, shape.word)
        self.neighbours = Neighbours(shape.word)

    def forward(self, words: Tensor, others: Tensor, shares: Tensor, window: Tensor) -> Tensor:
        partners = shares @ others.reshape(shares.shape[0], -1, self.heard.in_features)
        words = words + self.heard(partners.flatten(0, 1))
        return words + _dropout(self.neighbours.around(words.relu(), window), self.training)


class Cells(nn.Module):
    """Makes each cell's state and logit from some grids and a comparison of its two words."""

    def __init__(self, shape: Shape, grids: int) -> None:
        super().__init__()
        self.comparison = Comparison(shape, shape.matches)
        # The last grid is all ones. It stands for a bias, which would cost a pass over the cells.
        self.mix = nn.Linear(grids + shape.matches + 1, shape.cell, bias=False)
        self.score = nn.Linear(shape.cell, 1, bias=False)

    def forward(
        self, grids: list[Tensor], source: Tensor, translation: Tensor, mask: Tensor
    ) -> tuple[Tensor, Tensor]:
        batch, n, m = mask.shape
        inputs = torch.cat([*grids, self.comparison(source, translation, batch), mask[:, None]], 1)
        state = _each(self.mix.weight, inputs.reshape(batch, self.mix.in_features, -1)).relu()
        logits = _each(self.score.weight * 2, state).reshape(batch, n, m)
        return state.reshape(batch, -1, n, m), logits


class Round(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.source, self.translation = Listener(shape), Listener(shape)
        self.cells = Cells(shape, shape.cell + 3 + 3 * shape.heads)


class Network(nn.Module):
    """Takes ``Batch.arrays()`` and ``[b]`` conventions. Gives ``[b, n, m]`` logits a round."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        self.clues = nn.Embedding(shape.clues, shape.word, padding_idx=0)
        with torch.no_grad():
            self.clues.weight *= 0.05
        self.source, self.translation = Reader(shape), Reader(shape)
        self.first = Cells(shape, _FIRST_GRIDS)
        self.rounds = nn.ModuleList(Round(shape) for _ in range(shape.rounds))

    def forward(self, cells: Tensor, *inputs: Tensor) -> list[Tensor]:
        source, rows = self.source(self.clues(inputs[0]).sum(2), *inputs[1:4], inputs[8])
        translation, columns = self.translation(self.clues(inputs[4]).sum(2), *inputs[5:9])
        mask = rows.mask @ columns.mask.transpose(1, 2)
        state, logits = self.first(_first_grids(cells, rows, columns), source, translation, mask)
        outputs = [logits - 3]
        row_leans = rows.leans.flatten(1, 2)
        column_leans = columns.leans.transpose(2, 3)
        for step in cast(Iterable[Round], self.rounds):
            odds = outputs[-1].clamp(max=15).exp() * mask
            of_row = odds / (1 + odds.sum(2, keepdim=True))
            of_column = odds / (1 + odds.sum(1, keepdim=True))
            source, translation = (
                step.source(source, translation, of_row, rows.window),
                step.translation(translation, source, of_column.transpose(1, 2), columns.window),
            )
            shares = [grid[:, None] * 3 for grid in (of_row, of_column, outputs[-1].sigmoid())]
            across = shares[1] @ column_leans
            down = (row_leans @ shares[0][:, 0]).reshape(across.shape)
            grids = [state, *shares, across, down, down @ column_leans]
            state, change = step.cells(grids, source, translation, mask)
            outputs.append(outputs[-1] + change)
        return outputs


def _first_grids(cells: Tensor, rows: Sentence, columns: Sentence) -> list[Tensor]:
    """The evidence, the cosine of the meanings, and the distance from the diagonal."""
    cosines = (rows.vectors @ columns.vectors.transpose(1, 2)) * (3 / 127**2)
    offset = (rows.places - columns.places.transpose(1, 2)) * 3
    words = rows.mask.sum(1, keepdim=True) + columns.mask.sum(1, keepdim=True)
    nearness = (offset.abs() * (words * -0.04)).exp() * 3
    grids = [grid[:, None] for grid in (cosines, offset, offset.abs(), nearness)]
    return [cells.permute(0, 3, 1, 2).float() * (4 / 255), *grids]


def _window(mask: Tensor) -> Tensor:
    batch, length, _ = mask.shape
    places = (torch.arange(length)[:, None] + torch.arange(-1, 2)).clamp(min=0)
    within = torch.minimum(places, mask.sum(1, keepdim=True).long() - 1)
    return (within + torch.arange(batch)[:, None, None] * length).flatten()


def _each(weight: Tensor, grids: Tensor) -> Tensor:
    """A linear layer over the channels of ``[b, channels, cells]``."""
    if torch.onnx.is_in_onnx_export():
        return weight @ grids
    # PyTorch's `@` would copy the grids to put the channels last.
    return torch.bmm(weight.expand(len(grids), -1, -1), grids)


def _dropout(words: Tensor, training: bool) -> Tensor:
    return functional.dropout(words, 0.1) if training else words
