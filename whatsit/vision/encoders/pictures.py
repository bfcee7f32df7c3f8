"""A batch of decoded pictures, and cutting parts of them to the size that a model takes.

Shapes: B pictures, N parts, K parts of one picture, and (H, W) and (h, w) before and after.
"""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from whatsit.domain.arrays import Floats, Ints, Pixels
from whatsit.domain.frames import Size
from whatsit.media.decoding import DETAIL_SIDE, put_in_slot, reduced
from whatsit.vision.cores import across_cores

Resampling = Image.Resampling
WHOLE = np.array([[0, 0, 1, 1]], np.float32)
ROWS_AT_ONCE = 640  # Of the parts of one picture. It bounds the memory that a crowded one takes.


class Pictures(Protocol):
    sizes: Ints  # (B, 2), the widths and heights

    def cut(self, rows: Ints, boxes: Floats, size: Size, resample: Resampling) -> Tensor:
        """Return a box of each row's picture, as bytes (N, h, w, 3).

        `boxes` is (N, 4), or (1, 4) for the same box in each.
        """

    def resized(self, rows: Sequence[int] | Ints, size: Size, resample: Resampling) -> Tensor:
        return self.cut(np.array(rows), WHOLE, size, resample)

    def image(self, row: int) -> Image.Image: ...


def pictures_of(images: Sequence[Image.Image], device: torch.device) -> Pictures:
    return HostPictures(images) if device.type == "cpu" else DevicePictures.of(images, device)


class HostPictures(Pictures):
    """For a CPU, where Pillow is several times faster than a matrix product."""

    def __init__(self, images: Sequence[Image.Image]) -> None:
        self._images = [*map(reduced, images)]
        self.sizes = np.array([image.size for image in self._images], np.int64).reshape(-1, 2)

    def cut(self, rows: Ints, boxes: Floats, size: Size, resample: Resampling) -> Tensor:
        edges = (boxes.astype(float).clip(0, 1) * np.tile(self.sizes[rows], 2)).tolist()

        def resize(part: int) -> Pixels:
            return np.asarray(self._images[rows[part]].resize(size, resample, tuple(edges[part])))

        return torch.from_numpy(np.stack(across_cores(resize, range(len(rows)))))

    def image(self, row: int) -> Image.Image:
        return self._images[row]


class DevicePictures(Pictures):
    """Pillow's filters as two matrix products, so that any sizes and boxes make one batch."""

    def __init__(self, pixels: Tensor, held: Ints, sizes: Ints) -> None:
        """Each picture fills the top left corner of `pixels` (B, H, W, 3), to the size `held`."""
        self._pixels, self._held, self.sizes = pixels, held, sizes

    @classmethod
    def of(cls, images: Sequence[Image.Image], device: torch.device) -> "DevicePictures":
        images = [*map(reduced, images)]
        sizes = np.array([image.size for image in images], np.int64)
        held = sizes.clip(max=DETAIL_SIDE)
        pixels = np.zeros((len(images), *held.max(axis=0)[::-1], 3), np.uint8)
        for image, slot in zip(images, pixels, strict=True):
            put_in_slot(image, slot)
        return cls(torch.from_numpy(pixels).to(device), held, sizes)

    def cut(self, rows: Ints, boxes: Floats, size: Size, resample: Resampling) -> Tensor:
        used, pictures = np.unique(rows, return_inverse=True)
        slots = slots_of(pictures)
        laid_out = np.tile(WHOLE, (len(used), slots.max() + 1, 1))  # (B, K, 4)
        laid_out[pictures, slots] = boxes.clip(0, 1)
        device, held = self._pixels.device, self._held[used]
        width, height = held.max(axis=0).tolist()
        kind = torch.float16 if device.type == "cuda" else torch.float32
        pixels = self._pixels[used, :height, :width].to(kind)
        spans, lengths = torch.from_numpy(laid_out).to(device), torch.from_numpy(held).to(device)
        parts = []
        for some in spans.split(max(1, ROWS_AT_ONCE // size[1]), dim=1):
            across = _weights(some[..., 0::2], lengths[:, 0], width, size[0], resample).to(kind)
            down = _weights(some[..., 1::2], lengths[:, 1], height, size[1], resample).to(kind)
            shortened = torch.einsum("bkhy,byxc->bkhxc", down, pixels)
            resized = torch.einsum("bkwx,bkhxc->bkhwc", across, shortened)
            parts.append(resized.round().clamp(0, 255).byte())
        return torch.cat(parts, dim=1)[pictures, slots]

    def image(self, row: int) -> Image.Image:
        width, height = self._held[row].tolist()
        held = Image.fromarray(self._pixels[row, :height, :width].cpu().numpy())
        return held.resize(self.sizes[row].tolist())


def slots_of(rows: Ints) -> Ints:
    """Number each row's parts from 0, in the order in which they come."""
    order, slots = np.argsort(rows, kind="stable"), np.empty_like(rows)
    slots[order] = np.arange(len(rows)) - np.searchsorted(rows[order], rows[order])
    return slots


def _weights(spans: Tensor, held: Tensor, length: int, count: int, resample: Resampling) -> Tensor:
    """Return each old pixel's share in each of `count` new ones, (B, K, count, length)."""
    held = held[:, None, None, None]
    start, end = (spans[..., None] * held).chunk(2, dim=2)
    step = (end - start) / count
    old, new = (torch.arange(n, device=spans.device) + 0.5 for n in (length, count))
    offsets = (old - (start + step * new[:, None]).minimum(held - 0.5)) / step.clamp(min=1)
    x = offsets.abs()
    if resample == Resampling.BOX:
        weights = ((offsets > -0.5) & (offsets <= 0.5)).float()
    elif resample == Resampling.BILINEAR:
        weights = (1 - x).clamp(min=0)
    else:  # Keys' cubic, with a = -1/2.
        far = (((x - 5) * x + 8) * x - 4) * -0.5 * (x < 2)
        weights = torch.where(x < 1, (1.5 * x - 2.5) * x * x + 1, far)
    weights = weights * (old < held)
    return weights / weights.sum(dim=-1, keepdim=True).clamp(min=1e-6)
