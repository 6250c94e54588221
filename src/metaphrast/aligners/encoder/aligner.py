"""The aligner of SimAlign, awesome-align and Yousef and others, over any Hugging Face encoder."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from os import PathLike, fspath
from typing import TYPE_CHECKING, Any

from metaphrast.aligners.encoder.linking import Embedded, link_words
from metaphrast.aligners.encoder.options import (
    DEFAULT_MODEL,
    THRESHOLDS,
    Method,
    Precision,
    Similarity,
    choose,
)
from metaphrast.core.errors import MissingExtraError
from metaphrast.core.passage import Link, Passage
from metaphrast.core.protocols import Progress, no_progress

if TYPE_CHECKING:
    from metaphrast.aligners.encoder.encoder import Encoder

_log = logging.getLogger(__name__)
_CHUNK_TOKENS = 16_000
"""Tokens embedded at once: enough to sort into even batches, with about 100 MB of vectors."""
_UNSPELLABLE_SHARE = 0.1


def load_encoder(name: str | PathLike[str], **options: Any) -> "Encoder":
    """``Encoder.load``, or the way to install what it needs."""
    try:
        from metaphrast.aligners.encoder.encoder import Encoder
    except ModuleNotFoundError as error:
        raise MissingExtraError("The encoder aligner", "transformers") from error
    return Encoder.load(fspath(name), **options)


class EncoderAligner:
    """Links the words whose vectors are alike. An option left out, or ``None``, has its default.

    Args:
        model: A name on the Hugging Face hub, a folder, or an encoder that is already loaded.
        layer: The hidden state to read, 0 being the embeddings. 8, or the last if there are fewer.
        level: ``subword`` or ``word``.
        similarity: ``dot``, ``cosine`` or ``euclidean``.
        extractor: One of ``options.Extractor``.
        threshold: The cut of ``softmax`` or ``itermatch``.
        distortion: From 0 to 1, how much to favour links near the diagonal.
        precision: ``auto``, ``fp32``, ``bf16`` or ``int8``.
        device: A PyTorch device. A GPU if there is one.
        threads: How many cores to use.
    """

    def __init__(
        self,
        model: "str | PathLike[str] | Encoder | None" = None,
        *,
        layer: int | None = None,
        level: str | None = None,
        similarity: str | None = None,
        extractor: str | None = None,
        threshold: float | None = None,
        distortion: float | None = None,
        precision: str | None = None,
        device: str | None = None,
        threads: int | None = None,
    ) -> None:
        self.method = Method.of(extractor, similarity, level, threshold, distortion)
        if self.method.takes_logits and self.method.similarity is Similarity.COSINE:
            _log.warning(
                "On cosines, which differ little, %s links nearly everything. Use the dot product.",
                self.method.extractor,
            )
        model = model or DEFAULT_MODEL
        if isinstance(model, str | PathLike):
            arithmetic = choose(Precision, precision or Precision.AUTO)
            model = load_encoder(
                model, layer=layer, precision=arithmetic, device=device, threads=threads
            )
        self.encoder: Encoder = model
        self._warned: set[str] = set()

    @property
    def signature(self) -> dict[str, str]:
        """The settings on which the links depend."""
        method = self.method
        settings = {
            "model": self.encoder.model.name_or_path,
            "layer": self.encoder.layer,
            "level": method.level,
            "similarity": method.similarity,
            "extractor": method.extractor,
            "threshold": method.threshold if method.extractor in THRESHOLDS else None,
            "distortion": method.distortion or None,
            "precision": self.encoder.precision,
        }
        return {key: str(value) for key, value in settings.items() if value is not None}

    def study(self, passages: Iterable[Passage]) -> None:
        """Nothing is learnt from the corpus: each passage is aligned on its own."""

    def align(self, passages: Sequence[Passage], progress: Progress = no_progress) -> list[Passage]:
        """The same passages with links. A side of punctuation alone translates nothing."""
        return [
            replace(passage, links=links if _has_words(passage) else (), weak_links=())
            for passage, links in zip(passages, self.link(passages, progress), strict=True)
        ]

    def link(
        self, passages: Sequence[Passage], progress: Progress = no_progress
    ) -> list[tuple[Link, ...]]:
        """Each passage's links, punctuation included, as the original programs give them."""
        from threadpoolctl import threadpool_limits

        links = []
        for chunk in _chunks(passages):
            pairs = self.embed([(each.source.tokens, each.translation.tokens) for each in chunk])
            # These matrices are small, and numpy's idle threads would spin on PyTorch's cores.
            with threadpool_limits(1, "blas"):
                links += [link_words(*pair, self.method) for pair in pairs]
            progress(len(chunk))
        return links

    def embed(
        self, pairs: Sequence[tuple[Sequence[str], Sequence[str]]]
    ) -> list[tuple[Embedded, Embedded]]:
        """The vectors of both sides of each pair, to which any method can then be applied."""
        sources, translations = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
        self._check_spelling("text", sources)
        self._check_spelling("translation", translations)
        sides = self.encoder.embed(self.encoder.splitter.split(sources + translations))
        return list(zip(sides[: len(pairs)], sides[len(pairs) :], strict=True))

    def _check_spelling(self, role: str, sides: Sequence[Sequence[str]]) -> None:
        if role in self._warned:
            return
        words = [[token for token in side if any(map(str.isalpha, token))] for side in sides]
        unknown, total = self.encoder.splitter.unspellable(words), sum(map(len, words))
        if len(unknown) > _UNSPELLABLE_SHARE * total:
            self._warned.add(role)
            _log.warning(
                "The vocabulary of %s cannot spell %.0f%% of the words of the %s, such as %s, so "
                "their links are guesses. Use another model, or the default aligner.",
                self.encoder.model.name_or_path,
                100 * len(unknown) / total,
                role,
                ", ".join(list(dict.fromkeys(unknown))[:3]),
            )


def _has_words(passage: Passage) -> bool:
    texts = ("".join(side.tokens) for side in (passage.source, passage.translation))
    return all(any(map(str.isalnum, text)) for text in texts)


def _chunks(passages: Sequence[Passage]) -> Iterator[Sequence[Passage]]:
    start = size = 0
    for end, passage in enumerate(passages, 1):
        size += len(passage.source.tokens) + len(passage.translation.tokens)
        if size >= _CHUNK_TOKENS or end == len(passages):
            yield passages[start:end]
            start, size = end, 0
