"""Tracking frames again, once a person has changed their boxes."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np
import sqlalchemy as sa

from whatsit.language.lexicon import lineage
from whatsit.scene.tracker_input import DETECTION, TrackerInput, kind_hash
from whatsit.scene.tracks import Detections
from whatsit.storage.things.stored import StoredThing, stored_by_frame
from whatsit.storage.tracks.queue import requeue
from whatsit.storage.tracks.sequences import EditedInput, read_inputs, write_inputs


def retrack(db: sa.Connection, frame_ids: Collection[int]) -> None:
    """Make the frames' tracker inputs agree with their things, and queue them for a replay.

    The caller holds their sources' following locks.
    """
    things = stored_by_frame(db, inputs := read_inputs(db, frame_ids))
    write_inputs(db, {i: _with_things(*each, things[i]) for i, each in inputs.items()})
    requeue(db, inputs)


def _with_things(
    old: TrackerInput, removed: Detections, things: Sequence[StoredThing]
) -> EditedInput:
    """A removed thing's detection is set aside, so that an undo gives the same tracks again."""
    is_weak = old.detections["thing_id"] == 0
    known = {int(each["thing_id"]): each for each in (*removed, *old.detections[~is_weak])}
    shown = np.zeros(len(things), DETECTION)
    for row, thing in enumerate(things):
        kind = kind_hash(lineage(thing.label)[-1])
        shown[row] = known.pop(thing.id, (thing.id, thing.box, 1, (kind, kind), thing.appearance))
        shown["box"][row] = thing.box
    new = replace(old, detections=np.concatenate([shown, old.detections[is_weak]]))
    return EditedInput(new, np.array([*known.values()], DETECTION))
