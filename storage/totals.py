"""Running sums, written in the transactions that change what they count."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum, auto

import sqlalchemy as sa

from whatsit.storage.database import upsert
from whatsit.storage.tables import totals


class Total(StrEnum):
    LIVE_BYTES = auto()
    IMPORT_BYTES = auto()
    LIVE_FRAMES = auto()  # These two gain in a part for each source, and lose in "".
    IMPORTED_FRAMES = auto()
    FAILED = auto()  # It has a part for each source.
    EXPIRED_IMAGES = auto()
    EXPIRED_BYTES = auto()
    EXPIRED_FRAMES = auto()
    REMOVED_FRAMES = auto()  # Expired or deleted.
    REMOVED_THINGS = auto()  # From frames that stay.
    SIGHTINGS = auto()  # It has a part for each concept.
    SEALED_SIGHTINGS = auto()
    TRACKS = auto()  # It has a part for each source.
    LESSON_CHANGES = auto()


def add_totals(db: sa.Connection, amounts: Mapping[Total, int], part: str = "") -> None:
    """A part stays locked until the commit, so writers that run side by side use different ones."""
    rows = [{"name": name, "part": part, "amount": n} for name, n in sorted(amounts.items()) if n]
    if rows:
        insert = upsert(db, totals)
        summed = {"amount": totals.c.amount + insert.excluded.amount}
        db.execute(insert.on_conflict_do_update(index_elements=["name", "part"], set_=summed), rows)


def count_failures(db: sa.Connection, sources: Iterable[str], step: int = 1) -> None:
    """Take the source of each new failure, or with a `step` of -1, of each that has gone."""
    for source, count in sorted(Counter(sources).items()):
        add_totals(db, {Total.FAILED: step * count}, source)


def count_frames(db: sa.Connection, are_live: Iterable[bool], part: str, step: int = 1) -> None:
    counts = Counter(Total.LIVE_FRAMES if each else Total.IMPORTED_FRAMES for each in are_live)
    add_totals(db, {name: step * count for name, count in counts.items()}, part)


def count_sightings(db: sa.Connection, gains: Mapping[int, int]) -> None:
    """Take the number that each concept has gained or lost."""
    for concept_id, gain in gains.items():
        add_totals(db, {Total.SIGHTINGS: gain}, str(concept_id))


def read_totals(db: sa.Connection, *names: Total) -> list[int]:
    query = sa.select(totals.c.name, sa.func.sum(totals.c.amount)).where(totals.c.name.in_(names))
    sums = dict(db.execute(query.group_by(totals.c.name)).all())
    return [int(sums.get(name, 0)) for name in names]


def sightings_of(db: sa.Connection, concept_ids: Iterable[int]) -> int:
    query = sa.select(sa.func.sum(totals.c.amount)).filter_by(name=Total.SIGHTINGS)
    return int(db.scalar(query.where(totals.c.part.in_(map(str, concept_ids)))) or 0)
