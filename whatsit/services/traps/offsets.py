"""A trail camera's UTC offset. It keeps the one that it was set to, and ignores summer time."""

import logging
from datetime import UTC, datetime

import sqlalchemy as sa

from whatsit.domain.clocks import read_zone
from whatsit.domain.text import printable
from whatsit.domain.trap_clocks import start_of
from whatsit.storage.traps.cards import clock_readings, has_shots

log = logging.getLogger(__name__)

ADVICE = "if the camera was set otherwise, read its cards again with its offset as --timezone"


def keeps_offset(db: sa.Connection, source: str, stored: str | None, zone: str | None) -> bool:
    """Whether the source is a trap that has one of the zone's two offsets already."""
    own = _offsets(stored)
    if keeps := bool(own) and own < _offsets(zone) and has_shots(db, source):
        log.warning("%s keeps the UTC offset %s; %s", printable(source), min(own), ADVICE)
    return keeps


def choose_offset(db: sa.Connection, source: str, zone: str, card_start: datetime) -> str:
    """Turn a zone that has summer time into its offset when the camera was set."""
    if len(_offsets(zone)) == 1:
        return zone
    start = start_of(clock_readings(db, source)) or card_start
    offset = _offset_at(start, zone)
    message = f"{source} gets the UTC offset {offset}, which {zone} had on {start.date()}"
    log.warning("%s; %s", printable(message), ADVICE)
    return offset


def offset_name(seconds: int) -> str:
    return f"{'-' if seconds < 0 else '+'}{abs(seconds) // 3600:02}:{abs(seconds) // 60 % 60:02}"


def _offsets(zone: str | None) -> set[str]:
    now = datetime.now(UTC)
    return {_offset_at(now.replace(month=month, day=1), zone) for month in (1, 7) if zone}


def _offset_at(moment: datetime, zone: str) -> str:
    return moment.replace(tzinfo=read_zone(zone)).isoformat()[-6:]
