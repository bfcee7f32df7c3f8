"""Running sums, written in the transactions that change what they count."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum, auto

import sqlalchemy as sa

from whatsit.storage.bulk import adding
from whatsit.storage.tables import totals


class Total(StrEnum):
    FRAMES = auto()  # It gains in a part for each source, and loses in "".
    FAILED = auto()  # It has a part for each source.
    EXPIRED_IMAGES = auto()
    EXPIRED_BYTES = auto()
    EXPIRED_FRAMES = auto()
    THINNED_FRAMES = auto()
    INHERITED_BYTES = auto()  # What the deployment held when it was first given a budget.
    PEAK_ROW_BYTES = auto()
    SIGHTINGS = auto()  # It has a part for each concept, under each of `SIGHTING_SHARDS`.
    SEALED_SIGHTINGS = auto()
    TRACKS = auto()  # It has a part for each source.
    LESSON_CHANGES = auto()
    LEARNING_CHANGES = auto()


OF_RETENTION = Total.EXPIRED_IMAGES, Total.EXPIRED_BYTES, Total.THINNED_FRAMES, Total.EXPIRED_FRAMES
SIGHTING_SHARDS = [Total.SIGHTINGS, *(f"{Total.SIGHTINGS} {n}" for n in range(1, 16))]


def add_totals(db: sa.Connection, amounts: Mapping[Total, int], part: str = "") -> None:
    """A part stays locked until the commit, so writers that run side by side use different ones."""
    _add(db, {(name, part): amount for name, amount in amounts.items()})


def _add(db: sa.Connection, amounts: Mapping[tuple[str, str], int]) -> None:
    ordered = sorted(amounts.items())
    if rows := [{"name": name, "part": part, "amount": n} for (name, part), n in ordered if n]:
        db.execute(adding(db.dialect.name, totals.c.amount), rows)


def note_learning_change(db: sa.Connection) -> None:
    """Have workers read the sources' vocabularies and people's boxes again."""
    add_totals(db, {Total.LEARNING_CHANGES: 1})


def count_by_source(db: sa.Connection, total: Total, sources: Iterable[str], step: int = 1) -> None:
    """Take the source of each that is new, or with a `step` of -1, of each that has gone."""
    _add(db, {(total, source): step * count for source, count in Counter(sources).items()})


def count_sightings(db: sa.Connection, gains: Mapping[int, int]) -> None:
    """Take the number that each concept has gained or lost, once in a transaction.

    Workers that count the same label seldom draw the same shard, and so seldom wait.
    """
    shard = Total.SIGHTINGS if db.dialect.name == "sqlite" else random.choice(SIGHTING_SHARDS)
    _add(db, {(shard, str(concept_id)): gain for concept_id, gain in gains.items()})


def read_totals(db: sa.Connection, *names: Total) -> list[int]:
    query = sa.select(totals.c.name, sa.func.sum(totals.c.amount)).where(totals.c.name.in_(names))
    sums = dict(db.execute(query.group_by(totals.c.name)).all())
    return [int(sums.get(name, 0)) for name in names]


def total_of(db: sa.Connection, name: Total, part: str) -> int:
    return db.scalar(sa.select(totals.c.amount).filter_by(name=name, part=part)) or 0


def sightings_of(db: sa.Connection, concept_ids: Iterable[int]) -> int:
    query = sa.select(sa.func.sum(totals.c.amount)).where(totals.c.name.in_(SIGHTING_SHARDS))
    return int(db.scalar(query.where(totals.c.part.in_(map(str, concept_ids)))) or 0)
