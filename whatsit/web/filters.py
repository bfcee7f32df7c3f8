"""The filters in a query. A route takes the set that it applies, so that the rest are refused.

Each set keeps to the sources of the caller's token.
"""

from dataclasses import replace
from datetime import UTC, datetime, tzinfo
from typing import Annotated

from fastapi import Depends, Query
from pydantic import AfterValidator

from whatsit.domain.clocks import read_zone
from whatsit.domain.filters import Filters
from whatsit.domain.limits import MAX_HITS
from whatsit.scene.sightings import Place
from whatsit.services.sources import with_parts
from whatsit.web.access import Reader
from whatsit.web.context import Db, Id
from whatsit.web.readable import Name, ReadableSource


def _in_utc(moment: datetime) -> datetime:
    try:
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    except OverflowError as error:
        raise ValueError(str(error)) from None


Limit = Annotated[int, Query(ge=1, le=MAX_HITS)]
Confidence = Annotated[float, Query(ge=0, le=1)]
Time = Annotated[
    Annotated[datetime, AfterValidator(_in_utc)] | None,
    Query(description="A capture time; UTC unless it says."),
]
BeforeId = Annotated[Id | None, Query(description="The last id of the page before.")]


def _period(
    source: ReadableSource, token: Reader, database: Db, since: Time = None, until: Time = None
) -> Filters:
    return with_parts(database, Filters(source, since=since, until=until), token)


BySourceAndTime = Annotated[Filters, Depends(_period)]


def _label(filters: BySourceAndTime, label: Name = "", kind: Name = "") -> Filters:
    return replace(filters, label=label, kind=kind)


ByLabelToo = Annotated[Filters, Depends(_label)]


def _confidence(filters: ByLabelToo, min_confidence: Confidence = 0) -> Filters:
    return replace(filters, min_confidence=min_confidence)


Filtered = Annotated[Filters, Depends(_confidence)]


def _before(before_at: Time = None, before_id: Id = 0) -> Place | None:
    return (before_at, before_id) if before_at else None


def _zone(timezone: Name = "UTC") -> tzinfo:
    return read_zone(timezone)


Before = Annotated[Place | None, Depends(_before)]  # The last row of the page before.
Zone = Annotated[tzinfo, Depends(_zone)]
