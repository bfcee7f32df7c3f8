import io
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import av
import numpy as np
import pytest
from PIL import Image
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from tests.support.photos import CAT, COFFEE, picture, saved
from tests.support.videos import CUP, KITTEN, add_clip
from tests.support.watching import MONDAY
from whatsit.domain.errors import InputError
from whatsit.domain.frames import Frame, Refusal
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.readers.bags import bag_frames
from whatsit.ingest.readers.readings import GeometryFound
from whatsit.media.decoding import decode
from whatsit.media.ros_images import raw_picture

PHOTO = picture(CAT).resize((224, 160))
RGB, GREY = np.asarray(PHOTO), np.asarray(PHOTO.convert("L"))
THERMAL = 2000 + GREY.astype("u2") * 3


def raw_fields(pixels, encoding, padding=0):
    rows = np.ascontiguousarray(pixels).reshape(len(pixels), -1).view("u1")
    rows = np.pad(rows, [(0, 0), (0, padding)])
    return {
        "height": pixels.shape[0],
        "width": pixels.shape[1],
        "encoding": encoding,
        "is_bigendian": int(pixels.dtype.byteorder == ">"),
        "step": rows.shape[1],
        "data": rows.ravel(),
    }


def mosaic(pattern):
    pixels = np.empty(RGB.shape[:2], "u1")
    for place, channel in enumerate(pattern):
        part = np.s_[place // 2 :: 2, place % 2 :: 2]
        pixels[part] = RGB[..., "rgb".index(channel)][part]
    return pixels


def distance(image, expected):
    return np.abs(np.asarray(image.resize(PHOTO.size), float) - expected).mean()


STRETCHED = ((GREY - GREY.min()) * (255 / np.ptp(GREY)))[..., None]
YUYV = av.VideoFrame.from_image(PHOTO).to_ndarray(format="yuyv422")


@pytest.mark.parametrize("padding", [0, 6])
@pytest.mark.parametrize(
    ("encoding", "pixels", "expected"),
    [
        ("rgb8", RGB, RGB),
        ("bgr8", RGB[..., ::-1], RGB),
        ("bgra8", np.dstack([RGB[..., ::-1], GREY]), RGB),
        ("mono8", GREY, GREY[..., None]),
        ("mono16", THERMAL, STRETCHED),
        ("16UC1", THERMAL.astype(">u2"), STRETCHED),
        ("32FC1", THERMAL.astype("f4") / 1000, STRETCHED),
        ("bayer_rggb8", mosaic("rggb"), RGB),
        ("bayer_gbrg8", mosaic("gbrg"), RGB),
        ("yuv422_yuy2", YUYV, RGB),
        ("uyvy", YUYV[..., ::-1], RGB),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_raw_images_are_decoded(encoding, pixels, expected, padding):
    image = raw_picture(SimpleNamespace(**raw_fields(pixels, encoding, padding)))
    assert distance(image, expected) < 6


@pytest.mark.parametrize("padding", [0, 32])
@pytest.mark.parametrize("encoding", ["nv12", "NV21", "nv16", "nv24", "yuv420", "yv12"])
def test_planes_of_yuv_keep_their_colours(encoding, padding):
    wide = Image.fromarray(np.pad(RGB, [(0, 0), (0, padding), (0, 0)]))
    y, u, v = av.VideoFrame.from_image(wide).to_ndarray(format="yuv444p")
    part = {"nv16": np.s_[:, ::2], "nv24": np.s_[:]}.get(encoding, np.s_[::2, ::2])
    chroma = (v[part], u[part]) if encoding in ("NV21", "yv12") else (u[part], v[part])
    data = np.append(y, np.dstack(chroma) if encoding[1] in "vV" and encoding != "yv12" else chroma)
    fields = raw_fields(GREY, encoding, padding) | {"data": data}
    assert distance(raw_picture(SimpleNamespace(**fields)), RGB) < 3


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"encoding": "h264"}, "'h264' cannot be read"),
        ({"height": 161}, "too short"),
        ({"height": 10**6}, "limit"),
    ],
)
def test_a_bad_message_is_refused_by_name(change, cause):
    with pytest.raises(InputError, match=cause):
        raw_picture(SimpleNamespace(**raw_fields(RGB, "rgb8") | change))


