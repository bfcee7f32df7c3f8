"""What has been told of a live source, and the events that each new frame or moment adds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from whatsit.domain.events import KEPT_FOR, Event, EventType, Watch
from whatsit.domain.shapes import Zone
from whatsit.scene.event_inputs import Detected, EventInput, SeenTrack
from whatsit.scene.presence import MIN_MISSES, Presence, Present

SETTLED_GRACE = timedelta(seconds=10)  # What stands still is counted through this long a flicker.
END_MARGIN_S = 3  # So that no track is called ended which the next frame could still go on with.


@dataclass
class ToldTrack:
    thing_id: int
    seen: Detected
    frame_id: int
    first_seen: datetime
    last_seen: datetime
    ends_at: datetime | None = None  # While it is lost.
    misses: int = 0
    loitered: list[str] = field(default_factory=list)


@dataclass
class LiveState:
    """It is a stored format. Its times are capture times, but for `live_at`."""

    frame_id: int = 0  # The latest that was told of.
    seen_at: datetime | None = None
    live_at: datetime | None = None  # When that frame was followed.
    is_offline: bool = False
    zones: dict[str, int] = field(default_factory=dict)  # Their ids.
    tracks: dict[int, ToldTrack] = field(default_factory=dict)
    present: dict[str, list[Present]] = field(default_factory=dict)  # For each receiver.


class EventStateMachine:
    """`events` collects what is new, each with the one receiver that it is for, or with None."""

    def __init__(
        self,
        source: str,
        state: LiveState,
        watches: Mapping[str, Watch],
        zones: Mapping[int, Zone],
    ) -> None:
        self._source, self._state = source, state
        self._loiter_s = {zone.name: zone.loiter for zone in zones.values()}
        # Nothing leaves a zone by its being moved or removed.
        state.zones, before = {zone.name: key for key, zone in zones.items()}, state.zones
        for name, _ in before.items() - state.zones.items():
            for told in state.tracks.values():
                told.seen.zones.pop(name, None)
        for each in state.present.values():
            each[:] = [present for present in each if present.zone in (None, *state.zones)]
        self._presences = {
            name: Presence(source, watch, state.present.get(name, []))
            for name, watch in watches.items()
            if watch.covers(source)
        }
        self.events: list[tuple[str | None, Event]] = []

    def state(self, now: datetime) -> LiveState:
        """What was present for a receiver that has gone is kept for as long as it might return."""
        for each in self._state.present.values():
            each[:] = [present for present in each if present.last_seen > now - KEPT_FOR]
        own = {name: [*each.present.values()] for name, each in self._presences.items()}
        self._state.present = {k: v for k, v in (self._state.present | own).items() if v}
        return self._state

    def see(self, look: EventInput, now: datetime) -> None:
        state = self._state
        self.let_go(min(look.finished_at, now))
        if state.seen_at and look.seen_at < state.seen_at and look.frame_id < state.frame_id:
            for name, presence in self._presences.items():
                self.events += [(name, event) for event in presence.see_late(look)]
            self._tell_crossings(look)
            return
        state.frame_id, state.seen_at = look.frame_id, look.seen_at
        known = {}
        for track_id, track in look.tracks.items():
            if told := self._follow(track_id, track, look):
                is_flickering = track.is_settled and look.seen_at - told.last_seen < SETTLED_GRACE
                known[track_id] = told.seen, told.misses < MIN_MISSES or is_flickering
        self._tell_crossings(look)
        for track_id in sorted(state.tracks.keys() - look.tracks.keys()):
            self._end(track_id)
        self._tell_loitering(look.seen_at)
        for name, presence in self._presences.items():
            self.events += [(name, event) for event in presence.see(look, known)]

    def let_go(self, now: datetime) -> None:
        """`now` is by the server's clock."""
        for name, presence in self._presences.items():
            for each in presence.present.values():  # The clock may have been set back.
                each.missed_since = each.missed_since and min(each.missed_since, now)
            self.events += [(name, event) for event in presence.let_go(now)]

    def stay_quiet(self, quiet: timedelta) -> None:
        """The change gate has seen nothing new for this long after the latest frame."""
        if self._state.seen_at:
            until = self._state.seen_at + quiet
            for track_id, told in list(self._state.tracks.items()):
                if told.ends_at and told.ends_at <= until:
                    self._end(track_id)
            self._tell_loitering(until)

    def next_deadline(self, now: datetime, quiet: timedelta) -> datetime | None:
        """Return when, by the server's clock, something is due even if no frame comes."""
        times = [told.ends_at for told in self._state.tracks.values() if told.ends_at]
        times += [at for *_, at in self._loitering_times()]
        waits = [at - (self._state.seen_at or at) - quiet for at in times]
        deadlines = [now + max(wait, timedelta(seconds=1)) for wait in waits]
        deadlines += [at for each in self._presences.values() for at in each.deadlines().values()]
        return min(deadlines, default=None)

    def set_offline(self, at: datetime, error: str | None) -> None:
        """Nothing has left for all that is known, so whatever is there afterwards appears anew."""
        if not self._state.is_offline:
            self._state.is_offline = True
            self._tell_source(EventType.OFFLINE, at, error)
            for presence in self._presences.values():
                for each in presence.present.values():
                    each.is_in_doubt = True

    def set_online(self, at: datetime) -> None:
        if self._state.is_offline:
            self._state.is_offline = False
            self._tell_source(EventType.ONLINE, at)

    def drop_tracks(self) -> None:
        """With no event, since they did not depart."""
        self._state.tracks = {}

    def rename_tracks(self, ids: Mapping[int, int]) -> None:
        """Late frames may have given them other ids. `ids` has each by its latest thing."""
        new = {old: ids.get(told.thing_id, old) for old, told in self._state.tracks.items()}
        self._state.tracks = {new[old]: told for old, told in self._state.tracks.items()}
        for presence in self._presences.values():
            for each in presence.present.values():
                each.tracks = [new.get(old, old) for old in each.tracks]

    def _follow(self, track_id: int, track: SeenTrack, look: EventInput) -> ToldTrack | None:
        if not (told := self._state.tracks.get(track_id)):
            if not track.seen:
                return None
            told = ToldTrack(
                track.thing_id, track.seen, look.frame_id, track.first_seen, look.seen_at
            )
            self._state.tracks[track_id] = told
            self._tell(EventType.TRACK_STARTED, track_id, told.first_seen, caption=look.caption)
        if track.seen:
            track.seen.zones, told.seen = told.seen.zones, track.seen
            told.thing_id, told.frame_id, told.last_seen = (
                track.thing_id,
                look.frame_id,
                look.seen_at,
            )
        if track.is_there:
            told.misses, told.ends_at = 0, None
        else:
            patience = timedelta(seconds=track.patience_s + END_MARGIN_S)
            ends_at = look.seen_at + patience
            told.misses, told.ends_at = told.misses + 1, min(told.ends_at or ends_at, ends_at)
        if track.zones != told.seen.zones:
            self._move(track_id, track.zones, track.exits)
        return told

    def _end(self, track_id: int) -> None:
        self._move(track_id, {}, {})
        self._tell(EventType.TRACK_ENDED, track_id, self._state.tracks[track_id].last_seen)
        del self._state.tracks[track_id]

    def _move(
        self, track_id: int, zones: dict[str, datetime], exits: Mapping[str, datetime]
    ) -> None:
        told = self._state.tracks[track_id]
        old, told.seen.zones = told.seen.zones, zones
        told.loitered = [zone for zone in told.loitered if zone in zones]
        for zone in sorted(old.keys() - zones.keys()):
            at = max(exits.get(zone, told.last_seen), old[zone])
            dwell_s = round((at - old[zone]).total_seconds(), 3)
            self._tell(EventType.EXITED, track_id, at, zone=zone, dwell_s=dwell_s)
        for zone in sorted(zones.keys() - old.keys()):
            self._tell(EventType.ENTERED, track_id, zones[zone], zone=zone)

    def _tell_crossings(self, look: EventInput) -> None:
        for each in look.crossings:
            told = self._state.tracks.get(each.track_id)
            fields = self._fields_of(told) if told else {"frame_id": look.frame_id}
            event = Event(event=EventType.CROSSED, source=self._source, **fields | vars(each))
            self.events.append((None, event))

    def _loitering_times(self) -> list[tuple[int, str, datetime]]:
        return [
            (track_id, zone, entered_at + timedelta(seconds=self._loiter_s[zone]))
            for track_id, told in self._state.tracks.items()
            for zone, entered_at in told.seen.zones.items()
            if zone not in told.loitered and not told.misses
        ]

    def _tell_loitering(self, until: datetime) -> None:
        for track_id, zone, at in self._loitering_times():
            if at <= until:
                self._state.tracks[track_id].loitered.append(zone)
                self._tell(
                    EventType.LOITERING, track_id, at, zone=zone, dwell_s=self._loiter_s[zone]
                )

    def _tell(self, what: EventType, track_id: int, at: datetime, **more: Any) -> None:
        fields = self._fields_of(self._state.tracks[track_id]) | more
        event = Event(event=what, source=self._source, at=at, track_id=track_id, **fields)
        self.events.append((None, event))

    @staticmethod
    def _fields_of(told: ToldTrack) -> dict[str, Any]:
        return {
            "label": told.seen.label,
            "kinds": told.seen.kinds,
            "confidence": round(told.seen.confidence, 3),
            "box": told.seen.box,
            "frame_id": told.frame_id,
            "first_seen": told.first_seen,
            "last_seen": told.last_seen,
        }

    def _tell_source(self, what: EventType, at: datetime, error: str | None = None) -> None:
        event = Event(
            event=what, source=self._source, at=at, last_seen=self._state.seen_at, error=error
        )
        self.events.append((None, event))
