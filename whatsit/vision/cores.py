"""Spreading work over the cores. Pillow, SLIC and ONNX Runtime all let go of the GIL."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import cache
from typing import Any, TypeVar

import torch

from whatsit.system.liveness import note_progress

T = TypeVar("T")
U = TypeVar("U")


def across_cores(function: Callable[[T], U], items: Iterable[T]) -> list[U]:
    """The threads are shared, so `function` must not call this in its turn."""
    results = []
    for result in _threads().map(function, items):
        results.append(result)
        note_progress()
    return results


def renew_threads() -> None:
    """Leave the present threads to work that has hung."""
    _threads.cache_clear()


def on_few_cores() -> AbstractContextManager[object]:
    """For work beside `across_cores`. OpenMP's and BLAS's threads would spin on the busy cores."""
    limit: AbstractContextManager[object] = _pools().limit(limits=1 + core_count() // 8)
    return limit


@cache
def core_count() -> int:
    """It is asked once, since torch gives a lower number inside `on_few_cores`."""
    return torch.get_num_threads()


@cache
def _pools() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


@cache
def _threads() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(core_count(), "core")
