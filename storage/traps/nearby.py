"""The visits round one picture, from the views' own rule and without reading the whole card."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

import sqlalchemy as sa

from whatsit.storage.frames.sources import read_source
from whatsit.storage.schema import Id
from whatsit.storage.tables import frames, results
from whatsit.storage.traps.tables import card_frames
from whatsit.storage.traps.views import DIALECTS, trap_observations_of
from whatsit.storage.traps.visits import HAS_PEOPLE, trap_observations
from whatsit.storage.views import Query

Picture = sa.Row[*tuple[Any, ...]]
Visit = list[Picture]  # Empty pictures are in no visit, so those of one trigger stand for one.

MAX_SHOTS_APART = 5  # As in the views, for pictures with no time.
_AMONG = "(SELECT * FROM card_frames WHERE frame_id IN :ids)"
_LINE = sa.select(
    *frames.c["id", "source", "seen_at", "captured_at", "time_suspect", "time_origin"]
)
_LINE = _LINE.join_from(frames, card_frames).join(results, results.c.frame_id == frames.c.id)


def visit_of(db: sa.Connection, frame_id: int) -> list[int]:
    """Return the pictures of its visit, if it is in one."""
    its = (each for each in visits_near(db, frame_id) if frame_id in {x.frame_id for x in each})
    return [picture.frame_id for picture in next(its, []) if picture.visit_id]


def visits_near(db: sa.Connection, frame_id: int, reach: int = 32) -> list[Visit]:
    """Return the picture's own, and those that lie wholly within `reach` pictures of it."""
    own = db.execute(_LINE.where(frames.c.id == frame_id)).first()
    if not (own and (about := read_source(db, own.source))):
        return []
    before, after = (_next_to(db, own, reach, is_later=each) for each in (False, True))
    line = [*reversed(before), own, *after]
    edges = [row for row, side in ((0, before), (len(line) - 1, after)) if len(side) == reach]
    rows = {each.id: row for row, each in enumerate(line)}

    def may_go_on(row: int, edge: int) -> bool:
        is_untimed = line[row].time_suspect and line[row].time_origin == "file"
        seconds = abs(line[row].captured_at - line[edge].captured_at).total_seconds()
        return abs(row - edge) <= MAX_SHOTS_APART if is_untimed else seconds <= about.gap_s + 1

    whole = [
        [each for each in visit if not each.thing_id]
        for visit in _visits_among(db, rows)
        if visit[0].time_suspect == own.time_suspect
        and not any(may_go_on(rows[each.frame_id], edge) for each in visit for edge in edges)
    ]
    is_found = any(each.frame_id == frame_id for visit in whole for each in visit)
    return [*filter(None, whole)] if is_found or not edges else visits_near(db, frame_id, 4 * reach)


def _visits_among(db: sa.Connection, ids: Collection[int]) -> list[Visit]:
    """Group these pictures, and their second species, as if their source had no others."""
    visits = defaultdict(list)
    for each in db.execute(_observations(db.dialect.name), {"ids": [*ids]}):
        visits[each.visit_id or each.burst or each.frame_id, each.time_suspect].append(each)
    return [*visits.values()]


def pictures_as_seen(db: sa.Connection, ids: Collection[int]) -> Sequence[Picture]:
    rows = db.execute(_observations(db.dialect.name), {"ids": [*ids]})
    return [each for each in rows if not each.thing_id]


def _next_to(db: sa.Connection, own: Picture, limit: int, *, is_later: bool) -> Sequence[Picture]:
    """Pictures with suspect times are in the order of their ids."""
    if own.time_suspect:
        query, order = _LINE.where(card_frames.c.source == own.source), [card_frames.c.frame_id]
    else:
        query, order = _LINE.where(frames.c.source == own.source), [*frames.c["seen_at", "id"]]
    key, place = sa.tuple_(*order), (own.seen_at, own.id)[-len(order) :]
    query = query.where(key > place if is_later else key < place)
    query = query.order_by(*(each if is_later else each.desc() for each in order))
    return db.execute(query.limit(limit)).all()


@cache
def _observations(dialect: str) -> Query:
    columns = [sa.column(each.name, each.type) for each in trap_observations.c]
    text = f"SELECT {', '.join(x.name for x in columns)} FROM ({trap_observations_of(_AMONG)}) own"
    given = sa.text(text.format_map(DIALECTS[dialect]))
    given = given.bindparams(sa.bindparam("ids", type_=Id, expanding=True, literal_execute=True))
    own = given.columns(*columns).subquery()
    concept_id = sa.func.coalesce(results.c.corrected_id, results.c.concept_id).label("concept_id")
    return (
        sa.select(own, frames.c.burst, concept_id, HAS_PEOPLE.label("has_people"))
        .join_from(own, frames, frames.c.id == own.c.frame_id)
        .join(card_frames, card_frames.c.frame_id == own.c.frame_id)
        .join(results, results.c.frame_id == own.c.frame_id)
        .order_by(own.c.frame_id)
    )
