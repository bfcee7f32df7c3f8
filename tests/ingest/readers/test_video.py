import io

import numpy as np
import pytest
from PIL import Image, ImageEnhance

from tests.support.photos import CAT, GROUND, MOTORCYCLE, PLACE, VISITED, picture, write_video
from whatsit.domain.frames import Frame, Refusal, Skip
from whatsit.ingest.gating.change import ChangeDetector, thumbnail
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.readers.files import read_frames


def read(path, **sampling):
    return list(read_frames(path, Frame("gate", b""), Sampling(**sampling)))


def passed(images, tmp_path, **sampling):
    """The frames that reach the encoder, by their second in a video of one image a second."""
    readings = read(write_video(tmp_path / "a.mp4", images, rate=1), **sampling)
    assert len(readings) == len(images)
    return {frame.offset_s: frame for frame in readings if not isinstance(frame, Skip)}


def last_box(images):
    detector = ChangeDetector()
    return [detector.what_changed(thumbnail(image)) for image in images][-1]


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


def test_a_still_scene_sends_only_its_heartbeats(tmp_path):
    frames = passed([GROUND] * 25, tmp_path, heartbeat_s=10)
    assert {second: frame.quiet_s for second, frame in frames.items()} == {0: 0, 10: 9, 20: 9}


def test_a_change_goes_through_and_so_does_the_scene_at_rest_after_it(tmp_path):
    assert list(passed([GROUND] * 5 + [VISITED] + [GROUND] * 9, tmp_path)) == [0, 5, 6, 8]


def test_a_thing_that_stays_keeps_its_box_as_the_light_fades(tmp_path):
    dusk = [ImageEnhance.Brightness(VISITED).enhance(1 - n / 200) for n in range(80)]
    frames = passed([GROUND] * 5 + dusk, tmp_path, heartbeat_s=20)
    boxes = [frame.box for second, frame in frames.items() if second >= 5]
    assert boxes == [pytest.approx(PLACE, abs=0.04)] * 5


def test_nothing_under_a_mask_is_a_change(tmp_path):
    assert list(passed([GROUND] * 3 + [VISITED] * 3, tmp_path, masks=(PLACE,))) == [0]


def test_a_phone_video_is_turned_upright(tmp_path):
    upright = picture(CAT).resize((320, 240))
    video = write_video(tmp_path / "a.mp4", [upright.rotate(90, expand=True)], rotation=-90)
    (frame,) = read(video)
    assert np.abs(np.asarray(Image.open(io.BytesIO(frame.data)), float) - upright).mean() < 6


@pytest.mark.parametrize("name", ["a.mp4", "a.jpg"])
def test_a_camera_on_its_side_is_rotated_and_then_masked(tmp_path, name):
    sideways = VISITED.rotate(90, expand=True)
    write_video(tmp_path / "a.mp4", [sideways])
    sideways.save(tmp_path / "a.jpg")
    (frame,) = read(tmp_path / name, rotation=90, masks=(PLACE,))
    assert np.abs(np.asarray(Image.open(io.BytesIO(frame.data)), float) - GROUND).mean() < 3


def test_a_damaged_video_is_a_refusal(tmp_path):
    (tmp_path / "a.mp4").write_bytes(b"<html>502</html>")
    (refusal,) = read(tmp_path / "a.mp4")
    assert isinstance(refusal, Refusal)
    assert "damaged" in refusal.reason


def test_a_visitor_is_named_while_in_view_and_its_box_is_stored(whatsit, query, tmp_path):
    video = write_video(tmp_path / "a.mp4", [GROUND] * 6 + [VISITED] * 4 + [GROUND] * 2)
    rows = whatsit("label", video, "--json").rows
    assert [row["offset_s"] for row in rows] == [0, 0.5, 1, 1.5, 2, 2.5]
    assert [row["offset_s"] for row in rows if row["status"] == "done"] == [0, 1.5, 2.5]
    assert [row["offset_s"] for row in rows if row["label"] == "motorcycle"] == [1.5]
    boxes = query(
        "SELECT box_left, box_top, box_right, box_bottom FROM frame_labels "
        "JOIN label_kinds USING (label) WHERE role = 'subject' AND kind = 'vehicle'"
    )
    assert boxes == [pytest.approx(PLACE, abs=0.04)]
