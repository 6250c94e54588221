"""Faster matrix products. Sums, norms and the vectors that come out stay in fp32."""

import torch
from torch import nn

from metaphrast.aligners.encoder.options import Precision
from metaphrast.core.errors import UsageError


def has_bf16(device: torch.device) -> bool:
    """Whether a device multiplies in bf16 natively. Emulating it is slower than fp32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return device.type == "cpu" and _cpu_has("avx512_bf16", "amx_bf16", "bf16")


def _cpu_has(*features: str) -> bool:
    capabilities = torch.cpu.get_capabilities()
    return any(capabilities.get(feature) for feature in features)


def resolve(precision: Precision, device: torch.device) -> Precision:
    """What ``auto`` means on a device."""
    if precision is Precision.INT8 and device.type != "cpu":
        raise UsageError("int8 is for processors. On a GPU, use bf16 or fp32.")
    if precision is not Precision.AUTO:
        return precision
    if has_bf16(device):
        return Precision.BF16
    if device.type == "cpu" and _cpu_has("avx512_vnni", "avx_vnni"):
        return Precision.INT8
    return Precision.FP32


def lower(model: nn.Module, precision: Precision) -> None:
    """Convert the weights of every linear layer, for inference only."""
    for parent in list(model.modules()):
        for name, child in parent.named_children():
            if isinstance(child, nn.Linear) and precision is Precision.BF16:
                child.to(torch.bfloat16)
            elif isinstance(child, nn.Linear) and precision is Precision.INT8:
                setattr(parent, name, _Int8Linear(child))


class _Int8Linear(nn.Module):
    """A linear layer with one scale for each token and one for each output.

    A few of a transformer's features are many times larger than the rest, and would use up the
    whole range of a byte. Each token's largest are therefore multiplied apart, in fp32.
    """

    _OUTLIERS = 8

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self._exact = linear.weight.detach().T.contiguous()
        weight, scale = _quantized(linear.weight.detach())
        self._weight, self._scale = weight.T, scale.T
        self._bias = 0.0 if linear.bias is None else linear.bias.detach()

    @property
    def weight(self) -> torch.Tensor:
        """The weights before rounding. Some models, such as T5, look at them."""
        return self._exact.T

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        rows = inputs.reshape(-1, inputs.shape[-1])
        largest = rows.abs().topk(min(self._OUTLIERS, rows.shape[1]), sorted=False).indices
        outputs = nn.functional.embedding_bag(
            largest, self._exact, per_sample_weights=rows.gather(1, largest), mode="sum"
        )
        rest, scale = _quantized(rows.scatter(1, largest, 0.0))
        products = torch._int_mm(rest, self._weight).float().mul_(scale)
        return outputs.addcmul_(products, self._scale).add_(self._bias).view(*inputs.shape[:-1], -1)


def _quantized(rows: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    scale = rows.abs().amax(dim=1, keepdim=True).clamp_min_(1e-12) / 127
    return (rows / scale).round_().to(torch.int8), scale
