"""Waiting in a request for something to reach the database, without holding a thread."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

from fastapi.concurrency import run_in_threadpool

T = TypeVar("T")

MAX_WAIT = 30  # seconds


async def poll(
    read: Callable[[], T], is_done: Callable[[T], object], seconds: float, pause: float
) -> T:
    """Return the first answer that `is_done`, or the last one within `seconds`."""
    deadline = time.monotonic() + seconds
    while not is_done(answer := await run_in_threadpool(read)) and time.monotonic() < deadline:
        await asyncio.sleep(pause)
    return answer
