"""Which source each picture of a card belongs to. A mount point's name says nothing of that."""

import logging
import os
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import combinations, takewhile
from operator import eq
from pathlib import Path

from whatsit.domain.errors import InputError, SettingError
from whatsit.domain.frames import Frame, image_file
from whatsit.domain.text import printable, storable
from whatsit.ingest.ledger import Ledgers
from whatsit.ingest.readers.listing import find_files
from whatsit.ingest.readers.readings import part_name
from whatsit.ingest.readers.shot_order import COUNTER_RANGE, DCF_FOLDER, DCF_NAME
from whatsit.ingest.readers.shots import shots_of
from whatsit.media.capture import serial_number
from whatsit.media.formats import is_video

log = logging.getLogger(__name__)


class _Span:
    """A folder's pictures, from the first to the last."""

    def __init__(self, files: list[Path]) -> None:
        shots = [*shots_of(files)]
        files = [each.path for each in shots]
        photo = next((_bytes_of(path) for path in files if not is_video(path)), b"")
        self.serial, self._first_photo = serial_number(photo), hash(photo) if photo else None
        ends = filter(None, (each.folder.time_of(each.path) for each in (shots[0], shots[-1])))
        self._times = sorted(moment.timestamp() for moment in ends)
        self._counters = [int(name[1]) for path in files if (name := DCF_NAME.fullmatch(path.stem))]

    def is_same_camera(self, other: "_Span") -> bool:
        """Whether that is certain, from a serial number or a card that was copied twice."""
        if self.serial and other.serial:
            return self.serial == other.serial
        return self._first_photo is not None and self._first_photo == other._first_photo

    def is_other_camera(self, other: "_Span") -> bool:
        """With no serial numbers, two that were in use at the same time are two cameras.

        The exceptions are a card that was copied twice, and one camera's pictures that were sorted
        into folders, as by species. Their counters interleave.
        """
        if self.serial and other.serial:
            return self.serial != other.serial
        is_sorted = {*self._counters}.isdisjoint(other._counters) and (
            self._starts_within(other) or other._starts_within(self)
        )
        ours, theirs = self._times, other._times
        overlaps = bool(ours and theirs) and ours[0] <= theirs[-1] and theirs[0] <= ours[-1]
        return overlaps and not (self.is_same_camera(other) or is_sorted)

    def _starts_within(self, other: "_Span") -> bool:
        if not ((ours := self._counters) and (theirs := other._counters)):
            return False
        return (ours[0] - theirs[0]) % COUNTER_RANGE <= (theirs[-1] - theirs[0]) % COUNTER_RANGE


def _bytes_of(path: Path) -> bytes:
    with suppress(InputError), image_file(path) as data:
        return data
    return b""


def _ends(path: Path, ending: Path) -> bool:
    return path.parts[-len(ending.parts) :] == ending.parts


