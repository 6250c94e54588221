"""Load an encoder of text, and refuse what would fail, or mislead, only later."""

import logging
from typing import Any

import torch
import transformers

from metaphrast.core.errors import UsageError
from metaphrast.models.hugging_face import pretrained

_log = logging.getLogger(__name__)
_REMEDY = "Give an encoder such as FacebookAI/xlm-roberta-base"


def load_config(name: str, *, trainable: bool = False, **options: Any) -> Any:
    """A model's configuration. The encoder of a model such as T5 can be read, but not trained."""
    config = pretrained(transformers.AutoConfig, name, **options)
    if not all(hasattr(config, size) for size in ("vocab_size", "num_hidden_layers")):
        raise UsageError(f"'{name}' is no model of text alone. {_REMEDY}.")
    if trainable and config.is_encoder_decoder:
        raise UsageError(f"'{name}' has a decoder, and cannot be trained here. {_REMEDY}.")
    return config


def load_weights(kind: Any, name: str, config: Any, tokenizer: Any, **options: Any) -> Any:
    """The model in fp32. Transformers makes up the weights that a folder lacks."""
    if tokenizer.vocab_size > config.vocab_size:
        raise UsageError(
            f"'{name}' knows {config.vocab_size:,} subwords, but its tokenizer has "
            f"{tokenizer.vocab_size:,}. Use the tokenizer that it was trained with."
        )
    model, report = pretrained(
        kind, name, config=config, dtype=torch.float32, output_loading_info=True, **options
    )
    body = "" if model.base_model is model else f"{model.base_model_prefix}."
    unused = f"{body}pooler.", f"{body}decoder."
    missing = [k for k in report["missing_keys"] if k.startswith(body) and not k.startswith(unused)]
    if missing:
        _log.warning(
            "%s lacks some of its weights, such as %s, which are now random. Check that its "
            "config.json belongs to them.",
            *(name, min(missing)),
        )
    return model
