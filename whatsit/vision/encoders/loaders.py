"""From a batch's files to its pictures on the device."""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack
from threading import Semaphore
from typing import NamedTuple, Protocol

import numpy as np
import torch
from PIL import Image

from whatsit.domain.errors import InputError
from whatsit.domain.frames import Size
from whatsit.media.budget import room_to_decode
from whatsit.media.decoders import Decoded, Decoders, Job
from whatsit.media.decoding import decode_with_size, reduced
from whatsit.system.progress import batched
from whatsit.vision.cores import across_cores, core_count
from whatsit.vision.encoders.pictures import DevicePictures, Pictures, pictures_of

MAX_READS = 4  # Files that are being read, or that wait for room to be decoded.
MAX_PROCESSES = 16
STAGING_BYTES = 64 * 2**20


class File(NamedTuple):
    read: Callable[[], bytes]  # It may raise `InputError`.
    side: int  # How far the picture may be reduced as it is decoded.


class Loaded(NamedTuple):
    # Each file's own size, or its fault. That is text, since a traceback would keep the file.
    outcomes: list[Size | str]
    pictures: Pictures | None  # A row for each that has no fault, if there is any.


class Loader(Protocol):
    depth: int  # The batches that it and the models can work on at once.

    def load(self, files: Sequence[File]) -> Loaded: ...

    def close(self) -> None: ...


def loader_for(device: torch.device, batch_size: int) -> Loader:
    if device.type == "cuda" and sys.platform == "linux":
        return ProcessLoader(device, batch_size)
    return ThreadLoader(device)


class ThreadLoader:
    depth = 1  # The models need the same cores.

    def __init__(self, device: torch.device) -> None:
        self._device, self._reads = device, Semaphore(MAX_READS)

    def load(self, files: Sequence[File]) -> Loaded:
        tried = across_cores(self.decode, files)
        images = [each[0] for each in tried if not isinstance(each, str)]
        outcomes = [each if isinstance(each, str) else each[1] for each in tried]
        return Loaded(outcomes, pictures_of(images, self._device) if images else None)

    def decode(self, file: File) -> tuple[Image.Image, Size] | str:
        try:
            with ExitStack() as stack:
                with self._reads:
                    stack.enter_context(room_to_decode(data := file.read(), file.side))
                image, size = decode_with_size(data, file.side)
                return reduced(image), size
        except InputError as error:
            return str(error)

    def close(self) -> None:
        """Its threads are shared."""


class ProcessLoader:
    depth = 2

    def __init__(self, device: torch.device, batch_size: int) -> None:
        self._device = device
        self._decoders = Decoders(min(core_count(), MAX_PROCESSES), batch_size)
        # One for all batches: torch rounds pinned buffers up to a power of two, and keeps them.
        is_gpu = device.type == "cuda"
        self._staging = torch.empty(STAGING_BYTES, dtype=torch.uint8, pin_memory=is_gpu)

    def load(self, files: Sequence[File]) -> Loaded:
        found: dict[int, Decoded | str] = {}
        try:
            found |= self._decoders.decode(_jobs(files, found))
        except BrokenProcessPool:  # A signal may have done it. If a file did, it will again.
            found |= self._decoders.decode(_jobs(files, found))
        decoded = {slot: x for slot, x in sorted(found.items()) if isinstance(x, Decoded)}
        outcomes = [x if isinstance(x, str) else x.whole for _, x in sorted(found.items())]
        if not decoded:
            return Loaded(outcomes, None)
        _, sizes, held = np.array([*decoded.values()], np.int64).swapaxes(0, 1)
        width, height = held.max(axis=0).tolist()
        shared = torch.from_numpy(self._decoders.slots[: len(files), :height, :width])
        pixels = self._upload(shared)[[*decoded]]
        if self._device.type == "cuda":  # Another thread, with another stream, reads them next.
            torch.cuda.current_stream(self._device).synchronize()
        return Loaded(outcomes, DevicePictures(pixels, held, sizes))

    def _upload(self, shared: torch.Tensor) -> torch.Tensor:
        pixels = torch.empty(shared.shape, dtype=torch.uint8, device=self._device)
        rows = STAGING_BYTES // shared[0].numel()
        for some, target in zip(shared.split(rows), pixels.split(rows), strict=True):
            target.copy_(self._staging[: some.numel()].view(some.shape).copy_(some))
        return pixels

    def close(self) -> None:
        self._decoders.close()


def _jobs(files: Sequence[File], faults: dict[int, Decoded | str]) -> Iterator[Job]:
    """Files are read side by side, since a store may be far away."""

    def read(file: File) -> bytes | str:
        try:
            return file.read()
        except InputError as error:
            return str(error)

    for slots in batched(range(len(files)), max(MAX_READS, core_count())):
        for slot, data in zip(slots, across_cores(read, [files[i] for i in slots]), strict=True):
            if isinstance(data, str):
                faults[slot] = data
            else:
                yield Job(slot, data, files[slot].side)
