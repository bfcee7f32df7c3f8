"""Where models run, and at what precision."""

import torch

from whatsit.domain.choices import Precision
from whatsit.domain.errors import DeviceError
from whatsit.system import gpus

START_LIMIT = 60  # Seconds for CUDA to start, and to answer its first call.


def choose_device(name: str = "auto") -> torch.device:
    """Turn `auto`, `cpu`, `cuda` or `cuda:N` into a device that is present, and that works."""
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    device = torch.device(name)
    if device.type == "cuda":
        _check_gpu(device)
        if device.index is None:  # Or each thread would use its own current card.
            device = torch.device("cuda", torch.cuda.current_device())
        gpus.in_use.add(str(device))
        # torch would send some products to Triton, which fails where there is no C compiler.
        torch.backends.python_native.triton.disable()  # type: ignore[attr-defined]
    return device


def _check_gpu(device: torch.device) -> None:
    """torch counts a card even if the driver is too old, or its build has no code for the card."""
    try:
        gpus.call_within(START_LIMIT, lambda: torch.ones(1, device=device).item())
    # The first is from a build for the CPU.
    except (AssertionError, RuntimeError, gpus.DeviceHungError) as error:
        if gpus.is_out_of_memory(error):  # That may pass, unlike a wrong setting.
            raise
        raise DeviceError(
            f"torch {torch.__version__} cannot use {device} ({gpus.first_line(error)}); install a "
            "build of torch that fits the card and its driver, or set WHATSIT_DEVICE to another, "
            "such as cpu"
        ) from error


def describe_device(device: torch.device) -> str:
    return f"{device} ({torch.cuda.get_device_name(device)})" if device.type == "cuda" else "cpu"


def use_own_stream(device: torch.device) -> None:
    """Keep this thread's work on a GPU from queueing behind that of other threads.

    A tensor may pass to another thread only once this one has waited for it, as a copy does.
    """
    if device.type == "cuda":
        torch.cuda.set_stream(torch.cuda.Stream(device))


def choose_precision(
    device: torch.device, asked: Precision = "auto", *, is_quantisable: bool = False
) -> torch.dtype:
    """Return the fastest type that the hardware has. An emulated one is slower than fp32."""
    if asked == "fp32":
        return torch.float32
    if device.type == "cuda":
        generation, _ = torch.cuda.get_device_capability(device)
        return (
            torch.float32 if generation < 7 else torch.float16 if generation < 8 else torch.bfloat16
        )
    if is_quantisable and (asked == "int8" or has_fast_int8()):
        return torch.int8
    return torch.bfloat16 if _cpu_has("avx512_bf16", "amx_bf16") else torch.float32


def dtype_name(dtype: torch.dtype) -> str:
    return str(dtype).removeprefix("torch.")


def has_fast_int8() -> bool:
    """AVX2 multiplies bytes twice as fast as floats. VNNI and ARM's dot products do better."""
    return _cpu_has("avx2", "dot")


def usual_batch_size(device: torch.device, *, things: bool) -> int:
    """A CPU gains little from a larger batch, and every other frame has to wait for it."""
    if device.type == "cuda":
        return 32 if things else 128
    if things:
        return max(4, torch.get_num_threads())
    return max(16 if has_fast_int8() else 8, 2 * torch.get_num_threads())


def _cpu_has(*features: str) -> bool:
    return any(map(torch.cpu.get_capabilities().get, features))
