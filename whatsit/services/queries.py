"""Reading back what was seen: frames' outcomes, things, lessons and events."""

from collections.abc import Callable, Collection

from whatsit.domain.errors import NotFoundError
from whatsit.domain.events import Event
from whatsit.domain.filters import Filters
from whatsit.domain.tokens import Token
from whatsit.services.tracks.events import ANYONE
from whatsit.storage import tables
from whatsit.storage.attributes.texts import latest_texts
from whatsit.storage.database import Database
from whatsit.storage.events.outbox import latest_event, read_events
from whatsit.storage.frames.removal import latest_id
from whatsit.storage.frames.results import read_metadata, read_outcomes
from whatsit.storage.frames.selection import chosen, extent_of, latest_ids_of
from whatsit.storage.labels.lessons import list_lessons, listed_lesson
from whatsit.storage.objects.geometries import is_unmapped
from whatsit.storage.objects.objects import list_objects
from whatsit.storage.objects.views import positions_of
from whatsit.storage.things import queries
from whatsit.storage.tracks.browse import latest_tracks
from whatsit.storage.tracks.queue import is_queued
from whatsit.storage.tracks.summaries import track_ids_of
from whatsit.storage.tracks.tables import stored_tracks
from whatsit.storage.views import Row, source_of

MAX_PAGES, PAGE = 20, 500  # Of events that one call looks through.
_TABLES = {"frame": tables.frames, "thing": tables.stored_things, "track": stored_tracks}


def check_readable(database: Database, token: Token, noun: str, row_id: int) -> int:
    """Return the id of a frame, thing or track. Another source's is treated as not existing."""
    if token.sources:
        with database.read() as db:
            source = source_of(db, _TABLES[noun], row_id)
        if not (source and token.may_use(source)):
            raise NotFoundError(f"there is no {noun} {row_id} that this token may read")
    return row_id


def has_frames(database: Database, source: str | None = None) -> bool:
    with database.read() as db:
        return bool(latest_ids_of(db, source, 1) if source else latest_id(db))


def count_frames(database: Database, filters: Filters) -> int:
    with database.read() as db:
        return extent.frames if (extent := extent_of(db, chosen(filters))) else 0


def statuses(database: Database, frame_ids: Collection[int]) -> list[str]:
    with database.read() as db:
        return [row["status"] for row in read_outcomes(db, frame_ids).values()]


def outcome(database: Database, frame_id: int) -> Row:
    """`has_all_tracks` says whether the `track_ids` and `positions` of its things are there."""
    with database.read() as db:
        if not (row := read_outcomes(db, [frame_id]).get(frame_id)):
            raise NotFoundError(f"there is no frame {frame_id}")
        has_all_tracks = not (
            row["things"] and (is_queued(db, frame_id) or is_unmapped(db, frame_id))
        )
        tracks = track_ids_of(db, ids := [thing["id"] for thing in row["things"]])
        metadata, positions = read_metadata(db, frame_id), positions_of(db, ids)
    return row | {
        "metadata": metadata,
        "id": frame_id,
        "track_ids": [*map(tracks.get, ids)],
        "positions": [*map(positions.get, ids)],
        "has_all_tracks": has_all_tracks,
    }


def things(database: Database, filters: Filters, before: int | None, limit: int) -> list[Row]:
    with database.read() as db:
        return queries.latest_things(db, filters, before, limit)


def thing(database: Database, thing_id: int) -> Row:
    with database.read() as db:
        return queries.read_thing(db, thing_id)


def texts(
    database: Database, filters: Filters, text: str, before: int | None, limit: int
) -> list[Row]:
    with database.read() as db:
        return latest_texts(db, filters, text, before, limit)


def last_seen(database: Database, filters: Filters, limit: int) -> list[Row]:
    with database.read() as db:
        return queries.read_last_seen(db, filters, limit)


def tracks(database: Database, filters: Filters, before: int | None, limit: int) -> list[Row]:
    with database.read() as db:
        return latest_tracks(db, filters, before, limit)


def objects(
    database: Database,
    filters: Filters,
    map_name: str | None = None,
    zone: str | None = None,
    before: int | None = None,
    limit: int | None = None,
) -> list[Row]:
    with database.read() as db:
        return list_objects(db, filters, map_name, zone, before, limit)


def lessons(database: Database, before: int | None = None, limit: int | None = None) -> list[Row]:
    with database.read() as db:
        return list_lessons(db, before, limit)


def lesson(database: Database, lesson_id: int) -> Row:
    with database.read() as db:
        return listed_lesson(db, lesson_id)


def next_events(
    database: Database, after: int | None, is_wanted: Callable[[Event], bool], limit: int
) -> tuple[list[Event], int]:
    """Return the events that follow a cursor, or None for now, and the cursor to go on from."""
    with database.read() as db:
        cursor = latest_event(db) if after is None else after
        for _ in range(MAX_PAGES):
            page, last = read_events(db, ANYONE, cursor, PAGE)
            found = [*filter(is_wanted, page)]
            is_end, cursor = last == cursor, last
            if found or is_end:
                break
    return found[:limit], found[limit - 1].id if len(found) > limit else cursor
