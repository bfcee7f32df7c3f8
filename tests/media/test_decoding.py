import io
import re
import struct
import subprocess
import sys
import zlib
from contextlib import suppress

import numpy as np
import pytest
import tifffile
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageCms, ImageOps

from tests.support.photos import CAT, GROUND, picture, saved
from tests.support.properties import QUICK
from whatsit.domain.errors import InputError
from whatsit.media.decoding import WORKING_SIDE, decode

PHOTO = picture(CAT)


def difference(image, expected):
    assert (image.mode, image.size) == ("RGB", expected.size)
    return np.abs(np.asarray(image, float) - np.asarray(expected.convert("RGB"), float)).mean()


def orientation(value):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = value
    return exif


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "HEIF", "TIFF", "BMP", "GIF"])
def test_every_format_gives_the_same_picture(format):
    assert difference(decode(saved(PHOTO, format)), PHOTO) < 4


@pytest.mark.parametrize(("mode", "format"), [("CMYK", "JPEG"), ("L", "JPEG"), ("P", "PNG")])
def test_other_colour_modes_keep_their_colours(mode, format):
    converted = PHOTO.convert(mode)
    assert difference(decode(saved(converted, format)), converted) < 4


@pytest.mark.parametrize("format", ["JPEG", "HEIF", "TIFF", "WEBP", "AVIF"])
@pytest.mark.parametrize("value", range(2, 9))
def test_orientation_is_applied_once(value, format):
    small = PHOTO.reduce(3)
    small.info["exif"] = orientation(value).tobytes()
    upright = ImageOps.exif_transpose(small)
    assert difference(decode(saved(small, format, exif=small.info["exif"])), upright) < 6


def test_orientation_survives_a_malformed_tag_beside_it():
    resolution_as_text = struct.pack("<HHI4s", ExifTags.Base.XResolution, 2, 4, b"abc")
    out_of_bounds = struct.pack("<HHII", ExifTags.Base.Software, 2, 400, 9999)
    turned = struct.pack("<HHIHH", ExifTags.Base.Orientation, 3, 1, 6, 0)
    exif = b"Exif\0\0II*\0\x08\0\0\0\x03\0" + turned + resolution_as_text + out_of_bounds + bytes(4)
    data = saved(PHOTO.transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif)
    assert difference(decode(data), PHOTO) < 4


def test_transparent_pixels_are_hidden():
    hidden = PHOTO.copy()
    hidden.putalpha(0)
    assert decode(saved(hidden)).getcolors() == [(PHOTO.width * PHOTO.height, (128, 128, 128))]


@pytest.mark.parametrize(("dtype", "format"), [("uint16", "PNG"), ("float32", "TIFF")])
def test_a_narrow_range_is_stretched(dtype, format):
    grey = ImageOps.autocontrast(PHOTO.convert("L"))
    thermal = Image.fromarray(np.asarray(grey).astype(dtype) * 2 + 29_000)
    assert difference(decode(saved(thermal, format)), grey) < 1


def test_bytes_after_the_picture_are_ignored():
    data = saved(PHOTO, "JPEG") + saved(PHOTO.rotate(180), "JPEG") + b"trailer"
    assert difference(decode(data), PHOTO) < 4


@pytest.mark.parametrize("size", [(1, 1), (20_000, 300)])
def test_odd_sizes_are_decoded(size):
    assert decode(saved(Image.new("RGB", size), "JPEG")).size == size


def test_a_large_photo_is_reduced():
    assert min(decode(saved(Image.new("RGB", (8660, 5773)), "JPEG")).size) < 2 * WORKING_SIDE


@pytest.mark.parametrize("padding", [0, 5000])
@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_rows": 1}])
def test_a_jpeg_that_lacks_only_its_end_marker_is_whole(options, padding):
    data = saved(PHOTO, "JPEG", **options)
    assert decode(data[:-2] + bytes(padding)).tobytes() == decode(data).tobytes()


def test_a_tiffs_thumbnail_is_not_its_picture():
    with tifffile.TiffWriter(file := io.BytesIO()) as tiff:
        tiff.write(np.zeros((20, 20, 3), "u1"), subfiletype=1)
        tiff.write(np.asarray(PHOTO))
    assert difference(decode(file.getvalue()), PHOTO) == 0


def test_a_raw_file_whose_thumbnail_is_not_marked_as_one_is_refused():
    with tifffile.TiffWriter(file := io.BytesIO()) as tiff:
        tiff.write(np.zeros((20, 20, 3), "u1"), subifds=1)
        tiff.write(np.zeros((40, 40), "u2"), photometric="cfa")
    with pytest.raises(InputError, match="raw file"):
        decode(file.getvalue())


