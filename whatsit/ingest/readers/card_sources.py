"""Which source each picture of a card belongs to. A mount point's name says nothing of that."""

import logging
import os
import re
from collections import defaultdict
from contextlib import suppress
from functools import cache
from itertools import combinations, filterfalse, takewhile
from pathlib import Path
from typing import NamedTuple

from whatsit.domain.errors import InputError, SettingError
from whatsit.domain.frames import Frame, image_file
from whatsit.domain.text import printable
from whatsit.ingest.ledger import Cards
from whatsit.ingest.readers.listing import find_files
from whatsit.ingest.readers.readings import part_name
from whatsit.media.capture import serial_number, timed_by_tags
from whatsit.media.formats import is_video

log = logging.getLogger(__name__)

CAMERAS_OWN_FOLDER = re.compile(r"DCIM|[1-9]\d\d[A-Z_][A-Z0-9_]{4}")


class CardSources:
    def __init__(self, root: Path, given: str, stored: Cards) -> None:
        self._root, self._given, self._stored = root, given, stored
        self.own_name = part_name("", root.resolve().name) or "/"
        self._is_named = not (
            os.path.ismount(root.resolve()) or CAMERAS_OWN_FOLDER.fullmatch(self.own_name)
        )
        self._has_several_cameras = cache(self._holds_several_cameras)
        self._by_serial: dict[str | None, str] = {}  # For a card with no folder of a person's.

    def folder_of(self, path: Path) -> str | None:
        """Return the folder that a person made for the file's camera, if any."""
        if not (made := self._made_by_a_person(path)):
            return None
        return "/".join(made) if self._has_several_cameras(made[0]) else made[0]

    def source_of(self, path: Path, frame: Frame | None) -> str:
        """The user's name comes first, then the picture's own source, a folder, and the camera.

        With no `frame`, the file could not be read.
        """
        folder = self.folder_of(path)
        if self._given:
            return part_name(self._given, folder) if folder else self._given
        known = self._stored.source_of(frame) if frame else None
        if folder or (self._is_named and path.parent == self._root):
            return known or (part_name("", folder) if folder else self.own_name)
        if not frame:
            return next(reversed(self._by_serial.values()), self.own_name)
        camera = self._source_of_camera(serial_number(frame.data), known)
        return known or camera

    def _made_by_a_person(self, path: Path) -> list[str]:
        folders = path.relative_to(self._root).parts[:-1]
        return list(takewhile(lambda name: not CAMERAS_OWN_FOLDER.fullmatch(name), folders))

    def _holds_several_cameras(self, folder: str) -> bool:
        """Its sub-folders are one camera's cards, unless their serial numbers differ.

        With no serial numbers, two that were in use at the same time are two cameras'.
        """
        photos: dict[tuple[str, ...], list[Path]] = defaultdict(list)
        for path in filterfalse(is_video, find_files([self._root / folder])):
            photos[tuple(self._made_by_a_person(path))].append(path)
        if len(photos) < 2:
            return False
        cards = [_Span.of(own[0], own[-1]) for own in photos.values()]
        if len(serials := {card.serial for card in cards} - {None}) > 1:
            return True
        if any(one.rivals(other) for one, other in combinations(cards, 2)):
            return True
        if not serials and all("DCIM" in own[0].parts for own in photos.values()):
            told = f"{folder} holds {len(cards)} cards, which are taken to be one camera's."
            log.warning("%s", printable(told))
        return False

    def _source_of_camera(self, serial: str | None, known: str | None) -> str:
        """New pictures join those of the same card and camera that are stored already.

        A video has no serial number, and goes with the photos before it.
        """
        if serial not in self._by_serial:
            unknown = part_name("", serial) if serial else next(iter(self._by_serial.values()), "")
            self._by_serial[serial] = known or unknown or self._unused_name()
        return self._by_serial[serial]

    def _unused_name(self) -> str:
        if self._is_named and not self._stored.may_hold(self.own_name):
            return self.own_name
        raise SettingError(
            f"cannot tell which camera {self._root} is from: its pictures carry no serial number, "
            "and another card may have had the same folder; give --source with the site's name"
        )


class _Span(NamedTuple):
    """From a folder's first photo to its last."""

    serial: str | None
    first: str  # That photo's digest. A card that was copied twice begins with the same one.
    times: list[float]

    @classmethod
    def of(cls, first: Path, last: Path) -> "_Span":
        frames = [timed_by_tags(Frame("", _bytes_of(path)), path) for path in (first, last)]
        times = sorted(frame.captured_at.timestamp() for frame in frames if frame.captured_at)
        return cls(serial_number(frames[0].data), frames[0].digest, times)

    def rivals(self, other: "_Span") -> bool:
        """Whether both were in use at once, and nothing shows them to be one camera's."""
        if self.first == other.first or (self.serial and self.serial == other.serial):
            return False
        ours, theirs = self.times, other.times
        return bool(ours and theirs) and ours[0] <= theirs[-1] and theirs[0] <= ours[-1]


def _bytes_of(path: Path) -> bytes:
    with suppress(InputError), image_file(path) as data:
        return data
    return b""
