"""What a run of training is told. The command line imports this, so nothing heavy is here."""

from dataclasses import dataclass
from enum import StrEnum

from metaphrast.aligners.encoder.options import Extractor, Precision, choose
from metaphrast.core.errors import UsageError


class Objective(StrEnum):
    """The losses, which are summed unweighted."""

    MLM = "mlm"
    TLM = "tlm"
    TLM_FULL = "tlm-full"
    SO = "so"
    PSI = "psi"
    SUPERVISED_SO = "supervised-so"


_AT_LEAST_ONE = (
    "epochs",
    "batch_size",
    "accumulation",
    "keep_layers",
    "checkpoint_every",
    "stop_after",
)


@dataclass(frozen=True)
class Settings:
    """The defaults are awesome-align's.

    Attributes:
        batch_size: Pairs in one pass. ``accumulation`` passes make one step.
        layer: The layer to align on.
        keep_layers: Drop the layers above this many, for good.
        extractor: ``softmax`` or ``entmax15``, for the SO losses and the dev scores.
        checkpoint_every: Steps between checkpoints, each with a dev score.
        stop_after: Save the model after this many steps. A later call can take the run further.
    """

    objectives: tuple[Objective, ...]
    epochs: int = 1
    learning_rate: float = 2e-5
    batch_size: int = 2
    accumulation: int = 4
    layer: int | None = None
    keep_layers: int | None = None
    freeze_embeddings: bool = False
    extractor: Extractor = Extractor.SOFTMAX
    precision: Precision = Precision.AUTO
    seed: int = 42
    checkpoint_every: int = 500
    stop_after: int | None = None

    def __post_init__(self) -> None:
        named = {choose(Objective, name) for name in self.objectives}
        object.__setattr__(self, "objectives", tuple(each for each in Objective if each in named))
        object.__setattr__(self, "extractor", choose(Extractor, self.extractor))
        object.__setattr__(self, "precision", choose(Precision, self.precision))
        if not named:
            raise UsageError(f"Name at least one objective: {', '.join(Objective)}.")
        if self.extractor not in (Extractor.SOFTMAX, Extractor.ENTMAX15):
            raise UsageError("Training needs an extractor with a gradient: softmax or entmax15.")
        if self.precision is Precision.INT8:
            raise UsageError("int8 cannot be trained. Use bf16 or fp32.")
        for name in _AT_LEAST_ONE:
            if (value := getattr(self, name)) is not None and value < 1:
                raise UsageError(f"{name} must be 1 or more, not {value}.")
        if not 0 < self.learning_rate <= 1:
            raise UsageError(
                f"learning_rate must be above 0 and at most 1, not {self.learning_rate:g}."
            )
        if not 0 <= self.seed < 2**64:
            raise UsageError(f"seed must be from 0 to {2**64 - 1}, not {self.seed}.")

    @property
    def masks(self) -> bool:
        """Whether any objective needs the language-model head."""
        return not {Objective.MLM, Objective.TLM, Objective.TLM_FULL}.isdisjoint(self.objectives)
