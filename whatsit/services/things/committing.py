"""Things on their way through the label memory."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa

from whatsit.domain.arrays import Floats
from whatsit.domain.frames import OTHER, Size
from whatsit.domain.traps import TrapScores
from whatsit.language.lexicon import load_lexicon
from whatsit.scene.snapshots import Snapshot
from whatsit.services.editing import inherit_kinds
from whatsit.services.naming.memory import Evidence, Memory, Naming
from whatsit.storage.labels import concepts
from whatsit.storage.things.writing import NewThing, add_things
from whatsit.vision.lessons.frames import Content
from whatsit.vision.lessons.things import Origin, ThingLessons
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.finder import Found
from whatsit.vision.things.snapshots import snapshot_of


@dataclass(frozen=True)
class Findings:
    """What a batch's pictures told besides their subjects. The things' images are frames' ids."""

    sizes: Mapping[int, Size]
    searched: Collection[int] = ()  # The frames that things were looked for in.
    things: Detections | None = None
    things_by: str | None = None
    snapshots: Mapping[int, Snapshot] = field(default_factory=dict)
    clues: Mapping[int, TrapScores] = field(default_factory=dict)  # Of camera traps' pictures.

    @classmethod
    def of(
        cls,
        sizes: Mapping[int, Size],
        embeddings: Floats | Sequence[Floats],
        found: Found,
        things: Detections,
        things_by: str | None,
    ) -> "Findings":
        """`sizes` has each picture's by its frame's id, in the order of the batch."""
        ids = [*sizes]
        snapshots = {
            ids[row]: snapshot_of(row, seen, things, sizes[ids[row]], embeddings[row])
            for row, seen in found.searched.items()
        }
        things = replace(things, images=np.array(ids)[things.images])
        return cls(sizes, snapshots.keys(), things, things_by, snapshots)

    def snapshots_with(self, thing_ids: Sequence[int]) -> dict[int, Snapshot]:
        """Take the id of each of `things`, or 0 for one that was not stored."""
        rows = self.things.rows_by_image if self.things else {}
        return {
            frame_id: each.with_ids([thing_ids[row] for row in rows.get(frame_id, ())])
            for frame_id, each in self.snapshots.items()
        }


class ThingEvidence(NamedTuple):
    evidence: Evidence | None
    contents: dict[int, list[Content]]  # By frame.


def evidence_of(
    things: Detections | None, lessons: ThingLessons, origins: Mapping[int, Origin]
) -> ThingEvidence:
    """Blurs all look alike, so none joins a prototype. `origins` are by frame."""
    if not things:
        return ThingEvidence(None, {})
    theirs = [origins[frame_id] for frame_id in things.images]
    matches = lessons.match(things, theirs)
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
    things: Detections | None,
    evidence: Evidence | None,
    voters: Mapping[int, str],
) -> list[NewThing]:
    """`voters` has the source of each frame whose things may vote."""
    if not (things and evidence):
        return []
    _give_kinds(db, things)
    frame_ids = things.images.tolist()
    rows = {row: voters[frame] for row, frame in enumerate(frame_ids) if frame in voters}
    return [
        NewThing(
            frame_id=frame_ids[row],
            thing=things.thing(row, naming.label, naming.confidence),
            raw_label=things.thing(row).label,
            prototype_id=naming.prototype_id,
            vector=things.vectors[row],
            clue=things.scores[row],
            palette=things.palettes[row],
        )
        for row, naming in enumerate(memory.name(evidence, rows))
    ]


def store_things(
    db: sa.Connection, new: Sequence[NewThing], rows: Sequence[int], encoder: str
) -> list[int]:
    """Store these rows of `new`. Return the id of each of `new`, or 0 if it was left out."""
    added = add_things(db, [new[row] for row in rows], encoder, load_lexicon().kinds_of)
    ids = dict(zip(rows, added, strict=True))
    return [ids.get(row, 0) for row in range(len(new))]


def _give_kinds(db: sa.Connection, things: Detections) -> None:
    """An appended name that has no kinds takes those of the first thing that it names."""
    for row, name in enumerate(things.names):
        if name.kinds and (label := things.thing(row).label) != OTHER:
            concept = concepts.ensure_concepts(db, {label}, load_lexicon().kinds_of)[label]
            inherit_kinds(db, concept, name.kinds)
