import io

import av
import numpy as np
import pytest
from photos import CAT, MOTORCYCLE, SAMPLES, inset, picture
from PIL import Image, ImageEnhance

from whatsit.frames import Box, Refusal
from whatsit.sources.change import ChangeDetector
from whatsit.sources.files import read_frames

GROUND = picture(SAMPLES / "gravel.png").resize((320, 240)).point(lambda value: 70 + value // 6)
PLACE = Box(0.5, 0.25, 0.9, 0.75)
VISITED = inset(GROUND, picture(MOTORCYCLE), PLACE)


def write_video(path, images, rate=4, rotation=0):
    with av.open(path, "w") as container:
        stream = container.add_stream("mpeg4", rate, width=images[0].width, height=images[0].height)
        stream.bit_rate = 4_000_000
        stream.set_display_rotation(rotation)
        for image in images:
            container.mux(stream.encode(av.VideoFrame.from_image(image)))
        container.mux(stream.encode())
    return path


def last_box(images):
    detector = ChangeDetector()
    return [detector.what_changed(image) for image in images][-1]


def test_a_thing_that_arrives_is_boxed():
    assert last_box([GROUND] * 3 + [VISITED]) == pytest.approx(PLACE, abs=0.04)


@pytest.mark.parametrize(
    "images",
    [
        [GROUND, GROUND, ImageEnhance.Brightness(GROUND).enhance(0.6)],
        [VISITED, VISITED, GROUND],
        [picture(CAT), picture(CAT), picture(MOTORCYCLE)],
    ],
    ids=["exposure", "departure", "camera moved"],
)
def test_other_changes_are_not_boxed(images):
    assert last_box(images) is None


def test_a_phone_video_is_turned_upright(tmp_path):
    upright = picture(CAT).resize((320, 240))
    video = write_video(tmp_path / "a.mp4", [upright.rotate(90, expand=True)], rotation=-90)
    (frame,) = read_frames(video, "phone")
    assert np.abs(np.asarray(Image.open(io.BytesIO(frame.data)), float) - upright).mean() < 6


def test_a_damaged_video_is_a_refusal(tmp_path):
    (tmp_path / "a.mp4").write_bytes(b"<html>502</html>")
    (refusal,) = read_frames(tmp_path / "a.mp4", "gate")
    assert isinstance(refusal, Refusal)
    assert "damaged" in refusal.reason


def test_a_visitor_is_named_while_in_view_and_its_box_is_stored(whatsit, query, tmp_path):
    video = write_video(tmp_path / "a.mp4", [GROUND] * 6 + [VISITED] * 4 + [GROUND] * 2)
    rows = whatsit("label", video, "--json").rows
    assert [row["offset_s"] for row in rows] == [0, 0.5, 1, 1.5, 2, 2.5]
    assert [row["offset_s"] for row in rows if row["label"] == "motorcycle"] == [1.5, 2]
    boxes = query(
        "SELECT box_left, box_top, box_right, box_bottom FROM frame_labels "
        "JOIN label_kinds USING (label) WHERE role = 'subject' AND kind = 'vehicle'"
    )
    assert boxes == [pytest.approx(PLACE, abs=0.04)] * 2
