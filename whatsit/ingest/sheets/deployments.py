"""A sheet of camera traps' deployments."""

import logging
import re
from collections import defaultdict
from collections.abc import Mapping
from datetime import date, datetime

from whatsit.domain.deployments import TrapDeployment
from whatsit.domain.errors import InputError
from whatsit.domain.limits import MAX_DEPLOYMENT_YEARS
from whatsit.domain.text import checked_name, printable
from whatsit.ingest.documents.document import Layout, open_document
from whatsit.ingest.sheets.cells import is_day_first, read_clock, read_date, read_degrees
from whatsit.ingest.sheets.rows import NoHeaderError, Sheet, read_sheet

log = logging.getLogger(__name__)

MAX_OUTAGES = 5
_ID = "(id|name|code|no|nr|number)?"
_START = "(deployment)?(start(ed)?|begin|setup|set|setout|deploy(ed|ment)?|install(ed)?|from|out)"
_END = "(deployment)?(end(ed)?|stop|retriev(ed|al)|collect(ed|ion)|remov(ed|al)|pickup|to|until|in)"
COLUMNS = {
    "site": f"site(name)? site{_ID} (station|location|place)(name)? (station|location|plot){_ID}",
    "camera": f"(camera|cam|trap){_ID} (camera)?serial{_ID} station{_ID}",
    "source": "source folder",
    "name": "deployment(id|name)",
    "latitude": "(decimal|gps)?lat(itude)?(dd|deg|wgs84|[ns])?",
    "longitude": "(decimal|gps)?(lon|long|lng|longitude)(dd|deg|wgs84|[ew])?",
    "coordinates": "(gps)?coord(inate)?s gps lat(itude)?(lon|long|lng|longitude)",
    "start": f"{_START}date(time)? date{_START} (?!deployment$){_START} {_START}time",
    "end": f"{_END}date(time)? date{_END} {_END} {_END}time",
    "start_time": f"{_START}time time{_START}",
    "end_time": f"{_END}time time{_END}",
    **{
        f"problem{n}{end}": f"problem{n}{end}"
        for n in range(1, MAX_OUTAGES + 1)
        for end in ("from", "to")
    },
}
_STILL_OUT = re.compile(
    r"active|ongoing|running|still .*|present|tbd|stolen|lost|missing|unknown", re.IGNORECASE
)


def read_deployments(
    location: str, layout: Layout, day_first: bool | None = None
) -> list[TrapDeployment]:
    """A row with no start or no end is left out, with a warning. Any other fault stops it all."""
    with open_document(location, layout) as document:
        try:
            sheet = read_sheet(document, COLUMNS, _is_header)
        except NoHeaderError as error:
            raise InputError(
                "it needs the columns site, start and end, and may have camera, latitude "
                f"and longitude; it has {str(error) or 'none'}"
            ) from None
        if not (found := _deployments(sheet, day_first)):
            raise InputError("no row has a start and an end")
        return found


def _is_header(fields: set[str]) -> bool:
    return {"start", "end"} <= fields and not fields.isdisjoint(
        {"site", "camera", "source", "name"}
    )


def _deployments(sheet: Sheet, day_first: bool | None) -> list[TrapDeployment]:
    if day_first is None:
        cells = (row.get(end, "") for row in sheet.rows.values() for end in ("start", "end"))
        day_first = _order_in(sheet.headers["start"], is_day_first(cells))
    by_name: dict[str, int] = {}
    by_camera: dict[tuple[str, str | None], dict[int, TrapDeployment]] = defaultdict(dict)
    for number, row in sheet.rows.items():
        if not {"start", "end"} <= row.keys() or _STILL_OUT.fullmatch(row["end"]):
            about = printable(next(iter(row.values()))[:40])
            log.warning("Row %d (%s) lacks a start or an end, and is left out.", number, about)
            continue
        try:
            new = _deployment(row, sheet.headers, day_first)
        except InputError as error:
            raise InputError(f"row {number}: {error}") from None
        own = by_camera[new.site, new.camera]
        clashes = (other for other, old in own.items() if old.is_replaced_by(new))
        if (other := next(clashes, by_name.get(new.name))) and own.get(other) != new:
            raise InputError(f"rows {other} and {number} are one deployment, or overlap in time")
        if not other:
            own[number], by_name[new.name] = new, number
    return [each for own in by_camera.values() for each in own.values()]


