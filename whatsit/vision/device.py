"""Where models run, and at what precision."""

import torch

from whatsit.domain.errors import SettingError


def choose_device(name: str = "auto") -> torch.device:
    """Turn `auto`, `cpu`, `cuda` or `cuda:N` into a device that is present."""
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    device = torch.device(name)
    if device.type == "cuda" and (device.index or 0) >= torch.cuda.device_count():
        raise SettingError(
            f"the device is set to {name}, but torch sees {torch.cuda.device_count()} GPUs; "
            "set WHATSIT_DEVICE to auto or cpu"
        )
    return device


def choose_precision(device: torch.device) -> torch.dtype:
    """Return half precision where the hardware has it. Emulated, it is slower than fp32."""
    if device.type == "cuda":
        generation, _ = torch.cuda.get_device_capability(device)
        return (
            torch.float32 if generation < 7 else torch.float16 if generation < 8 else torch.bfloat16
        )
    return torch.bfloat16 if _cpu_has("avx512_bf16", "amx_bf16") else torch.float32


def has_fast_int8() -> bool:
    """AVX2 multiplies bytes twice as fast as floats. VNNI and ARM's dot products do better."""
    return _cpu_has("avx2", "dot")


def usual_batch_size(device: torch.device) -> int:
    """A CPU gains little from a larger batch, and every other frame has to wait for it."""
    if device.type == "cuda":
        return 128
    return max(16 if has_fast_int8() else 8, 2 * torch.get_num_threads())


def _cpu_has(*features: str) -> bool:
    return any(map(torch.cpu.get_capabilities().get, features))
