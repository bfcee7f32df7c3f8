"""A GPU is fed only if a batch stays as tensors. Here its code runs on CPU tensors."""

from collections import Counter

import pytest
import torch
from torch.overrides import TorchFunctionMode

from tests.support.photos import ASTRONAUT, MOTORCYCLE, picture
from whatsit.domain.frames import Box
from whatsit.domain.lessons import Example, Lesson, ThingViews
from whatsit.domain.settings import load_settings
from whatsit.domain.things import NO_APPEARANCE
from whatsit.vision.encoders.pictures import DevicePictures
from whatsit.vision.lessons.frames import Context, frame_matcher, match_frames
from whatsit.vision.lessons.things import Origin, match_things, thing_matcher
from whatsit.vision.things.finder import DetectionRequest

TO_THE_HOST = {"cpu", "item", "tolist", "nonzero", "__bool__", "__int__", "__float__", "__index__"}


class Counting(TorchFunctionMode):
    def __init__(self):
        super().__init__()
        self.calls = Counter()

    def __torch_function__(self, function, types, args=(), kwargs=None):
        self.calls[function.__name__] += 1
        return function(*args, **(kwargs or {}))


@pytest.mark.parametrize("things", [False, True], ids=["without things", "with things"])
def test_operations_and_copies_do_not_grow_with_the_batch(pipeline, corpus, things):
    """Each batch holds the same two pictures, since a longer caption does take more steps."""
    box = Box(0.1, 0.2, 0.5, 0.9)
    images = [picture(ASTRONAUT), picture(MOTORCYCLE)]
    first, second = pipeline.predict(images, corpus).vectors
    thing = ThingViews(box, second[None], NO_APPEARANCE, 0.3)
    examples = (
        Example("", None, first, 0.5),
        Example("", box, second, 0.5, first, thing=thing, kind="vehicle"),
    )
    lessons, origin = [Lesson(1, "taught", "class", examples)], Origin("gate", "another image")

    def calls(copies):
        pictures = DevicePictures.of(images * copies, torch.device("cpu"))
        own = pipeline.with_finder(load_settings()) if things else pipeline
        requests = [DetectionRequest(row, None, f"camera {row}") for row in range(2 * copies)]
        with Counting() as counting:
            encoded = own.encode(pictures, corpus, requests, [None, box] * copies)
            frames, found = own.interpret(encoded, corpus)
            assert all(frames.captions)
            assert any(
                match_frames(frame_matcher(lessons), frames, [Context(origin)] * len(frames))
            )
            if things:
                assert len(found.rows_by_image) == 2 * copies
                assert any(match_things(thing_matcher(lessons), found, [origin] * len(found)))
        return counting.calls

    calls(1)  # Some tables are made at their first use.
    few, many = calls(1), calls(4)
    assert many - few == Counter()
    assert 0 < sum(many[name] for name in TO_THE_HOST) < 80
