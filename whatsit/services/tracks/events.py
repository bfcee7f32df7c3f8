"""A live source's events, within one transaction of following."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa

from whatsit.domain.clocks import is_silent
from whatsit.domain.events import USUAL_KINDS, Watch
from whatsit.domain.shapes import Shape, Zone
from whatsit.scene.event_inputs import EventInput
from whatsit.scene.event_state import EventStateMachine, LiveState
from whatsit.storage.database import now
from whatsit.storage.events.live import MAX_SLEEP, read_live_state, write_live_state
from whatsit.storage.events.outbox import add_events
from whatsit.storage.events.receivers import read_receivers
from whatsit.storage.tracks.summaries import set_open

ANYONE = "anyone"  # In place of a receiver, for those who follow events over HTTP.
FAULT_S = 20  # A source whose reader has failed for this long is offline, whatever its gap.


class EventWriter:
    def __init__(
        self,
        db: sa.Connection,
        about: sa.Row[*tuple[Any, ...]],
        shapes: Mapping[int, Shape],
        since: datetime,
    ) -> None:
        """`about` is the source's row. It is not called silent for any time before `since`."""
        self._db, self._about, self._since, self.now = db, about, since, now(db)
        stored = read_live_state(db, about.source)
        self._is_live, state = stored is not None, stored or LiveState()
        self.told_to = state.seen_at or datetime.min.replace(tzinfo=UTC), state.frame_id
        self._state, self._open = state, set(state.tracks)
        self._watches = {name: each.watch for name, each in read_receivers(db).items()}
        self._watches[ANYONE] = Watch(kind=USUAL_KINDS)
        zones = {key: each for key, each in shapes.items() if isinstance(each, Zone)}
        self.machine = EventStateMachine(about.source, state, self._watches, zones)

    def see(self, look: EventInput) -> None:
        self._is_live, self._state.live_at = True, self.now
        if not self._is_down():
            self.machine.set_online(look.seen_at)
        self.machine.see(look, self.now)

    def finish(self, *, is_idle: bool) -> None:
        """A source `is_idle` when none of its frames of the present is still on its way."""
        if not self._is_live:
            return
        about, machine = self._about, self.machine
        quiet = timedelta()
        if is_idle and about.last_frame_at:
            machine.stay_quiet(quiet := about.last_heard_at - about.last_frame_at)
        machine.let_go(self.now)
        if is_idle and self._is_down():
            machine.set_offline(about.last_heard_at or self.now, about.error)
        live_at, gap = self._state.live_at or self.now, timedelta(seconds=about.gap_s)
        if is_stale := is_idle and (about.last_frame_at or live_at) - live_at > gap:
            machine.set_offline(live_at, "its frames are too old to be live, or cannot be used")
        if is_dead := is_stale or (is_idle and self._is_silent_for(about.gap_s)):
            machine.drop_tracks()

        wakes_at = machine.next_deadline(self.now, quiet)
        if wakes_at or not is_dead:
            wakes_at = min(
                wakes_at or self.now + MAX_SLEEP,
                self.now + min(MAX_SLEEP, gap),
            )
        write_live_state(self._db, about.source, state := machine.state(self.now), wakes_at)
        set_open(self._db, state.tracks, self._open - state.tracks.keys())
        add_events(
            self._db,
            [
                (to, event)
                for to, event in machine.events
                if not to or self._watches[to].wants(event)
            ],
        )

    def _is_down(self) -> bool:
        return self._is_silent_for(
            min(self._about.gap_s, FAULT_S) if self._about.error else self._about.gap_s
        )

    def _is_silent_for(self, seconds: float) -> bool:
        return is_silent(self._about.last_heard_at, seconds, self.now, self._since)
