"""Other programs' results for cards' pictures."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.traps import ANIMAL, PERSON, VEHICLE, Imported
from whatsit.storage.tables import concept_kinds, frames, results
from whatsit.storage.traps.scores import enqueue_pictures
from whatsit.storage.traps.tables import card_frames, card_scores


class StoredFile(NamedTuple):
    source: str
    root: str
    frames: dict[int, int]  # Each one's number in its video, by its id.


def stored_files(db: sa.Connection, sources: Collection[str]) -> dict[str, StoredFile]:
    """Return them by their paths. A card's slot may have held other files there, so the latest."""
    columns = *frames.c["id", "source", "path", "offset_s"], *card_frames.c["root", "frame_rate"]
    query = sa.select(*columns).join_from(card_frames, frames).order_by(frames.c.id)
    query = query.where(card_frames.c.source.in_(sources), frames.c.path.is_not(None))
    files: dict[str, StoredFile] = {}
    for frame_id, source, path, offset_s, root, rate in db.execute(query):
        if not (offset_s and path in files):
            files[path] = StoredFile(source, root or "", {})
        files[path].frames[frame_id] = round((offset_s or 0) * (rate or 0))
    return files


def imported_in(db: sa.Connection, sources: Collection[str]) -> list[int]:
    query = sa.select(card_frames.c.frame_id).where(card_frames.c.imported.is_not(None))
    return [*db.scalars(query.where(card_frames.c.source.in_(sources)))]


def write_imported(db: sa.Connection, pictures: Mapping[int, Imported | None]) -> None:
    """Queue the pictures, and clear what was made of them, so that it is all written anew.

    One that either program takes for a person or a vehicle stays marked as having people.
    """
    rows = [{"frame": i, "imported": each} for i, each in pictures.items()]
    db.execute(card_frames.update().filter_by(frame_id=sa.bindparam("frame")), rows)
    peopled = [i for i, x in pictures.items() if x and any(y.category != ANIMAL for y in x.boxes)]
    is_human = concept_kinds.c.kind.in_([PERSON, VEHICLE])
    named = sa.select(results.c.frame_id).where(results.c.frame_id.in_(pictures), is_human)
    peopled += db.scalars(named.where(concept_kinds.c.concept_id == results.c.concept_id))
    for table, ids, values in (
        (card_frames, peopled, {"has_people": True}),
        (card_scores, [*pictures], {"box_labels": None}),
        (results, [*pictures], {"confidence": None}),
    ):
        db.execute(table.update().where(table.c.frame_id.in_(ids)).values(values))
    enqueue_pictures(db, pictures)