def _order_in(header: str, by_dates: bool | None) -> bool | None:
    """A header may say, as "Start (dd/mm/yyyy)" does."""
    said = re.search(r"\b(d)d?\Wmm?\W|\bmm?\Wdd?\W", header.lower())
    return bool(said[1]) if said and by_dates is None else by_dates


def _deployment(
    row: Mapping[str, str], headers: Mapping[str, str], day_first: bool | None
) -> TrapDeployment:
    named_by = next(field for field in ("site", "source", "camera", "name") if field in headers)
    site, camera = checked_name(f"its {named_by}", row.get(named_by)), row.get("camera")
    camera = None if named_by == "site" and headers.get("camera") == headers["site"] else camera
    start, _ = _moment(row, "start", day_first)
    end, has_time = _moment(row, "end", day_first)
    end = end if has_time else end.replace(hour=23, minute=59, second=59)
    if (length := end.replace(tzinfo=None) - start.replace(tzinfo=None)).days < 0:
        raise InputError(
            f"it ends on {end:%Y-%m-%d %H:%M}, before it starts on {start:%Y-%m-%d %H:%M}"
        )
    if length.days > 366 * MAX_DEPLOYMENT_YEARS:
        raise InputError(f"it lasts longer than the limit of {MAX_DEPLOYMENT_YEARS} years")
    latitude, longitude = _coordinates(row, headers)
    when = f"{start:%Y-%m-%d}" if length.days or not has_time else f"{start:%Y-%m-%dT%H%M}"
    parts = dict.fromkeys(filter(None, [site, camera, when]))
    return TrapDeployment(
        name=row.get("name") or "_".join(parts),
        site=site,
        camera=camera,
        source=checked_name("its source", row["source"]) if "source" in row else None,
        latitude=latitude,
        longitude=longitude,
        start=start,
        end=end,
        outages=_outages(row, end.date(), day_first),
    )


def _moment(row: Mapping[str, str], field: str, day_first: bool | None) -> tuple[datetime, bool]:
    moment, has_time = read_date(row[field], day_first)
    if (time := row.get(f"{field}_time", row[field])) != row[field]:
        return read_date(f"{moment:%Y-%m-%d} {read_clock(time)}", None)
    return moment, has_time


def _outages(row: Mapping[str, str], end: date, day_first: bool | None) -> list[tuple[date, date]]:
    """These are camtrapR's columns. A problem with no end lasted until the camera was fetched."""
    days = {name: read_date(x, day_first)[0].date() for name, x in row.items() if "problem" in name}
    starts = [name.removesuffix("from") for name in days if name.endswith("from")]
    return [(days[f"{name}from"], days.get(f"{name}to", end)) for name in starts]


def _coordinates(
    row: Mapping[str, str], headers: Mapping[str, str]
) -> tuple[float, float] | tuple[None, None]:
    pair = [row[field] for field in ("latitude", "longitude") if field in row]
    if not pair and (both := row.get("coordinates")):
        splits = (
            re.split(mark, both) for mark in (" ?[;/] ?", ", ", r"(?<=[NS]) (?=\d)", ",", " ")
        )
        pair = next((each for each in splits if len(each) == 2), [both])
        if re.search(r"lon.*lat|x\W+y", headers["coordinates"].lower()):
            pair.reverse()
    if not pair:
        return None, None
    if len(pair) == 1:
        raise InputError(f"{pair[0]!r} needs both a latitude and a longitude")
    return (
        read_degrees(pair[0], "NS", headers.get("latitude", "")),
        read_degrees(pair[1], "EW", headers.get("longitude", "")),
    )
