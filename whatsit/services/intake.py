"""Taking frames in, by any route. A frame is accepted once its bytes and its row are durable."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.errors import BusyError, InputError, KeyConflictError
from whatsit.domain.filters import Filters
from whatsit.domain.frames import FROM_FILE, Frame, Priority, Refusal
from whatsit.domain.text import storable
from whatsit.media.capture import timed_by_tags
from whatsit.media.image_file import check_header
from whatsit.services.clocks import correct_clocks
from whatsit.services.sources import with_parts
from whatsit.services.traps.deployments import match_deployments
from whatsit.storage.database import Database, now
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames import intake as rows
from whatsit.storage.frames.images import keep_images, writing_images
from whatsit.storage.frames.lanes import Lane, count_waiting, requeue_failed
from whatsit.storage.frames.live import measure_again
from whatsit.storage.frames.sources import count_arrivals, lock_sources
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.objects.geometries import add_geometries, enqueue_mapping, note_position_errors
from whatsit.storage.traps.cards import add_shots
from whatsit.system.progress import batched

Tokens = Mapping[str, str]


class Receipt(NamedTuple):
    """With an `InputError`, the id is that of a failure. With a `BusyError` there is no id."""

    frame_id: int | None
    error: InputError | BusyError | None = None


def accept(
    deployment: Deployment, arrivals: Sequence[Frame | Refusal], tokens: Tokens | None = None
) -> list[Receipt]:
    """Record the arrivals in one transaction, and return a receipt for each.

    - A repeat gets the id that it was given before.
    - What is plainly no image, or reuses a sender's key for other bytes, becomes a failure.
    - A new frame is turned away while `WHATSIT_BACKLOG` frames wait in its lane, and so are those
      after it. A live frame is never turned away: the oldest in its lane are dropped instead.
    - An import that would fill the disk raises `FullError`, and nothing is recorded.

    `tokens` names that of each source's sender, which has then begun the source if it is new.
    """
    checked = [_checked(arrival) for arrival in arrivals]
    receipts = _turn_away(deployment, checked)
    if taken := {row: each for row, each in enumerate(checked) if row not in receipts}:
        record = partial(
            _record, deployment=deployment, arrivals=[*taken.values()], tokens=tokens or {}
        )
        receipts |= zip(taken, writing_images(deployment.database, record), strict=True)
    return [receipts[row] for row in range(len(arrivals))]


def retry(database: Database, ids: Sequence[int] | None, source: str | None = None) -> list[int]:
    """Queue failed frames again, and return their ids. With no `ids`, all are."""
    filters = with_parts(database, Filters(source))
    with database.write() as db:
        lock_memory(db)
        queued = requeue_failed(db, ids, filters)
        for some in batched(queued, 1000):
            measure_again(db, some)
        return queued


def _checked(arrival: Frame | Refusal) -> Frame | Refusal:
    if isinstance(arrival, Refusal):
        return arrival
    try:
        check_header(arrival.data)
    except InputError as error:
        return _refusal(arrival, error)
    if arrival.time_origin in FROM_FILE:  # A posted frame's tags have not been read yet.
        arrival = replace(arrival, is_file=True)
    return timed_by_tags(arrival)


def _turn_away(deployment: Deployment, arrivals: Sequence[Frame | Refusal]) -> dict[int, Receipt]:
    """It only reads, so a sender that keeps asking holds up no writer."""
    patient = {
        row: each
        for row, each in enumerate(arrivals)
        if isinstance(each, Frame) and each.priority is not Priority.LIVE
    }
    if not patient:
        return {}
    backlog, busy = deployment.settings.backlog, {}
    lanes = {row: Lane(frame.source, frame.priority) for row, frame in patient.items()}
    with deployment.database.read() as db:
        waiting = count_waiting(db, wanted := Counter(lanes.values()), backlog)
        if all(waiting[lane] + count <= backlog for lane, count in wanted.items()):
            return {}
        known = set(rows.find_frames(db, patient.values()))
    for row, frame in patient.items():
        if (identity := (frame.source, frame.identity)) in known:
            continue
        if waiting[lanes[row]] < backlog:
            waiting[lanes[row]] += 1
            known.add(identity)
        else:
            error = BusyError(f"{frame.source!r} has {backlog} frames waiting; send it later")
            busy[row] = Receipt(None, error)
    return busy


def _record(
    db: sa.Connection, deployment: Deployment, arrivals: Sequence[Frame | Refusal], tokens: Tokens
) -> list[Receipt]:
    states = lock_sources(db, {each.source: tokens.get(each.source) for each in arrivals})
    frames = [each for each in arrivals if isinstance(each, Frame)]
    known, new = rows.find_frames(db, frames), dict[rows.Identity, Frame]()
    for frame in frames:
        if (frame.source, frame.identity) not in known:
            new.setdefault((frame.source, frame.identity), frame)

    zones = {name: state.timezone for name, state in states.items()}
    received_at, backlog = now(db), deployment.settings.backlog
    timed = correct_clocks(db, [*new.values()], states, received_at, backlog)
    known |= rows.insert_frames(db, timed, zones, received_at)
    add_shots(db, {known[identity].id: frame for identity, frame in new.items()})
    note_position_errors(db, ((x.source, x.position_error) for x in timed if x.position_error))
    if any(frame.card and not states[frame.source].accepted for frame in new.values()):
        match_deployments(db)
    # A repeat's bytes are kept again, which mends a file that was damaged.
    repeated = ((frame, known[frame.source, frame.identity]) for frame in frames)
    kept = [(_as_stored(frame, row), row) for frame, row in repeated if row.image == frame.digest]
    keep_images(db, deployment.store, [frame for frame, _ in kept])
    posed = add_geometries(db, {row.id: frame.geometry for frame, row in kept if frame.geometry})
    enqueue_mapping(db, {*posed} - {known[identity].id for identity in new})  # Stored without it.
    rows.mark_imported(db, [row.id for frame, row in kept if row.is_live and not frame.is_live])
    live = {Lane(f.source, f.priority) for f in new.values() if f.priority is Priority.LIVE}
    dropped = {lane.source: lane.drop_oldest(db) for lane in live}
    count_arrivals(db, Counter(source for source, _ in new), dropped)

    def receipt(arrival: Frame | Refusal) -> Receipt:
        if isinstance(arrival, Refusal):
            frame_id = rows.insert_refusal(db, arrival, zones[arrival.source])
            return Receipt(frame_id, InputError(arrival.reason))
        stored = known[arrival.source, arrival.identity]
        # Without a sender's key, other bytes are the same file under another mask.
        if stored.image == arrival.digest or arrival.key is None or arrival.is_masked:
            return Receipt(stored.id)
        error = KeyConflictError(f"the key {arrival.key!r} was already used for another image")
        return receipt(_refusal(arrival, error))._replace(error=error)

    return [receipt(arrival) for arrival in arrivals]


def _as_stored(frame: Frame, stored: rows.KnownFrame) -> Frame:
    """A live frame that is sent again stays live, unless it now comes as a file or as backfill."""
    is_import = frame.is_file or frame.priority is Priority.BACKFILL
    is_changed = stored.is_live and not (frame.is_live or is_import)
    return replace(frame, is_current=True) if is_changed else frame


def _refusal(frame: Frame, error: InputError) -> Refusal:
    return Refusal(frame.source, frame.path or frame.key, storable(str(error)), frame.digest)
