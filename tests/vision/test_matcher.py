from types import SimpleNamespace

from whatsit.domain.frames import Box
from whatsit.vision.lessons.matcher import _what_was_shown


def test_in_the_taught_picture_only_the_box_that_overlaps_most_is_the_taught_thing():
    taught = SimpleNamespace(box=Box(0, 0, 1, 0.9), example=SimpleNamespace(thing=None))
    person, behind, apart = Box(0, 0, 1, 0.88), Box(0, 0, 0.8, 0.9), Box(0, 0.8, 1, 1)
    assert _what_was_shown({0: person, 1: behind, 2: apart}, taught) == [0]
    assert _what_was_shown({1: behind, 2: apart}, taught) == [1]
    assert _what_was_shown({2: apart}, taught) == []
