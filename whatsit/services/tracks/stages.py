"""The stages that take a source's finished frames in order: tracking, a trap's labels, and maps.

Each stage takes a source or a map under a lock that intake never takes.
"""

import math
from collections.abc import Callable, Collection, Iterator, Mapping
from datetime import datetime
from functools import partial

import sqlalchemy as sa

from whatsit.domain.errors import UnavailableError
from whatsit.services.objects.step import map_step
from whatsit.services.tracks.step import follow_step
from whatsit.services.traps.classification import classify_step
from whatsit.storage.database import ContendedError, Database, now
from whatsit.storage.events.live import waking_sources
from whatsit.storage.events.outbox import has_pending_events, number_events
from whatsit.storage.objects.geometries import waiting_maps
from whatsit.storage.tracks import queue
from whatsit.storage.traps.scores import queued_traps
from whatsit.system.steps import paced

FRAMES_AT_ONCE = 256  # Sources share a transaction while they have no more waiting.

Stage = Callable[[sa.Connection, list[str]], int]  # It returns how many of the sources got on.


def follow(
    database: Database, since: datetime | None = None, sources: Collection[str] | None = None
) -> int:
    """Take a step for each source that has frames to track or classify. Return how many got on.

    No source is called silent for any time before `since`, when this process began to listen.
    """
    with database.read() as db:
        live, stored = queue.count_waiting(db, FRAMES_AT_ONCE)
        live = dict.fromkeys(waking_sources(db), 1) | live
        traps, since = dict.fromkeys(queued_traps(db), FRAMES_AT_ONCE), since or now(db)
        is_pending, maps = has_pending_events(db), waiting_maps(db)
    if is_pending:
        with database.write() as db:
            number_events(db)
    stages: list[tuple[Stage, dict[str, int]]] = [
        (partial(follow_step, since=since, emits_events=True), live),
        (partial(follow_step, since=since, emits_events=False), stored),
        (lambda db, group: classify_step(db, *group), traps),
    ]
    due = [(stage, group) for stage, waiting in stages for group in _groups(waiting, sources)]
    wanted = {name for source, name in maps.items() if sources is None or source in sources}
    due += [(map_step, [name]) for name in sorted(wanted)]
    steps, fault = 0, None
    for stage, group in due:
        try:
            with database.write() as db:
                steps += stage(db, group)
        except UnavailableError:
            raise
        except ContendedError:  # It is still queued.
            continue
        except Exception as error:  # One source's fault holds up no other.
            due += [(stage, [source]) for source in group if len(group) > 1]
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
            queued = queued_traps(db).union(waiting_maps(db), *queue.count_waiting(db, 1))
        if not (sources := queued if sources is None else queued.intersection(sources)):
            return
        follow(database, sources=sources)


def _groups(waiting: Mapping[str, int], among: Collection[str] | None) -> Iterator[list[str]]:
    group, total = list[str](), 0
    for source, count in waiting.items():
        if among is None or source in among:
            if group and total + count > FRAMES_AT_ONCE:
                yield group
                group, total = [], 0
            group, total = [*group, source], total + count
    if group:
        yield group
