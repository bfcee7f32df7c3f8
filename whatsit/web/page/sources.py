"""The page's routes for setting a source up: its camera, and what it looks for."""

from typing import Annotated, Any

from fastapi import APIRouter, Body

from whatsit.domain.filters import Filters
from whatsit.domain.reports import Report
from whatsit.domain.validation import Name
from whatsit.ingest.served import add_camera, remove_camera
from whatsit.services.sources import check_settings, configure
from whatsit.web.access import ADMIN
from whatsit.web.context import Context, Db, Id

router = APIRouter(prefix="/page", dependencies=ADMIN)

Source = Annotated[Name, Body(embed=True)]


@router.post("/add-camera")
def add(
    source: Source,
    url: Annotated[str, Body(max_length=2000)],
    database: Db,
    insecure: Annotated[bool, Body()] = False,
) -> None:
    add_camera(database, source, url, is_insecure=insecure)


@router.post("/remove-camera")
def remove(source: Source, database: Db) -> None:
    remove_camera(database, source)


@router.post("/preview-find")
def preview(
    source: Source, names: Annotated[list[str], Body(min_length=1)], context: Context
) -> Any:
    from whatsit.services.things.previews import preview_finding

    check_settings(context.deployment, source, Report(find=names))
    return preview_finding(context.models, source, names)


@router.post("/settings")
def settings(source: Source, settings: Report, context: Context) -> None:
    """Unlike a report, it is no sign that the source is alive."""
    check_settings(context.deployment, source, settings)
    configure(context.deployment.database, source, settings)


@router.post("/find-in")
def find_in(
    frame_ids: Annotated[list[Id], Body(embed=True, min_length=1, max_length=8)], context: Context
) -> None:
    """Search stored frames for what their sources now look for, and with what they have learnt."""
    from whatsit.services.things.backfill import find_in_stored

    if context.models.finder:
        with (namer := context.models.detecting_namer).in_use:
            find_in_stored(namer, Filters(), lambda _: None, frame_ids)
