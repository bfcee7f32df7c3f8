"""Videos and cameras that go wrong part of the way through."""

import multiprocessing
import os
import socket
from contextlib import closing
from itertools import islice
from threading import Event

import av
import pytest

from tests.support.photos import GROUND, saved, write_video
from whatsit.domain.errors import InputError, SettingError
from whatsit.domain.frames import Frame, Refusal
from whatsit.ingest.gating.sampling import Sampler, Sampling
from whatsit.ingest.plan import Input
from whatsit.ingest.readers import camera, stream
from whatsit.ingest.readers.choice import CAMERA_SCHEMES, reader_for
from whatsit.ingest.readers.files import read_frames
from whatsit.ingest.readers.readings import SourceReport

EVERY_FRAME = Sampling(fps=None, heartbeat_s=0)
TEMPLATE = Frame("gate", b"")


def damaged_video(path, packets):
    """Ten frames, a second apart, of which those numbered in `packets` are overwritten."""
    with av.open(write_video(path, [GROUND] * 10, rate=1)) as container:
        spans = [(packet.pos, packet.size) for packet in container.demux()]
    with path.open("r+b") as file:
        for start, size in (spans[number] for number in packets):
            file.seek(start)
            file.write(b"\xff" * size)
    return path


def following(place):
    """The frames and reports of a camera, without the report that it is up."""
    with closing(stream.stream_frames(str(place), TEMPLATE, EVERY_FRAME, Event())) as readings:
        for reading in readings:
            if not isinstance(reading, SourceReport):
                yield "frame"
            elif reading.report.dropped:
                yield "dropped"
            elif reading.report.error:
                yield reading.report.error


def test_a_video_is_read_past_its_damage_which_is_then_reported(tmp_path):
    *frames, last = read_frames(damaged_video(tmp_path / "a.mp4", [3, 6]), TEMPLATE, EVERY_FRAME)
    assert [frame.offset_s for frame in frames] == [0, 1, 2, 4, 5, 7, 8, 9]
    assert isinstance(last, Refusal)
    assert "2 of its frames" in last.reason


def test_a_video_whose_tags_are_not_utf_8_is_read(tmp_path):
    video = write_video(tmp_path / "a.mp4", [GROUND])
    assert b"Lavf" in video.read_bytes()
    video.write_bytes(video.read_bytes().replace(b"Lavf", b"\xff\xfevf"))
    assert [type(reading) for reading in read_frames(video, TEMPLATE, EVERY_FRAME)] == [Frame]


def test_a_video_in_an_unknown_codec_is_a_refusal(tmp_path):
    video = write_video(tmp_path / "a.avi", [GROUND])
    video.write_bytes(video.read_bytes().replace(b"FMP4", b"ZZZZ"))
    (refusal,) = read_frames(video, TEMPLATE, EVERY_FRAME)
    assert "codec" in refusal.reason


def test_a_stream_goes_on_past_a_damaged_packet_and_counts_it(tmp_path):
    with closing(following(damaged_video(tmp_path / "a.mp4", [3]))) as told:
        assert list(islice(told, 10)) == ["frame"] * 3 + ["dropped"] + ["frame"] * 6


def test_a_stream_that_no_longer_decodes_is_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(stream, "MAX_DAMAGED_IN_A_ROW", 2)
    with closing(following(damaged_video(tmp_path / "a.mp4", [1, 3, 4, 5]))) as told:
        *before, error = islice(told, 6)
    assert before == ["frame", "dropped", "frame", "dropped", "dropped"]
    assert "do not decode" in error


@pytest.fixture
def webcam(tmp_path, monkeypatch):
    """A named pipe. As with a device, FFmpeg's timeout cannot end a wait for it."""
    os.mkfifo(path := tmp_path / "video0")
    monkeypatch.setattr(camera, "is_webcam", lambda place: True)
    monkeypatch.setattr(camera, "WEBCAM_FORMAT", "mjpeg")
    monkeypatch.setattr(camera, "TIMEOUT", 2)
    with path.open("r+b", buffering=0) as device:
        yield device


def test_a_webcam_that_stalls_is_reported_and_opened_again(webcam):
    burst = saved(GROUND.resize((64, 48)), "JPEG") * 60
    webcam.write(burst)
    with closing(following(webcam.name)) as told:
        assert next(told) == "frame"
        assert next(each for each in told if each != "frame") == "the camera was silent for 2 s"
        webcam.write(burst)
        assert next(told) == "frame"
    assert "webcam" not in [child.name for child in multiprocessing.active_children()]


def test_a_webcam_that_cannot_be_opened_says_why(tmp_path, monkeypatch):
    monkeypatch.setattr(camera, "is_webcam", lambda place: True)
    with pytest.raises(InputError, match="No such file"):
        next(camera.arrivals_from(str(tmp_path / "video0"), Sampler(None)))


@pytest.mark.parametrize("scheme", CAMERA_SCHEMES)
def test_ffmpeg_knows_each_scheme_that_is_offered(scheme):
    kind = socket.SOCK_DGRAM if scheme == "udp://" else socket.SOCK_STREAM
    with socket.socket(type=kind) as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match=r"refused|already in use"):
            next(camera.arrivals_from(f"{scheme}127.0.0.1:{deaf.getsockname()[1]}", Sampler(None)))


def test_srt_is_refused_at_the_start():
    with pytest.raises(SettingError, match="cannot follow srt://"):
        reader_for(Input.model_validate({"from": "srt://127.0.0.1:9000"}))
