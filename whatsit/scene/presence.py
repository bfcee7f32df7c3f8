"""Whether what a watch asks for is in front of a camera, debounced into `appeared` and `left`."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from whatsit.domain.events import Event, EventType, Watch
from whatsit.domain.frames import Box
from whatsit.scene.event_inputs import Detected, EventInput

MIN_MISSES = 2  # A single miss may be only a wrong label.

Topic = tuple[str, str | None]  # A label or a kind, and a zone.


@dataclass
class Present:
    """It is a stored format."""

    label: str
    kinds: list[str]
    confidence: float
    caption: str | None
    frame_id: int
    box: Box | None
    first_seen: datetime
    last_seen: datetime
    asked_for: str | None = None  # If not given, whatever the watch makes of the label.
    zone: str | None = None
    count: int = 1
    tracks: list[int] = field(default_factory=list)  # They stay, whatever they are named later.
    is_of_things: bool = False  # And not only of frames' subjects.
    misses: int = 0
    missed_since: datetime | None = None  # By the server's clock.
    is_in_doubt: bool = False  # Its source has been offline since.


@dataclass
class _Evidence:
    shown: list[Detected] = field(default_factory=list)
    tracks: list[int] = field(default_factory=list)
    count: int = 0
    is_there: bool = False


class Presence:
    def __init__(self, source: str, watch: Watch, stored: list[Present]) -> None:
        self._source, self._watch = source, watch
        # The watch may have changed. What it no longer asks for is dropped, with no `left`.
        self.present: dict[Topic, Present] = {
            (name, each.zone): replace(each, asked_for=name)
            for each in stored
            for name in watch.asked_for(each.label, each.kinds)
            if each.asked_for in (name, None) and each.zone in watch.places_among([each.zone or ""])
        }

    def update(self, frame: EventInput, known: Mapping[int, tuple[Detected, bool]]) -> list[Event]:
        """Return what has appeared. `known` has each track's latest view, and whether it counts."""
        evidence = self._evidence(frame, known)
        for topic, each in self.present.items():
            found = evidence.get(topic, _Evidence())
            each.tracks, each.count = found.tracks, found.count or min(each.count, 1)
            if found.is_there or self._is_standing(each, frame):
                each.misses, each.missed_since = 0, None
            elif _could_show(frame, each):
                each.misses += 1
                each.missed_since = each.missed_since or frame.finished_at
        events = []
        for topic, found in evidence.items():
            if found.shown and self._store(topic, found, frame):
                events.append(self._event(EventType.APPEARED, self.present[topic], frame.seen_at))
        return events

    def update_late(self, frame: EventInput) -> list[Event]:
        """A frame that finished after later ones can only add what they did not show."""
        evidence = self._evidence(replace(frame, tracks={}), {})
        new = [t for t in evidence if t not in self.present and self._store(t, evidence[t], frame)]
        return [self._event(EventType.APPEARED, self.present[t], frame.seen_at) for t in new]

    def expire(self, now: datetime) -> list[Event]:
        """Return what has left."""
        for each in self.present.values():  # The clock may have been set back.
            each.missed_since = each.missed_since and min(each.missed_since, now)
        gone = [topic for topic, at in self.deadlines().items() if at <= now]
        events = []
        for each in map(self.present.pop, gone):
            each.count = 0
            events.append(self._event(EventType.LEFT, each, each.last_seen))
        return events

    def deadlines(self) -> dict[Topic, datetime]:
        return {
            topic: each.missed_since + timedelta(seconds=self._watch.patience)
            for topic, each in self.present.items()
            if each.missed_since and each.misses >= MIN_MISSES
        }

    def _evidence(
        self, frame: EventInput, known: Mapping[int, tuple[Detected, bool]]
    ) -> dict[Topic, _Evidence]:
        evidence: dict[Topic, _Evidence] = defaultdict(_Evidence)
        for track_id, (seen, counts) in known.items():
            for topic in self._topics(seen, track_id):
                found, track = evidence[topic], frame.tracks[track_id]
                found.shown += [seen] if track.seen else []
                found.tracks.append(track_id)
                found.count += counts
                found.is_there |= track.is_there
        for seen in frame.lone:
            for topic in self._topics(seen):
                evidence[topic].shown.append(seen)
                evidence[topic].count += 1
                evidence[topic].is_there = True
        if frame.subject and not self._is_duplicate(frame.subject, frame):
            for topic in self._topics(frame.subject):
                evidence[topic].shown = evidence[topic].shown or [frame.subject]
                evidence[topic].is_there = True
        return evidence

    def _topics(self, seen: Detected, track_id: int | None = None) -> Iterator[Topic]:
        kept = [topic for topic, each in self.present.items() if track_id in each.tracks]
        own = self._watch.asked_for(seen.label, seen.kinds)
        for place in self._watch.places_among(seen.zones):
            yield from (stays := [(name, zone) for name, zone in kept if zone == place])
            for name in () if stays and self._watch.is_open else own:
                is_sure = seen.confidence >= self._watch.confidence
                if (name, place) not in stays and (is_sure or (name, place) in self.present):
                    yield name, place

    def _is_duplicate(self, subject: Detected, frame: EventInput) -> bool:
        """The subject may be a thing under another name, or a standing one in new light."""
        if any(
            self._is_standing(each, frame) and each.label != subject.label
            for each in self.present.values()
        ):
            return True
        things = [*frame.lone, *(track.seen for track in frame.tracks.values() if track.seen)]
        return self._watch.is_open and any({*subject.kinds} & {*each.kinds} for each in things)

    @staticmethod
    def _is_standing(each: Present, frame: EventInput) -> bool:
        return bool(frame.is_gated and frame.subject and each.box and frame.subject.box == each.box)

    def _store(self, topic: Topic, found: _Evidence, frame: EventInput) -> bool:
        """Store its most confident detection, and return whether it has just appeared."""
        old, best = self.present.get(topic), max(found.shown, key=lambda seen: seen.confidence)
        is_new, named = not old or old.is_in_doubt, old or best  # It keeps its first label.
        self.present[topic] = Present(
            label=named.label,
            kinds=named.kinds,
            confidence=round(best.confidence, 3),
            caption=frame.caption,
            frame_id=frame.frame_id,
            box=best.box,
            first_seen=old.first_seen if old and not is_new else frame.seen_at,
            last_seen=frame.seen_at,
            asked_for=topic[0],
            zone=topic[1],
            count=max(found.count, 1),
            tracks=found.tracks,
            is_of_things=best is not frame.subject
            or bool(old and old.is_of_things and best.box != old.box),
        )
        return is_new

    def _event(self, what: EventType, each: Present, at: datetime) -> Event:
        kind = each.asked_for if each.asked_for in self._watch.kind else None
        return Event(event=what, source=self._source, at=at, kind=kind, **vars(each))


def _could_show(frame: EventInput, each: Present) -> bool:
    """A frame's subject is named from inside its box, and says nothing of a parcel beside it."""
    box = frame.subject and frame.subject.box
    return each.is_of_things or not box or not each.box or box.overlaps(each.box)
