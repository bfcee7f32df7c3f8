"""The frames that showed an object's place without it. Whoever changes them has the map's lock."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime

import sqlalchemy as sa

from whatsit.storage.bulk import insert_rows
from whatsit.storage.objects.geometries import PosedFrame
from whatsit.storage.objects.tables import absences
from whatsit.storage.views import Clause

_own = absences.c


def add_absences(db: sa.Connection, frame: PosedFrame, object_ids: Collection[int]) -> None:
    shared = {"frame_id": frame.id, "map": frame.geometry.map, "source": frame.source}
    rows = [shared | {"object_id": each, "seen_at": frame.seen_at} for each in object_ids]
    insert_rows(db, absences, rows, "skip")


def retime_absences(db: sa.Connection, frame: PosedFrame) -> list[int]:
    """After its clock may have been shifted. Return the objects whose absences have moved."""
    stale = absences.update().where(_own.frame_id == frame.id, _own.seen_at != frame.seen_at)
    return list(db.scalars(stale.values(seen_at=frame.seen_at).returning(_own.object_id)))


def delete_absences(db: sa.Connection, *which: Clause) -> list[int]:
    """Return their objects."""
    return list(db.scalars(absences.delete().where(*which).returning(_own.object_id)))


def cancel_absences(db: sa.Connection, object_ids: Collection[int], until: datetime) -> None:
    """Delete each object's earliest, if that is no later than `until`."""
    other = absences.alias().c
    earliest = sa.select(sa.func.min(other.seen_at)).where(other.object_id == _own.object_id)
    if object_ids:
        is_first = _own.seen_at == earliest.scalar_subquery()
        delete_absences(db, _own.object_id.in_(object_ids), is_first, _own.seen_at <= until)


def absences_since(
    db: sa.Connection, last_seen: Mapping[int, datetime]
) -> dict[int, Sequence[datetime]]:
    """Return the times of each object's later ones, in order. The others are deleted."""
    query = sa.select(_own.object_id, _own.seen_at).where(_own.object_id.in_(last_seen))
    later, outdated = defaultdict(list), set()
    for object_id, seen_at in db.execute(query.order_by(_own.seen_at)).all():
        if seen_at > last_seen[object_id]:
            later[object_id].append(seen_at)
        else:
            outdated.add(object_id)
    for object_id in outdated:
        delete_absences(db, _own.object_id == object_id, _own.seen_at <= last_seen[object_id])
    return {object_id: later[object_id] for object_id in last_seen}
