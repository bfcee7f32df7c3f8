"""Live sources' events, within one transaction of the tracker."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from whatsit.domain.clocks import is_silent
from whatsit.domain.events import USUAL_KINDS, Event, Watch
from whatsit.domain.shapes import Shape, Zone
from whatsit.scene.event_inputs import EventInput
from whatsit.scene.event_state import EventStateMachine
from whatsit.scene.live_state import LiveState
from whatsit.scene.sightings import BEFORE_ALL
from whatsit.storage.events.live import MAX_SLEEP, read_live_states, write_live_states
from whatsit.storage.events.outbox import add_events
from whatsit.storage.events.receivers import read_receivers
from whatsit.storage.tracks.summaries import set_open

ANYONE = "anyone"  # In place of a receiver, for those who follow events over HTTP.
FAULT_S = 20  # A source whose reader has failed for this long is offline, whatever its gap.


class EventWriter:
    def __init__(
        self,
        about: sa.Row[*tuple[Any, ...]],
        stored: LiveState | None,
        watches: Mapping[str, Watch],
        shapes: Mapping[int, Shape],
        since: datetime,
        now: datetime,
    ) -> None:
        """`about` is the source's row. It is not called silent for any time before `since`."""
        self._about, self._watches, self._since, self.now = about, watches, since, now
        self._is_live, state = stored is not None, stored or LiveState()
        self.emitted_to = state.seen_at or BEFORE_ALL[0], state.frame_id
        self._state, self.was_open = state, set(state.tracks)
        self.finished: tuple[LiveState, datetime | None] | None = None  # With when it wakes.
        zones = {key: each for key, each in shapes.items() if isinstance(each, Zone)}
        self.machine = EventStateMachine(about.source, state, self._watches, zones)

    def update(self, frame: EventInput) -> None:
        self._is_live, self._state.live_at = True, self.now
        if not self._is_down():
            self.machine.set_online(frame.seen_at)
        self.machine.update(frame, self.now)

    def finish(self, *, is_idle: bool) -> None:
        """A source `is_idle` when none of its live frames is still to be processed."""
        if not self._is_live:
            return
        about, machine = self._about, self.machine
        quiet = timedelta()
        if is_idle and about.last_frame_at:
            machine.stay_quiet(quiet := about.last_heard_at - about.last_frame_at)
        if is_idle:
            machine.stay_idle(self.now)
        machine.expire(self.now)
        if is_idle and self._is_down():
            machine.set_offline(about.last_heard_at or self.now, about.error)
        live_at, gap = self._state.live_at or self.now, timedelta(seconds=about.gap_s)
        if is_stale := is_idle and (about.last_frame_at or live_at) - live_at > gap:
            machine.set_offline(live_at, "its frames are too old to be live, or cannot be used")
        if is_dead := is_stale or (is_idle and self._is_silent_for(about.gap_s)):
            self._state.tracks = {}  # With no event, since they did not leave.

        wakes_at = machine.next_deadline(self.now, quiet)
        if wakes_at or not is_dead:
            latest = self.now + min(MAX_SLEEP, gap)
            wakes_at = min(wakes_at or latest, latest)
        self.finished = machine.state(self.now), wakes_at

    def wanted_events(self) -> list[tuple[str | None, Event]]:
        return [(to, x) for to, x in self.machine.events if not to or self._watches[to].wants(x)]

    def _is_down(self) -> bool:
        gap_s = self._about.gap_s
        return self._is_silent_for(min(gap_s, FAULT_S) if self._about.error else gap_s)

    def _is_silent_for(self, seconds: float) -> bool:
        return is_silent(self._about.last_heard_at, seconds, self.now, self._since)


def open_writers(
    db: sa.Connection,
    abouts: Mapping[str, sa.Row[*tuple[Any, ...]]],
    shapes: Mapping[str, Mapping[int, Shape]],
    since: datetime,
    now: datetime,
) -> dict[str, EventWriter]:
    watches = {name: each.watch for name, each in read_receivers(db).items()}
    watches[ANYONE], states = Watch(kind=USUAL_KINDS), read_live_states(db, abouts)
    return {
        source: EventWriter(about, states.get(source), watches, shapes[source], since, now)
        for source, about in abouts.items()
    }


def write_events(db: sa.Connection, writers: Mapping[str, EventWriter]) -> None:
    """Call this last in the transaction, once they have finished."""
    states = {source: each.finished for source, each in writers.items() if each.finished}
    write_live_states(db, states)
    opened = {i for state, _ in states.values() for i in state.tracks}
    set_open(db, opened, {i for source in states for i in writers[source].was_open} - opened)
    add_events(db, [event for source in states for event in writers[source].wanted_events()])
