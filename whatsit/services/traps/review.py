"""A camera trap's visits, for a person to go through."""

import csv
from typing import IO

from whatsit.domain.errors import InputError
from whatsit.domain.text import as_cell
from whatsit.storage.database import Database
from whatsit.storage.traps.review import visits_to_review
from whatsit.storage.traps.visits import trap_sources, visits_in
from whatsit.storage.views import Row

QUEUED = 20


def cards(database: Database) -> list[str]:
    with database.read() as db:
        return trap_sources(db)


def check_card(database: Database, source: str) -> None:
    """The source itself must have pictures: those of its parts do not count."""
    if source not in cards(database):
        raise InputError(f"{source!r} has no pictures from `whatsit ingest --camera-trap`")


def review_queue(database: Database, source: str) -> Row:
    """Return the next visits that nobody has verified, the counts, and the species so far.

    Animals that may be people come first, and then the least sure.
    """
    check_card(database, source)
    with database.read() as db:
        visits = visits_to_review(db, source)
    left = [visit for visit in visits if not visit["verified"]]
    left.sort(key=lambda x: (not x["withheld"], x["confidence"] or 0, x["frame_ids"][0]))
    return {
        "visits": left[:QUEUED],
        "left": len(left),
        "pictures_left": sum(len(visit["frame_ids"]) for visit in left),
        "pictures": sum(len(visit["frame_ids"]) for visit in visits),
        "labels": sorted({*filter(None, (visit["label"] for visit in visits))}),
    }


def export_visits(database: Database, source: str, file: IO[str]) -> None:
    file.write("\ufeff")  # Or Excel would misread a name with an accent.
    with database.read() as db:
        rows, writer = visits_in(db, source), csv.writer(file)
        writer.writerow(rows.keys())
        writer.writerows([as_cell(x) if isinstance(x, str) else x for x in row] for row in rows)
