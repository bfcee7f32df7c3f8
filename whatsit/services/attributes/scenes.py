"""A frame as its questions and its reader see it."""

from collections.abc import Collection, Hashable
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.frames import Box
from whatsit.language.lexicon import load_lexicon
from whatsit.scene.tracker_input import TrackerInput
from whatsit.storage.frames.claims import ClaimedFrame
from whatsit.storage.things.parts import placed_in
from whatsit.storage.tracks.summaries import track_ids_of


class SceneThing(NamedTuple):
    """One of its things."""

    id: int  # In a worker, its row in the batch.
    label: str
    kinds: frozenset[str]
    confidence: float
    box: Box
    subject: Hashable = None  # What it is known by from frame to frame: its track, if it has one.

    def is_a(self, kind: str) -> bool:
        known = {name.casefold() for name in (self.label, *self.kinds)}
        return kind.casefold() in known or load_lexicon().standard(kind) in known


class Scene(NamedTuple):
    frame: ClaimedFrame
    row: int  # Of its picture.
    things: list[SceneThing]
    tracker_input: TrackerInput | None = None  # If its things are not on tracks yet.


def stored_things_of(db: sa.Connection, frame_ids: Collection[int]) -> dict[int, list[SceneThing]]:
    placed = placed_in(db, frame_ids)
    tracks = track_ids_of(db, [each.id for own in placed.values() for each in own])
    return {
        frame_id: [
            SceneThing(x.id, x.label, frozenset(x.kinds), x.confidence, x.box, tracks.get(x.id))
            for x in own
        ]
        for frame_id, own in placed.items()
    }
