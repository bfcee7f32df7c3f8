"""Reading one frame of a source, and storing nothing."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path
from threading import Event, Timer

from PIL import Image

from whatsit.domain.clocks import has_suspect_time, in_zone, zone_for
from whatsit.domain.errors import InputError, WhatsitError
from whatsit.domain.frames import Frame, Refusal, TimeOrigin
from whatsit.domain.text import public_url
from whatsit.ingest.ledger import Ledgers
from whatsit.ingest.plan import Input
from whatsit.ingest.readers.choice import reader_for
from whatsit.ingest.readers.listing import bag_files
from whatsit.ingest.readers.readings import (
    LACKING,
    GeometryFound,
    LeftOut,
    Reading,
    Readings,
    SourceReport,
)
from whatsit.media.capture import timed_by_tags
from whatsit.media.decoding import decode_with_size

PATIENCE = 15  # Seconds that a source has for its first frame.
MAX_FAULTS = 10  # Files that cannot be read, before a folder counts as failed.
VIEW_SIDE = 448  # Enough to tell which way up it is.
BAG_LOOKAHEAD = 40  # Readings after a bag's first frame, in which its other topics show up.


@dataclass(frozen=True)
class Checked:
    place: str
    source: str | None = None
    path: str | None = None
    width: int | None = None
    height: int | None = None
    captured_at: str | None = None
    time_origin: TimeOrigin | None = None
    time_suspect: bool | None = None
    timezone: str | None = None
    rotate: int | None = None  # The setting that would make it upright, if it is not.
    error: str | None = None
    passed_over: tuple[str, ...] = ()
    geometry: dict[str, str] | None = None  # Where a bag has its pose, intrinsics and depth.
    position_error: str | None = None


def check(
    given: Input, stored_zone: Callable[[str], str | None], beside: Sequence[Input] = ()
) -> tuple[Checked, Image.Image | None]:
    """Also return the picture. `stored_zone` gives the time zone that a source was given before."""
    place, stop = public_url(given.place), Event()
    notes: list[Reading] = []
    plain = {"once": True, "background": False, "mask": []}
    timer = Timer(PATIENCE, stop.set)
    timer.start()
    try:
        reader = reader_for(given.model_copy(update=plain), beside)
        with closing(reader(Ledgers(), stop)) as readings:
            frame = timed_by_tags(_first_frame(readings, stop, notes))
            notes += islice(readings, BAG_LOOKAHEAD if bag_files(Path(given.place)) else 0)
        image, (width, height) = decode_with_size(frame.data, VIEW_SIDE)
    except WhatsitError as error:
        return Checked(place, given.name or None, error=str(error), passed_over=_left(notes)), None
    finally:
        timer.cancel()
    zone = given.timezone or stored_zone(frame.source)
    moment = in_zone(frame.captured_at or datetime.now().astimezone(), zone_for(frame, zone))
    # A recording often starts before its transforms do, so its later frames tell more.
    own = [each for each in (frame, *notes) if each.source == frame.source]
    latest = [each for each in own if isinstance(each, Frame)]
    found = [each.origins for each in own if isinstance(each, GeometryFound)]
    checked = Checked(
        place=place,
        source=frame.source,
        path=frame.path,
        width=width,
        height=height,
        captured_at=moment.isoformat(" ", "seconds"),
        time_origin=frame.time_origin if frame.captured_at else "arrival",
        time_suspect=has_suspect_time(frame),
        timezone=zone,
        passed_over=_left(notes),
        geometry=min(found, key=lambda origins: [*origins.values()].count(LACKING), default=None),
        position_error=None if any(each.geometry for each in latest) else latest[-1].position_error,
    )
    return checked, image


def _left(notes: Sequence[Reading]) -> tuple[str, ...]:
    return tuple(each.message for each in notes if isinstance(each, LeftOut))


def _first_frame(readings: Readings, stop: Event, notes: list[Reading]) -> Frame:
    faults = list[str]()
    for reading in readings:
        match reading:
            case Frame():
                return reading
            case SourceReport(_, report) if report.error:
                raise InputError(report.error)
            case Refusal(_, name, reason):
                faults.append(f"{name}: {reason}")
            case LeftOut() | GeometryFound():
                notes.append(reading)
        if len(faults) == MAX_FAULTS:
            break
    if faults:
        raise InputError(faults[0])
    if stop.is_set():
        raise InputError(f"it sent no picture in {PATIENCE} s")
    raise InputError("it holds no images or videos")
