"""One transaction of putting a map's frames on it.

A frame is taken again whenever its things change, and what is unchanged in it stays as it was.
"""

from collections.abc import Sequence

import sqlalchemy as sa

from whatsit.domain.arrays import Doubles
from whatsit.domain.things import MOBILE
from whatsit.media.depth_maps import unpacked
from whatsit.scene.absence import MAX_RANGE, Place, look_at
from whatsit.scene.cells import cells_near
from whatsit.scene.object_matching import has_replaced, match, pose_error
from whatsit.scene.objects import LIVING, MapObject, View
from whatsit.scene.positions import Position, locate, triangulate
from whatsit.services.objects.events import events_of
from whatsit.services.objects.map import Map
from whatsit.storage.events.outbox import add_events
from whatsit.storage.labels.concepts import read_names
from whatsit.storage.objects import absences, geometries, views
from whatsit.storage.objects.geometries import PosedFrame
from whatsit.storage.objects.views import SeenThing

STEP = 16  # Frames in one transaction.
RAYS = 12  # Of a track's views on either side of a thing, to triangulate it from.


def map_step(db: sa.Connection, maps: Sequence[str]) -> int:
    """Pass over a map that another process has. Return how many of the rest got on."""
    events, count = [], 0
    for name in (each for each in maps if geometries.try_map(db, each)):
        if (frames := geometries.take_queued(db, name, STEP)) is None:
            continue
        again, count = set[int](), count + 1
        for frame in frames:
            its = _put_on_map(db, frame, again)
            events += [] if frame.is_shifted else events_of(db, its, frame)
            again |= its.later_frames() - {
                each.id for each in frames if each.seen_at >= frame.seen_at
            }
        geometries.enqueue_mapping(db, again)
    add_events(db, events)
    return count


def _put_on_map(db: sa.Connection, frame: PosedFrame, again: set[int]) -> Map:
    """Add to `again` the frames whose things it lets be triangulated."""
    things, old = views.things_seen_in(db, frame.id), views.views_in(db, frame.id)
    names = read_names(db, {each.concept_id for each in things})
    kinds = {each.id: names[each.concept_id].kinds for each in things}
    known = {(each.thing_id, each.box): each for each in old}
    depth = unpacked(frame.geometry.depth) if frame.geometry.depth else None
    seen, unmatched = list[View](), list[View]()
    for thing in things:
        if earlier := known.get((thing.id, thing.box)):
            position: Position | None = earlier.position
        elif frame.has_depth:
            position = None if depth is None else locate(thing.box, frame.geometry, depth)
        else:
            position = None if kinds[thing.id] & MOBILE else _triangulate(db, frame, thing, again)
        if position:
            seen.append(view := _view(frame, thing, position))
            if earlier:
                view.object_id, view.place_id = earlier.object_id, earlier.place_id
            if not (
                view.object_id or LIVING & (kinds[thing.id] | kinds.get(thing.part_of or 0, set()))
            ):
                unmatched.append(view)

    cells = cells_near(frame.geometry.origin, MAX_RANGE)
    cells = cells.union(
        *(cells_near(x.position.centre, min(1 + x.position.size, MAX_RANGE)) for x in seen)
    )
    its = Map(db, frame.geometry.map, cells)
    taken = {each.object_id for each in seen}
    free = [each for each in its.objects.values() if each.id not in taken]
    for view, found in zip(unmatched, match(unmatched, free), strict=True):
        view.object_id = found.id if found else None
    its.begin([each for each in unmatched if not each.object_id])
    same = {_facts(each) for each in old} & {_facts(each) for each in seen}
    its.replace_views(*([x for x in side if _facts(x) not in same] for side in (old, seen)))
    its.touch(absences.retime_absences(db, frame))
    error = pose_error(seen, [its.objects.get(each.object_id or 0) for each in seen])
    its.settle()
    its.merge_twins(each.object_id for each in unmatched if each.object_id)
    if depth is not None:
        _note_absences(db, its, frame, depth, error)
    its.merge_moved()
    return its


def _view(frame: PosedFrame, thing: SeenThing, position: Position) -> View:
    return View(
        *(thing.id, frame.id, frame.source, frame.seen_at, position, frame.geometry.origin),
        *(thing.box, thing.concept_id, thing.confidence, thing.verified_by, thing.looks),
    )


def _facts(view: View) -> tuple[object, ...]:
    said = view.concept_id, view.confidence, view.verified_by
    return view.thing_id, view.box, view.seen_at, view.object_id, *said


def _triangulate(
    db: sa.Connection, frame: PosedFrame, thing: SeenThing, again: set[int]
) -> Position | None:
    others = views.things_seen(db, geometries.track_neighbours(db, thing.id, RAYS))
    posed = geometries.read_geometries(db, [each.frame_id for each in others])
    posed = {i: each for i, each in posed.items() if each.map == frame.geometry.map}
    others = [each for each in others if each.frame_id in posed]
    if position := triangulate([(each.box, posed[each.frame_id]) for each in others]):
        placed = {thing.id, *views.positions_of(db, [each.id for each in others])}
        again |= {each.frame_id for each in others if each.id not in placed}
    return position


def _note_absences(
    db: sa.Connection, its: Map, frame: PosedFrame, depth: Doubles, error: Doubles
) -> None:
    """Something in its place cancels an absence, unless that is a new object."""
    shown = [each for each in its.objects.values() if each.last_seen >= frame.seen_at]
    empty, occupied = [], []
    for each in filter(lambda x: _is_awaited(x, frame), its.objects.values()):
        place = look_at(Position(*(x + error for x in each.position)), frame.geometry, depth)
        if place is Place.OCCUPIED and not any(has_replaced(new, each) for new in shown):
            occupied += [] if each.missing_since else [each.id]
        elif place is not Place.UNSEEN:
            empty.append(each.id)
    absences.cancel_absences(db, occupied, frame.seen_at)
    if empty:
        absences.add_absences(db, frame, empty)
        its.touch(empty)
        its.settle()


def _is_awaited(one: MapObject, frame: PosedFrame) -> bool:
    is_known = one.missing_since and one.missing_since <= frame.seen_at
    return one.is_listed and one.last_seen < frame.seen_at and not is_known
