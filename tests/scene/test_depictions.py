import numpy as np
import pytest

from tests.support.photos import COFFEE, picture
from tests.support.staging import detections
from whatsit.domain.things import Thing
from whatsit.scene.tracker import Shot, Tracker
from whatsit.vision.encoders.pictures import HostPictures
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.tracker_input import SceneView, thumbnails_of, tracker_input_of

SCREEN, ACTOR = (0.5, 0.1, 0.9, 0.5), (0.6, 0.15, 0.8, 0.5)


@pytest.mark.parametrize(
    ("around", "box", "inside", "is_tracked"),
    [
        ("television", SCREEN, ("person", ACTOR), False),
        ("poster", SCREEN, ("horse", ACTOR), False),
        ("television", SCREEN, ("person", (0.6, 0.15, 0.8, 0.9)), True),
        ("television", (0, 0, 1, 1), ("person", ACTOR), True),
        ("laptop", SCREEN, ("cup", ACTOR), True),
        ("bus", SCREEN, ("person", ACTOR), True),
    ],
)
def test_a_picture_of_someone_gets_no_track(around, box, inside, is_tracked):
    shown = [(0, Thing(around, 0.9, box)), (0, Thing(inside[0], 0.9, inside[1]))]
    things = detections(shown, np.ones((2, 768), np.float32))
    seen = SceneView(
        thumbnails_of(HostPictures([picture(COFFEE)]), [0])[0], Detections.of(0, [], [])
    )
    found, tracker = tracker_input_of(0, seen, things, (640, 480), np.ones(768)), Tracker({}, 300)
    for n in range(4):
        links, _ = tracker.follow(Shot(n, n / 2, 0, True, found.with_ids([2 * n + 1, 2 * n + 2])))
    assert set(links.values()) == ({1, 2} if is_tracked else {1})
