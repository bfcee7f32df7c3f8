"""ROS's `sensor_msgs/Image` and `CompressedImage`, as pictures."""

import math
import re
from typing import Any

import av
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from whatsit.domain.errors import InputError
from whatsit.media.decoding import decode, normalise
from whatsit.media.depth_maps import read_samples
from whatsit.media.image_file import check_size
from whatsit.media.tones import range_of, stretched
from whatsit.media.video import as_shown

# Each encoding's type of sample, and its channels in order. Y is brightness.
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
}
# Any other is left to FFmpeg, which knows most by the same names.
_FFMPEG_NAMES = {
    "yuv422": "uyvy422", "uyvy": "uyvy422", "yuv422_yuy2": "yuyv422", "yuyv": "yuyv422",
    "yuy2": "yuyv422", "yvyu": "yvyu422", "yuv420": "yuv420p", "i420": "yuv420p",
    "yu12": "yuv420p", "yv12": "yuv420p",
}  # fmt: skip


def compressed_picture(data: bytes, format_: str) -> Image.Image:
    try:
        return decode(data)
    except InputError as error:
        raise InputError(f"{error}; its format is given as {format_[:40]!r}") from None


def raw_picture(message: Any) -> Image.Image:
    encoding = message.encoding.lower()
    if bayer := re.fullmatch(r"bayer_(rggb|bggr|gbrg|grbg)(8|16)", encoding):
        mosaic = _samples(message, f"u{int(bayer[2]) // 8}", 1)[..., 0]
        return _colour(_from_mosaic(mosaic, bayer[1]))
    if encoding not in _LAYOUTS:
        return normalise(_by_ffmpeg(message, encoding))
    sample, order = _LAYOUTS[encoding]
    samples = _samples(message, sample, len(order))
    if order == "y":
        return normalise(Image.fromarray(samples[..., 0].astype("u1" if sample == "u1" else "f4")))
    return _colour(samples[..., [order.index(channel) for channel in "rgb"]])


def depth_samples(message: Any) -> NDArray[Any]:
    """Return (height, width): whole millimetres, or metres with NaN for no reading."""
    if message.format is None:
        sample, order = _LAYOUTS.get(message.encoding.lower(), ("", ""))
        if order != "y":
            raise InputError(f"depth cannot be read from the encoding {message.encoding[:40]!r}")
        return _samples(message, sample, 1)[..., 0]
    data, format_ = message.data.tobytes(), message.format.lower()
    if "rvl" in format_:
        raise InputError("depth that is compressed by RVL cannot be read; record it as PNG")
    if "compresseddepth" not in format_ or data.startswith(b"\x89PNG"):
        return read_samples(data)
    samples = read_samples(data[12:])  # After its format's number and two floats.
    if not format_.startswith("32fc1"):
        return samples
    scale, offset = np.frombuffer(data, "<f4", 2, 4)  # Floats were stored as inverse depths.
    return np.asarray(scale / (np.where(samples > 0, samples, np.nan) - offset))


def _samples(message: Any, sample: str, channels: int) -> NDArray[Any]:
    """Return (height, width, channels), without the padding that may end each row."""
    height, width, step = message.height, message.width, message.step
    kind = np.dtype((">" if message.is_bigendian else "<") + sample)
    used = width * channels * kind.itemsize
    check_size(width, height)
    if min(height, width) < 2 or step < used or len(message.data) < height * step:
        raise _too_short(message)
    rows = message.data[: height * step].reshape(height, step)[:, :used]
    return np.ascontiguousarray(rows).view(kind).reshape(height, width, channels)


def _by_ffmpeg(message: Any, encoding: str) -> Image.Image:
    try:
        layout = av.VideoFormat(_FFMPEG_NAMES.get(encoding, encoding))
    except ValueError:
        raise InputError(f"the ROS encoding {encoding!r} cannot be read") from None
    if layout.is_planar:
        data, width, height = _planes(message, layout)
    else:
        data = _samples(message, "u1", layout.padded_bits_per_pixel // 8)
        height, width, _ = data.shape
    if encoding == "yv12":  # It has its red plane before its blue one.
        luma, red, blue = np.split(data, [len(data) * 4 // 6, len(data) * 5 // 6])
        data = np.concatenate([luma, blue, red])
    decoder = av.VideoCodecContext.create("rawvideo", "r")
    decoder.width, decoder.height, decoder.pix_fmt = width, height, layout.name
    try:
        (picture,) = decoder.decode(av.Packet(data.tobytes()))
        return as_shown(picture).crop((0, 0, message.width, height))
    except (av.FFmpegError, ValueError):
        raise _too_short(message) from None


def _planes(message: Any, layout: av.VideoFormat) -> tuple[NDArray[Any], int, int]:
    """Return their bytes, their width with each row's padding, and their height."""
    bits, first_bits = layout.padded_bits_per_pixel, 8 * math.ceil(layout.components[0].bits / 8)
    width, height = message.step * 8 // first_bits, message.height
    # Some drivers count all the planes in the step, and some in the height.
    if len(message.data) == message.step * height:
        if message.step * 8 == message.width * bits:
            width = message.width
        else:
            height = height * first_bits // bits
    check_size(width, height)
    size = width * height * bits // 8
    if min(height, message.width) < 2 or width < message.width or size > len(message.data):
        raise _too_short(message)
    return message.data[:size], width, height


def _too_short(message: Any) -> InputError:
    size = f"{message.width} by {message.height}"
    return InputError(f"the message is too short for a {size} {message.encoding}")


def _from_mosaic(mosaic: NDArray[Any], pattern: str) -> NDArray[Any]:
    """Each square of four becomes one pixel, which is still more than the encoder sees."""
    height, width = (side // 2 * 2 for side in mosaic.shape)
    corners = (divmod(pattern.index(channel), 2) for channel in "rgb")
    return np.dstack([mosaic[top:height:2, left:width:2] for top, left in corners])


def _colour(rgb: NDArray[Any]) -> Image.Image:
    if rgb.itemsize > 1:  # A sensor's 10 or 12 bits are often sent as they are.
        rgb = stretched(rgb, 0, range_of(rgb[::4, ::4].max(axis=-1))[1])
    return normalise(Image.fromarray(rgb.astype(np.uint8)))
