"""Pictures and visits as people see them, from the public views."""

from collections.abc import Collection, Iterator
from itertools import groupby
from typing import Any

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.domain.traps import PERSON, VEHICLE
from whatsit.storage.schema import Id, UtcTime
from whatsit.storage.tables import concept_kinds, frames, results, source_states, stored_things
from whatsit.storage.traps.tables import card_frames
from whatsit.storage.views import Row, on_frames, view

CHUNK = 2000

_PLAIN = "source", "category", "label", "scientific_name", "count", "confidence"
_TYPED = {"frame_id": Id, "visit_id": Id, "captured_at": UtcTime}
_FLAGS = {"time_suspect": sa.Boolean, "verified": sa.Boolean}
trap_pictures = view("trap_pictures", *_PLAIN, **_TYPED, **_FLAGS)
trap_observations = view("trap_observations", *_PLAIN, **_TYPED, **_FLAGS, thing_id=Id)
trap_events = view(
    "trap_events",
    *(
        "source",
        "site",
        "label",
        "scientific_name",
        "count",
        "pictures",
        "confidence",
        "local_date",
    ),
    visit_id=Id,
    first_seen=UtcTime,
    last_seen=UtcTime,
    verified=sa.Boolean,
)

_HUMANS, _ITS = (PERSON, VEHICLE), stored_things.c.frame_id == card_frames.c.frame_id
_IS_BOX_CORRECTED = sa.exists().where(
    _ITS, stored_things.c.is_verified, stored_things.c.raw_label.in_(_HUMANS)
)
# An import takes the models' boxes away, so there the picture itself is verified.
_IS_IMPORT_VERIFIED = card_frames.c.imported.is_not(None) & sa.exists().where(
    results.c.frame_id == card_frames.c.frame_id, results.c.corrected_id.is_not(None)
).correlate_except(results)
_IS_CLEARED = (_IS_BOX_CORRECTED | _IS_IMPORT_VERIFIED) & ~sa.exists().where(
    _ITS,
    concept_kinds.c.concept_id == stored_things.c.concept_id,
    concept_kinds.c.kind.in_(_HUMANS),
)
# A person or a vehicle was boxed, and nobody has said that all such boxes are something else.
HAS_PEOPLE = card_frames.c.has_people & ~_IS_CLEARED


def trap_sources(db: sa.Connection) -> list[str]:
    has_pictures = sa.exists().where(card_frames.c.source == source_states.c.source)
    return sorted(db.scalars(sa.select(source_states.c.source).where(has_pictures)))


def pictures_among(db: sa.Connection, source: str, ids: Collection[int]) -> set[int]:
    query = sa.select(card_frames.c.frame_id).filter_by(source=source)
    return set(db.scalars(query.where(card_frames.c.frame_id.in_(ids))))


def pictures_of(db: sa.Connection, source: str, period: Filters) -> Iterator[Row]:
    """Yield a source's pictures in the order of shooting, with what is known of their files.

    Each has `others`: a row for each further species in it.
    """
    own = sa.select(trap_observations).filter_by(source=source).subquery()
    query = (
        sa.select(
            own,
            *frames.c["path", "offset_s", "image", "utc_offset_s", "time_origin"],
            *card_frames.c["root", "frame_rate", "animals", "foreground_score"],
            HAS_PEOPLE.label("has_people"),
        )
        .join_from(own, frames, frames.c.id == own.c.frame_id)
        .join(card_frames, card_frames.c.frame_id == own.c.frame_id)
        .where(*on_frames(period, frames))
        .order_by(own.c.frame_id, own.c.thing_id.nulls_first())
    )
    rows = db.execute(query, execution_options={"yield_per": CHUNK})
    for _, (first, *others) in groupby(rows, lambda row: row.frame_id):
        yield first._asdict() | {"others": [each._asdict() for each in others]}


def events_of(db: sa.Connection, source: str) -> Iterator[Row]:
    """Yield the visits that have a time, each with the offset of its first picture."""
    own = sa.select(trap_events).filter_by(source=source).subquery()
    of_thing = sa.select(stored_things.c.frame_id).where(stored_things.c.id == -own.c.visit_id)
    first = sa.func.coalesce(of_thing.scalar_subquery(), own.c.visit_id)
    query = sa.select(own, frames.c.utc_offset_s).join_from(own, frames, frames.c.id == first)
    query = query.where(own.c.first_seen.is_not(None)).order_by(own.c.visit_id)
    for row in db.execute(query, execution_options={"yield_per": CHUNK}):
        yield row._asdict()


def visits_in(db: sa.Connection, source: str) -> sa.Result[*tuple[Any, ...]]:
    query = sa.select(trap_events).filter_by(source=source).order_by(trap_events.c.visit_id)
    return db.execute(query, execution_options={"yield_per": CHUNK})


def roots_of(db: sa.Connection, source: str) -> list[str]:
    """Return the folders that its cards were read from."""
    query = sa.select(card_frames.c.root).filter_by(source=source).distinct()
    return sorted(filter(None, db.scalars(query)))


def count_namesakes(db: sa.Connection, source: str) -> int:
    """Count the photos that were at the same place on their cards as another."""
    place = sa.func.substr(frames.c.path, sa.func.length(card_frames.c.root) + 2)
    query = sa.select(sa.func.count(place) - sa.func.count(place.distinct()))
    query = query.select_from(card_frames.join(frames)).where(frames.c.offset_s.is_(None))
    return db.execute(query.where(card_frames.c.source == source)).scalar_one()


def failures_of(db: sa.Connection, source: str, period: Filters) -> Iterator[tuple[str, str]]:
    """Yield the path and the cause, for each file that gave no picture."""
    query = sa.select(frames.c.path, sa.func.min(frames.c.reason))
    query = query.filter_by(state="failed", source=source).where(frames.c.path.is_not(None))
    theirs = sa.select(frames.c.path).filter_by(state="done", source=source)
    partly_read = theirs.where(frames.c.offset_s.is_not(None), frames.c.path.is_not(None))
    query = query.where(frames.c.path.not_in(partly_read.correlate(None)))
    query = query.where(*on_frames(period, frames)).group_by(frames.c.path)
    yield from map(tuple, db.execute(query, execution_options={"yield_per": CHUNK}))
