"""Whether this process can still use its GPUs. Until it has one, torch is not imported."""

from whatsit.domain.errors import DeviceLostError

in_use: set[str] = set()


def check_gpus() -> None:
    """After an error such as an illegal address, CUDA fails every call until the process ends."""
    for device in [*in_use]:
        import torch

        try:
            torch.ones(1, device=device).item()
        except RuntimeError as error:
            if not is_out_of_memory(error):
                raise DeviceLostError(f"{device} has failed: {first_line(error)}") from error


def is_out_of_memory(error: BaseException) -> bool:
    """torch's allocator, the driver and cuBLAS each report it with a type of their own."""
    signs = ("out of memory", "ALLOC_FAILED")
    return isinstance(error, RuntimeError) and any(sign in str(error) for sign in signs)


def first_line(error: BaseException) -> str:
    return str(error).partition("\n")[0]
