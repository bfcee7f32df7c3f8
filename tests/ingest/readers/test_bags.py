from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_typestore

from tests.support.photos import CAT, COFFEE, picture, saved
from tests.support.watching import MONDAY
from whatsit.domain.errors import InputError
from whatsit.domain.frames import Frame, Refusal
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.readers.bags import bag_frames
from whatsit.media.ros_images import compressed_picture, raw_picture

PHOTO = picture(CAT).resize((224, 160))
RGB, GREY = np.asarray(PHOTO), np.asarray(PHOTO.convert("L"))
YCC = np.asarray(PHOTO.convert("YCbCr"))
DEPTH = 2000 + GREY.astype("u2") * 3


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
CHROMA = np.where(np.arange(224) % 2, YCC[..., 2], YCC[..., 1])


@pytest.mark.parametrize("padding", [0, 6])
@pytest.mark.parametrize(
    ("encoding", "pixels", "expected"),
    [
        ("rgb8", RGB, RGB),
        ("bgr8", RGB[..., ::-1], RGB),
        ("bgra8", np.dstack([RGB[..., ::-1], GREY]), RGB),
        ("mono8", GREY, GREY[..., None]),
        ("mono16", DEPTH, STRETCHED),
        ("16UC1", DEPTH.astype(">u2"), STRETCHED),
        ("32FC1", DEPTH.astype("f4") / 1000, STRETCHED),
        ("bayer_rggb8", mosaic("rggb"), RGB),
        ("bayer_gbrg8", mosaic("gbrg"), RGB),
        ("yuv422_yuy2", np.dstack([YCC[..., 0], CHROMA]), RGB),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_raw_images_are_decoded(encoding, pixels, expected, padding):
    image = raw_picture(SimpleNamespace(**raw_fields(pixels, encoding, padding)))
    assert distance(image, expected) < 6


def test_compressed_depth_is_decoded():
    data = np.frombuffer(bytes(12) + saved(Image.fromarray(DEPTH)), "u1")
    image, _ = compressed_picture(SimpleNamespace(format="16UC1; compressedDepth png", data=data))
    assert distance(image, STRETCHED) < 1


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
    return list(bag_frames(path, Frame("", b""), Sampling(heartbeat_s=0), topics))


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
