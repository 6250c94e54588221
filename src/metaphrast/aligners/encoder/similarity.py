"""From two sides' vectors, shapes (m, width) and (n, width), to a matrix of shape (m, n)."""

import numpy as np
from scipy.special import softmax

from metaphrast.aligners.encoder.options import Method, Similarity


def similarities(source: np.ndarray, translation: np.ndarray, method: Method) -> np.ndarray:
    """The scores that a method's extractor reads."""
    if method.similarity is Similarity.DOT:
        scores = source @ translation.T
    elif method.similarity is Similarity.COSINE:
        scores = cosine(source, translation)
    elif method.takes_logits:
        scores = -_distances(source, translation)
    else:
        scores = 1 / (1 + _distances(source, translation))
    return distort(scores, method.distortion)


def cosine(source: np.ndarray, translation: np.ndarray) -> np.ndarray:
    """Cosines, rescaled to lie between 0 and 1."""
    return (_unit(source) @ _unit(translation).T + 1) / 2


def _unit(vectors: np.ndarray) -> np.ndarray:
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors / np.where(lengths == 0, 1, lengths)


def _distances(source: np.ndarray, translation: np.ndarray) -> np.ndarray:
    squares = (source**2).sum(axis=1)[:, None] + (translation**2).sum(axis=1)
    return np.sqrt(np.maximum(squares - 2 * source @ translation.T, 0))


def distort(scores: np.ndarray, strength: float) -> np.ndarray:
    """Lower each score by the square of its distance from the diagonal."""
    rows, columns = scores.shape
    if not strength or min(rows, columns) < 2:
        return scores
    drift = np.linspace(0, 1, rows)[:, None] - np.linspace(0, 1, columns)
    return scores * (1 - strength * drift**2)


def confidences(source: np.ndarray, translation: np.ndarray) -> np.ndarray:
    """awesome-align's link probability: the harmonic mean of two tempered softmaxes."""
    products = source @ translation.T
    rows, columns = products.shape
    forward = softmax(products / columns**0.5, axis=1)
    reverse = softmax(products / rows**0.5, axis=0)
    return 2 * forward * reverse / (forward + reverse + 1e-9)
