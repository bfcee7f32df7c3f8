"""Decoding a batch in other processes, into memory that they share with this one.

Threads would do for a CPU's pace. At a GPU's, what Pillow does under Python's lock is too much.
"""

import mmap
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor, as_completed, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, nullcontext
from multiprocessing.connection import Connection
from typing import NamedTuple
from weakref import finalize

import numpy as np

from whatsit.domain.arrays import Pixels
from whatsit.domain.errors import InputError
from whatsit.domain.frames import Size
from whatsit.media.budget import needed_to_decode
from whatsit.media.decoding import DETAIL_SIDE, decode_with_size, put_in_slot, reduced
from whatsit.system.liveness import note_progress
from whatsit.system.progress import batched

SLOT = (DETAIL_SIDE, DETAIL_SIDE, 3)
LARGE = 64 * 2**20  # Bytes of memory. Images that need more are decoded one at a time.
FILES_AT_ONCE = 4  # In one message to a process.


class Job(NamedTuple):
    slot: int
    data: bytes
    side: int  # As for `decode`.


class Decoded(NamedTuple):
    whole: Size  # Upright and not reduced.
    size: Size  # Reduced.
    held: Size  # In the top left corner of its slot, which squashes a side that is too long.


class Decoders:
    """Only one thread may use it at a time. It needs Linux."""

    def __init__(self, processes: int, slots: int) -> None:
        # Docker keeps /dev/shm to 64 MB, but not this. Unused pages cost nothing.
        self._file = os.memfd_create("pictures")
        finalize(self, os.close, self._file)
        os.ftruncate(self._file, slots * int(np.prod(SLOT)))
        self.slots = _mapped(self._file)
        self._processes = processes
        # The processes end when the writer is closed, as it is if this one is killed.
        self._reader, self._writer = multiprocessing.Pipe(duplex=False)
        self._pool = self._start()

    def decode(self, jobs: Iterable[Job]) -> dict[int, Decoded | str]:
        """Return each slot's sizes, or its fault. The pixels stay until the next call."""
        room = threading.Semaphore(2 * self._processes)  # For the files that wait in memory.
        begun, decoded = [], dict[int, Decoded | str]()
        try:
            for some in batched(jobs, FILES_AT_ONCE):
                room.acquire()
                note_progress()
                begun.append(self._pool.submit(_decode_all, some))
                begun[-1].add_done_callback(lambda _: room.release())
            for future in as_completed(begun):
                decoded |= future.result()
                note_progress()
            return decoded
        except BrokenProcessPool:
            self._pool = self._start()
            raise
        finally:
            wait(begun)  # Or a late one would write over the next batch.

    def close(self) -> None:
        """End the processes, even one that has hung. Python would wait for them at its exit."""
        self._writer.close()
        self._pool.shutdown(cancel_futures=True)

    def _start(self) -> ProcessPoolExecutor:
        spawn, path = multiprocessing.get_context("spawn"), f"/proc/{os.getpid()}/fd/{self._file}"
        return ProcessPoolExecutor(
            self._processes, spawn, _begin, (path, spawn.Lock(), self._reader)
        )


def _mapped(file: int) -> Pixels:
    return np.frombuffer(mmap.mmap(file, 0), np.uint8).reshape(-1, *SLOT)


_slots: Pixels
_large: AbstractContextManager[object]


def _begin(path: str, large: AbstractContextManager[object], parent: Connection) -> None:
    global _slots, _large
    with open(path, "r+b") as file:
        _slots, _large = _mapped(file.fileno()), large
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The worker finishes its batch first.
    threading.Thread(target=_exit_when_closed, args=[parent], daemon=True).start()


def _exit_when_closed(parent: Connection) -> None:
    parent.poll(None)
    os._exit(0)


def _decode_all(jobs: list[Job]) -> dict[int, Decoded | str]:
    return {job.slot: _decode(*job) for job in jobs}


def _decode(slot: int, data: bytes, side: int) -> Decoded | str:
    try:
        with _large if needed_to_decode(data, side) > LARGE else nullcontext():
            image, whole = decode_with_size(data, side)
            image = reduced(image)
    except InputError as error:
        return str(error)
    return Decoded(whole, image.size, put_in_slot(image, _slots[slot]))
