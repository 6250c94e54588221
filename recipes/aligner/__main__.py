"""Build the shipped lexicons and network. Stages that are already in ``build/`` are reused."""

import argparse

import torch

from metaphrast.aligners.grid.model import NETWORK, SHIPPED, Model
from metaphrast.training.aligner.network import Network, Shape
from metaphrast.training.aligner.storage import load_network, save_network
from recipes.aligner import curriculum, labelled, lexicons, networks
from recipes.aligner.corpora import PAIRS, corpus
from recipes.data import BUILD

_TRAINING, _TEACHER, _STUDENT = (
    BUILD / "aligner" / stage for stage in ("training", "teacher", "student")
)


def build_lexicons() -> None:
    tested = {found.id for pair in labelled.PAIRS for found in labelled.model_labelled(pair).test}
    corpora = {pair: [row for row in corpus(pair) if row[0] not in tested] for pair in PAIRS}
    lexicons.build(SHIPPED, corpora)


def build_network() -> None:
    # The batches are too small for a second thread to help.
    torch.set_num_threads(1)
    if not (_TRAINING / NETWORK).exists():
        lexicons.build(_TRAINING, curriculum.lexicon_corpora())
        save_network(Network(Shape(clues=1)), [], _TRAINING)
    examples = curriculum.Curriculum(Model(_TRAINING))
    if not (_TEACHER / NETWORK).exists():
        save_network(networks.teacher(examples), examples.clues, _TEACHER)
    teacher = load_network(Model(_TEACHER))
    if not (_STUDENT / NETWORK).exists():
        save_network(networks.student(examples, teacher), examples.clues, _STUDENT)
    student = load_network(Model(_STUDENT))
    networks.finish(student, examples, teacher)
    save_network(student, examples.clues, SHIPPED)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m recipes.aligner", description=__doc__)
    parser.add_argument("--only", choices=["lexicons", "network"])
    only = parser.parse_args().only
    if only != "network":
        build_lexicons()
    if only != "lexicons":
        build_network()
