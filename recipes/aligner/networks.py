"""Train a large network on the word-aligned text, and distil it into the small one that ships."""

import random
from collections.abc import Sequence

import torch

from metaphrast.training.aligner.examples import Example
from metaphrast.training.aligner.fitting import fit, predict
from metaphrast.training.aligner.network import Network, Shape
from recipes.aligner.curriculum import Curriculum

_TEACHER = {"word": 80, "cell": 32, "heads": 6, "matches": 8, "key": 16, "rounds": 5, "context": 3}
_TEACHER_EPOCHS = 11
_STUDENT_EPOCHS = 14


def teacher(curriculum: Curriculum) -> Network:
    """The New Testament is plentiful but literal, so its share falls from epoch to epoch."""
    chance = random.Random(0)
    epochs = [
        curriculum.classical
        + chance.sample(curriculum.biblical, 4000 - 3600 * epoch // (_TEACHER_EPOCHS - 1))
        + chance.sample(curriculum.foreign, 400)
        + chance.sample(curriculum.runs, 200)
        for epoch in range(_TEACHER_EPOCHS)
    ]
    return _trained(Shape(len(curriculum.clues) + 1, **_TEACHER), epochs, 3e-3)


def student(curriculum: Curriculum, taught_by: Network) -> Network:
    """It learns from the labels, and from the teacher's probabilities on five times the text."""
    chance, taught = random.Random(1), _taught(curriculum.unlabelled(), taught_by)
    epochs = [
        curriculum.classical
        + chance.sample(taught, 15_000)
        + chance.sample(curriculum.biblical, 1000 - 1000 * epoch // _STUDENT_EPOCHS)
        + chance.sample(curriculum.foreign, 1500)
        + chance.sample(curriculum.runs, 700)
        for epoch in range(_STUDENT_EPOCHS)
    ]
    return _trained(Shape(len(curriculum.clues) + 1), epochs, 5e-3)


def finish(network: Network, curriculum: Curriculum, taught_by: Network) -> None:
    """A last, gentle epoch that adds passages of a word or two, which the corpora have none of."""
    chance = random.Random(2)
    examples = (
        curriculum.classical
        + curriculum.fragments
        + _taught(chance.sample(curriculum.unlabelled(), 15_000), taught_by)
        + chance.sample(curriculum.foreign, 2000)
        + chance.sample(curriculum.runs, 900)
    )
    fit(network, [examples], 7e-4)


def _taught(examples: Sequence[Example], teacher: Network) -> list[Example]:
    guesses = zip(examples, predict(teacher, examples), strict=True)
    return [example._replace(links=links) for example, links in guesses]


def _trained(shape: Shape, epochs: Sequence[Sequence[Example]], rate: float) -> Network:
    torch.manual_seed(0)
    network, total, done = Network(shape), sum(map(len, epochs)), 0

    def report(examples: int) -> None:
        nonlocal done
        if (done + examples) * 10 // total > done * 10 // total:
            print(f"{done + examples:,} of {total:,} examples", flush=True)
        done += examples

    fit(network, epochs, rate, progress=report)
    return network
