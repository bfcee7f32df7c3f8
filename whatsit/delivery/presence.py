"""What is in front of each camera, kept steady enough to ring a bell with."""

from collections.abc import Collection, Iterable, Iterator
from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel

from whatsit.delivery.rule import Rule
from whatsit.domain.clocks import MAX_AHEAD
from whatsit.domain.frames import Box
from whatsit.storage.operations.alerts import Look, Name

MIN_MISSES = 2  # One frame without a thing may only be named wrongly.

Event = dict[str, Any]


class Thing(BaseModel):
    """It is stored between runs."""

    source: str
    label: str
    confidence: float
    caption: str | None
    frame_id: int
    box: Box | None
    first_seen: datetime
    last_seen: datetime
    misses: int = 0
    missed_since: datetime | None = None  # By the server's clock.

    def event(self, what: str) -> Event:
        return {"event": what} | self.model_dump(mode="json", exclude={"misses", "missed_since"})


class Presence:
    def __init__(self, rule: Rule, stored: Iterable[Any] = ()) -> None:
        self._rule = rule
        self._things = {(t.source, t.label): t for t in map(Thing.model_validate, stored)}

    def stored(self) -> list[Any]:
        return [thing.model_dump(mode="json") for thing in self._things.values()]

    def distrust_future(self, now: datetime) -> None:
        """A time from a clock that was ahead would keep a thing here until that time came."""
        for thing in self._things.values():
            thing.last_seen = now if thing.last_seen > now + MAX_AHEAD else thing.last_seen
            thing.missed_since = thing.missed_since and min(thing.missed_since, now)

    def see(self, look: Look) -> list[Event]:
        """Return what has appeared."""
        names = {name.label: name for name in self._steadied(look)}
        for thing in self._things.values():
            if thing.source == look.source and look.seen_at > thing.last_seen:
                if name := names.get(thing.label):
                    self._things[look.source, name.label] = _thing(look, name, thing.first_seen)
                elif _could_show(look, thing):
                    thing.misses += 1
                    thing.missed_since = thing.missed_since or look.finished_at
        new = [
            _thing(look, name, look.seen_at)
            for name in names.values()
            if (look.source, name.label) not in self._things
            and name.confidence >= self._rule.confidence
            and self._rule.covers(look.source, name.label, name.kinds)
        ]
        self._things |= {(thing.source, thing.label): thing for thing in new}
        return [thing.event("appeared") for thing in new]

    def let_go(self, now: datetime, silent: Collection[str]) -> list[Event]:
        """Return what has left. Nothing stays in front of a source that has gone `silent`."""
        gone = [
            key
            for key, thing in self._things.items()
            if thing.source in silent
            or (
                thing.misses >= MIN_MISSES
                and (now - (thing.missed_since or now)).total_seconds() >= self._rule.patience
            )
        ]
        return [self._things.pop(key).event("left") for key in gone]

    def _steadied(self, look: Look) -> Iterator[Name]:
        """The gate keeps a still thing's box exactly, so that box is that thing in any light."""
        here = {t.box: t.label for t in self._things.values() if t.source == look.source and t.box}
        for name in look.names:
            is_known = look.is_tracked and name.box in here and name is look.names[0]
            yield name._replace(label=here[name.box]) if is_known and name.box else name


def _thing(look: Look, name: Name, first_seen: datetime) -> Thing:
    return Thing(
        source=look.source,
        label=name.label,
        confidence=round(name.confidence, 3),
        caption=look.caption,
        frame_id=look.frame_id,
        box=name.box,
        first_seen=first_seen.astimezone(UTC),
        last_seen=look.seen_at.astimezone(UTC),
    )


def _could_show(look: Look, thing: Thing) -> bool:
    """A frame with a box is named from inside it, and says nothing of a parcel beside it."""
    box = look.names[0].box
    return not box or not thing.box or box.overlaps(thing.box)
