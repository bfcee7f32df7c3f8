"""A camera trap's visits, for a person to go through."""

import csv
from typing import IO

from whatsit.domain.errors import InputError
from whatsit.domain.text import as_cell
from whatsit.domain.traps import ANIMAL
from whatsit.storage.database import Database
from whatsit.storage.frames.browse import times_of
from whatsit.storage.labels.concepts import read_names
from whatsit.storage.labels.prototypes import share_memory
from whatsit.storage.traps import review
from whatsit.storage.traps.nearby import Visit, pictures_as_seen, visits_near
from whatsit.storage.traps.visits import trap_sources, visits_in
from whatsit.storage.views import Row

QUEUED = 20
STEP, MIN_REACH = 1000, 32  # Pictures that get their entries at once, and that are read round them.


def cards(database: Database) -> list[str]:
    with database.read() as db:
        return trap_sources(db)


def check_card(database: Database, source: str) -> None:
    """The source itself must have pictures: those of its parts do not count."""
    if source not in cards(database):
        raise InputError(f"{source!r} has no pictures from `whatsit ingest --camera-trap`")


def review_queue(
    database: Database, source: str, offset: int = 0, *, verified: bool = False
) -> Row:
    """Return the next visits, the counts, and the species so far.

    Animals that may be people come first, and then the least sure.
    """
    check_card(database, source)
    while _enter_some(database, source):
        pass
    with database.read() as db:
        counts = review.count_entries(db, source)
        entries = review.first_entries(db, source, QUEUED, offset, verified=verified)
        times = times_of(db, [ids[0] for ids in entries])
        seen = {x.frame_id: x for x in pictures_as_seen(db, [i for ids in entries for i in ids])}
        names = read_names(db, {*filter(None, (each["concept_id"] for each in counts))})
    shown = (pictures for ids in entries if (pictures := [seen[i] for i in ids if i in seen]))
    left = [each for each in counts if not each["verified"]]
    return {
        "visits": [_entry(each) | times.get(each[0].frame_id, {}) for each in shown],
        "decided": sum(each["entries"] for each in counts if each["verified"]),
        "left": sum(each["entries"] for each in left),
        "pictures_left": sum(each["pictures"] for each in left),
        "pictures": sum(each["pictures"] for each in counts),
        "labels": sorted({each.label for each in names.values()}),
    }


def _enter_some(database: Database, source: str) -> bool:
    """Give entries to some of the pictures that have none. Return false if that was all."""
    with database.read() as db:
        if not review.without_entries(db, source, 1):
            return False
    with database.write() as db:
        share_memory(db, [source])
        if lacking := review.without_entries(db, source, STEP):
            visits = visits_near(db, lacking[len(lacking) // 2], MIN_REACH + len(lacking))
            parts = (  # Their neighbours' too, since a changed picture may have joined two.
                [each for each in visit if each.verified == is_verified]
                for visit in visits
                for is_verified in (False, True)
            )
            review.add_entries(db, source, [_entry(each) for each in parts if each])
    return True


def _entry(pictures: Visit) -> Row:
    """`withheld` counts an animal's pictures in which a person or a vehicle is boxed too."""
    shared = "label", "concept_id", "category", "verified"
    return {name: getattr(pictures[0], name) for name in shared} | {
        "confidence": max(filter(None, (each.confidence for each in pictures)), default=None),
        "count": max(filter(None, (each._mapping["count"] for each in pictures)), default=None),
        "captured_at": min(each.captured_at for each in pictures),
        "withheld": sum(bool(each.has_people) and each.category == ANIMAL for each in pictures),
        "frame_ids": [each.frame_id for each in pictures],
    }


def export_visits(database: Database, source: str, file: IO[str]) -> None:
    file.write("\ufeff")  # Or Excel would misread a name with an accent.
    with database.read() as db:
        rows, writer = visits_in(db, source), csv.writer(file)
        writer.writerow(rows.keys())
        writer.writerows([as_cell(x) if isinstance(x, str) else x for x in row] for row in rows)
