"""The filters in a query, which search and the page's lists share."""

from datetime import UTC, datetime, tzinfo
from typing import Annotated

from fastapi import Depends, Query

from whatsit.domain.clocks import read_zone
from whatsit.domain.errors import InputError
from whatsit.domain.filters import Filters
from whatsit.domain.limits import MAX_HITS, MAX_NAME_LENGTH
from whatsit.domain.text import storable
from whatsit.scene.sightings import Place

Limit = Annotated[int, Query(ge=1, le=MAX_HITS)]
Name = Annotated[str, Query(max_length=MAX_NAME_LENGTH)]
Time = Annotated[datetime | None, Query(description="A capture time; UTC unless it says.")]


def _filters(
    source: Name = "", label: Name = "", kind: Name = "", since: Time = None, until: Time = None
) -> Filters:
    try:
        period = [t and t.replace(tzinfo=t.tzinfo or UTC).astimezone(UTC) for t in (since, until)]
    except OverflowError as error:
        raise InputError(str(error)) from None
    return Filters(storable(source), storable(label), storable(kind), *period)


Filtered = Annotated[Filters, Depends(_filters)]


def _before(
    before_at: Time = None, before_id: Annotated[int, Query(ge=0, lt=2**63)] = 0
) -> Place | None:
    return (before_at.replace(tzinfo=before_at.tzinfo or UTC), before_id) if before_at else None


def _zone(timezone: Name = "UTC") -> tzinfo:
    return read_zone(timezone)


Before = Annotated[Place | None, Depends(_before)]  # The last row of the page before.
Zone = Annotated[tzinfo, Depends(_zone)]
