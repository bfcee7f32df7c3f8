"""One transaction of following, for several sources. They share each statement."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from itertools import takewhile

import sqlalchemy as sa

from whatsit.scene.sightings import BEFORE_ALL, Place
from whatsit.scene.tracker import Tracker
from whatsit.services.tracks import replay
from whatsit.services.tracks.event_inputs import EventInputReader
from whatsit.services.tracks.events import EventWriter, open_writers, write_events
from whatsit.services.tracks.outcomes import write_outcomes
from whatsit.services.tracks.replay import Replay, run_replays
from whatsit.storage.database import now
from whatsit.storage.events.live import waking_sources
from whatsit.storage.frames.sources import read_sources
from whatsit.storage.tracks import queue
from whatsit.storage.tracks.queue import Queued
from whatsit.storage.tracks.shapes import shapes_by_source
from whatsit.storage.tracks.summaries import Member, members_among

MAX_WAIT = timedelta(seconds=5)  # For an earlier frame that another worker still has.


def follow_step(
    db: sa.Connection, sources: Sequence[str], since: datetime, *, emits_events: bool
) -> int:
    """Pass over those that another process has. Return how many of the rest got on."""
    ours, limit = queue.try_following(db, sources), replay.STEP if emits_events else 1
    queued = queue.first_queued(db, ours, emits_events=emits_events, limit=limit)
    waking = waking_sources(db) if emits_events and not all(queued.values()) else set()
    if not (abouts := read_sources(db, [x for x in ours if queued[x] or x in waking])):
        return 0
    shapes, moment = shapes_by_source(db, abouts), now(db)
    writers = open_writers(db, abouts, shapes, since, moment)
    passed = {
        source: max([*_overdue(queued[source], moment), writer.emitted_to])
        for source, writer in writers.items()
    }
    still_out = queue.first_still_out(db, passed) if emits_events else {}

    replays, plain, ready = [], dict[str, list[Queued]](), dict[str, list[Queued]]()
    for source, about in abouts.items():
        barrier = place if (place := still_out.get(source)) and place > passed[source] else None
        ready[source] = [each for each in queued[source] if not barrier or each.place <= barrier]
        plain[source] = [*takewhile(lambda each: each.sequence is None, ready[source])]
        if ready[source] and (sequence := (first := ready[source][0]).sequence) is not None:
            # A replay of old frames stops at a live one, whose events must come in order.
            tracker, stop = Tracker(shapes[source], about.gap_s), barrier
            replays.append(
                Replay(source, sequence, first.place, tracker, stop if emits_events else BEFORE_ALL)
            )
    run_replays(db, replays)
    members = write_outcomes(db, replays)
    queue.dequeue(db, [each.frame_id for frames in plain.values() for each in frames])

    late = [each.source for each in replays if each.target <= writers[each.source].emitted_to]
    _rename_tracks(db, [writers[source] for source in late])
    _emit(db, writers, plain if emits_events else {}, replays, members)
    for source, writer in writers.items():
        is_through = ready[source] == queued[source] and len(queued[source]) < replay.STEP
        writer.finish(is_idle=emits_events and is_through and source not in still_out)
    write_events(db, writers)
    return sum(map(bool, ready.values()))


def _overdue(queued: Sequence[Queued], moment: datetime) -> list[Place]:
    """Once later frames have emitted events, an unfinished one is waited for no longer."""
    return [each.place for each in queued if abs(moment - each.queued_at) > MAX_WAIT]


def _rename_tracks(db: sa.Connection, writers: Sequence[EventWriter]) -> None:
    things = members_among(db, [i for each in writers for i in each.machine.latest_things()])
    track_ids = {i: thing.track_id for i, thing in things.items() if thing.track_id}
    for writer in writers:
        writer.machine.rename_tracks(track_ids)


def _emit(
    db: sa.Connection,
    writers: Mapping[str, EventWriter],
    plain: Mapping[str, Sequence[Queued]],
    replays: Sequence[Replay],
    members: Mapping[int, Member],
) -> None:
    """`plain` has the frames that were not searched for things."""
    live: list[tuple[str, Place, Tracker | None]] = [
        *((source, each.place, None) for source, frames in plain.items() for each in frames),
        *((x.source, shot.place, tracker) for x in replays for shot, tracker in x.kept),
    ]
    if not live:
        return
    unreported = {place: theirs for each in replays for place, theirs in each.unreported.items()}
    track_ids = {i for *_, tracker in live if tracker for i in tracker.tracks["id"].tolist()}
    track_ids |= {each.track_id for passages in unreported.values() for each in passages}
    reader = EventInputReader(db, [place[1] for _, place, _ in live], track_ids, members)
    for source, place, tracker in live:
        writers[source].update(reader.read(place, tracker, unreported.get(place, [])))
