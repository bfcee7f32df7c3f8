"""Spreading work over the cores. Pillow, SLIC and ONNX Runtime all let go of the GIL."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

import torch

T = TypeVar("T")
U = TypeVar("U")


def across_cores(function: Callable[[T], U], items: Iterable[T]) -> list[U]:
    """The threads are shared, so `function` must not call this in its turn."""
    return list(_threads().map(function, items))


@cache
def _threads() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(torch.get_num_threads(), "core")
