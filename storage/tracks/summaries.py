"""Tracks' rows, and which things they have. The caller holds the source's following lock."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.domain.frames import Box
from whatsit.storage.attributes.links import HAS_ATTRIBUTES
from whatsit.storage.bulk import replace_rows
from whatsit.storage.frames.sealed_sightings import inside_period
from whatsit.storage.frames.selection import Page
from whatsit.storage.objects.tables import stored_objects
from whatsit.storage.tables import frames, stored_things
from whatsit.storage.totals import Total, count_by_source
from whatsit.storage.tracks.tables import LONG, stored_tracks, track_things, tracker_inputs
from whatsit.storage.views import Clause

_OF_OBJECT = stored_objects.c.best_thing_id == stored_things.c.id, stored_objects.c.is_listed
IS_BEST_VIEW = sa.or_(
    sa.exists().where(stored_tracks.c.best_thing_id == stored_things.c.id),
    sa.exists().where(*_OF_OBJECT),
)


class Member(NamedTuple):
    """A thing, as its track counts it."""

    id: int
    track_id: int | None
    frame_id: int
    seen_at: datetime
    concept_id: int
    confidence: float
    is_verified: bool
    verified_by: int | None
    has_attributes: bool
    box: Box


@dataclass
class Summary:
    id: int
    source: str
    concept_id: int
    first_seen: datetime
    last_seen: datetime
    frames: int
    best_thing_id: int
    best_merit: float
    best_seen_at: datetime
    votes: Counter[int]


_SUMMARIES = sa.select(*stored_tracks.c[tuple(Summary.__annotations__)]).where(
    stored_tracks.c.id.in_(sa.bindparam("ids"))
)
_SEEN_AT = sa.func.coalesce(tracker_inputs.c.seen_at, track_things.c.seen_at)
_MEMBERS = (
    sa.select(
        stored_things.c.id,
        track_things.c.track_id,
        stored_things.c.frame_id,
        _SEEN_AT,
        *stored_things.c["concept_id", "confidence", "is_verified", "verified_by"],
        HAS_ATTRIBUTES,
        *stored_things.c["box_left", "box_top", "box_right", "box_bottom"],
    )
    .select_from(stored_things)
    .outerjoin(tracker_inputs, tracker_inputs.c.frame_id == stored_things.c.frame_id)
    .outerjoin(track_things)
    .where(_SEEN_AT.is_not(None))
)


def members_in(db: sa.Connection, frame_ids: Collection[int]) -> dict[int, Member]:
    return {each.id: each for each in _members(db, stored_things.c.frame_id.in_(frame_ids))}


def members_among(db: sa.Connection, ids: Collection[int]) -> dict[int, Member]:
    return {each.id: each for each in _members(db, stored_things.c.id.in_(ids))} if ids else {}


def members_of(db: sa.Connection, track_id: int) -> Iterator[Member]:
    return _members(db, track_things.c.track_id == track_id)


def _members(db: sa.Connection, which: Clause) -> Iterator[Member]:
    return (
        Member._make((*row[:-4], Box._make(row[-4:]))) for row in db.execute(_MEMBERS.where(which))
    )


def sources_of(db: sa.Connection, frame_ids: Collection[int]) -> dict[int, str]:
    query = sa.select(frames.c.id, frames.c.source).where(frames.c.id.in_(frame_ids))
    return dict(db.execute(query).all())


def relink(db: sa.Connection, removed: Collection[Member], added: Collection[Member]) -> None:
    if removed:
        ids = [each.id for each in removed]
        db.execute(track_things.delete().where(track_things.c.thing_id.in_(ids)))
    rows = [{"thing_id": x.id, "track_id": x.track_id, "seen_at": x.seen_at} for x in added]
    replace_rows(db, track_things, rows)  # A thing that was restored has its link already.


def span_of(db: sa.Connection, track_id: int) -> tuple[datetime | None, datetime | None]:
    """Return the times of its first and last things that are stored."""
    ends = (end(track_things.c.seen_at) for end in (sa.func.min, sa.func.max))
    own = (sa.select(end).where(track_things.c.track_id == track_id) for end in ends)
    first, last = db.execute(sa.select(*(each.scalar_subquery() for each in own))).one()
    return first, last


def latest_correction(db: sa.Connection, track_id: int) -> int | None:
    """Return the concept of the track's thing that was corrected last."""
    query = sa.select(stored_things.c.concept_id).join(track_things).filter_by(track_id=track_id)
    query = query.where(stored_things.c.verified_by.is_not(None))
    return db.scalars(query.order_by(stored_things.c.verified_by.desc()).limit(1)).first()


