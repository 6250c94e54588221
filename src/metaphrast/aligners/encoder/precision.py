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
                # Only here, for it brings numba, which is slow to import.
                from metaphrast.aligners.encoder.int8 import Int8Linear

                setattr(parent, name, Int8Linear(child))
