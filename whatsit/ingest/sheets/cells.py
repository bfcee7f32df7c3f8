"""Dates and coordinates as people type them. What could mean two things is refused."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta, timezone, tzinfo

from dateutil import parser

from whatsit.domain.errors import InputError

_YEAR_LAST = re.compile(r"(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)")
_DAY_COUNT = re.compile(r"[3-7]\d{4}([.,]\d+)?")  # A date that a spreadsheet showed as a number.
_FIRST_DAY = datetime.fromisoformat("1899-12-30")
_DEFAULTS = [datetime.fromisoformat(each) for each in ("2000-01-01 00:00", "2004-03-02 01:00")]
_NUMBER = r"(\d+(?:[.,]\d+(?:E[+-]\d\d)?)?)"
_ANGLE = re.compile(
    rf"([NSEW]?) ?([+-]?) ?{_NUMBER}(?:[°º: ]+{_NUMBER}(?:['\u2032\u2019: ]+{_NUMBER})?)?"
    r"[°º'\"\u2032\u2033\u2019\u201d ]*([NSEW]?)"
)


def is_day_first(cells: Iterable[str]) -> bool | None:
    """Judge by all of a sheet's dates. Nobody who writes them with dots puts the month first."""
    dates = [*filter(None, map(_YEAR_LAST.match, cells))]
    orders = {int(d[1]) > 12 for d in dates if max(int(d[1]), int(d[3])) > 12}
    if len(orders) > 1:
        raise InputError("some dates have the day first, and some the month; write them one way")
    return next(iter(orders), True if dates and all(d[2] == "." for d in dates) else None)


def read_date(text: str, day_first: bool | None) -> tuple[datetime, bool]:
    """Also return whether it gives the time of day."""
    if _DAY_COUNT.fullmatch(text):
        days = float(text.replace(",", "."))
        return _FIRST_DAY + timedelta(seconds=round(days * 86400)), days % 1 > 0
    if (date := _YEAR_LAST.match(text)) and _may_begin_with_its_year(date):
        raise InputError(f"{text!r} may begin or end with its year; write the year in full")
    if date and day_first is None and int(date[1]) != int(date[3]):
        raise InputError(
            f"{text!r} may have the day or the month first; give --day-first or --month-first"
        )
    # dateutil takes UTC+1 to be behind UTC, and EXIF's 2026:03:02 to be a time.
    plain = re.sub(r"^(\d{4}):(\d\d):", r"\1-\2-", re.sub(r"(UTC|GMT)(?=[+-])", "", text))
    try:
        one, other = (
            parser.parse(plain, default=each, dayfirst=bool(date and day_first), tzinfos=_zone)
            for each in _DEFAULTS
        )
    except (ValueError, OverflowError):
        raise InputError(f"{text!r} is no date; write one such as 2026-03-02 14:30") from None
    if one.date() != other.date() or not 1970 <= one.year < 2200:
        raise InputError(f"{text!r} is no whole date; write one such as 2026-03-02")
    if date and int(date[1]) != (one.day if day_first else one.month):
        raise InputError(f"{text!r} does not have the {'day' if day_first else 'month'} first")
    return one, one == other


def _may_begin_with_its_year(date: re.Match[str]) -> bool:
    """26/03/01 is more likely of 2026 than of 2001, but 26/03/25 is of 2025."""
    first, mark, _, last = date.groups()
    is_later = int(last) + 5 < int(first) <= datetime.now(UTC).year % 100
    return len(last) == 2 and (mark == "-" or is_later)


def read_clock(text: str) -> str:
    """Return a time of day with colons, from 930, 9.30 or a spreadsheet's fraction of a day."""
    if re.fullmatch(r"0[.,](\d|\d{3,}|[6-9]\d)", text):
        return str(timedelta(seconds=round(86400 * float(text.replace(",", ".")))))
    return re.sub(r"^(\d\d?)[.h]?(\d\d)\b", r"\1:\2", text)


def _zone(name: str | None, offset_s: int | None) -> tzinfo | None:
    if offset_s is None and name:
        raise InputError(f"{name!r} could be several time zones; write an offset such as +01:00")
    return None if offset_s is None else timezone(timedelta(seconds=offset_s))


def read_degrees(text: str, sides: str, header: str = "") -> float:
    """`sides` is "NS" or "EW". A header such as "Longitude (W)" gives the side for its column."""
    limit, what = (90, "latitude") if sides == "NS" else (180, "longitude")
    match = _ANGLE.fullmatch(text.upper().replace("\u2212", "-").replace("\u2013", "-"))
    if match and (side := match[1] + match[6]) in ("", *sides):
        degrees, minutes, seconds = (
            float((x or "0").replace(",", ".")) for x in match.group(3, 4, 5)
        )
        is_headed = re.search(r"(?<![a-z/])(s|w|south|west)[ )\]]*$", header.lower())
        is_negative = match[2] == "-" or side == sides[1] or (is_headed and not side)
        if (angle := degrees + minutes / 60 + seconds / 3600) <= limit and max(
            minutes, seconds
        ) < 60:
            return round(-angle if is_negative else angle, 7)
    raise InputError(f"{text!r} is no {what}; write degrees of WGS 84, such as -12.3456")
