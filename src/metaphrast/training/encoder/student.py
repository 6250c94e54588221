"""The model being trained: loading it, and saving it as an ordinary Hugging Face folder."""

from pathlib import Path

import torch
import transformers
from safetensors.torch import load_model, save_model
from torch import nn

from metaphrast.aligners.encoder.encoder import Encoder
from metaphrast.aligners.encoder.loading import load_config, load_weights
from metaphrast.aligners.encoder.options import Precision
from metaphrast.aligners.encoder.precision import resolve
from metaphrast.core.errors import UsageError
from metaphrast.models.hugging_face import find_device, load_tokenizer, quiet_transformers
from metaphrast.training.encoder.losses import PairClassifier
from metaphrast.training.encoder.settings import Objective, Settings

_CLASSIFIER = "pair_classifier.safetensors"


class Student(nn.Module):
    """An encoder with the heads that the objectives need."""

    def __init__(self, name: str, settings: Settings, device: str | None) -> None:
        super().__init__()
        place = find_device(device)
        config, tokenizer = load_config(name, trainable=True), load_tokenizer(name)
        if settings.keep_layers:
            config.num_hidden_layers = min(settings.keep_layers, config.num_hidden_layers)
            if kinds := getattr(config, "layer_types", None):
                config.layer_types = kinds[: config.num_hidden_layers]
        # A head that this run does not use is kept for the next run in a chain.
        has_head = any(kind.endswith("ForMaskedLM") for kind in config.architectures or ())
        kind = "AutoModelForMaskedLM" if settings.masks or has_head else "AutoModel"
        torch.manual_seed(settings.seed)
        self.model = load_weights(getattr(transformers, kind), name, config, tokenizer)
        self.classifier = PairClassifier(config.hidden_size)
        self._has_classifier = Objective.PSI in settings.objectives
        if (earlier := Path(name, _CLASSIFIER)).is_file():
            load_model(self.classifier, earlier)
            self._has_classifier = True
        if settings.freeze_embeddings:
            self.model.get_input_embeddings().requires_grad_(False)
        self.to(place)
        half = resolve(settings.precision, place) is Precision.BF16
        self.encoder = Encoder(
            self.model.base_model,
            tokenizer,
            settings.layer,
            Precision.BF16 if half else Precision.FP32,
        )
        self._check(settings)

    def _check(self, settings: Settings) -> None:
        layer, depth = self.encoder.layer, self.encoder.depth
        if Objective.PSI in settings.objectives and layer == depth:
            raise UsageError(
                f"psi reads the layer above the alignment layer, and layer {layer} is the last. "
                "Keep one more layer, or align on a lower one."
            )
        if settings.masks and self.encoder.splitter.tokenizer.mask_token_id is None:
            raise UsageError("This model has no mask token, so it cannot learn by mlm or tlm.")

    def save(self, folder: Path) -> None:
        """Write the model, its tokenizer and PSI's head."""
        self.model.config.alignment_layer = self.encoder.layer
        with quiet_transformers():
            self.model.save_pretrained(folder)
            self.encoder.splitter.tokenizer.save_pretrained(folder)
        if self._has_classifier:
            save_model(self.classifier, str(folder / _CLASSIFIER))
