"""A trail camera's UTC offset. It keeps the one that it was set to, and ignores summer time."""

from zoneinfo import ZoneInfo

from whatsit.domain.clocks import has_suspect_time, read_zone
from whatsit.domain.frames import Frame
from whatsit.storage.database import Database
from whatsit.storage.frames.sources import read_source, update_source
from whatsit.storage.traps.cards import earliest_reading


def fix_offset(database: Database, frame: Frame) -> None:
    """Replace a zone that has summer time by its offset at the source's earliest picture.

    A camera that writes its own offsets keeps the zone.
    """
    if not (shown := frame.captured_at) or shown.tzinfo or has_suspect_time(frame):
        return
    with database.read() as db:
        about = read_source(db, frame.source)
        if not (
            about and about.timezone and isinstance(zone := read_zone(about.timezone), ZoneInfo)
        ):
            return
        if len({zone.utcoffset(shown.replace(month=month, day=1)) for month in (1, 7)}) == 1:
            return
        start = min(shown, earliest_reading(db, frame.source) or shown)
    with database.write() as db:
        update_source(db, frame.source, timezone=start.replace(tzinfo=zone).isoformat()[-6:])
