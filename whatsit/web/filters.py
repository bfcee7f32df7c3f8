"""The filters in a query. A route takes the set that it applies, so that the rest are refused.

Each set keeps to the sources of the caller's token.
"""

from dataclasses import replace
from datetime import UTC, datetime, tzinfo
from typing import Annotated

from fastapi import Depends, Query

from whatsit.domain.clocks import read_zone
from whatsit.domain.errors import InputError
from whatsit.domain.filters import Filters
from whatsit.domain.limits import MAX_HITS, MAX_NAME_LENGTH
from whatsit.domain.text import storable
from whatsit.scene.sightings import Place
from whatsit.services.sources import with_parts
from whatsit.storage.frames.browsing import source_names
from whatsit.web.access import Reader
from whatsit.web.context import Context
from whatsit.web.readable import ReadableSource

Limit = Annotated[int, Query(ge=1, le=MAX_HITS)]
Name = Annotated[str, Query(max_length=MAX_NAME_LENGTH)]
Confidence = Annotated[float, Query(ge=0, le=1)]
Time = Annotated[datetime | None, Query(description="A capture time; UTC unless it says.")]


def _period(
    source: ReadableSource, token: Reader, context: Context, since: Time = None, until: Time = None
) -> Filters:
    try:
        since, until = (
            t and t.replace(tzinfo=t.tzinfo or UTC).astimezone(UTC) for t in (since, until)
        )
    except OverflowError as error:
        raise InputError(str(error)) from None
    filters = with_parts(context.deployment.database, Filters(source, since=since, until=until))
    if not token.sources:
        return filters
    with context.deployment.database.read() as db:
        return replace(filters, sources=(*token.sources, *filter(token.may_use, source_names(db))))


BySourceAndTime = Annotated[Filters, Depends(_period)]


def _label(filters: BySourceAndTime, label: Name = "", kind: Name = "") -> Filters:
    return replace(filters, label=storable(label), kind=storable(kind))


ByLabelToo = Annotated[Filters, Depends(_label)]


def _confidence(filters: ByLabelToo, min_confidence: Confidence = 0) -> Filters:
    return replace(filters, min_confidence=min_confidence)


Filtered = Annotated[Filters, Depends(_confidence)]


def _before(
    before_at: Time = None, before_id: Annotated[int, Query(ge=0, lt=2**63)] = 0
) -> Place | None:
    return (before_at.replace(tzinfo=before_at.tzinfo or UTC), before_id) if before_at else None


def _zone(timezone: Name = "UTC") -> tzinfo:
    return read_zone(timezone)


Before = Annotated[Place | None, Depends(_before)]  # The last row of the page before.
Zone = Annotated[tzinfo, Depends(_zone)]
