"""The events for what a frame has changed on its map.

Such a change is still true when its frame comes late, so backfill raises them too.
"""

from collections.abc import Iterator, Mapping

import sqlalchemy as sa

from whatsit.domain.events import Event, EventType, Watch
from whatsit.scene.objects import MapObject
from whatsit.services.objects.map import Map
from whatsit.storage.events.receivers import read_receivers
from whatsit.storage.labels.concepts import read_names
from whatsit.storage.objects.geometries import PosedFrame
from whatsit.storage.objects.zones import zones_at

Addressed = tuple[str | None, Event]  # With the only receiver that it is for, if any.


def events_of(db: sa.Connection, its: Map, frame: PosedFrame) -> list[Addressed]:
    pairs = ((its.before[each.id], each) for each in its.objects.values())
    if not (changes := [(old, new, kind) for old, new in pairs if (kind := _change(old, new))]):
        return []
    names = read_names(db, {new.concept_id for _, new, _ in changes})
    watches = {name: each.watch for name, each in read_receivers(db).items()}
    events: list[Addressed] = []
    for old, new, kind in changes:
        was, now = (zones_at(db, its.name, each.position.centre) for each in (old, new))
        has_moved = kind is EventType.OBJECT_MOVED
        event = Event(
            event=kind,
            source=frame.source,
            at=new.missing_since or frame.seen_at,
            label=names[new.concept_id].label,
            kinds=sorted(names[new.concept_id].kinds),
            confidence=new.confidence,
            frame_id=frame.id,
            first_seen=new.first_seen,
            last_seen=new.last_seen,
            zone=next(iter(now), None),
            object_id=new.id,
            map=its.name,
            position=new.position.centre.round(3).tolist(),
            moved_from=old.position.centre.round(3).tolist() if has_moved else None,
        )
        stood_in, stands_in = was if _is_there(old) else [], now if _is_there(new) else []
        events += [(None, event), *_for_zones(event, stood_in, stands_in, watches)]
    return events


def _change(old: MapObject, new: MapObject) -> EventType | None:
    if not new.is_listed:
        return None
    if not old.is_listed:
        return EventType.OBJECT_NEW
    if new.moved_at and new.moved_at > old.arrived_at:
        return EventType.OBJECT_MOVED
    if bool(new.missing_since) != bool(old.missing_since):
        return EventType.OBJECT_MISSING if new.missing_since else EventType.OBJECT_FOUND
    return None


def _is_there(one: MapObject) -> bool:
    return one.is_listed and not one.missing_since


def _for_zones(
    event: Event, stood_in: list[str], stands_in: list[str], watches: Mapping[str, Watch]
) -> Iterator[Addressed]:
    """A rule for a zone on the map gets `appeared` and `left`, as for one on a picture."""
    for receiver, watch in watches.items():
        if not (asked := watch.asked_for(event.label or "", event.kinds)):
            continue
        zones = [each for each in dict.fromkeys(stands_in + stood_in) if each in watch.zone]
        if zones and not watch.wants(event):
            copy = event.model_copy(update={"zone": zones[0]})
            yield from [(receiver, copy)] if watch.wants(copy) else ()
        for zone in (each for each in zones if (each in stands_in) != (each in stood_in)):
            kind = asked[0] if asked[0] in watch.kind else None
            presence = EventType.APPEARED if zone in stands_in else EventType.LEFT
            copy = event.model_copy(update={"event": presence, "zone": zone, "kind": kind})
            yield from [(receiver, copy)] if watch.wants(copy) else ()
