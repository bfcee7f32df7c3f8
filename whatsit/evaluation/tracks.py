"""A video's tracks and crossings, against the true ones."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise, repeat
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import sqlalchemy as sa

from whatsit.domain.errors import InputError
from whatsit.domain.frames import Box, Frame, Priority
from whatsit.domain.settings import Settings
from whatsit.domain.shapes import Line
from whatsit.evaluation.boxed import BoxedMoment
from whatsit.evaluation.idf1 import Identified, identity_scores, pair_boxes
from whatsit.evaluation.things import Judge
from whatsit.evaluation.trial import run_on, throwaway
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.readers.files import read_frames
from whatsit.scene.passages import Position, positions
from whatsit.services.tracks.shapes import set_shape
from whatsit.storage.columns import box_of
from whatsit.vision.pipeline import load_pipeline

SAME_MOMENT = 0.02  # seconds
MIN_STAY_S = 1  # A true path that returns over a line sooner has not crossed it.

_THINGS = """
SELECT offset_s, track_id, tracks.label, box_left, box_top, box_right, box_bottom
FROM observations LEFT JOIN things USING (frame_id) LEFT JOIN tracks USING (track_id)
ORDER BY offset_s
"""


class Compared(NamedTuple):
    offset_s: float
    truth: Identified
    found: Identified

    @classmethod
    def of(cls, moment: BoxedMoment, found: Identified) -> "Compared":
        """Leave out the found boxes that are ignored ones, as MOTChallenge does."""
        pairs = pair_boxes([*found.values()], [x.box for x in (*moment.things, *moment.ignored)])
        ignored = {[*found][i] for i, j in pairs.items() if j >= len(moment.things)}
        counted = {key: box for key, box in found.items() if key not in ignored}
        return cls(moment.offset_s, {x.track: x.box for x in moment.things}, counted)


def evaluate_tracks(
    settings: Settings,
    video: Path,
    fps: float,
    truth: Sequence[BoxedMoment],
    lines: Sequence[Line],
    meanings: Sequence[tuple[str, str]],
) -> tuple[list[Compared], list[dict[str, Any]]]:
    """Return each frame's true and found boxes, and each line's crossings."""
    judge = Judge(truth, meanings)
    frames = read_frames(video, Frame("set", b"", priority=Priority.BACKFILL), Sampling(fps))
    with throwaway(settings, things=True) as deployment:
        for line in lines:
            set_shape(deployment.database, line)
        run_on(deployment, load_pipeline(settings), frames, repeat(video))
        with deployment.database.read() as db:
            return _compare(db, truth, judge), [_crossings(db, x, truth, judge) for x in lines]


def _compare(db: sa.Connection, truth: Sequence[BoxedMoment], judge: Judge) -> list[Compared]:
    """Pair each stored frame that the truth lists with its tracks of the truth's classes."""
    found: dict[float, dict[Hashable, Box]] = defaultdict(dict)
    for row in db.execute(sa.text(_THINGS)):
        own = found[row.offset_s]
        if row.track_id and judge.classes_of(row.label) and (box := box_of(row)):
            own[row.track_id] = box
    compared = [Compared.of(x, own) for at, own in found.items() if (x := moment_at(truth, at))]
    if not compared:
        raise InputError("no sampled frame has an offset_s that the truth lists")
    return compared


def moment_at(truth: Sequence[BoxedMoment], offset_s: float) -> BoxedMoment | None:
    nearest = min(truth, key=lambda moment: abs(moment.offset_s - offset_s))
    return nearest if abs(nearest.offset_s - offset_s) < SAME_MOMENT else None


def track_scores(compared: Sequence[Compared]) -> dict[str, Any]:
    true = len({key for each in compared for key in each.truth})
    found = len({key for each in compared for key in each.found})
    scores = identity_scores((each.truth, each.found) for each in compared)
    return {"frames": len(compared), **scores, "true_tracks": true, "tracks": found}


def _crossings(
    db: sa.Connection, line: Line, truth: Sequence[BoxedMoment], judge: Judge
) -> dict[str, Any]:
    query = sa.text("SELECT label, direction FROM crossings WHERE line = :line")
    rows = db.execute(query, {"line": line.name})
    found = Counter(way for label, way in rows if judge.classes_of(label))
    true = Counter(true_crossings(line, truth))
    scores: dict[str, Any] = {"line": line.name}
    for way in ("in", "out"):
        scores |= {way: found[way], f"true_{way}": true[way]}
    return scores


def true_crossings(line: Line, truth: Iterable[BoxedMoment]) -> list[str]:
    """Return their directions. Going over and back within a second is the boxes' jitter."""
    paths: dict[Hashable, list[tuple[float, Position]]] = defaultdict(list)
    for moment in sorted(truth, key=lambda each: each.offset_s):
        places = positions(line, np.reshape([x.box for x in moment.things], (-1, 4)), aspect=1)
        for thing, place in zip(moment.things, places, strict=True):
            paths[thing.track].append((moment.offset_s, place))
    directions = []
    for path in paths.values():
        turns: list[tuple[float, bool, str]] = []
        for (_, a), (at, b) in pairwise(path):
            if (a.depth > 0) == (b.depth > 0):
                continue
            if turns and at - turns[-1][0] < MIN_STAY_S:
                turns.pop()
            else:
                along = a.along + (b.along - a.along) * a.depth / (a.depth - b.depth)
                turns.append((at, 0 <= along <= 1, "in" if b.depth > 0 else "out"))
        directions += [direction for _, is_through, direction in turns if is_through]
    return directions
