"""The stages that take a source's finished frames in order: tracking, and a trap's labels.

Each stage takes a source in one transaction at a time, under a lock that intake never takes.
"""

import math
from collections.abc import Callable, Collection
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import takewhile

import sqlalchemy as sa

from whatsit.domain.errors import UnavailableError
from whatsit.scene.tracker import Tracker
from whatsit.services.tracks.event_inputs import EventInputReader
from whatsit.services.tracks.events import EventWriter
from whatsit.services.tracks.replay import STEP, Replay, Step
from whatsit.services.traps.classification import classify_step
from whatsit.storage.database import Database, now
from whatsit.storage.events.live import waking_sources
from whatsit.storage.events.outbox import has_pending_events, number_events
from whatsit.storage.frames.sources import read_source
from whatsit.storage.tracks import queue
from whatsit.storage.tracks.shapes import read_shapes
from whatsit.storage.tracks.summaries import members_among
from whatsit.storage.traps.scores import queued_traps
from whatsit.system.steps import paced

_BEFORE_ALL = datetime.min.replace(tzinfo=UTC), 0
MAX_WAIT = timedelta(seconds=5)  # For an earlier frame that another worker still has.


def follow(
    database: Database, since: datetime | None = None, sources: Collection[str] | None = None
) -> int:
    """Take a step for each source that has frames to track or classify. Return how many got on.

    No source is called silent for any time before `since`, when this process began to listen.
    """
    with database.read() as db:
        due = queue.queued_sources(db) | {(source, True) for source in waking_sources(db)}
        traps, since = queued_traps(db), since or now(db)
        is_pending = has_pending_events(db)
    if is_pending:
        with database.write() as db:
            number_events(db)
    stages: list[tuple[str, Callable[[sa.Connection, str], bool]]] = [
        (source, partial(_step, since=since, emits_events=emits_events))
        for source, emits_events in sorted(due, key=lambda each: not each[1])  # Live ones first.
    ]
    steps, fault = 0, None
    for source, step in [*stages, *((source, classify_step) for source in traps)]:
        if sources is not None and source not in sources:
            continue
        try:
            with database.write() as db:
                steps += step(db, source)
        except UnavailableError:
            raise
        except Exception as error:  # One source's fault holds up no other.
            fault = error
    if fault:
        raise fault
    return steps


def catch_up(
    database: Database, sources: Collection[str] | None = None, seconds: float = math.inf
) -> None:
    """Return once each of these sources, or of all, has had nothing waiting to be followed."""
    for _ in paced(seconds=seconds):
        with database.read() as db:
            queued = {source for source, _ in queue.queued_sources(db)} | queued_traps(db)
        if not (sources := queued if sources is None else queued.intersection(sources)):
            return
        follow(database, sources=sources)


def _step(db: sa.Connection, source: str, since: datetime, *, emits_events: bool) -> bool:
    if not queue.try_following(db, source):
        return False
    queued = queue.first_queued(
        db, source, emits_events=emits_events, limit=STEP if emits_events else 1
    )
    if not (queued or (emits_events and source in waking_sources(db, source))):
        return False
    if not (about := read_source(db, source)):
        return False
    writer = EventWriter(db, about, shapes := read_shapes(db, source), since)
    still_out = queue.frames_still_out(db, source)
    # Once later frames have emitted events, an unfinished one is waited for no longer.
    overdue = [
        (x.seen_at, x.frame_id)
        for x in queued
        if emits_events and abs(writer.now - x.queued_at) > MAX_WAIT
    ]
    passed = max([*overdue, writer.emitted_to])
    barrier = next((place for place in still_out if place > passed), None)
    ready = [
        x for x in queued if not (emits_events and barrier and (x.seen_at, x.frame_id) > barrier)
    ]

    if ready and ready[0].sequence is None:
        plain = list(takewhile(lambda each: each.sequence is None, ready))
        reader = EventInputReader(db, ids := [each.frame_id for each in plain])
        for each in plain if emits_events else ():
            writer.update(reader.read((each.seen_at, each.frame_id)))
        queue.dequeue(db, ids)
    elif ready and (sequence := ready[0].sequence) is not None:
        # A replay of old frames stops at a live one, whose events must come in order.
        limit = barrier if emits_events else _BEFORE_ALL
        step = Step(db, source, sequence, Tracker(shapes, about.gap_s), limit)
        replay = step.run(first := (ready[0].seen_at, ready[0].frame_id))
        if first <= writer.emitted_to:
            things = members_among(db, writer.machine.latest_things()).values()
            writer.machine.rename_tracks({x.id: x.track_id for x in things if x.track_id})
        _emit(db, writer, replay)
    writer.finish(is_idle=not still_out and len(queued) < STEP and ready == queued and emits_events)
    return bool(ready)


def _emit(db: sa.Connection, writer: EventWriter, replay: Replay) -> None:
    live = {shot.place[1]: tracker for shot, tracker in replay.kept}
    track_ids = {i for tracker in live.values() for i in tracker.tracks["id"].tolist()}
    track_ids |= {each.track_id for passages in replay.unreported.values() for each in passages}
    reader = EventInputReader(db, live, track_ids, replay.members if live else {})
    for shot, tracker in replay.kept:
        writer.update(reader.read(shot.place, tracker, replay.unreported.get(shot.place, [])))
