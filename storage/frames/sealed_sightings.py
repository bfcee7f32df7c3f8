"""Sealing sightings, so that they outlive their frames. Regrouping leaves sealed ones alone."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.scene.sightings import Place
from whatsit.storage.frames.sightings import (
    IS_IN_TIMELINE,
    columns_of,
    find_sighting,
    frames_from,
    sighting_of,
    within,
)
from whatsit.storage.tables import frames, stored_sightings
from whatsit.storage.totals import Total, add_totals, count_sightings
from whatsit.storage.views import Clause, on_origin

PART = 1000  # Frames that are sealed at once.
HAS_NO_FRAME = ~sa.exists().where(
    frames.c.source == stored_sightings.c.source,
    frames.c.seen_at.between(stored_sightings.c.first_seen, stored_sightings.c.last_seen),
)


def seal_part(db: sa.Connection, source: str, place: Place, onto: int | None = None) -> bool:
    """Seal the start of the sighting that has the frame at `place`. Return false if none has.

    If more is left, the sealed part is marked as cut, and `continue_sealing` adds to it.
    """
    if not (found := find_sighting(db, source, place, is_sealed=False)):
        return False
    (open_id, whole), order = found, (frames.c.seen_at, frames.c.id)
    query = sa.select(*order, frames.c.local_date).filter_by(source=source).where(IS_IN_TIMELINE)
    members = db.execute(
        query.where(within(whole.first, whole.last)).order_by(*order).limit(PART + 1)
    )
    part = list(members)
    rest = part.pop() if len(part) > PART else None
    db.execute(
        frames.update().where(frames.c.id.in_([row.id for row in part])).values(is_sealed=True)
    )

    sealed, open_row = whole, stored_sightings.c.id == open_id
    if rest:
        sealed = replace(whole, last=(part[-1].seen_at, part[-1].id), frames=PART)
        start = {"first": (rest.seen_at, rest.id), "local_date": rest.local_date}
        remainder = replace(whole, frames=whole.frames - PART, **start)
        db.execute(stored_sightings.update().where(open_row).values(columns_of(remainder)))
    else:
        db.execute(stored_sightings.delete().where(open_row))
    count_sightings(db, {whole.concept_id: (not onto) - (not rest)})
    columns = columns_of(sealed) | {"is_cut": bool(rest)}
    if onto:
        grown = {name: columns[name] for name in ("last_seen", "last_frame_id", "is_cut")}
        count = stored_sightings.c.frames + sealed.frames
        db.execute(stored_sightings.update().filter_by(id=onto).values(frames=count, **grown))
    else:
        db.execute(stored_sightings.insert().values(source=source, is_sealed=True, **columns))
        add_totals(db, {Total.SEALED_SIGHTINGS: 1})
    return True


def continue_sealing(db: sa.Connection) -> bool:
    """Seal the next part of a sighting that is cut. Return false if there is none."""
    if not (cut := db.execute(sa.select(stored_sightings).filter_by(is_cut=True).limit(1)).first()):
        return False
    frame = next(iter(frames_from(db, [(cut.source, sighting_of(cut).last)], 1)[0]), None)
    rest = frame and find_sighting(db, cut.source, frame.place, is_sealed=False)
    if rest and rest[1].concept_id == cut.concept_id:
        seal_part(db, cut.source, rest[1].first, onto=cut.id)
    else:  # It was corrected or deleted meanwhile.
        db.execute(stored_sightings.update().filter_by(id=cut.id).values(is_cut=False))
    return True


def shrink_sealed(db: sa.Connection, ids: Collection[int]) -> None:
    """Take frames that a person is deleting out of the counts of their sealed sightings."""
    query = sa.select(frames.c.source, frames.c.seen_at, frames.c.id, frames.c.is_sealed)
    gone: Counter[int] = Counter()
    for source, seen_at, frame_id, is_sealed in db.execute(query.where(frames.c.id.in_(ids))).all():
        if (
            is_sealed
            and seen_at
            and (found := find_sighting(db, source, (seen_at, frame_id), is_sealed=True))
        ):
            gone[found[0]] += 1
    for sighting_id, count in gone.items():
        row = stored_sightings.update().filter_by(id=sighting_id)
        db.execute(row.values(frames=stored_sightings.c.frames - count))
    if gone:
        delete_sealed(
            db, [stored_sightings.c.id.in_(gone), stored_sightings.c.frames <= 0], len(gone)
        )


def delete_sealed(db: sa.Connection, which: Sequence[Clause], limit: int) -> int:
    """Delete the earliest of those that `which` picks, and return how many."""
    chosen = sa.select(stored_sightings.c.id).filter_by(is_sealed=True).where(*which)
    ids = db.scalars(chosen.order_by(stored_sightings.c.first_seen).limit(limit)).all()
    delete = stored_sightings.delete().where(stored_sightings.c.id.in_(ids))
    gone = Counter(db.scalars(delete.returning(stored_sightings.c.concept_id)))
    count_sightings(db, {concept_id: -count for concept_id, count in gone.items()})
    add_totals(db, {Total.SEALED_SIGHTINGS: -len(ids)})
    return len(ids)


def inside_period(
    filters: Filters, table: sa.Table = stored_sightings, *, wholly: bool = True
) -> list[Clause]:
    """Pick the sightings or tracks that begin in the period, or lie `wholly` within it."""
    columns = table.c
    end = columns.last_seen if wholly else columns.first_seen
    return [
        *([columns.source == filters.source] if filters.source else []),
        *([columns.first_seen >= filters.since] if filters.since else []),
        *([end < filters.until] if filters.until else []),
    ]


def sealed_sources(db: sa.Connection, period: Filters) -> list[str]:
    """Return those whose frames in the period may have expired."""
    own = stored_sightings.c
    query = sa.select(own.source).filter_by(is_sealed=True).distinct()
    return list(
        db.scalars(query.where(*on_origin(period, stored_sightings, own.first_seen, own.last_seen)))
    )
