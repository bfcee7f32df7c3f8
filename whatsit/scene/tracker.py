"""One sequence of frames, in capture order, turned into tracks and their passages."""

import json
from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, NamedTuple

import numpy as np

from whatsit.domain.shapes import Line, Shape, Zone
from whatsit.scene.association import Scorer, association_logits
from whatsit.scene.camera_motion import STILL, camera_motion
from whatsit.scene.passages import Passage, Side, positions
from whatsit.scene.tracker_input import TrackerInput
from whatsit.scene.tracking import advance
from whatsit.scene.tracks import TRACK, Interval, Tracks, touch_edge

# Between frames whose times are too coarse to tell, or are those of a copy. It is less than a track
# takes to be confirmed, so that two photos that happen to be alike make none.
NOMINAL_STEP_S = 0.25
DRIFT_S = 2.0  # What is too small or slow for the change gate still moves about this far.
STILL_S = 1.0  # What has kept its place for so long is not on its way over a line.


class Shot(NamedTuple):
    frame_id: int
    at: float  # Seconds since 1970.
    quiet_s: float
    is_timed: bool  # By a camera's clock, and not by a file's.
    tracker_input: TrackerInput

    def is_after_gap(self, previous_at: float, gap_s: float) -> bool:
        return self.at - previous_at - self.quiet_s > gap_s


class Checkpoint(NamedTuple):
    """A tracker's state after a frame. It is a stored format."""

    tracks: bytes
    notes: str


