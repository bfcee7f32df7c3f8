"""Building the event state machine's input from tracked frames."""

from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

import numpy as np
import sqlalchemy as sa

from whatsit.domain.shapes import Line, Zone
from whatsit.scene.event_inputs import (
    Crossing,
    Detected,
    EventInput,
    SeenAnswer,
    SeenText,
    SeenTrack,
)
from whatsit.scene.passages import Passage, positions
from whatsit.scene.sightings import Place
from whatsit.scene.tracker import Tracker
from whatsit.scene.tracks import are_hidden, are_settled, patience
from whatsit.storage.attributes import answers, texts
from whatsit.storage.columns import box_of
from whatsit.storage.events.live import read_subjects
from whatsit.storage.labels.concepts import read_names
from whatsit.storage.tracks.summaries import Member, read_summaries
from whatsit.storage.views import Row

SPARSE_S = 2.5  # With frames further apart, a thing may be gone before the next could confirm it.


class EventInputReader:
    """It reads all that the events of some live frames need, in a few queries."""

    def __init__(
        self,
        db: sa.Connection,
        frame_ids: Collection[int],
        track_ids: Collection[int] = (),
        members: Mapping[int, Member] = {},
    ) -> None:
        self._subjects, self._members = read_subjects(db, frame_ids), members
        self._summaries = read_summaries(db, track_ids)
        named: list[Any] = [*self._subjects.values(), *self._summaries.values(), *members.values()]
        names = read_names(db, {each.concept_id for each in named if each.concept_id})
        self._names = {i: (label, sorted(kinds)) for i, (label, kinds) in names.items()}
        answered = [i for i, own in self._subjects.items() if own.answered_by]
        read = [i for i, own in self._subjects.items() if own.read_by]
        self._answers = answers.stored_in(db, answered) if answered else []
        self._track_answers = answers.of_tracks(db, track_ids) if answered else {}
        self._texts = texts.whole_texts_in(db, read)
        self._track_texts = texts.of_tracks(db, track_ids) if read else {}

    def read(
        self, place: Place, tracker: Tracker | None = None, passages: Sequence[Passage] = ()
    ) -> EventInput:
        """`tracker` is as it was after that frame."""
        own = self._subjects[place[1]]
        name = self._names.get(own.concept_id)
        return EventInput(
            frame_id=place[1],
            seen_at=place[0],
            received_at=own.received_at,
            finished_at=own.finished_at,
            caption=own.caption,
            subject=Detected(*name, own.confidence or 0, box_of(own)) if name else None,
            is_gated=own.is_gated,
            tracks=self._tracks(tracker, place) if tracker else {},
            lone=self._lone(tracker, place) if tracker else [],
            crossings=self._crossings(tracker, passages) if tracker else [],
            answers=[
                SeenAnswer(x.name, x.zone, x.raw_answer, max(x.shares.values()), x.is_hidden)
                for x in self._answers
                if x.frame_id == place[1] and x.shares and not x.thing_id
            ],
            texts=[self._text(row) for row in self._texts if row["frame_id"] == place[1]],
        )

    def _text(self, row: Row) -> SeenText:
        thing = self._summaries.get(row["track_id"]) or self._members.get(row["thing_id"])
        label, kinds = self._names[thing.concept_id] if thing else (None, [])
        own = {name: row[name] for name in ("text", "format", "confidence", "box", "track_id")}
        return SeenText(**own, label=label, kinds=kinds)

    def _crossings(self, tracker: Tracker, passages: Sequence[Passage]) -> list[Crossing]:
        return [
            Crossing(
                each.track_id,
                *self._name_of(each.track_id),
                line.name,
                each.direction,
                datetime.fromtimestamp(each.at, UTC),
            )
            for each in passages
            if isinstance(line := tracker.shapes[each.shape_id], Line)
        ]

    def _name_of(self, track_id: int) -> tuple[str, list[str]]:
        return self._names[self._summaries[track_id].concept_id]

    def _tracks(self, tracker: Tracker, place: Place) -> dict[int, SeenTrack]:
        tracks, found = tracker.tracks, {}
        is_there = (tracks["unseen_s"] == 0) | (are_settled(tracks) & are_hidden(tracks))
        columns = tracks["id"], tracks["thing_id"], is_there, are_settled(tracks), patience(tracks)
        for track_id, thing_id, *rest in zip(*(each.tolist() for each in columns), strict=True):
            if (summary := self._summaries.get(track_id)) and track_id not in tracker.waiting:
                thing, seen = self._members.get(thing_id), None
                zones, exits = (tracker.zones_of(track_id, is_in=x) for x in (True, False))
                if thing and thing.frame_id == place[1]:
                    seen = Detected(*self._name_of(track_id), thing.confidence, thing.box)
                known = self._track_answers.get(track_id, {}), self._track_texts.get(track_id, [])
                found[track_id] = SeenTrack(
                    thing_id, summary.first_seen, seen, zones, exits, *known, *rest
                )
        return found

    def _lone(self, tracker: Tracker, place: Place) -> list[Detected]:
        interval, tracker_input = tracker.interval, tracker.tracker_input
        if not tracker_input or (interval and interval.camera and interval.moving_s <= SPARSE_S):
            return []
        tracked = tracker.tracks["thing_id"][tracker.tracks["is_confirmed"]]
        found = tracker_input.detections
        ids = np.setdiff1d(found["thing_id"][found["objectness"] > 0], tracked).tolist()
        things = [self._members[i] for i in ids if i in self._members]
        lone = [
            Detected(*self._names[each.concept_id], each.confidence, each.box) for each in things
        ]
        boxes = np.reshape([each.box for each in things], (-1, 4))
        for zone in (each for each in tracker.shapes.values() if isinstance(each, Zone)):
            for seen, position in zip(
                lone, positions(zone, boxes, tracker_input.aspect), strict=True
            ):
                seen.zones |= {zone.name: place[0]} if position.depth > 0 else {}
        return lone
