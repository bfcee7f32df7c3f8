"""Some of a map's objects, as one transaction changes them. It holds the map's lock."""

from collections.abc import Collection, Iterable, Sequence
from copy import copy

import sqlalchemy as sa

from whatsit.scene.absence import MAX_RANGE, MIN_ABSENCES
from whatsit.scene.cells import cells_near
from whatsit.scene.object_matching import are_seen_together, could_have_moved, twins_of
from whatsit.scene.objects import MapObject, View
from whatsit.storage.labels.concepts import read_names
from whatsit.storage.objects import absences, objects, views
from whatsit.storage.objects.geometries import latest_in

LOOKED_AT_AGAIN = 64  # Of the later frames near an object that a late frame has shown.


class Map:
    def __init__(self, db: sa.Connection, name: str, cells: Collection[int] = ()) -> None:
        self._db, self.name = db, name
        self.objects: dict[int, MapObject] = {}
        self.before: dict[int, MapObject] = {}  # As they were read.
        self._changed: set[int] = set()
        self._latest: dict[int, list[View]] = {}
        self._hold(objects.objects_in(db, name, cells) if cells else [])

    def touch(self, ids: Iterable[int | None]) -> None:
        """Have these objects worked out again."""
        wanted = {*filter(None, ids)}
        self._hold(objects.read_objects(self._db, wanted - self.objects.keys()))
        self._changed |= wanted & self.objects.keys()

    def begin(self, new: Sequence[View]) -> None:
        """Give each an object of its own."""
        objects.add_objects(self._db, self.name, begun := [*map(MapObject.begun_by, new)])
        self._hold(begun)
        for view, each in zip(new, begun, strict=True):
            view.object_id = each.id

    def replace_views(self, old: Sequence[View], new: Sequence[View]) -> None:
        self.touch(each.object_id for each in (*old, *new))
        for view in (each for each in new if each.object_id):
            (its := self.objects[view.object_id or 0]).add(view)
            view.place_id = view.place_id or its.place_id
        views.delete_views(self._db, old)
        views.add_views(self._db, self.name, new)
        staying = {(each.thing_id, each.object_id) for each in new}
        for view in (each for each in old if each.object_id):
            its = self.objects[view.object_id or 0]
            its.remove(view, is_for_good=(view.thing_id, its.id) not in staying)
            if view.seen_at <= its.arrived_at:
                its.moved_at = views.moved_at(self._db, its.id, its.place_id)
            if view.seen_at <= its.first_seen:
                its.first_seen = views.first_seen(self._db, its.id) or its.first_seen

    def settle(self) -> None:
        """Work out each touched object's place, its name and whether it is missing."""
        ids = sorted(self._changed)
        self._latest |= zip(ids, views.latest_views(self._db, ids), strict=True)
        self._drop([each for each in ids if not self._latest[each]])
        changed = [self.objects[each] for each in ids if self._latest[each]]
        names = read_names(self._db, {concept for each in changed for concept in each.votes})
        for each in changed:
            verified = views.latest_verified(self._db, each.id) if each.is_verified else None
            if (place_id := self._latest[each.id][0].place_id) != each.place_id:
                each.moved_at = views.moved_at(self._db, each.id, place_id)
            each.settle(self._latest[each.id], names, verified)
        absent = absences.absences_since(self._db, {each.id: each.last_seen for each in changed})
        for each in changed:
            times = absent[each.id]
            each.missing_since = times[0] if len(times) >= MIN_ABSENCES else None
        objects.write_objects(self._db, self.name, changed)
        self._changed = set()

    def merge_twins(self, ids: Iterable[int]) -> None:
        """Parts of one object may have been taken for several, until a view bridged them."""
        for object_id in ids:
            one = self.objects.get(object_id)
            for other in twins_of(one, [*self.objects.values()]) if one else ():
                assert one
                if not are_seen_together(self._latest_of(one), self._latest_of(other)):
                    self._merge(one, other, has_moved=False)
                    break

    def merge_moved(self) -> None:
        """One that is missing has moved, if just one like it has turned up since."""
        for each in [*self.objects.values()]:
            old = self.before[each.id]
            if each.id not in self.objects or not each.is_listed:
                continue
            if each.missing_since and not old.missing_since:
                arrivals = objects.latest_arrivals(self._db, self.name, each.last_seen)
                pairs = [(each, found) for found in arrivals if not found.missing_since]
            elif not old.is_listed:
                pairs = [(gone, each) for gone in objects.latest_missing(self._db, self.name)]
            else:
                continue
            if len(pairs := [pair for pair in pairs if could_have_moved(*pair)]) == 1:
                self._hold(x for x in pairs[0] if x.id not in self.objects)
                self._merge(*(self.objects[x.id] for x in pairs[0]), has_moved=True)

    def later_frames(self) -> set[int]:
        """Return those that were put on the map before they could be asked about an object."""
        found = set[int]()
        for each in (x for x in self.objects.values() if x.is_listed):
            if not (old := self.before[each.id]).is_listed or each.last_seen < old.last_seen:
                cells = cells_near(each.position.centre, MAX_RANGE / 2)
                found.update(latest_in(self._db, self.name, cells, each.last_seen, LOOKED_AT_AGAIN))
        return found

    def _merge(self, *pair: MapObject, has_moved: bool) -> None:
        """The id that people have seen for longer stays."""
        kept, lost = sorted(pair, key=lambda each: (not self.before[each.id].is_listed, each.id))
        kept.absorb(lost)
        views.hand_over_views(self._db, lost, kept, has_moved=has_moved)
        if has_moved or kept.moved_at or lost.moved_at:
            kept.moved_at = views.moved_at(self._db, kept.id, kept.place_id)
        self._drop([lost.id])
        self.touch([kept.id])
        self.settle()

    def _latest_of(self, one: MapObject) -> list[View]:
        if one.id not in self._latest:
            (self._latest[one.id],) = views.latest_views(self._db, [one.id])
        return self._latest[one.id]

    def _hold(self, read: Iterable[MapObject]) -> None:
        for each in read:
            self.objects[each.id], self.before[each.id] = each, copy(each)

    def _drop(self, ids: Collection[int]) -> None:
        objects.delete_objects(self._db, ids)
        for object_id in ids:
            del self.objects[object_id]