def latest_track(db: sa.Connection) -> int:
    return db.scalar(sa.select(sa.func.max(stored_tracks.c.id))) or 0


def contested_tracks(db: sa.Connection, concept_ids: Collection[int], page: Page) -> list[int]:
    """Return those that have votes for one of these concepts, and for some other."""
    ids, votes = stored_tracks.c.id, sa.cast(stored_tracks.c.votes, sa.Text)  # [[3, 900], [8, 40]]
    query = sa.select(ids).where(ids > page.after, ids <= page.last, votes.contains("],"))
    query = query.where(sa.or_(*(votes.contains(f"[{i},") for i in concept_ids)))
    return list(db.scalars(query.order_by(ids).limit(page.limit)))


def read_summaries(db: sa.Connection, ids: Collection[int]) -> dict[int, Summary]:
    rows = db.execute(_SUMMARIES, {"ids": list(ids)}) if ids else ()
    summaries = {row.id: Summary(*row) for row in rows}
    for each in summaries.values():
        each.votes = Counter(dict(each.votes))
    return summaries


def write_summaries(
    db: sa.Connection, summaries: Sequence[Summary], new: Iterable[Summary]
) -> None:
    """`new` has those of them that had no row."""
    rows = [
        vars(x) | {"votes": sorted(x.votes.items()), "is_long": x.last_seen - x.first_seen > LONG}
        for x in summaries
    ]
    replace_rows(db, stored_tracks, rows)
    count_by_source(db, Total.TRACKS, (each.source for each in new))


def set_open(db: sa.Connection, opened: Collection[int], closed: Collection[int]) -> None:
    for ids, is_open in ((opened, True), (closed, False)):
        if ids:
            theirs = stored_tracks.update().where(stored_tracks.c.id.in_(ids))
            db.execute(theirs.filter_by(is_open=not is_open).values(is_open=is_open))


def delete_tracks(db: sa.Connection, ids: Collection[int]) -> None:
    if ids:
        delete = stored_tracks.delete().where(stored_tracks.c.id.in_(ids))
        count_by_source(
            db, Total.TRACKS, db.scalars(delete.returning(stored_tracks.c.source)).all(), -1
        )


def outliving_tracks(
    db: sa.Connection, filters: Filters, limit: int, *, wholly: bool
) -> dict[int, str]:
    """Return the earliest within the period whose things have all expired, with their sources."""
    track = stored_tracks.c
    query = sa.select(track.id, track.source).where(
        ~sa.exists().where(track_things.c.track_id == track.id),
        *inside_period(filters, stored_tracks, wholly=wholly),
    )
    return dict(db.execute(query.order_by(track.first_seen).limit(limit)).all())


def best_pictures_among(db: sa.Connection, digests: Collection[str]) -> set[str]:
    query = sa.select(frames.c.image).join(stored_things).where(frames.c.image.in_(digests))
    return set(db.scalars(query.where(IS_BEST_VIEW)))


def track_ids_of(db: sa.Connection, thing_ids: Collection[int]) -> dict[int, int]:
    query = sa.select(track_things.c.thing_id, track_things.c.track_id)
    return (
        dict(db.execute(query.where(track_things.c.thing_id.in_(thing_ids))).all())
        if thing_ids
        else {}
    )
