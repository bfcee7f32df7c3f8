"""HDR, thermal and full-range pictures look like the plain one."""

import io
import struct

import av
import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageOps, PngImagePlugin

from tests.support.photos import saved
from tests.support.videos import CUP, SIZE, clip, distance
from whatsit.media.decoding import decode
from whatsit.media.video import as_shown

TO_BT_2020 = [[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.0880, 0.8956]]
GREY = ImageOps.autocontrast(CUP.convert("L"))


def in_hdr(transfer):
    """Return the cup's signal in 16 bits, with white at 203 nits."""
    srgb = np.asarray(CUP) / 255
    light = np.where(srgb > 0.04045, ((srgb + 0.055) / 1.055) ** 2.4, srgb / 12.92)
    light = light @ np.transpose(TO_BT_2020)
    if transfer == 16:
        y = (light * 203 / 10_000) ** (2610 / 16384)
        signal = ((3424 + 77_216 * y) / (4096 + 76_544 * y)) ** (2523 / 32)
    else:
        e = light * 0.265
        signal = np.where(
            e > 1 / 12, 0.17883 * np.log((12 * e).clip(1) - 0.28467) + 0.55991, (3 * e) ** 0.5
        )
    return (65535 * signal).astype("<u2")


def first_picture(data):
    with av.open(io.BytesIO(data)) as container:
        return as_shown(next(container.decode()))


@pytest.mark.parametrize(("transfer", "name"), [(16, "smpte2084"), (18, "arib-std-b67")])
def test_hdr_video_and_stills_are_tone_mapped(transfer, name):
    signal = in_hdr(transfer)
    frame = av.VideoFrame.from_ndarray(signal, "rgb48le").reformat(
        format="yuv420p10le", dst_colorspace=9
    )
    tags = {"color_trc": name, "color_primaries": "bt2020", "colorspace": "bt2020nc"}
    video = clip("mov", [frame], pix_fmt="yuv420p10le", crf="5", **tags)
    numbers = {"color_primaries": 9, "transfer_characteristics": transfer, "matrix_coefficients": 9}
    pillow_heif.from_bytes("RGB;16", SIZE, signal.tobytes()).save(
        heic := io.BytesIO(), quality=95, **numbers
    )
    flat, chunks = Image.fromarray((signal >> 8).astype("u1")), PngImagePlugin.PngInfo()
    chunks.add(b"cICP", bytes([9, transfer, 0, 1]))
    avif = bytearray(saved(flat, "AVIF", quality=95))
    struct.pack_into(">HH", avif, avif.index(b"colrnclx") + 8, 9, transfer)
    stills = heic.getvalue(), saved(flat, pnginfo=chunks), bytes(avif)
    assert distance(flat, CUP) > 12
    assert max(distance(x, CUP) for x in (first_picture(video), *map(decode, stills))) < 6


@pytest.mark.parametrize("matrix", ["ITU601", "ITU709"])
@pytest.mark.parametrize("span", ["JPEG", "MPEG"])
def test_a_videos_matrix_and_range_are_heeded(matrix, span):
    frame = av.VideoFrame.from_image(CUP).reformat(
        format="yuv444p10le", dst_colorspace=matrix, dst_color_range=span
    )
    assert distance(as_shown(frame), CUP) < 1.5


def test_a_thermal_video_is_stretched():
    frame = av.VideoFrame.from_ndarray(29_000 + 2 * np.asarray(GREY).astype("u2"), "gray16le")
    shown = first_picture(clip("matroska", [frame], codec="ffv1", pix_fmt="gray16le"))
    assert distance(shown, GREY.convert("RGB")) < 1


@pytest.mark.parametrize(("dtype", "kind"), [("u2", "PNG"), ("f4", "TIFF"), ("i4", "TIFF")])
def test_hot_and_dead_pixels_leave_the_contrast(dtype, kind):
    values = 29_000 + 2 * np.asarray(GREY).astype(dtype)
    values[5, 5:9], values[9, 9] = 65_535, 0
    assert distance(decode(saved(Image.fromarray(values), kind)), GREY.convert("RGB")) < 1


@pytest.mark.parametrize("noise", [1, 10])
def test_a_small_warm_thing_keeps_its_detail(noise):
    values = (29_000 + np.random.default_rng(0).integers(noise, size=(200, 200))).astype("u2")
    values[50:56, 50:56], values[50:56, 56:62], values[9, 9] = 29_500, 30_000, 65_535
    shown = decode(saved(Image.fromarray(values)))
    assert [shown.getpixel((x, 52))[0] for x in (20, 52, 58)] == pytest.approx([0, 128, 255], abs=3)
