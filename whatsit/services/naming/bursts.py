"""Frames that are named together, from the mean of their vectors."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import numpy as np
import sqlalchemy as sa

from whatsit.domain.arrays import Floats, unit
from whatsit.domain.things import Thing
from whatsit.storage.frames.finished import StoredFrame, in_bursts

Burst = tuple[str, str]  # A source, and the name that its frames share.


@dataclass(frozen=True)
class Group:
    """A burst, or a frame that is in none."""

    source: str
    vectors: dict[int, Floats] = field(default_factory=dict)  # By frame id.
    stored: list[StoredFrame] = field(default_factory=list)  # Those that have a result already.
    is_blank: bool = False
    things: dict[int, list[Thing]] = field(default_factory=dict)  # Of the frames not yet stored.

    def add_stored(self, frame: StoredFrame) -> None:
        self.vectors[frame.id] = frame.embedding
        self.stored.append(frame)

    @property
    def mean(self) -> Floats:
        return unit(np.sum(list(self.vectors.values()), axis=0))


def read_bursts(db: sa.Connection, wanted: Collection[Burst], encoder: str) -> dict[Burst, Group]:
    """Return each burst with the frames that it has so far."""
    groups = {burst: Group(burst[0]) for burst in wanted}
    for frame in in_bursts(db, wanted):
        if frame.burst and frame.embedded_by == encoder:
            groups[frame.source, frame.burst].add_stored(frame)
    return groups


def groups_of(db: sa.Connection, frames: Sequence[StoredFrame], encoder: str) -> list[Group]:
    """Return the group that each stored frame is named from."""
    bursts, groups = read_bursts(db, {(f.source, f.burst) for f in frames if f.burst}, encoder), []
    for frame in frames:
        burst = bursts[frame.source, frame.burst] if frame.burst else None
        is_blank = frame.needs_image and frame.raw_label is None
        alone = Group(frame.source, {frame.id: frame.embedding}, is_blank=is_blank)
        groups.append(burst if burst and burst.vectors and not is_blank else alone)
    return groups
