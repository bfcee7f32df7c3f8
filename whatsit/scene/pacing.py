"""Looking closely at a camera's things a few times each, and not in every frame.

A worker cannot wait for the stored tracks, so it follows the frames that it gets itself. Another
worker's frames only make it look more often.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from whatsit.domain.arrays import Pixels
from whatsit.domain.frames import Box
from whatsit.domain.reports import GAP
from whatsit.domain.texts import PRINTED, Text, text_key
from whatsit.scene.boxes import overlap
from whatsit.scene.texts import ENOUGH_READINGS, SAME_PLACE, is_at_edge, relative_to
from whatsit.scene.tracker import Shot, Tracker
from whatsit.scene.tracker_input import TrackerInput

FIRST_WAIT_S = 0.5  # It doubles after each look.
MAX_SCENE_WAIT_S = 4  # For the whole picture, where a text may turn up on nothing that is boxed.
GROWTH = 1.5  # A thing is looked at again as soon as its side has grown so many times.
NEW_SCENE_LEVELS, NEW_SCENE_SHARE = 25, 0.25  # Of a thumbnail's cells, and how many must differ.
FIXED = 0.7  # The overlap of two readings' boxes, for a text that has not moved.
GRID = 8  # A thing with no track is known by its place, to within a cell.
_DIGITS = re.compile(r"\d+")


@dataclass
class _Turn:
    due_at: float
    wait_s: float
    side: float


@dataclass
class _Subject:
    """A thing, or the picture behind the things."""

    seen_at: float = -math.inf
    turns: dict[Hashable, _Turn] = field(default_factory=dict)
    lessons: Counter[int] = field(default_factory=Counter)  # Those whose text was read on it.


@dataclass
class _Stored:
    subject: Hashable
    box: Box
    at: float
    count: int = 0
    place: Box | None = None  # Within its thing's box.


class Pacer:
    """What one source's latest frames have shown. A subject of None is the whole picture."""

    def __init__(self) -> None:
        self._place, self._tracker = (-math.inf, 0), Tracker(shapes={}, gap_s=GAP)
        self._subjects = defaultdict[Hashable, _Subject](_Subject)
        self._stored = defaultdict[str, list[_Stored]](list)
        self._thumbnail: Pixels | None = None
        self._things = 0

    def continues_with(self, at: float | None, frame_id: int) -> bool:
        """A frame that comes again, as after a failed commit, must be looked at afresh."""
        return at is not None and (at, frame_id) > self._place

    def begin(self, at: float, frame_id: int) -> None:
        self._place = at, frame_id
        for subject in [x for x, own in self._subjects.items() if own.seen_at < at - GAP]:
            del self._subjects[subject]
        for key in [x for x, own in self._stored.items() if max(y.at for y in own) < at - GAP]:
            del self._stored[key]

    def follow(self, tracker_input: TrackerInput, count: int, quiet_s: float) -> list[int | None]:
        """Return a track for each of the frame's first boxes, even if it is not yet confirmed."""
        ids = range(self._things + 1, self._things + count + 1)
        self._things, (at, frame_id) = self._things + count, self._place
        self._tracker.follow(Shot(frame_id, at, quiet_s, True, tracker_input.with_ids(ids)))
        tracks = dict(self._tracker.tracks[["thing_id", "id"]].tolist())
        return [*map(tracks.get, ids)]

    def is_due(self, subject: Hashable, task: Hashable, side: float = 1) -> bool:
        """If it is, the caller must look now."""
        at, own = self._place[0], self._subjects[subject]
        own.seen_at, turn = at, own.turns.get(task)
        if turn and at < turn.due_at and side < GROWTH * turn.side:
            return False
        wait_s = 2 * turn.wait_s if turn else FIRST_WAIT_S
        wait_s = min(wait_s, MAX_SCENE_WAIT_S) if subject is None else wait_s
        own.turns[task] = _Turn(at + wait_s, wait_s, max(side, turn.side if turn else 0))
        return True

    def is_scene_due(self, thumbnail: Pixels) -> bool:
        last = thumbnail if self._thumbnail is None else self._thumbnail
        changed = np.abs(thumbnail.astype(int) - last) > NEW_SCENE_LEVELS
        if is_due := self.is_due(None, "scene") or bool(changed.mean() > NEW_SCENE_SHARE):
            self._thumbnail = thumbnail
        return is_due

    def is_on(self, text: Text, subject: Hashable, box: Box) -> bool:
        """A sign that stays where it is does not belong to a thing that passes behind it."""
        place = relative_to(text.box, box)
        for each in self._stored.get(_key_of(text), ()):
            has_slid = each.place and overlap(each.place, place) < SAME_PLACE
            if each.subject == subject and has_slid and overlap(each.box, text.box) > FIXED:
                each.subject, self._subjects[subject].lessons = None, Counter()
        return not self._same(text, None)

    def must_store(self, text: Text, subject: Hashable, place: Box | None) -> bool:
        if not (same := self._same(text, subject)):
            if self._is_ticking(text):
                return False
            self._stored[_key_of(text)] += (same := [_Stored(subject, text.box, 0, 0, place)])
        same[0].at, same[0].count = self._place[0], same[0].count + 1
        return same[0].count <= ENOUGH_READINGS

    def _is_ticking(self, text: Text) -> bool:
        """Whether it is a clock or a counter in a form of its own: its digits keep changing."""
        if text.format != PRINTED or not (is_at_edge(text.box) or ":" in text.text):
            return False
        form = _DIGITS.sub("0", _key_of(text))
        alike = (own for key, own in self._stored.items() if _DIGITS.sub("0", key) == form)
        earlier = [x for own in alike for x in own if overlap(x.box, text.box) > FIXED]
        for each in earlier:
            each.at = self._place[0]
        return len(earlier) > 1

    def lesson_of(self, subject: Hashable, read: Iterable[int]) -> int | None:
        """Take the lessons whose texts are on it now. Return the one that it has shown most."""
        lessons = self._subjects[subject].lessons
        lessons.update(read)
        return max(lessons, key=lambda x: (lessons[x], x), default=None)

    def _same(self, text: Text, subject: Hashable) -> Sequence[_Stored]:
        """A thing takes its texts along, and the background's stay in their places."""
        theirs = (x for x in self._stored.get(_key_of(text), ()) if x.subject == subject)
        return [x for x in theirs if subject is not None or overlap(x.box, text.box) > SAME_PLACE]


def subject_of(track_id: Hashable, label: str, box: Box) -> Hashable:
    return track_id or (label, *(round(GRID * edge) for edge in box))


def _key_of(text: Text) -> str:
    return text_key(text.text) if text.format == PRINTED else text.text
