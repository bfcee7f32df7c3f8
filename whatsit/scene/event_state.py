"""The events that each frame or timer of a live source gives rise to."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from whatsit.domain.clocks import FRESH_FOR
from whatsit.domain.events import KEPT_FOR, Event, EventType, Watch
from whatsit.domain.shapes import Zone
from whatsit.scene.attribute_events import Fields, new_texts, questions_due, update_questions
from whatsit.scene.event_inputs import EventInput, SeenTrack
from whatsit.scene.live_state import LiveState, TrackState
from whatsit.scene.presence import MIN_MISSES, Presence

SETTLED_GRACE = timedelta(seconds=10)  # A stationary track still counts when missed for this long.
END_MARGIN_S = 3  # So that no track is reported as ended while the tracker could still match it.
LATE_PAUSE = timedelta(seconds=5)  # With no late frame for so long, the tracks of those are told.
MAX_LATE = timedelta(minutes=1)  # If only earlier frames arrive for longer, the clock was set back.


class EventStateMachine:
    """`events` collects what is new, each with the one receiver that it is for, or with None."""

    def __init__(
        self, source: str, state: LiveState, watches: Mapping[str, Watch], zones: Mapping[int, Zone]
    ) -> None:
        self._source, self._state = source, state
        self._loiter_s = {zone.name: zone.loiter for zone in zones.values()}
        # Moving or removing a zone emits no exit from it.
        state.zones, before = {zone.name: key for key, zone in zones.items()}, state.zones
        for name, _ in before.items() - state.zones.items():
            for track in state.tracks.values():
                track.seen.zones.pop(name, None)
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
        recent = (self._state.seen_at or now) - FRESH_FOR
        self._state.ended = {i: x for i, x in self._state.ended.items() if x.last_seen > recent}
        own = {name: [*each.present.values()] for name, each in self._presences.items()}
        self._state.present = {k: v for k, v in (self._state.present | own).items() if v}
        return self._state

    def update(self, frame: EventInput, now: datetime) -> None:
        state = self._state
        self.expire(min(frame.finished_at, now))
        if self._is_late(frame):
            self._update_late(frame, now)
            return
        self._emit_each(EventType.ANSWERED, update_questions(state, frame))
        state.frame_id, state.seen_at = frame.frame_id, frame.seen_at
        state.received_at, state.finished_at = frame.received_at, frame.finished_at
        known = {}
        for track_id, new in frame.tracks.items():
            if track := self._update_track(track_id, new, frame):
                is_flickering = new.is_settled and frame.seen_at - track.last_seen < SETTLED_GRACE
                known[track_id] = track.seen, track.misses < MIN_MISSES or is_flickering
        self._emit_each(EventType.READ, new_texts(state, frame))
        self._emit_crossings(frame)
        for track_id in sorted(state.tracks.keys() - frame.tracks.keys()):
            self._end(track_id)
        self._emit_loitering(frame.seen_at)
        for name, presence in self._presences.items():
            self.events += [(name, event) for event in presence.update(frame, known)]

    def expire(self, now: datetime) -> None:
        """Emit what is due by the server's clock: the tracks of late frames, and `left`."""
        if any(at <= now for at in self._late_deadlines()):
            for track_id, track in sorted(self._state.untold.items()):
                zones, track.seen.zones = track.seen.zones, {}
                self._start(track_id, track)
                self._move(track_id, zones, {})
            self._state.late_span = None
        for name, presence in self._presences.items():
            self.events += [(name, event) for event in presence.expire(now)]

    def stay_quiet(self, quiet: timedelta) -> None:
        """The change gate has seen nothing new for this long after the latest frame."""
        if self._state.seen_at:
            until = self._state.seen_at + quiet
            for track_id, track in list(self._state.tracks.items()):
                if track.ends_at and track.ends_at <= until:
                    self._end(track_id)
            self._emit_loitering(until)

    def stay_idle(self, now: datetime) -> None:
        """No frame waits, so the answers of the latest have lasted until now."""
        if (seen_at := self._state.seen_at) and (finished_at := self._state.finished_at):
            self._emit_each(
                EventType.ANSWERED, questions_due(self._state, seen_at + (now - finished_at))
            )

    def next_deadline(self, now: datetime, quiet: timedelta) -> datetime | None:
        """Return when, by the server's clock, something is due even if no frame comes."""
        times = [track.ends_at for track in self._state.tracks.values() if track.ends_at]
        times += [at for *_, at in self._loitering_times()]
        waits = [at - (self._state.seen_at or at) - quiet for at in times]
        deadlines = [now + max(wait, timedelta(seconds=1)) for wait in waits]
        deadlines += [at for each in self._presences.values() for at in each.deadlines().values()]
        if (seen_at := self._state.seen_at) and (finished_at := self._state.finished_at):
            dues = filter(None, (each.state.due for each in self._state.questions.values()))
            deadlines += [finished_at + (due - seen_at) for due in dues]
        return min(deadlines + self._late_deadlines(), default=None)

    def set_offline(self, at: datetime, error: str | None) -> None:
        """Nothing is known to have left, so no `left` is emitted. It all appears anew later."""
        if not self._state.is_offline:
            self._state.is_offline = True
            self._emit(EventType.OFFLINE, at=at, last_seen=self._state.seen_at, error=error)
            for presence in self._presences.values():
                for each in presence.present.values():
                    each.is_in_doubt = True

    def set_online(self, at: datetime) -> None:
        if self._state.is_offline:
            self._state.is_offline = False
            self._emit(EventType.ONLINE, at=at, last_seen=self._state.seen_at)

    def latest_things(self) -> list[int]:
        groups = self._state.tracks, self._state.ended, self._state.untold
        return [track.thing_id for group in groups for track in group.values()]

    def rename_tracks(self, ids: Mapping[int, int]) -> None:
        """Late frames may give tracks other ids, or join them. `ids` are by `latest_things`."""
        state = self._state
        new = {old: ids.get(track.thing_id, old) for old, track in _by_age(state.tracks)}
        for old in sorted(new.keys() - {*{i: old for old, i in new.items()}.values()}):
            self._end(old)
        state.tracks, state.ended, untold = (
            {ids.get(track.thing_id, old): track for old, track in _by_age(group)}
            for group in (state.tracks, state.ended, state.untold)
        )
        state.untold = {i: x for i, x in untold.items() if not self._is_told(i)}
        for presence in self._presences.values():
            for each in presence.present.values():
                each.tracks = [new.get(old, old) for old in each.tracks]

    def _is_late(self, frame: EventInput) -> bool:
        seen_at, received_at = self._state.seen_at, self._state.received_at or frame.received_at
        is_earlier = seen_at is not None and frame.seen_at < seen_at
        return is_earlier and frame.received_at < received_at + MAX_LATE

    def _update_late(self, frame: EventInput, now: datetime) -> None:
        """It ends nothing. Its new tracks wait, since further late frames may join them."""
        state, at = self._state, frame.seen_at
        for name, presence in self._presences.items():
            self.events += [(name, event) for event in presence.update_late(frame)]
        self._emit_each(EventType.READ, new_texts(state, frame))
        self._emit_crossings(frame)
        for track_id, new in frame.tracks.items():
            old = state.untold.get(track_id)
            if new.seen and not self._is_told(track_id) and not (old and old.last_seen > at):
                new.seen.zones = new.zones
                ends_at = at + timedelta(seconds=new.patience_s + END_MARGIN_S)
                state.untold[track_id] = TrackState(
                    new.thing_id, new.seen, frame.frame_id, new.first_seen, at, ends_at, MIN_MISSES
                )
        if state.untold:
            state.late_span = state.late_span[0] if state.late_span else now, now

    def _late_deadlines(self) -> list[datetime]:
        span = self._state.late_span
        return [span[0] + MAX_LATE, span[1] + LATE_PAUSE] if span else []

    def _is_told(self, track_id: int) -> bool:
        return track_id in self._state.tracks or track_id in self._state.ended

    def _start(self, track_id: int, track: TrackState, caption: str | None = None) -> None:
        self._state.untold.pop(track_id, None)
        self._state.tracks[track_id] = track
        track.has_ended = bool(self._state.ended.pop(track_id, None))
        if not track.has_ended:
            self._emit(EventType.TRACK_STARTED, track_id, at=track.first_seen, caption=caption)

    def _update_track(self, track_id: int, new: SeenTrack, frame: EventInput) -> TrackState | None:
        frame_id, at = frame.frame_id, frame.seen_at
        if not (track := self._state.tracks.get(track_id)):
            if not new.seen:
                return None
            track = TrackState(new.thing_id, new.seen, frame_id, new.first_seen, at)
            track.texts = new.texts
            self._start(track_id, track, frame.caption)
        if new.seen:
            new.seen.zones, track.seen = track.seen.zones, new.seen
            track.thing_id, track.frame_id, track.last_seen = new.thing_id, frame_id, at
        if new.is_there:
            track.misses, track.ends_at = 0, None
        else:
            ends_at = at + timedelta(seconds=new.patience_s + END_MARGIN_S)
            track.misses, track.ends_at = track.misses + 1, min(track.ends_at or ends_at, ends_at)
        before, track.answers, track.texts = track.answers, track.answers | new.answers, new.texts
        for question, answer in sorted(new.answers.items() - before.items()):
            news = {"question": question, "answer": answer, "previous": before.get(question)}
            self._emit(EventType.ANSWERED, track_id, at=at, **news)
        self._move(track_id, new.zones, new.exits)
        return track

    def _end(self, track_id: int) -> None:
        self._move(track_id, {}, {})
        if not (track := self._state.tracks[track_id]).has_ended:
            self._emit(EventType.TRACK_ENDED, track_id, at=track.last_seen)
        self._state.ended[track_id] = self._state.tracks.pop(track_id)

    def _move(
        self, track_id: int, zones: dict[str, datetime], exits: Mapping[str, datetime]
    ) -> None:
        track = self._state.tracks[track_id]
        old, track.seen.zones = track.seen.zones, zones
        track.loitered = [zone for zone in track.loitered if zone in zones]
        for zone in sorted(old.keys() - zones.keys()):
            at = max(exits.get(zone, track.last_seen), old[zone])
            dwell_s = round((at - old[zone]).total_seconds(), 3)
            self._emit(EventType.EXITED, track_id, at=at, zone=zone, dwell_s=dwell_s)
        for zone in sorted(zones.keys() - old.keys()):
            self._emit(EventType.ENTERED, track_id, at=zones[zone], zone=zone)

    def _emit_crossings(self, frame: EventInput) -> None:
        for each in frame.crossings:
            own = {} if each.track_id in self._state.tracks else {"frame_id": frame.frame_id}
            self._emit(EventType.CROSSED, **vars(each), **own)

    def _loitering_times(self) -> list[tuple[int, str, datetime]]:
        return [
            (track_id, zone, entered_at + timedelta(seconds=self._loiter_s[zone]))
            for track_id, track in self._state.tracks.items()
            for zone, entered_at in track.seen.zones.items()
            if zone not in track.loitered and not track.misses
        ]

    def _emit_loitering(self, until: datetime) -> None:
        for track_id, zone, at in self._loitering_times():
            if at <= until:
                self._state.tracks[track_id].loitered.append(zone)
                dwell_s = self._loiter_s[zone]
                self._emit(EventType.LOITERING, track_id, at=at, zone=zone, dwell_s=dwell_s)

    def _emit_each(self, what: EventType, news: list[Fields]) -> None:
        for fields in news:
            self._emit(what, **fields)

    def _emit(self, what: EventType, track_id: int | None = None, **fields: Any) -> None:
        """Add an event for every receiver. A known track supplies the fields that are not given."""
        if track_id in self._state.tracks:
            track = self._state.tracks[track_id]
            confidence = round(track.seen.confidence, 3)
            fields = vars(track) | vars(track.seen) | {"confidence": confidence} | fields
        event = Event(event=what, source=self._source, track_id=track_id, **fields)
        self.events.append((None, event))


def _by_age(tracks: Mapping[int, TrackState]) -> list[tuple[int, TrackState]]:
    """The one that was seen last comes last."""
    return sorted(tracks.items(), key=lambda item: item[1].last_seen)
