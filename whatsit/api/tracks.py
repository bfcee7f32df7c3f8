"""A sequence of frames through the tracker."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import chain
from numbers import Real

from whatsit.api.descriptions import Description
from whatsit.api.inference import FrameResult
from whatsit.domain.errors import InputError
from whatsit.domain.reports import GAP
from whatsit.scene.tracker import Shot, Tracker


def with_tracks(
    results: Iterable[FrameResult], times: Iterable[float | datetime], *, is_live: bool
) -> Iterator[Description]:
    """Unless it `is_live`, a frame is held until each of its tracks is confirmed or has ended."""
    tracker, moments, next_id = Tracker(shapes={}, gap_s=GAP), iter(times), 1
    held = deque[tuple[FrameResult, range]]()  # Each with its things' ids.
    links: dict[int, int] = {}  # From a held thing to its track.

    def release() -> Description:
        result, thing_ids = held.popleft()
        return result.description([links.pop(i, None) for i in thing_ids])

    for number, result in enumerate(results, 1):
        assert result.tracker_input
        at = _seconds(next(moments, None), number, earliest=tracker.at)
        thing_ids = range(next_id, next_id + len(result.things))
        next_id, tracker_input = thing_ids.stop, result.tracker_input.with_ids(thing_ids)
        held.append((result, thing_ids))
        linked, _ = tracker.follow(Shot(number, at, 0, is_timed=True, tracker_input=tracker_input))
        links |= {i: track_id for i, track_id in linked.items() if i >= held[0][1].start}
        undecided = set() if is_live else {*chain(*tracker.waiting.values())}
        while held and undecided.isdisjoint(held[0][1]):
            yield release()
    while held:
        yield release()


def _seconds(time: object, number: int, earliest: float) -> float:
    if time is None:
        raise InputError(f"image {number} has no time; give one for each image")
    seconds = time.timestamp() if isinstance(time, datetime) else time
    if not (isinstance(seconds, Real) and math.isfinite(seconds)):
        raise InputError(f"the time of image {number} is neither in seconds nor a datetime")
    if seconds < earliest:
        raise InputError(f"image {number} is earlier than the one before it; give them in order")
    return float(seconds)