@dataclass
class Tracker:
    shapes: Mapping[int, Shape]
    gap_s: float
    score: Scorer = association_logits
    at: float = -np.inf
    tracker_input: TrackerInput | None = None
    interval: Interval | None = None  # Before the latest frame, unless that began afresh.
    tracks: Tracks = field(default_factory=lambda: np.zeros(0, TRACK))
    waiting: dict[int, list[int]] = field(default_factory=dict)  # Unconfirmed tracks' things.
    sides: dict[tuple[int, int], Side] = field(default_factory=dict)  # By track and shape.

    def checkpoint(self) -> Checkpoint:
        sides = [[*key, *vars(side).values()] for key, side in sorted(self.sides.items())]
        return Checkpoint(self.tracks.tobytes(), json.dumps([sorted(self.waiting.items()), sides]))

    def resume(self, checkpoint: Checkpoint, at: float, tracker_input: TrackerInput | None) -> None:
        """The tracker input is that of the checkpoint's frame, unless that has expired."""
        waiting, sides = json.loads(checkpoint.notes)
        self.at, self.tracker_input, self.waiting = at, tracker_input, dict(waiting)
        self.tracks = np.frombuffer(checkpoint.tracks, TRACK).copy()
        self.sides = {(t, s): Side(*fields) for t, s, *fields in sides if s in self.shapes}

    def forget(self) -> None:
        self.resume(Checkpoint(b"", "[[], []]"), -np.inf, None)

    def copy(self) -> "Tracker":
        """Return one to read from while this one goes on."""
        return replace(
            self, sides={key: copy(side) for key, side in self.sides.items() if side.passed_at}
        )

    def is_after_gap(self, shot: Shot) -> bool:
        return shot.is_after_gap(self.at, self.gap_s)

    def follow(self, shot: Shot) -> tuple[dict[int, int], list[Passage]]:
        """Return the things that now have a track, each with that track's id, and any passages."""
        before = self.tracks["id"][self.tracks["is_confirmed"]].tolist()
        self.interval = None if self.is_after_gap(shot) else self._interval_to(shot)
        self.tracks = advance(
            self.tracks if self.interval else self.tracks[:0],
            shot.tracker_input.detections,
            self.interval or Interval(0, 0, None, shot.tracker_input.aspect),
            self.score,
        )
        self.at, self.tracker_input = shot.at, shot.tracker_input
        is_its = self.tracks["thing_id"][:, None] == shot.tracker_input.detections["thing_id"]
        shown = self.tracks.compress(is_its.any(axis=1))
        return self._link(shown), self._pass(shown, before)

    def zones_of(self, track_id: int, *, is_in: bool) -> dict[str, datetime]:
        """Return those that it is in or has left, each with the time that it did so."""
        zones = ((i, shape) for i, shape in self.shapes.items() if isinstance(shape, Zone))
        sides = ((zone.name, self.sides.get((track_id, i))) for i, zone in zones)
        return {
            name: datetime.fromtimestamp(side.passed_at, UTC)
            for name, side in sides
            if side and side.passed_at is not None and side.is_in == is_in
        }

    def _interval_to(self, shot: Shot) -> Interval:
        seconds = round(shot.at - self.at, 4)
        if not (shot.is_timed and seconds):
            seconds = max(seconds, NOMINAL_STEP_S)
        moving_s = min(seconds, max(seconds - shot.quiet_s, 0) + DRIFT_S)
        camera = (
            camera_motion(self.tracker_input, shot.tracker_input) if self.tracker_input else STILL
        )
        return Interval(
            seconds, moving_s, camera, shot.tracker_input.aspect, shot.tracker_input.is_dark
        )

    def _link(self, shown: Tracks) -> dict[int, int]:
        links: dict[int, int] = {}
        for track_id, thing_id, is_confirmed in _rows(shown, "id", "thing_id", "is_confirmed"):
            if is_confirmed:
                links |= dict.fromkeys([*self.waiting.pop(track_id, ()), thing_id], track_id)
            else:
                self.waiting.setdefault(track_id, []).append(thing_id)
        if self.waiting:
            alive = set(self.tracks["id"].tolist())
            self.waiting = {key: things for key, things in self.waiting.items() if key in alive}
        return links

    def _pass(self, shown: Tracks, confirmed_before: list[int]) -> list[Passage]:
        if not self.shapes or not self.tracker_input:
            return []
        self._forget_swept(confirmed_before)
        ids, aspect = shown["id"].tolist(), self.tracker_input.aspect
        for shape_id, shape in self.shapes.items():
            for track_id, to in zip(ids, positions(shape, shown["box"], aspect), strict=True):
                if not (side := self.sides.get((track_id, shape_id))):
                    side = self.sides[track_id, shape_id] = Side.first(shape, to, self.at)
                side.move(shape, to, self.at)

        passages, is_confirmed = [], dict(_rows(self.tracks, "id", "is_confirmed"))
        for (track_id, shape_id), side in list(self.sides.items()):
            if track_id in is_confirmed:
                is_due = is_confirmed[track_id] and side.is_due(self.at)
            else:
                del self.sides[track_id, shape_id]
                is_due = track_id in confirmed_before and side.is_due_at_end(self.shapes[shape_id])
            if is_due:
                passages += side.turn(self.shapes[shape_id], track_id, shape_id)
        return sorted(passages, key=lambda each: (each.at, each.track_id, each.shape_id))

    def _forget_swept(self, confirmed_before: list[int]) -> None:
        """A camera that turns sweeps its lines over what stands still, which crosses nothing.

        A new track may stand still too: its first step may be to another thing that looks alike.
        """
        if not (self.interval and (camera := self.interval.camera) and camera.deviation):
            return
        scale = np.array([self.interval.aspect, 1])
        error = camera.deviation * scale.max()
        reach = float(np.hypot(*scale * camera[:2]) + 3 * error)
        steps = np.hypot(*(scale * self.tracks["velocity"]).T) * self.interval.moving_s
        # A box that the edge cuts lags behind the camera, and so seems to move.
        is_slow = steps < np.where(touch_edge(self.tracks["box"]), reach, error)
        moving = self.tracks["id"][~is_slow & (self.tracks["stood_s"] < STILL_S)].tolist()
        still = {*self.tracks["id"].tolist()} - ({*moving} & {*confirmed_before})
        before = self.at - self.interval.seconds - 1e-3  # One unseen since then may be anywhere.
        for (track_id, shape_id), side in list(self.sides.items()):
            is_reached = side.seen_at < before or side.is_within(reach)
            if isinstance(self.shapes[shape_id], Line) and track_id in still and is_reached:
                del self.sides[track_id, shape_id]


def _rows(tracks: Tracks, *fields: str) -> Iterator[tuple[Any, ...]]:
    return zip(*(tracks[name].tolist() for name in fields), strict=True)
