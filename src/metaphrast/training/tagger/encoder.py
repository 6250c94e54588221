"""Fine-tune a transformer with a CRF, as the 2023 paper does."""

import logging
import random
from collections.abc import Sequence
from copy import deepcopy

import torch
import transformers

from metaphrast.aligners.encoder.loading import load_config, load_weights
from metaphrast.core.entity import to_tags
from metaphrast.core.errors import UsageError
from metaphrast.core.protocols import Progress, no_progress
from metaphrast.languages import Language
from metaphrast.models.hugging_face import find_device, load_tokenizer
from metaphrast.taggers.encoder.network import Network, Window
from metaphrast.taggers.encoder.tagger import EncoderTagger
from metaphrast.taggers.folder import Description
from metaphrast.training.tagger.examples import Example, Work, types_in
from metaphrast.training.tagger.scores import predictions, score

logger = logging.getLogger(__name__)

EPOCHS = 10
LEARNING_RATE = 5e-5
_HEAD_RATE = 2e-3
_BATCH = 16


def fit(
    works: Sequence[Work],
    development: Sequence[Work],
    language: Language,
    *,
    encoder: str,
    epochs: int = EPOCHS,
    learning_rate: float = LEARNING_RATE,
    device: str | None = None,
    seed: int = 0,
    progress: Progress = no_progress,
) -> Network:
    """The network as it was after the epoch that did best on the development works, or the last."""
    torch.manual_seed(seed)
    description = Description(language.code, types_in(works), "encoder")
    config, tokenizer = load_config(encoder, trainable=True), load_tokenizer(encoder)
    body = load_weights(transformers.AutoModel, encoder, config, tokenizer)
    network = Network(body, tokenizer, description).to(find_device(device))
    examples = [example for work in works for example in work]
    windows = list(network.windows([example.tokens for example in examples]))
    head = [*network.head.parameters(), *network.crf.parameters()]
    optimizer = torch.optim.AdamW(
        [{"params": body.parameters()}, {"params": head, "lr": _HEAD_RATE}], learning_rate
    )
    steps = epochs * -(-len(windows) // _BATCH)
    schedule = transformers.get_linear_schedule_with_warmup(optimizer, steps // 10, steps)
    dice, best = random.Random(seed), (-1.0, network.state_dict())
    for epoch in range(1, epochs + 1):
        network.train()
        dice.shuffle(windows)
        for first in range(0, len(windows), _BATCH):
            batch = windows[first : first + _BATCH]
            scores, present = network(batch)
            allowed = torch.ones(scores.shape, dtype=torch.bool)
            for row, window in enumerate(batch):
                allowed[row, : len(window.words)] = _allowed(
                    examples[window.passage], window, network.tags
                )
            network.crf.loss(scores, present, allowed.to(scores.device)).backward()
            if not torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0).isfinite():
                raise UsageError(
                    f"Training broke down in epoch {epoch}: the gradients are not finite. "
                    "Use a lower --learning-rate."
                )
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
        f1 = score(development, predictions(EncoderTagger(network), development)).f1
        if development:
            logger.info("Epoch %d of %d: F1 %.1f on the development passages.", epoch, epochs, f1)
        if f1 >= best[0]:
            best = f1, deepcopy(network.state_dict())
        progress(1)
    network.load_state_dict(best[1])
    return network


def _allowed(example: Example, window: Window, tags: Sequence[str]) -> torch.Tensor:
    """(words, tags): a word's own tag, or all those that its doubt leaves open."""
    taught = to_tags(example.entities, len(example.tokens))

    def fits(tag: str, at: int) -> bool:
        if at not in example.doubts:
            return tag == taught[at]
        return not example.doubts[at] or tag[2:] in example.doubts[at]

    places = range(window.start, window.start + len(window.words))
    return torch.tensor([[fits(tag, at) for tag in tags] for at in places])