def write_bag(folder, kind, seconds=2):
    """A raw camera that sees a cat, and a compressed one that sees coffee, at 10 Hz."""
    is_ros1 = kind == "ros1"
    store = get_typestore(Stores.ROS1_NOETIC if is_ros1 else Stores.ROS2_HUMBLE)
    serialise = store.serialize_ros1 if is_ros1 else store.serialize_cdr
    path = folder / ("run.bag" if is_ros1 else "run")
    plugin = rosbag2.StoragePlugin["MCAP" if kind == "mcap" else "SQLITE3"]
    jpeg = {"format": "jpeg", "data": np.frombuffer(saved(picture(COFFEE), "JPEG"), "u1")}
    cameras = {
        "/front": ("sensor_msgs/msg/Image", raw_fields(RGB[..., ::-1], "bgr8")),
        "/rear/compressed": ("sensor_msgs/msg/CompressedImage", jpeg),
    }
    writer = (
        rosbag1.Writer(path) if is_ros1 else rosbag2.Writer(path, version=9, storage_plugin=plugin)
    )
    with writer:
        links = {t: writer.add_connection(t, cameras[t][0], typestore=store) for t in cameras}
        for tick in range(10 * seconds):
            time = int(MONDAY.timestamp()) * 10**9 + tick * 10**8
            stamp = store.types["builtin_interfaces/msg/Time"](*divmod(time, 10**9))
            header = store.types["std_msgs/msg/Header"](*[tick] * is_ros1, stamp, "optical")
            for topic, (name, fields) in cameras.items():
                writer.write(
                    links[topic], time, serialise(store.types[name](header, **fields), name)
                )
    return next(path.glob("*.mcap")) if kind == "mcap" else path


def read(path, topics=()):
    readings = bag_frames(path, Frame("", b""), Sampling(heartbeat_s=0), topics, None)
    return [each for each in readings if not isinstance(each, GeometryFound)]


@pytest.mark.parametrize("kind", ["ros1", "ros2", "mcap"])
def test_each_topic_is_sampled_and_keeps_its_stamps(tmp_path, kind):
    frames = read(write_bag(tmp_path, kind))
    assert sorted((f.source, (f.captured_at - MONDAY).total_seconds()) for f in frames) == [
        (topic, second) for topic in ("/front", "/rear/compressed") for second in (0, 0.5, 1, 1.5)
    ]


def test_a_missing_topic_is_refused_with_those_that_are_there(tmp_path):
    (refusal,) = read(write_bag(tmp_path, "ros2"), ["/camera"])
    assert refusal.reason == "no images on /camera; they are on /front, /rear/compressed"


def test_an_mcap_that_was_cut_short_gives_what_it_has(tmp_path):
    path = write_bag(tmp_path, "mcap", seconds=6)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    *frames, last = read(path)
    assert len(frames) > 6
    assert isinstance(last, Refusal)


def test_a_bag_is_labelled_once_however_often_it_is_ingested(whatsit, query, tmp_path):
    path = write_bag(tmp_path, "ros2")
    for _ in range(2):
        assert whatsit("ingest", path, "--source", "robot").status == 0
    assert query("SELECT count(*) FROM observations") == [(2,)]
    kinds = query("SELECT source, kind FROM observations JOIN label_kinds USING (label)")
    assert {("robot/front", "cat"), ("robot/rear/compressed", "espresso")} < {*kinds}


STORE = get_typestore(Stores.ROS2_HUMBLE)
VIDEO, STILL = "foxglove_msgs/msg/CompressedVideo", "sensor_msgs/msg/CompressedImage"
STORE.register(
    get_types_from_msg(
        "builtin_interfaces/Time timestamp\nstring frame_id\nuint8[] data\nstring format", VIDEO
    )
)


