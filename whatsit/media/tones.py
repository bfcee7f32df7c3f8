"""Bringing HDR, wide-gamut and thermal pictures into the 8 bits of sRGB."""

import io
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms, ImageFilter

from whatsit.domain.arrays import Pixels

PQ, HLG, BT_2020, DISPLAY_P3 = 16, 18, 9, 12  # Their numbers in ITU-T H.273.
WHITE_NITS, HLG_WHITE = 203, 0.265  # The reference white of ITU-R BT.2408.
KNEE = 0.7  # Light above this share of white is compressed, so that highlights keep some detail.
STEPS = 65  # Of the look-up table, on each axis.
_TO_SRGB = {
    BT_2020: [[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]],
    DISPLAY_P3: [[1.2249, -0.2249, 0], [-0.0421, 1.0421, 0], [-0.0196, -0.0786, 1.0983]],
}


def tone_mapped(image: Image.Image, primaries: int, transfer: int) -> Image.Image:
    """Take an RGB image with the numbers that its file gives. One that is not HDR is unchanged."""
    return image.filter(_table(primaries, transfer)) if transfer in (PQ, HLG) else image


@cache
def _table(primaries: int, transfer: int) -> ImageFilter.Color3DLUT:
    signal = np.linspace(0, 1, STEPS)
    if transfer == PQ:  # ITU-R BT.2100, tables 4 and 5.
        root = signal ** (1 / 78.84375)
        nits = 10_000 * ((root - 0.8359375).clip(0) / (18.8515625 - 18.6875 * root)) ** 6.2773946
        linear = nits / WHITE_NITS
    else:
        bright = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        linear = np.where(signal <= 0.5, signal**2 / 3, bright) / HLG_WHITE
    light = np.stack(np.meshgrid(linear, linear, linear, indexing="ij")[::-1], axis=-1)
    light = (light @ np.transpose(_TO_SRGB.get(primaries, np.eye(3)))).clip(1e-9)
    peak = light.max(axis=-1, keepdims=True).clip(KNEE)
    light *= (KNEE + (1 - KNEE) * np.tanh((peak - KNEE) / (1 - KNEE))) / peak
    srgb = np.where(light < 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
    return ImageFilter.Color3DLUT(STEPS, srgb.astype(np.float32))


def in_srgb(image: Image.Image, profile: object) -> Image.Image:
    """Apply an ICC profile to an RGB image. One that is damaged, or not for RGB, is ignored."""
    if isinstance(profile, bytes) and (transform := _to_srgb(profile)):
        transform.apply_in_place(image)
    return image


@lru_cache(maxsize=8)
def _to_srgb(profile: bytes) -> ImageCms.ImageCmsTransform | None:
    """Return None for sRGB itself, which most profiles are, to save the time."""
    try:
        transform = ImageCms.buildTransform(
            io.BytesIO(profile), ImageCms.createProfile("sRGB"), "RGB", "RGB"
        )
    except ImageCms.PyCMSError:
        return None
    colours = np.mgrid[0:256:51, 0:256:51, 0:256:51].T.reshape(1, -1, 3)
    moved = np.asarray(transform.apply(Image.fromarray(colours.astype(np.uint8)))) - colours
    return transform if np.abs(moved).mean() > 1 else None


def brightened(image: Image.Image) -> Image.Image:
    """Take the high bytes of 16-bit colour. A sensor's 10 to 14 bits are often saved unscaled."""
    if not 0 < (top := int(np.max(image.getextrema()))) < 1 << (14 - 8):
        return image
    return image.point(lambda value: min(255, round(255 * value / top)))


def range_of(values: NDArray[np.number]) -> tuple[float, float]:
    """Return the lowest and the highest of (H, W), less any lone hot or dead pixel far outside."""
    if not (finite := values[np.isfinite(values)].astype(np.float64)).size:
        return 0, 0
    filled = np.where(np.isfinite(values), values, np.median(finite)).astype(np.float32)
    smooth = np.asarray(Image.fromarray(filled).filter(ImageFilter.MedianFilter(3)))
    if (low := float(smooth.min())) < (high := float(smooth.max())):
        finite = finite[(finite >= 2 * low - high) & (finite <= 2 * high - low)]
    return float(finite.min()), float(finite.max())


def stretched(values: NDArray[np.number], low: float, high: float) -> Pixels:
    """Thermal and depth cameras use a narrow part of a wide range, which Pillow would clip."""
    scaled = (values.astype(np.float64) - low) * (255 / ((high - low) or 1))
    return np.nan_to_num(scaled).clip(0, 255).round().astype(np.uint8)
