"""ROS's `sensor_msgs/Image` and `CompressedImage`, as pictures."""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from whatsit.domain.errors import InputError
from whatsit.domain.limits import MAX_PIXELS
from whatsit.media.decoding import decode, normalise

_DEPTH_HEADER = 12  # bytes
# Each encoding's type of sample, and its channels in order. Y is brightness, and C is colour.
_LAYOUTS = {
    **{f"{order}8": ("u1", order) for order in ("rgb", "bgr", "rgba", "bgra")},
    **{f"{order}16": ("u2", order) for order in ("rgb", "bgr", "rgba", "bgra")},
    "mono8": ("u1", "y"),
    "8uc1": ("u1", "y"),
    "8uc3": ("u1", "bgr"),
    "8uc4": ("u1", "bgra"),
    "mono16": ("u2", "y"),
    "16uc1": ("u2", "y"),
    "16sc1": ("i2", "y"),
    "32fc1": ("f4", "y"),
    **dict.fromkeys(("yuv422", "uyvy"), ("u1", "cy")),
    **dict.fromkeys(("yuv422_yuy2", "yuyv"), ("u1", "yc")),
}


def compressed_picture(message: Any) -> tuple[Image.Image, bytes]:
    """Return the picture, and the image file that the message holds."""
    data: bytes = message.data.tobytes()
    if "compresseddepth" in message.format.lower():
        if "rvl" in message.format.lower():
            raise InputError("compressed depth in RVL cannot be read; record it as PNG")
        data = data[_DEPTH_HEADER:]
    return decode(data), data


def raw_picture(message: Any) -> Image.Image:
    encoding = message.encoding.lower()
    if bayer := re.fullmatch(r"bayer_(rggb|bggr|gbrg|grbg)(8|16)", encoding):
        mosaic = _samples(message, f"u{int(bayer[2]) // 8}", 1)[..., 0]
        return _colour(_from_mosaic(mosaic, bayer[1]))
    if encoding not in _LAYOUTS:
        raise InputError(f"the ROS encoding {message.encoding!r} cannot be read")
    sample, order = _LAYOUTS[encoding]
    samples = _samples(message, sample, len(order))
    if order == "y":
        return normalise(Image.fromarray(samples[..., 0].astype("u1" if sample == "u1" else "f4")))
    if "c" in order:  # Two pixels share their colour: the first holds blue, and the second red.
        samples = samples[:, : message.width // 2 * 2]
        luma, chroma = (samples[..., order.index(channel)] for channel in "yc")
        planes = luma, *(chroma[:, i::2].repeat(2, axis=1) for i in (0, 1))
        return normalise(Image.merge("YCbCr", [Image.fromarray(plane) for plane in planes]))
    return _colour(samples[..., [order.index(channel) for channel in "rgb"]])


def _samples(message: Any, sample: str, channels: int) -> NDArray[Any]:
    """Return (height, width, channels), without the padding that may end each row."""
    height, width, step = message.height, message.width, message.step
    kind = np.dtype((">" if message.is_bigendian else "<") + sample)
    used = width * channels * kind.itemsize
    if height * width > MAX_PIXELS:
        raise InputError(f"the image has more than the limit of {MAX_PIXELS:,} pixels")
    if min(height, width) < 2 or step < used or len(message.data) < height * step:
        raise InputError(f"the message is too short for a {width} by {height} {message.encoding}")
    rows = message.data[: height * step].reshape(height, step)[:, :used]
    return np.ascontiguousarray(rows).view(kind).reshape(height, width, channels)


def _from_mosaic(mosaic: NDArray[Any], pattern: str) -> NDArray[Any]:
    """Each square of four becomes one pixel, which is still more than the encoder sees."""
    height, width = (side // 2 * 2 for side in mosaic.shape)
    corners = (divmod(pattern.index(channel), 2) for channel in "rgb")
    return np.dstack([mosaic[top:height:2, left:width:2] for top, left in corners])


def _colour(rgb: NDArray[Any]) -> Image.Image:
    if rgb.itemsize > 1:  # A sensor's 10 or 12 bits are often sent as they are.
        rgb = rgb * (255 / max(int(rgb.max()), 1))
    return normalise(Image.fromarray(rgb.astype(np.uint8)))
