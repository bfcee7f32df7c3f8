"""Things on their way through the label memory."""

from collections.abc import Mapping
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.frames import OTHER
from whatsit.language.lexicon import load_lexicon
from whatsit.scene.tracker_input import TrackerInput
from whatsit.services.kinds import inherit_kinds
from whatsit.services.naming.memory import Evidence, Memory, Naming
from whatsit.storage.frames.claims import ClaimedFrame
from whatsit.storage.frames.finished import StoredFrame
from whatsit.storage.labels import concepts
from whatsit.storage.labels.taught_names import TaughtName, write_taught
from whatsit.storage.things.writes import add_things
from whatsit.storage.views import Row
from whatsit.vision.lessons.frames import Content, Context
from whatsit.vision.lessons.matcher import Matcher
from whatsit.vision.lessons.things import Origin, match_things
from whatsit.vision.things.detections import Detections


class ThingEvidence(NamedTuple):
    evidence: Evidence | None
    contents: dict[int, list[Content]]  # By frame.

    def context(self, frame: ClaimedFrame | StoredFrame, *, is_searched: bool) -> Context:
        contents = self.contents.get(frame.id, []) if is_searched else None
        return Context(Origin(frame.source, frame.image), contents, frame.box, frame.has_motion_box)


def evidence_of(
    things: Detections | None, lessons: Matcher, origins: Mapping[int, Origin]
) -> ThingEvidence:
    """Blurs all look alike, so none joins a prototype. `origins` are by frame."""
    if not things:
        return ThingEvidence(None, {})
    theirs = [origins[frame_id] for frame_id in things.images]
    matches = match_things(lessons, things, theirs)
    settled = Evidence.of(things.predictions, matches).settled
    contents = {
        frame_id: [
            Content(things.thing(row), things.broadest_kinds(row), matches[row]) for row in rows
        ]
        for frame_id, rows in things.rows_by_image.items()
    }
    for row, (scores, name) in enumerate(zip(things.scores, things.names, strict=True)):
        if not settled[row] and (name.is_safe or not scores.is_clear):
            label = name.scores.label
            settled[row] = Naming(label, name.scores.confidence.get(label or ""))
    return ThingEvidence(Evidence(things.predictions, settled, (), matches), contents)


def name_things(
    db: sa.Connection,
    memory: Memory,
    things: Detections,
    evidence: Evidence,
    voters: Mapping[int, str],
) -> list[Row]:
    """Return each thing's record, named by the memory, and its `taught` name if a lesson matches.

    `voters` has the source of each frame whose things may vote.
    """
    _give_kinds(db, things)
    rows = {row: voters[i] for row, i in enumerate(things.images.tolist()) if i in voters}
    records = []
    for row, (label, confidence, prototype_id, taught) in enumerate(memory.name(evidence, rows)):
        if taught:
            shown = things.thing(row, taught.label, taught.confidence)
            taught = TaughtName(taught.lesson_id, shown.label, shown.confidence)
        named = vars(things.thing(row, label, confidence))
        records.append(
            things.record(row) | named | {"prototype_id": prototype_id, "taught": taught}
        )
    return records


def store_things(db: sa.Connection, new: Mapping[int, Row], encoder: str) -> dict[int, int]:
    """Take records by their rows in the batch, and return their ids by the same."""
    kinds_of = load_lexicon().kinds_of
    added = add_things(db, [each | {"embedded_by": encoder} for each in new.values()], kinds_of)
    ids = dict(zip(new, added, strict=True))
    taught = [(ids[row], each) for row, each in new.items() if each["taught"]]
    write_taught(db, {(each["frame_id"], i): each["taught"] for i, each in taught}, kinds_of)
    return ids


def with_thing_ids(
    tracker_inputs: Mapping[int, TrackerInput], things: Detections, ids: Mapping[int, int]
) -> dict[int, TrackerInput]:
    """`ids` are by the rows of `things`. A box that has none stays weak."""
    return {
        frame_id: each.with_ids([ids.get(row, 0) for row in things.rows_by_image.get(frame_id, ())])
        for frame_id, each in tracker_inputs.items()
    }


def _give_kinds(db: sa.Connection, things: Detections) -> None:
    """An appended name that has no kinds takes those of the first thing that it names."""
    offered = [(things.thing(row).label, *x.kinds) for row, x in enumerate(things.names) if x.kinds]
    for label, *kinds in dict.fromkeys(offered):
        if label != OTHER:
            concept = concepts.ensure_concepts(db, {label}, load_lexicon().kinds_of)[label]
            inherit_kinds(db, concept, kinds)
