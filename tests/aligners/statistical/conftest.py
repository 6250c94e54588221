import numpy as np
import pytest


@pytest.fixture(scope="session")
def cipher():
    """Sentences of word ids, and translations in which word ``k`` is ``k + 1``.

    Every translation begins with a word 0 that renders nothing, and swaps its next two.
    """
    dice = np.random.default_rng(0)
    pairs = []
    for _ in range(600):
        source = dice.choice(80, dice.integers(4, 16), replace=False)
        pairs.append((source, np.array([0, source[1] + 1, source[0] + 1, *source[2:] + 1])))
    return pairs
