"""Taking frames off their maps, and naming objects again. The caller holds the memory's lock."""

from collections.abc import Callable, Collection, Sequence

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.services.objects.map import Map
from whatsit.storage.objects.absences import delete_absences
from whatsit.storage.objects.geometries import enqueue_mapping, lock_maps, unqueue
from whatsit.storage.objects.objects import maps_of_objects
from whatsit.storage.objects.tables import absences, geometries, object_views
from whatsit.storage.objects.views import maps_with, views_where
from whatsit.storage.tables import frames
from whatsit.storage.views import Clause, on_origin

PAGE = 200  # Views.

Which = Callable[[sa.Table], Sequence[Clause]]  # Chooses rows of a table with frames' ids.


def unmap_frames(db: sa.Connection, ids: Collection[int]) -> None:
    """These frames are about to be deleted."""
    _take_off(db, [geometries], lambda table: [table.c.frame_id.in_(ids)], None)
    unqueue(db, ids)


def unmap_expired(db: sa.Connection, period: Filters) -> bool:
    """Delete some of what the period's expired frames left on maps. Return false at the end."""

    def which(table: sa.Table) -> list[Clause]:
        has_frame = sa.exists().where(frames.c.id == table.c.frame_id)
        return [*on_origin(period, table, table.c.seen_at, table.c.seen_at), ~has_frame]

    return _take_off(db, [object_views, absences], which, PAGE)


def rename_objects(db: sa.Connection, ids: Collection[int]) -> None:
    """After their labels were merged, or got other kinds."""
    lock_maps(db, maps := {*(by_id := maps_of_objects(db, ids)).values()})
    for name in maps:
        (its := Map(db, name)).touch(i for i in by_id if by_id[i] == name)
        its.settle()


def _take_off(db: sa.Connection, found_in: list[sa.Table], which: Which, limit: int | None) -> bool:
    lock_maps(db, maps := {x for table in found_in for x in maps_with(db, table, which(table))})
    for name in maps:
        its = Map(db, name)
        its.replace_views(views_where(db, name, which(object_views), limit), [])
        its.touch(delete_absences(db, absences.c.map == name, *which(absences)))
        its.settle()
        enqueue_mapping(db, its.later_frames())
    return bool(maps)
