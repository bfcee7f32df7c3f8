"""The page's routes for what a source looks for."""

from typing import Annotated, Any

from fastapi import APIRouter, Body

from whatsit.domain.reports import Report
from whatsit.domain.validation import Name
from whatsit.services.sources import check_settings, configure
from whatsit.web.access import ADMIN
from whatsit.web.context import Context

router = APIRouter(prefix="/page", dependencies=ADMIN)

Source = Annotated[Name, Body(embed=True)]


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


@router.post("/find-in-latest")
def find_in_latest(source: Source, context: Context) -> None:
    """Search the pictures that a preview shows."""
    from whatsit.services.things import backfill, previews

    with (namer := context.models.namer).in_use:
        backfill.find_in_latest(namer, source, previews.PREVIEWED)
