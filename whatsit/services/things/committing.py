"""Things on their way through the label memory."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.frames import OTHER, Size
from whatsit.domain.traps import TrapScores
from whatsit.language.lexicon import load_lexicon
from whatsit.scene.snapshots import Snapshot
from whatsit.services.editing import inherit_kinds
from whatsit.services.naming.memory import Evidence, Memory, Naming
from whatsit.storage.labels import concepts
from whatsit.storage.things.writing import NewThing
from whatsit.vision.lessons.frames import Content
from whatsit.vision.lessons.things import Origin, ThingLessons
from whatsit.vision.things.naming import Things


@dataclass(frozen=True)
class Findings:
    """What a batch's pictures told besides their subjects. The things' images are frames' ids."""

    sizes: Mapping[int, Size]
    searched: Collection[int] = ()  # The frames that things were looked for in.
    things: Things | None = None
    things_by: str | None = None
    snapshots: Mapping[int, Snapshot] = field(default_factory=dict)
    clues: Mapping[int, TrapScores] = field(default_factory=dict)  # Of camera traps' pictures.

    def snapshots_with(self, thing_ids: Sequence[int]) -> dict[int, Snapshot]:
        """Take the id of each of `things`, or 0 for one that was not stored."""
        own = defaultdict(list)
        for frame_id, thing_id in zip(
            self.things.images if self.things else (), thing_ids, strict=True
        ):
            own[frame_id].append(thing_id)
        return {frame_id: each.with_ids(own[frame_id]) for frame_id, each in self.snapshots.items()}


class ThingEvidence(NamedTuple):
    evidence: Evidence
    contents: dict[int, list[Content]]  # By frame.


def evidence_of(
    things: Things, lessons: ThingLessons, origins: Mapping[int, Origin]
) -> ThingEvidence:
    """Blurs all look alike, so none joins a prototype. `origins` are by frame."""
    theirs = [origins[frame_id] for frame_id in things.images]
    matches = lessons.match(things, theirs)
    settled = Evidence.of(things.predictions, matches).settled
    contents = {
        frame_id: [
            Content(things.thing(row), things.broadest_kinds(row), matches[row]) for row in rows
        ]
        for frame_id, rows in things.rows_by_image.items()
    }
    for row, (clue, scores) in enumerate(zip(things.clues, things.predictions.scores, strict=True)):
        if not settled[row] and (things.is_safe[row] or not clue.is_clear):
            settled[row] = Naming(scores.label, scores.confidence.get(scores.label or ""))
    return ThingEvidence(Evidence(things.predictions, settled, (), matches), contents)


def name_things(
    db: sa.Connection, memory: Memory, things: Things, evidence: Evidence, voters: Mapping[int, str]
) -> list[NewThing]:
    """`voters` has the source of each frame whose things may vote."""
    _give_kinds(db, things)
    rows = {row: voters[frame] for row, frame in enumerate(things.images) if frame in voters}
    return [
        NewThing(
            frame_id=things.images[row],
            thing=things.thing(row, naming.label, naming.confidence),
            raw_label=things.thing(row).label,
            prototype_id=naming.prototype_id,
            vector=things.predictions.vectors[row],
            clue=things.clues[row],
            palette=things.palettes[row],
        )
        for row, naming in enumerate(memory.name(evidence, rows))
    ]


def _give_kinds(db: sa.Connection, things: Things) -> None:
    """An appended name that has no kinds takes those of the first thing that it names."""
    for row, kinds in enumerate(things.kinds):
        if kinds and (label := things.thing(row).label) != OTHER:
            concept = concepts.ensure_concepts(db, {label}, load_lexicon().kinds_of)[label]
            inherit_kinds(db, concept, kinds)
