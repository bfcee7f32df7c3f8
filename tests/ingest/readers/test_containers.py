"""Videos as recorders, phones and camcorders save them."""

import io
import json
import os
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from itertools import pairwise

import av
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.properties import QUICK
from tests.support.videos import CUP, KITTEN, clip, distance
from whatsit.domain.frames import Frame, Refusal
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.readers.files import read_frames
from whatsit.ingest.readers.listing import find_files
from whatsit.media.decoding import decode
from whatsit.media.formats import is_video
from whatsit.media.timeline import Timeline

TAKEN = datetime(2026, 3, 2, 8, 25, 5, tzinfo=UTC)
SHORT = clip("mpegts", [KITTEN] * 5)


@pytest.fixture
def read(tmp_path):
    def read(name, data=None):
        if data:
            (tmp_path / name).write_bytes(data)
        os.utime(tmp_path / name, (0, TAKEN.timestamp() + 4))
        return [*read_frames(tmp_path / name, Frame("gate", b""), Sampling(heartbeat_s=0))]

    return read


@pytest.mark.parametrize(
    ("name", "kind", "codec"),
    [
        ("a.m2ts", "mpegts", "libx264"),
        ("a.TS", "mpegts", "mpeg2video"),
        ("a.flv", "flv", "flv"),
        ("a.264", "h264", "libx264"),
        ("a.h265", "hevc", "libx265"),
        ("a.mjpeg", "mjpeg", "mjpeg"),
        ("a.vob", "vob", "mpeg2video"),
        ("a.asf", "asf", "wmv2"),
        ("a.ivf", "ivf", "libvpx"),
        ("no ending", "mp4", "libx264"),
    ],
)
def test_any_container_in_a_folder_is_read(read, tmp_path, name, kind, codec):
    frames = read(name, clip(kind, [KITTEN] * 20, codec=codec))
    assert [*find_files([tmp_path])] == [tmp_path / name]
    assert len(frames) > 1
    assert distance(decode(frames[-1].data), KITTEN) < 5


def test_a_file_that_is_named_is_known_by_its_bytes(read, tmp_path):
    assert len(read("a.mod", clip("mpeg", [KITTEN] * 10, codec="mpeg2video"))) == 2
    (tmp_path / "notes.txt").write_text("Feed the cat.\n" * 500)
    assert not is_video(tmp_path / "notes.txt")


def test_a_playlist_that_is_named_as_a_video_opens_nothing(read, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "private.ts").write_bytes(clip("mpegts", [KITTEN] * 10))
    (refusal,) = read("a.mp4", b"ffconcat version 1.0\nfile private.ts\n")
    assert isinstance(refusal, Refusal)


@pytest.mark.parametrize(("name", "aspect"), [("a.mp4", 2), ("a.mkv", Fraction(1, 2)), ("a.ts", 2)])
def test_pixels_are_made_square(read, tmp_path, name, aspect):
    with av.open(tmp_path / name, "w") as container:
        stream = container.add_stream("libx264", 10, width=224, height=144)
        stream.codec_context.sample_aspect_ratio = Fraction(aspect)
        container.mux(stream.encode(av.VideoFrame.from_image(KITTEN)) + stream.encode())
    assert decode(read(name)[0].data).size == (224 * aspect, 144)


@pytest.mark.parametrize(
    ("name", "codec"),
    [("a.mp4", "mjpeg"), ("a.mkv", "mjpeg"), ("a.mov", "libx264"), ("a.mkv", "libx264")],
)
def test_cover_art_is_not_the_video(read, tmp_path, name, codec):
    with av.open(tmp_path / name, "w") as container:
        streams = [container.add_stream(x, 10, width=224, height=144) for x in (codec, "libx264")]
        streams[0].pix_fmt = "yuvj420p"
        for stream, images in zip(streams, ([CUP], [KITTEN] * 10), strict=True):
            for image in images:
                container.mux(stream.encode(av.VideoFrame.from_image(image)))
            container.mux(stream.encode())
    assert [distance(decode(frame.data), KITTEN) < 5 for frame in read(name)] == [True, True]


@pytest.mark.parametrize(("kind", "codec"), [("mpegts", "libx264"), ("vob", "mpeg2video")])
@pytest.mark.parametrize("second_start", [3000, 3600, 3602, 39_600])
def test_time_runs_on_where_timestamps_jump(read, kind, codec, second_start):
    halves = (
        clip(kind, [image] * 20, codec=codec, seconds=[start + n / 10 for n in range(20)])
        for image, start in ((KITTEN, 3600), (CUP, second_start))
    )
    frames = read("a.mpg", b"".join(halves))
    cups = [frame.offset_s for frame in frames if distance(decode(frame.data), CUP) < 5]
    assert cups == pytest.approx([2, 2.5, 3, 3.5], abs=0.11)
    assert abs(frames[0].captured_at - TAKEN) < timedelta(seconds=0.3)


def test_a_video_that_ends_before_its_header_says_is_reported(read):
    data = clip("matroska", [KITTEN, CUP] * 50)
    *frames, last = read("a.mkv", data[: len(data) // 2])
    assert len(frames) > 5
    assert "lacks its last 5 s" in last.reason


def test_a_pause_in_a_recording_on_motion_is_real(read):
    frames = read("a.mkv", clip("matroska", [KITTEN, CUP], seconds=[0, 600]))
    assert [frame.offset_s for frame in frames] == [0, 600]


@QUICK
@given(st.lists(st.none() | st.floats(-1e6, 1e6), min_size=1))
def test_a_timeline_starts_at_zero_and_neither_falls_nor_leaps(timestamps):
    with av.open(io.BytesIO(SHORT)) as container:
        times = [*map(Timeline(container.streams.video[0]).seconds_at, timestamps)]
    assert times[0] == pytest.approx(0, abs=1e-6)
    assert all(0 <= later - earlier <= 10.001 for earlier, later in pairwise(times))


@pytest.mark.parametrize(
    ("kind", "tags"),
    [
        ("mov", {"com.apple.quicktime.creationdate": "2026-03-02T09:25:05+0100"}),
        ("matroska", {"com.apple.quicktime.creationdate": "2026-03-02T03:25:05-0500"}),
        ("matroska", {"DATE_RECORDED": "2026-03-02 08:25:05+00:00"}),
        ("mp4", {"date": "2026-03-02T09:25:05+0100"}),
        ("mp4", {"date": "2019", "creation_time": "2026-03-02T08:25:05Z"}),
    ],
)
def test_when_it_was_shot_outranks_when_it_was_exported(read, kind, tags):
    data = clip(kind, [KITTEN], {"creation_time": "2026-04-20T12:00:00Z"} | tags)
    assert read("a.mov", data)[0].captured_at == TAKEN


def test_a_time_with_no_offset_is_left_for_the_sources_zone(read):
    (frame,) = read("a.avi", clip("avi", [KITTEN], {"date": "2026-03-02 09:25:05"}, codec="mjpeg"))
    assert frame.captured_at.isoformat() == "2026-03-02T09:25:05"


def test_a_sidecar_outranks_the_time_of_an_export(read, tmp_path):
    taken = {"photoTakenTime": {"timestamp": str(int(TAKEN.timestamp()) - 900)}}
    (tmp_path / "a.mp4.json").write_text(json.dumps(taken))
    data = clip("mp4", [KITTEN], {"creation_time": "2026-04-20T12:00:00Z"})
    assert read("a.mp4", data)[0].captured_at == TAKEN - timedelta(minutes=15)
