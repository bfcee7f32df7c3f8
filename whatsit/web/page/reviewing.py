"""The page's routes for going through a camera trap's card."""

import csv
import tempfile
from collections.abc import Iterator
from functools import partial
from typing import IO, Annotated, Any, Literal

from fastapi import APIRouter, Body
from fastapi.responses import StreamingResponse

from whatsit.domain.filters import Filters
from whatsit.domain.text import as_cell
from whatsit.domain.tokens import Scope
from whatsit.services import editing
from whatsit.services.traps.exporting import check_card
from whatsit.services.traps.megadetector import export_megadetector
from whatsit.storage.database import Database
from whatsit.storage.traps.review import review_queue
from whatsit.storage.traps.visits import trap_sources, visits_in
from whatsit.web.access import Reader, needs
from whatsit.web.context import Context, FrameId, Label
from whatsit.web.readable import ReadableSource

router = APIRouter(prefix="/page", dependencies=[needs(Scope.READ)])

QUEUED, STEPS_AWAITED_S, CHUNK = 20, 0.2, 2**16


@router.get("/cards")
def cards(token: Reader, context: Context) -> list[str]:
    with context.deployment.database.read() as db:
        return [*filter(token.may_use, trap_sources(db))]


@router.get("/review")
def review(source: ReadableSource, context: Context) -> Any:
    check_card(context.deployment.database, source)
    with context.deployment.database.read() as db:
        return review_queue(db, source, QUEUED)


@router.post("/verify", dependencies=[needs(Scope.ADMIN)])
def verify(
    frame_ids: Annotated[list[FrameId], Body(min_length=1)],
    label: Annotated[Label, Body()],
    context: Context,
    count: Annotated[int | None, Body(ge=1, le=100_000)] = None,
) -> int:
    """Return the edit's id."""
    database = context.deployment.database
    return editing.verify_pictures(database, frame_ids, label, count, STEPS_AWAITED_S)


@router.get("/export")
def export(
    source: ReadableSource, form: Literal["megadetector", "visits"], context: Context
) -> Any:
    """It is written whole first, so that a fault is an error and not a short file."""
    database = context.deployment.database
    check_card(database, source)

    def parts() -> Iterator[str]:
        with tempfile.TemporaryFile("w+", encoding="utf-8", newline="") as file:
            if form == "visits":
                _write_visits(database, source, file)
            else:
                export_megadetector(database, Filters(source), file)
            file.seek(0)
            yield ""
            yield from iter(partial(file.read, CHUNK), "")

    next(written := parts())
    return StreamingResponse(
        written, media_type="text/csv" if form == "visits" else "application/json"
    )


def _write_visits(database: Database, source: str, file: IO[str]) -> None:
    file.write("\ufeff")  # Or Excel would misread a name with an accent.
    with database.read() as db:
        rows, writer = visits_in(db, source), csv.writer(file)
        writer.writerow(rows.keys())
        writer.writerows([as_cell(x) if isinstance(x, str) else x for x in row] for row in rows)
