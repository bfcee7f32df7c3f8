"""Where else a photo's time may be, when EXIF does not have it."""

import json
import struct
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image, PngImagePlugin

from tests.support.photos import GROUND, dated, saved
from tests.support.properties import QUICK
from whatsit.domain.frames import Frame
from whatsit.media import reconyx
from whatsit.media.capture import serial_number, timed_by_tags
from whatsit.media.sidecars import xmp_time

TAKEN = datetime(2026, 3, 2, 8, 25, 5, tzinfo=UTC)
TAKEOUT = json.dumps(
    {"creationTime": {"timestamp": "1"}, "photoTakenTime": {"timestamp": "1772439905"}}
)


def xmp(attributes="", elements=""):
    return (
        '<?xpacket begin="\ufeff" id=""?><x:xmpmeta xmlns:x="adobe:ns:meta/">'
        '<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><r:Description '
        'xmlns:e="http://ns.adobe.com/exif/1.0/" xmlns:xap="http://ns.adobe.com/xap/1.0/" '
        f'xmlns:photoshop="http://ns.adobe.com/photoshop/1.0/" {attributes}>{elements}'
        '</r:Description></r:RDF></x:xmpmeta>  \n<?xpacket end="w"?>'
    ).encode()


PACKET = xmp('photoshop:DateCreated="2026-03-02T09:25:05+01:00" xap:CreateDate="2026-05-01T00:00"')


def time_of(data, path=None):
    return timed_by_tags(Frame("gate", data), path).captured_at


@pytest.mark.parametrize("kind", ["JPEG", "WEBP", "AVIF", "HEIF", "PNG", "TIFF"])
def test_xmp_is_read_in_any_format(kind):
    (chunks := PngImagePlugin.PngInfo()).add_itxt("XML:com.adobe.xmp", PACKET.decode())
    assert time_of(saved(GROUND, kind, xmp=PACKET, pnginfo=chunks, tiffinfo={700: PACKET})) == TAKEN


@pytest.mark.parametrize(
    ("packet", "expected"),
    [
        (xmp(elements="<e:DateTimeOriginal>2026-03-02T08:25:05Z</e:DateTimeOriginal>"), TAKEN),
        (xmp('photoshop:DateCreated="2026" xap:CreateDate="2026-03-02T08:25:05.00Z"'), TAKEN),
        (xmp('xap:ModifyDate="2026-03-02T08:25:05Z"'), None),
    ],
)
def test_only_a_whole_time_of_shooting_counts(packet, expected):
    assert xmp_time(packet) == expected


@pytest.mark.parametrize(
    ("photo", "sidecar"),
    [
        ("a.jpg", "a.xmp"),
        ("a.JPG", "a.JPG.xmp"),
        ("a.jpg", "a.jpg.json"),
        ("a.jpg", "a.jpg.supplemental-metadata.json"),
        ("a(1).jpg", "a.jpg(1).json"),
        ("a-edited.jpg", "a.jpg.json"),
        ("PXL_20260302_082505123.MP.jpg", "PXL_20260302_082505123.MP.jpg.supplemental-met.json"),
    ],
)
def test_a_sidecar_outranks_when_the_file_was_changed_but_not_exif(tmp_path, photo, sidecar):
    (tmp_path / sidecar).write_bytes(PACKET if sidecar.endswith("xmp") else TAKEOUT.encode())
    (exif := Image.Exif())[ExifTags.Base.DateTime] = "2026:06:01 12:00:00"
    frame = timed_by_tags(Frame("gate", saved(GROUND, "JPEG", exif=exif)), tmp_path / photo)
    assert timed_by_tags(frame).captured_at == TAKEN  # As intake does, with no sidecar at hand.
    assert time_of(dated(GROUND, "2025:01:01 10:00:00"), tmp_path / photo).year == 2025


def note(start, *fields):
    data = bytearray(start.ljust(160, b"\0"))
    for place, value in fields:
        data[place : place + len(value)] = value
    return bytes(data)


@pytest.mark.parametrize(
    "maker_note",
    [
        note(
            b"\x01\xf1",
            (22, struct.pack("<6H", 5, 25, 9, 3, 2, 2026)),
            (42, "H5A7".encode("utf-16-le")),
        ),
        note(
            b"\x01\xf1",
            (22, struct.pack(">6H", 5, 25, 9, 3, 2, 2026)),
            (42, "H5A7".encode("utf-16-le")),
        ),
        note(b"RECONYXUF", (59, struct.pack("<5BH", 5, 25, 9, 2, 3, 2026)), (75, b"H5A7")),
        note(
            b"RECONYXH2",
            (62, struct.pack("<6H", 5, 25, 9, 2, 3, 2026)),
            (126, "H5A7".encode("utf-16-le")),
        ),
    ],
    ids=["HyperFire", "big-endian", "UltraFire", "HyperFire 2"],
)
def test_a_reconyx_maker_note_gives_the_time_and_the_camera(maker_note):
    (exif := Image.Exif()).get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.MakerNote] = maker_note
    data = saved(GROUND, "JPEG", exif=exif)
    assert (time_of(data).isoformat(), serial_number(data)) == ("2026-03-02T09:25:05", "H5A7")


@QUICK
@given(st.sampled_from([b"\x01\xf1", b"RECONYXUF\0", PACKET[:200], PACKET[:-40]]), st.binary())
def test_any_bytes_give_a_time_or_none(start, rest):
    for moment in (reconyx.capture_time(start + rest), xmp_time(start + rest)):
        assert moment is None or 1 < moment.year < 9999
    assert "\0" not in reconyx.serial_number(start + rest)
