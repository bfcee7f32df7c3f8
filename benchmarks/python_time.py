"""Python's own time for a frame, from decoded pixels to results, at a GPU's batch size.

    python benchmarks/python_time.py PHOTOS

It runs a GPU's code on CPU tensors with the real models, and takes away the time that is spent
inside torch and ONNX Runtime. NumPy counts as Python. Little of what is left can overlap, since it
holds Python's lock.
"""

import ctypes
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path

import torch
import typer
from device_path import Checkpoints, Models
from fleet import distinct_jpegs

from whatsit.domain.settings import load_settings
from whatsit.media.decoding import decode
from whatsit.system.process import tune_process
from whatsit.vision.encoders.pictures import DevicePictures
from whatsit.vision.int8.session import Int8Model


class TensorWork(torch.overrides.TorchFunctionMode):
    seconds, depth, calls = 0.0, 0, 0

    def __torch_function__(self, function, types, args=(), kwargs=None):
        return self.timed(function, *args, **(kwargs or {}))

    def timed(self, function: Callable, /, *args, **kwargs):
        start, self.depth = time.perf_counter(), self.depth + 1
        result = function(*args, **kwargs)
        self.depth, self.calls = self.depth - 1, self.calls + 1
        self.seconds += (time.perf_counter() - start) * (self.depth == 0)
        return result


def cost_of_timing(count: int = 100_000) -> float:
    """Return the seconds that `TensorWork` itself adds to a call."""
    tensor, start = torch.zeros(1), time.perf_counter()
    with TensorWork() as work:
        for _ in range(count):
            tensor.dim()
    return (time.perf_counter() - start - work.seconds) / count


def keep_freed_memory() -> None:
    """Or giving a large tensor's pages back would count as Python's time. A GPU has a cache."""
    mmap_max, trim_threshold = -4, -1  # glibc's names for them.
    ctypes.CDLL(None).mallopt(mmap_max, 0)
    ctypes.CDLL(None).mallopt(trim_threshold, -1)


def main(photos: Path, batch: int = 128, things: bool = False) -> None:
    tune_process()
    keep_freed_memory()
    models, jpegs = (
        Models(Checkpoints(), "cpu", "auto", load_settings().cache),
        distinct_jpegs(photos),
    )
    work, call = TensorWork(), Int8Model.__call__
    Int8Model.__call__ = lambda *arguments: work.timed(call, *arguments)
    for run in ("The first batch", "The second"):
        pictures = DevicePictures.of([*map(decode, islice(jpegs, batch))], models.encoder.device)
        work.seconds, work.calls, start = 0, 0, time.perf_counter()
        with work:
            models.name(models.encode(pictures, things=things))
        own = time.perf_counter() - start - work.seconds - work.calls * cost_of_timing()
        print(f"{run}: {1000 * own / batch:.3f} ms a frame, between {work.calls} calls of torch")


if __name__ == "__main__":
    typer.run(main)
