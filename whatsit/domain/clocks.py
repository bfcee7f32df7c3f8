"""Cameras' clocks: reading them, placing them in a time zone, and doubting them."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from whatsit.domain.errors import InputError
from whatsit.domain.frames import EARLIEST, Frame

MAX_AHEAD = timedelta(minutes=10)
FRESH_FOR = timedelta(minutes=10)  # An older frame is history, however it was sent.
MIN_STEP_BACK = 60  # seconds


def read_zone(name: str) -> tzinfo:
    """Take a name such as Europe/Oslo, or a fixed offset such as +01:00."""
    try:
        if match := re.fullmatch(r"(?:UTC|GMT)?([+-])(\d\d?):?([0-5]\d)?", name):
            offset = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
            return timezone(-offset if match[1] == "-" else offset)
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise InputError(
            f"{name[:60]!r} is no time zone; give one such as Europe/Oslo or +01:00"
        ) from None


def read_time(value: object) -> datetime:
    """Take ISO 8601, or seconds since 1970. A time with no offset is left without one."""
    try:
        if re.fullmatch(r"-?\d+(\.\d*)?", str(value)) and not re.fullmatch(r"20\d{6}", str(value)):
            moment = datetime.fromtimestamp(float(str(value)), UTC)
        else:
            moment = datetime.fromisoformat(str(value))
        if 1 < moment.year < 9999:  # A change of zone overflows at either end of the calendar.
            return moment
    except (ValueError, OverflowError, OSError):
        pass
    raise InputError(f"a time is ISO 8601 or seconds since 1970, not {str(value)[:40]!r}")


def read_tagged_time(text: str) -> datetime | None:
    """Take a date with its time of day, as files' tags write it. All zeros mean "not known"."""
    text = re.sub(r"^(\d{4})\D(\d\d)\D", r"\1-\2-", text.strip("\0 \t\r\n"))
    with suppress(ValueError):  # As C's `ctime` writes it, which AVI has.
        return datetime.strptime(text, "%a %b %d %H:%M:%S %Y")  # noqa: DTZ007
    with suppress(InputError):
        if re.match(r"\d{4}-\d\d-\d\d.\d\d", text):
            return read_time(text)
    return None


def zone_for(frame: Frame, zone: str | None) -> str | None:
    """With no zone set, a sender's time that has no offset is in UTC."""
    is_bare = frame.time_origin == "sender" and frame.captured_at and not frame.captured_at.tzinfo
    return zone or ("UTC" if is_bare else None)


def in_zone(moment: datetime, zone: str | None) -> datetime:
    """With no `zone`, a time keeps its own offset, and one that has none gets this computer's."""
    if not zone:
        return moment if moment.tzinfo else moment.astimezone()
    here = read_zone(zone)
    return moment.replace(tzinfo=moment.tzinfo or here).astimezone(here)


def is_plausible(captured_at: datetime, received_at: datetime) -> bool:
    return EARLIEST <= captured_at <= received_at + MAX_AHEAD


def is_zone_ahead(captured_at: datetime, received_at: datetime) -> bool:
    """Whether a time in the future may be a recent one, from a time zone further east."""
    return timedelta() < captured_at - received_at < timedelta(days=1)


def is_silent(heard_at: datetime | None, gap_s: float, now: datetime, since: datetime) -> bool:
    """Whether a source has been unheard for its gap, counting no silence before `since`."""
    start = heard_at if heard_at and since < heard_at <= now + MAX_AHEAD else since
    return now - start > timedelta(seconds=gap_s)


def is_plausible_anywhere(moment: datetime) -> bool:
    """A reader does not know the source's time zone, so it allows a day."""
    return is_plausible(moment.replace(tzinfo=UTC), datetime.now(UTC) + timedelta(days=1))


def has_suspect_time(frame: Frame) -> bool:
    at = frame.captured_at
    return frame.time_suspect or bool(at and not is_plausible_anywhere(at))


class ClockWatch:
    """Give it one camera's times, in the order that the frames were taken."""

    def __init__(self) -> None:
        self._latest = EARLIEST.timestamp()

    def has_stepped_back(self, moment: datetime) -> bool:
        """This holds from the step until the clock is past where it had been."""
        seconds = moment.timestamp()
        if seconds <= (datetime.now(UTC) + timedelta(days=1)).timestamp():
            self._latest = max(self._latest, seconds)
        return seconds < self._latest - MIN_STEP_BACK