def write_packets(path, kind, given_as, packets, start=0, plugin="SQLITE3", compression=None):
    """One topic at 10 Hz."""
    writer = rosbag2.Writer(path, version=9, storage_plugin=rosbag2.StoragePlugin[plugin])
    if compression:
        writer.set_compression(rosbag2.CompressionMode[compression], rosbag2.CompressionFormat.ZSTD)
    with writer:
        link = writer.add_connection("/front", kind, typestore=STORE)
        for tick, packet in enumerate(packets, 10 * start):
            time, data = int(MONDAY.timestamp()) * 10**9 + tick * 10**8, np.frombuffer(packet, "u1")
            stamp = STORE.types["builtin_interfaces/msg/Time"](*divmod(time, 10**9))
            header = STORE.types["std_msgs/msg/Header"](stamp, "optical")
            fields = (
                (stamp, "optical", data, given_as) if kind == VIDEO else (header, given_as, data)
            )
            writer.write(link, time, STORE.serialize_cdr(STORE.types[kind](*fields), kind))
    return path


def seconds_of(frames):
    return [(frame.captured_at - MONDAY).total_seconds() for frame in frames]


@pytest.mark.parametrize(
    ("kind", "given_as", "codec"),
    [
        (VIDEO, "h264", "libx264"),
        (STILL, "h264", "libx264"),
        (VIDEO, "h265", "libx265"),
        (VIDEO, "vp9", "libvpx-vp9"),
    ],
)
def test_video_topics_are_decoded(tmp_path, kind, given_as, codec):
    with av.open(io.BytesIO(), "w", "null") as container:
        packets = [*map(bytes, add_clip(container, [KITTEN] * 12 + [CUP] * 8, codec))]
    frames = read(write_packets(tmp_path / "run", kind, given_as, packets))
    assert seconds_of(frames) == [0, 0.5, 1, 1.5]
    for frame, shown in zip(frames, [KITTEN] * 3 + [CUP], strict=True):
        assert distance(decode(frame.data), shown.resize(PHOTO.size)) < 6


@pytest.mark.parametrize("given_as", ["jxl", "h264"])
def test_a_topic_that_cannot_be_read_is_named_once_with_its_format(tmp_path, given_as):
    (refusal,) = read(write_packets(tmp_path / "run", STILL, given_as, [b"nonsense"] * 30))
    assert "/front" in refusal.reason
    assert given_as in refusal.reason


@pytest.mark.parametrize("plugin", ["SQLITE3", "MCAP"])
@pytest.mark.parametrize("compression", [None, "FILE", "MESSAGE"])
def test_a_split_bag_needs_no_metadata(tmp_path, plugin, compression):
    (folder := tmp_path / "run").mkdir()
    for part in (10, 2, 1):
        bag = tmp_path / f"run_{part}"
        write_packets(bag, STILL, "jpeg", [saved(CUP, "JPEG")], part, plugin, compression)
        last = shutil.move(next(bag.glob("run*")), folder)
    assert seconds_of(read(folder)) == [1, 2, 10]
    assert seconds_of(read(Path(last))) == [1]


def test_what_a_power_cut_left_in_the_write_ahead_log_is_read(tmp_path):
    bag = write_packets(tmp_path / "live", STILL, "jpeg", [saved(CUP, "JPEG")])
    with closing(sqlite3.connect(bag / "live.db3", isolation_level=None)) as db:
        db.executescript("""
            PRAGMA journal_mode = WAL;
            INSERT INTO messages SELECT 2, topic_id, timestamp + 1000000000, data FROM messages
        """)
        shutil.copytree(bag, tmp_path / "cut", ignore=shutil.ignore_patterns("*.yaml", "*-shm"))
    assert [frame.offset_s for frame in read(tmp_path / "cut")] == [0, 1]


def test_a_ros_1_bag_with_no_index_gets_the_command_that_repairs_it(tmp_path):
    whole = write_bag(tmp_path, "ros1")
    (cut := tmp_path / "cut.bag.active").write_bytes(whole.read_bytes()[:500_000])
    assert f"rosbag reindex {cut}" in read(cut)[-1].reason
    assert len(read(whole.rename(cut))) == 8


def test_a_db3_that_was_cut_short_gives_what_it_has(tmp_path):
    path = write_bag(tmp_path, "ros2", seconds=6) / "run.db3"
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 7 // 10])
    *frames, last = read(path)
    assert len(frames) > 6
    assert "cannot be read to its end" in last.reason