class CardSources:
    def __init__(
        self, root: Path, given: str, stored: Ledgers, others: Sequence[Path] = ()
    ) -> None:
        """`others` are the roots of the cards that are read along with it."""
        self._others, self._roots_of = others, stored.roots_of
        self._by_folder: dict[str | None, str] = {}
        self._root, self._given, self._stored = root, given, stored
        self.own_name = part_name("", root.resolve().name) or "/"
        self._is_named = not (
            os.path.ismount(root.resolve()) or DCF_FOLDER.fullmatch(self.own_name)
        )
        self._depth_in = cache(self._depth_of_cameras)
        self._by_serial: dict[str | None, str] = {}  # For a card with no folder of a person's.

    def folder_of(self, path: Path) -> str | None:
        """Return the folder that a person made for the file's camera, if any."""
        if not (made := self._made_by_a_person(path)):
            return None
        return "/".join(made[: self._depth_in(made[0])])

    def source_of(self, path: Path, frame: Frame | None) -> str:
        """The user's name comes first, then the picture's own source, a folder, and the camera.

        With no `frame`, the file could not be read.
        """
        folder = self.folder_of(path)
        if self._given and not folder:
            return self._given
        known = self._stored.source_of(frame) if frame else None
        if folder or (self._is_named and path.parent == self._root):
            if folder not in self._by_folder:
                self._by_folder[folder] = self._name_for(folder, known)
            return known if known and not self._given else self._by_folder[folder]
        if not frame:
            return next(reversed(self._by_serial.values()), self.own_name)
        camera = self._source_of_camera(serial_number(frame.data), known)
        return known or camera

    def _name_for(self, folder: str | None, known: str | None) -> str:
        """Beside another camera's folder of the same name, it takes those of its parents too.

        A name that it was stored under stays. `known` is the source of its first picture.
        """
        place, root = self._root.resolve() / (folder or ""), storable(os.path.abspath(self._root))
        own = Path(folder or self.own_name)
        longer = [Path(*place.parts[-n:]) for n in range(len(own.parts) + 1, len(place.parts))]
        names = {part_name(self._given, ending.as_posix()): ending for ending in (own, *longer)}
        plain, *qualified = names
        if stored := known if known in qualified else next(filter(self._roots_of, qualified), None):
            return stored
        namesakes, roots = self._namesakes(place, own), self._roots_of(plain)
        if known == plain or root in roots:
            if any(storable(os.path.abspath(other)) in roots for other in namesakes.values()):
                message = "%s holds the pictures of several cameras; delete it to read them apart."
                log.warning(message, printable(plain))
            return plain
        is_free = (x for x, ending in names.items() if not any(_ends(y, ending) for y in namesakes))
        return next(is_free, [*names][-1])

    def _namesakes(self, place: Path, name: Path) -> dict[Path, Path]:
        """Return other cameras' folders of that name, each with the root that it is under."""
        found = {
            each: other
            for other in self._others
            for each in (other.resolve() / name, other.resolve())
            if each != place and _ends(each, name) and each.is_dir() and any(find_files([each]))
        }
        spans = {each: _Span([*find_files([each])]) for each in (place, *found) if found}
        return {x: other for x, other in found.items() if not spans[x].is_same_camera(spans[place])}

    def _made_by_a_person(self, path: Path) -> list[str]:
        folders = path.relative_to(self._root).parts[:-1]
        return list(takewhile(lambda name: not DCF_FOLDER.fullmatch(name), folders))

    def _depth_of_cameras(self, folder: str) -> int:
        """Return how many levels of folders it takes to tell its cameras apart, itself included."""
        files: dict[tuple[str, ...], list[Path]] = defaultdict(list)
        for path in find_files([self._root / folder]):
            files[tuple(self._made_by_a_person(path))].append(path)
        if len(files) < 2:
            return 1
        spans = {made: _Span(own) for made, own in files.items()}
        apart = [(a, b) for a, b in combinations(spans, 2) if spans[a].is_other_camera(spans[b])]
        are_cards = all("DCIM" in own[0].parts for own in files.values())
        if are_cards and not apart and not any(span.serial for span in spans.values()):
            message = "%s holds %d cards, which are taken to be one camera's."
            log.warning(message, printable(folder), len(spans))
        return 1 + max((sum(takewhile(bool, map(eq, *pair))) for pair in apart), default=0)

    def _source_of_camera(self, serial: str | None, known: str | None) -> str:
        """New pictures join those of the same card and camera that are stored already.

        A video has no serial number, and goes with the photos before it.
        """
        if serial not in self._by_serial:
            unknown = part_name("", serial) if serial else next(iter(self._by_serial.values()), "")
            self._by_serial[serial] = known or unknown or self._unused_name()
        return self._by_serial[serial]

    def _unused_name(self) -> str:
        if self._is_named and not self._stored.may_hold(name := self._name_for(None, None)):
            return name
        raise SettingError(
            f"cannot tell which camera {self._root} is from: its pictures carry no serial number, "
            "and another card may have had the same folder; give --source with the site's name"
        )
