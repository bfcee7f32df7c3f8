"""What each view of the page shows, read in one transaction."""

from datetime import tzinfo
from urllib.parse import urlsplit

from whatsit.domain.filters import Filters
from whatsit.domain.tokens import Token
from whatsit.scene.sightings import Place
from whatsit.services.changes import is_being_followed
from whatsit.services.models import Models
from whatsit.storage.attributes.answers import answers_in
from whatsit.storage.attributes.questions import read_questions
from whatsit.storage.attributes.texts import texts_in
from whatsit.storage.database import Database
from whatsit.storage.frames import browse
from whatsit.storage.frames.claims import from_cards
from whatsit.storage.frames.finished import finished_frame
from whatsit.storage.labels.edits import latest_edit, latest_undone
from whatsit.storage.objects.browse import latest_poses, map_names
from whatsit.storage.objects.objects import list_objects
from whatsit.storage.operations.cameras import read_cameras
from whatsit.storage.things.browse import count_things, has_things
from whatsit.storage.things.queries import latest_things, whole_things_in
from whatsit.storage.things.stored import stored_thing
from whatsit.storage.things.vocabularies import all_names, names_of
from whatsit.storage.tracks.browse import count_passages, page_of_tracks, track_with_things
from whatsit.storage.tracks.shapes import read_shapes
from whatsit.storage.traps.visits import trap_sources
from whatsit.storage.views import Row

LISTED_NAMES, MAPPED_OBJECTS = 100, 2000


def any_things(database: Database) -> bool:
    with database.read() as db:
        return has_things(db)


def things(database: Database, filters: Filters, limit: int, before: int | None) -> Row:
    with database.read() as db:
        total, rows = count_things(db, filters), latest_things(db, filters, before, limit)
        times = browse.times_of(db, {row["frame_id"] for row in rows})
    return {
        "rows": [x | times.get(x["frame_id"], {}) for x in rows],
        "total": max(total, len(rows)),
    }


def frames(database: Database, filters: Filters, limit: int, before: Place | None) -> Row:
    with database.read() as db:
        return browse.page_of_frames(db, filters, limit, before)


def choices(database: Database) -> dict[str, list[str]]:
    with database.read() as db:
        own = browse.choices(db)
        return own | {"label": sorted({*own["label"], *all_names(db)})}


def sightings(database: Database, filters: Filters, limit: int, before: Place | None) -> Row:
    """They are counted first, or the page would offer a new one that is not among the rows."""
    with database.read() as db:
        total = browse.count_sightings(db, filters)
        rows = browse.latest_sightings(db, filters, limit, before)
    return {"rows": rows, "total": max(total, len(rows))}


def overview(database: Database, filters: Filters, zone: tzinfo, token: Token) -> Row:
    with database.read() as db:
        return {
            "plot": browse.plot_sightings(db, filters, zone),
            "choices": browse.choices(db, filters.sources),
            "traps": [*filter(token.may_use, trap_sources(db))],
        }


def frame(database: Database, frame_id: int) -> Row:
    with database.read() as db:
        return {
            "box": finished_frame(db, frame_id).box,
            **browse.observation_of(db, frame_id),
            "things": whole_things_in(db, frame_id),
            "answers": answers_in(db, [frame_id])[frame_id],
            "texts": texts_in(db, [frame_id])[frame_id],
            "is_from_card": bool(from_cards(db, [frame_id])),
            "earlier": browse.adjacent_frame(db, frame_id, is_later=False),
            "later": browse.adjacent_frame(db, frame_id, is_later=True),
        }


def reasons(database: Database, models: Models, frame_id: int, thing_id: int | None) -> object:
    from whatsit.services.naming.explanations import trap_reasons

    with database.read() as db:
        stored = finished_frame(db, frame_id)
        thing = stored_thing(db, thing_id) if thing_id else None
    if scores := trap_reasons(database, frame_id):
        return {"trap": scores}
    return models.explainer.reasons(stored, thing)


def labels(database: Database) -> Row:
    with database.read() as db:
        edits = {"undo": latest_edit(db), "redo": latest_undone(db)}
        return {
            "labels": browse.labels_in_use(db),
            "names": browse.names_from(db, "page", LISTED_NAMES),
            **{verb: x and {"id": x.id, "description": x.description} for verb, x in edits.items()},
        }


def source(database: Database, filters: Filters, zone: tzinfo) -> Row:
    with database.read() as db:
        name = filters.source or ""
        shapes, latest = read_shapes(db, name) if name else {}, browse.latest_frame(db, name)
        camera = read_cameras(db).get(name)
        return {
            "latest": latest,
            "camera": camera and urlsplit(camera.url).hostname,  # Its path may be a secret.
            "shapes": [
                each.model_dump() | {"kind": each.kind} | count_passages(db, i, filters, zone)
                for i, each in shapes.items()
            ],
            "is_trap": bool(latest and from_cards(db, [latest["frame_id"]])),
            "is_counting": is_being_followed(db, name),
            "names": names_of(db, [name]),
            "questions": [
                x.question for x in read_questions(db, None) if x.question.source == name
            ],
            "answers": answers_in(db, [latest["frame_id"]])[latest["frame_id"]] if latest else [],
        }


def tracks(database: Database, filters: Filters, limit: int, before: Place | None) -> Row:
    with database.read() as db:
        return page_of_tracks(db, filters, limit, before)


def track(database: Database, track_id: int) -> Row:
    with database.read() as db:
        return track_with_things(db, track_id)


def maps(database: Database) -> list[str]:
    with database.read() as db:
        return map_names(db)


def whole_map(database: Database, name: str) -> Row:
    with database.read() as db:
        objects = list_objects(db, Filters(), name, None, None, MAPPED_OBJECTS + 1)
        poses = latest_poses(db, name)
    return {
        "objects": objects[:MAPPED_OBJECTS],
        "is_cut": len(objects) > MAPPED_OBJECTS,
        "poses": poses,
    }
