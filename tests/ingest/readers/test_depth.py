"""Depth images in bags and folders are not taken for photographs."""

import io
import json
from threading import Event

import numpy as np
import pytest
from PIL import Image
from rosbags import rosbag2

from tests.ingest.readers.test_bags import RGB, STORE, THERMAL, raw_fields, read
from whatsit.domain.frames import Frame
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.ledger import FileLedger
from whatsit.ingest.readers import listing
from whatsit.ingest.readers.folder import folder_frames
from whatsit.ingest.readers.listing import PassedOver, find_files
from whatsit.ingest.readers.watch import Watch
from whatsit.media.depth import compressed_encoding, is_depth_message

DEPTH, COLOUR = "/camera/depth/image_rect_raw", "/camera/color/image_raw"


@pytest.mark.parametrize(
    ("topic", "encoding", "is_depth"),
    [
        (DEPTH, "16UC1", True),
        (DEPTH, "mono16", True),
        ("/oak/stereo/image_raw", "16UC1", True),
        ("/oak/stereo/image_raw/compressed", "16UC1; png compressed", True),
        ("/zed/confidence/confidence_map", "32FC1", True),
        ("/front/image/compressedDepth", "32FC1; compressedDepth rvl", True),
        ("/camera/aligned_depth_to_color/image_raw", "rgb8", True),
        ("/camera/depth/colorized/compressed", "jpeg", True),
        ("/drone/front/DepthVis", "bgr8", True),
        ("/stereo/disparity/video", "h264", True),
        ("/ouster/range_image", "mono16", True),
        ("/depth_camera/image_raw", "mono16", True),
        ("/depthcam/image_raw", "mono16", True),
        ("/tof/image_raw", "mono16", True),
        ("/ir_robot/oak/stereo/image_raw", "16UC1", True),
        ("/tof/amplitude", "mono16", False),
        ("/thermal/left/image_raw/compressed", "16UC1; png compressed", False),
        ("/depth_camera/image_raw", "rgb8", False),
        ("/front_depth/color/image_raw", "rgb8", False),
        ("/depthai/image", "bgr8", False),
        ("/k4a/rgb_to_depth/image_raw", "bgra8", False),
        ("/long_range/image_raw", "mono8", False),
        ("/camera/image_raw", "mono16", False),
        ("/kinect2/sd/image_ir", "16UC1", False),
        ("/depth_camera/infra1/image_raw", "mono16", False),
        ("/flir_boson/image_raw", "16UC1", False),
        ("/thermal/image_raw", "32FC1", False),
    ],
)
def test_depth_is_known_by_its_topic_or_its_encoding(topic, encoding, is_depth):
    assert is_depth_message(topic, encoding, "optical", is_chosen=False) == is_depth


@pytest.mark.parametrize(("pixels", "is_depth"), [(THERMAL, True), (RGB, False)])
def test_a_chosen_png_topic_is_judged_by_its_pixels(pixels, is_depth):
    Image.fromarray(pixels).save(file := io.BytesIO(), "PNG")
    encoding = compressed_encoding("png", file.getvalue())
    assert is_depth_message(f"{DEPTH}/compressed", encoding, "", is_chosen=True) == is_depth


def bag_of(path, *topics):
    kind, stamp = "sensor_msgs/msg/Image", STORE.types["builtin_interfaces/msg/Time"](0, 0)
    header = STORE.types["std_msgs/msg/Header"](stamp, "optical")
    with rosbag2.Writer(path, version=9) as writer:
        for number, topic in enumerate(topics):
            fields = raw_fields(RGB, "rgb8") if topic == COLOUR else raw_fields(THERMAL, "16UC1")
            link = writer.add_connection(topic, kind, typestore=STORE)
            data = STORE.serialize_cdr(STORE.types[kind](header, **fields), kind)
            writer.write(link, 1_700_000_000 * 10**9 + number, data)
    return path


def test_a_bags_depth_is_passed_over_and_check_says_so(whatsit, tmp_path):
    bag = bag_of(tmp_path / "run", COLOUR, DEPTH, "/thermal/image")
    assert [x.source for x in read(bag) if isinstance(x, Frame)] == [COLOUR, "/thermal/image"]
    checked = whatsit("ingest", bag, "--check")
    assert checked.status == 0
    assert f"passed over {DEPTH} as depth" in checked.out
    assert len(json.loads(whatsit("ingest", bag, "--check", "--json").out)["passed_over"]) == 1


def test_a_chosen_topic_is_read_unless_it_is_surely_depth(tmp_path):
    bag = bag_of(tmp_path / "run", DEPTH, "/basler/image_raw")
    assert read(bag)[-1].reason == "the bag has only depth images, which cannot be named"
    refusal, frame = read(bag, [DEPTH, "/basler/image_raw"])
    assert refusal.reason == f"{DEPTH} holds depth, which cannot be named"
    assert isinstance(frame, Frame)


def test_a_folders_depth_images_are_passed_over(tmp_path):
    (tmp_path / "depth").mkdir()
    files = {"depth/1.png": THERMAL, "2.depth.tif": THERMAL.astype(np.float32)}
    files |= {"depth of field.png": RGB, "thermal.png": THERMAL}
    for name, pixels in files.items():
        Image.fromarray(pixels).save(tmp_path / name)
    found = find_files([tmp_path], passed_over := PassedOver())
    assert [path.name for path in found] == ["depth of field.png", "thermal.png"]
    assert passed_over == {"depth images": 2}


def test_a_watched_depth_image_is_judged_once_it_is_written(tmp_path, monkeypatch):
    (path := tmp_path / "depth.png").touch()
    readings = folder_frames(tmp_path, Frame("robot", b""), Sampling(), FileLedger(None), Event())
    next(readings)  # That the folder is there.
    Image.fromarray(THERMAL).save(path)
    assert "depth images (1)" in next(readings).message
    readings.close()

    monkeypatch.setattr(listing, "is_depth_file", lambda _: pytest.fail("a poll opened a file"))
    watch = Watch(tmp_path)
    assert [len(watch.poll()) for _ in range(3)] == [1, 0, 0]