def plain_png(width, height, depth, colour_type, pixel):
    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    # After a full flush, the same row packs to the same bytes, so it is packed only once.
    packer, row, checksum = zlib.compressobj(wbits=-15), b"\0" + pixel * width, 1
    packed = packer.compress(row) + packer.flush(zlib.Z_FULL_FLUSH)
    for _ in range(height):
        checksum = zlib.adler32(row, checksum)
    pixels = b"\x78\x9c" + packed * height + packer.flush() + checksum.to_bytes(4)
    header = struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    )


@pytest.mark.parametrize(
    "png", [(10_900, 10_900, 16, 0, b"ab"), (65_000, 1790, 8, 6, b"abcd")], ids=["deep", "strip"]
)
def test_the_largest_pictures_are_decoded_within_a_gigabyte(png):
    script = """
import resource, sys
from whatsit.media.decoding import decode
data = sys.stdin.buffer.read()
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 10**9, -1))
print(decode(data).mode)
"""
    done = subprocess.run(
        [sys.executable, "-c", script], input=plain_png(*png), capture_output=True, check=False
    )
    assert done.stdout == b"RGB\n", done.stderr


def png_claiming(side, height=None):
    data = saved(Image.new("L", (1, 1)))
    header = b"IHDR" + struct.pack(">II", side, height or side) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize("exif", [b"Exif\0\0II*\0", b"Exif\0\0nonsense"])
def test_sound_pixels_are_read_despite_a_broken_exif_block(exif):
    assert decode(saved(PHOTO, exif=exif)).tobytes() == PHOTO.tobytes()


def tiff_with_text_for_offsets():
    strip_offsets = struct.pack("<HH", 273, 4)
    return saved(PHOTO, "TIFF").replace(strip_offsets, struct.pack("<HH", 273, 2), 1)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"<html>502 Bad Gateway</html>", "not an image"),
        (saved(PHOTO, "JPEG")[:12_000], "truncated"),
        (tiff_with_text_for_offsets(), "damaged"),
        (png_claiming(11_000), "limit of 120,000,000 pixels"),
        (png_claiming(100_000), "limit of 120,000,000 pixels"),
        (png_claiming(100_000_000, 1), "limit of 65,535 pixels"),
        (saved(PHOTO, "JPEG", progressive=True)[:-900], "truncated"),
        (saved(PHOTO, "JPEG")[:-40], "truncated"),
        (saved(PHOTO, "JPEG")[:12_000].ljust(900_000, b"\0"), "truncated"),
        (saved(GROUND, "TIFF", tiffinfo={50706: b"\1\4\0\0"}), "raw file"),
        (saved(GROUND, "TIFF", tiffinfo={254: 1}), "raw file"),
        (b"II*\0\x10\0\0\0CR\2\0", "raw file"),
        (b"FUJIFILMCCD-RAW " + saved(GROUND, "JPEG"), "raw file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_bytes_are_refused_with_their_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        decode(data)


@QUICK
@pytest.mark.filterwarnings("ignore:::PIL")
@given(
    st.sampled_from(["JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP"]),
    st.dictionaries(st.integers(0, 300), st.integers(0, 255), max_size=4),
    st.none() | st.integers(0, 600),
)
def test_any_damaged_image_is_a_picture_or_a_clear_error(kind, changes, length):
    data = bytearray(saved(GROUND.resize((24, 16)), kind))
    for place, value in changes.items():
        data[place % len(data)] = value
    with suppress(InputError):
        assert decode(bytes(data[:length])).mode == "RGB"


def test_12_bit_colour_in_a_16_bit_file_is_not_dark():
    full = ImageOps.autocontrast(PHOTO)
    tifffile.imwrite(file := io.BytesIO(), np.asarray(full, "u2") * 16)
    assert difference(decode(file.getvalue()), full) < 6
    dark = full.point(lambda value: value // 16)
    assert difference(decode(saved(dark, "TIFF")), dark) == 0


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF"])
def test_an_icc_profile_is_applied_unless_it_is_damaged(format):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    bgr = re.sub(rb"[rb]XYZ", lambda tag: b"rXYZ" if tag[0] == b"bXYZ" else b"bXYZ", srgb)
    swapped = Image.merge("RGB", PHOTO.split()[::-1])
    assert difference(decode(saved(swapped, format, icc_profile=bgr)), PHOTO) < 4
    assert difference(decode(saved(PHOTO, format, icc_profile=bgr[:200])), PHOTO) < 4
