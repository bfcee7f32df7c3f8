"""The page's routes for going through a camera trap's card."""

import tempfile
from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body
from fastapi.responses import StreamingResponse

from whatsit.domain.filters import Filters
from whatsit.services import corrections
from whatsit.services.traps import review
from whatsit.services.traps.megadetector import export_megadetector
from whatsit.web.access import ADMIN, READ, Reader
from whatsit.web.context import Db, Id, Label
from whatsit.web.page.edits import Count
from whatsit.web.readable import ReadableSource

router = APIRouter(prefix="/page", dependencies=READ)

STEPS_AWAITED_S, CHUNK = 0.2, 2**16


@router.get("/cards")
def cards(token: Reader, database: Db) -> list[str]:
    return [*filter(token.may_use, review.cards(database))]


@router.get("/review")
def queue(source: ReadableSource, database: Db, offset: Id = 0, verified: bool = False) -> Any:
    return review.review_queue(database, source, offset, verified=verified)


@router.post("/verify", dependencies=ADMIN)
def verify(
    frame_ids: Annotated[list[Id], Body(min_length=1)],
    label: Annotated[Label, Body()],
    database: Db,
    count: Count = None,
) -> int:
    """Return the edit's id."""
    return corrections.verify_pictures(database, frame_ids, label, count, STEPS_AWAITED_S)


@router.get("/export")
def export(source: ReadableSource, form: Literal["megadetector", "visits"], database: Db) -> Any:
    """It is written whole first, so that a fault is an error and not a short file."""
    review.check_card(database, source)

    def parts() -> Iterator[str]:
        with tempfile.TemporaryFile("w+", encoding="utf-8", newline="") as file:
            if form == "visits":
                review.export_visits(database, source, file)
            else:
                export_megadetector(database, Filters(source), file)
            file.seek(0)
            yield ""
            yield from iter(partial(file.read, CHUNK), "")

    next(written := parts())
    kind = "text/csv" if form == "visits" else "application/json"
    return StreamingResponse(written, media_type=kind)
