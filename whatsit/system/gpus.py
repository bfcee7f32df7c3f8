"""Whether this process can still use its GPUs. Until it has one, torch is not imported."""

from collections.abc import Callable

from whatsit.domain.errors import DeviceLostError
from whatsit.system.signals import strand_thread
from whatsit.system.threads import in_thread

ANSWER_GRACE = 5  # seconds

in_use: set[str] = set()


class DeviceHungError(DeviceLostError):
    """A GPU does not answer, so any thread that uses it may be stuck for good."""


def check_gpus() -> None:
    """After an error such as an illegal address, CUDA fails every call until the process ends."""
    for device in [*in_use]:
        import torch

        try:
            torch.ones(1, device=device).item()
            torch.cuda.synchronize(device)  # It waits for the other threads' streams too.
        except RuntimeError as error:
            if not is_out_of_memory(error):
                raise DeviceLostError(f"{device} has failed: {first_line(error)}") from error


def check_gpus_answer(lease_s: float) -> None:
    call_within(lease_s + ANSWER_GRACE, check_gpus)


def call_within(seconds: float, gpu_call: Callable[[], object]) -> None:
    """It runs in a thread, which is left behind if it hangs."""
    try:
        in_thread(gpu_call).result(seconds)
    except TimeoutError:
        strand_thread()
        raise DeviceHungError(f"the GPU has not answered for {seconds:g} seconds") from None


def is_out_of_memory(error: BaseException) -> bool:
    """torch's allocator, the driver and cuBLAS each report it with a type of their own."""
    signs = ("out of memory", "ALLOC_FAILED")
    return isinstance(error, RuntimeError) and any(sign in str(error) for sign in signs)


def first_line(error: BaseException) -> str:
    return str(error).partition("\n")[0]
