"""Which source each picture of a card belongs to. A mount point's name says nothing of that."""

import os
import re
from pathlib import Path

from whatsit.domain.errors import SettingError
from whatsit.domain.frames import Frame
from whatsit.ingest.ledger import Cards
from whatsit.ingest.readers.readings import part_name
from whatsit.media.exif import serial_number

CAMERAS_OWN_FOLDER = re.compile(r"DCIM|\d{3}[A-Z_][A-Z0-9_]{4}")


class CardSources:
    def __init__(self, root: Path, given: str, stored: Cards) -> None:
        self._root, self._given, self._stored = root, given, stored
        self._own_name = part_name("", root.resolve().name) or "/"
        self._is_named = not (
            os.path.ismount(root.resolve()) or CAMERAS_OWN_FOLDER.fullmatch(self._own_name)
        )
        self._by_serial: dict[str | None, str] = {}
        self._latest: dict[str | None, str] = {}

    def folder_of(self, path: Path) -> str | None:
        """Return the sub-folder that a person made for the file's camera, if any."""
        first, *rest = path.relative_to(self._root).parts or [""]
        return first if rest and not CAMERAS_OWN_FOLDER.fullmatch(first) else None

    def source_of(self, path: Path, frame: Frame | None) -> str:
        """With no `frame`, the file could not be read."""
        folder = self.folder_of(path)
        if self._given:
            return part_name(self._given, folder) if folder else self._given
        usual = part_name("", folder) if folder else self._own_name
        if frame is None:
            return self._latest.get(folder, usual)
        known = self._stored.source_of(frame)
        if not (folder or (self._is_named and path.parent == self._root)):
            usual = self._camera_of(frame, known)
        self._latest[folder] = known or usual
        return known or usual

    def _camera_of(self, frame: Frame, known: str | None) -> str:
        """New pictures join those of the same card and camera that are stored already."""
        serial = serial_number(frame.data)
        if serial not in self._by_serial:
            name = known or (part_name("", serial) if serial else self._latest.get(None))
            self._by_serial[serial] = name or self._unused_name()
        return self._by_serial[serial]

    def _unused_name(self) -> str:
        if self._is_named and not self._stored.may_hold(self._own_name):
            return self._own_name
        raise SettingError(
            f"cannot tell which camera {self._root} is from: its pictures carry no serial number, "
            "and another card may have had the same folder; give --source with the site's name"
        )
