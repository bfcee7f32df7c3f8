"""The pictures that go into a package: none of people, and none with a tag."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from whatsit.domain.traps import PERSON, VEHICLE
from whatsit.media.decoding import decode_whole
from whatsit.storage.store import Store
from whatsit.storage.views import Row
from whatsit.system.progress import with_neighbours

# A sleeve across the lens is often not recognised, so pictures beside a person are withheld too.
NEAR_SHOTS, NEAR_S = 10, 120
FILES_IN_FOLDER = 10_000
_OUR_FILE = re.compile(r"\d+-[0-9a-f]{8}\.(jpg|partial)")


def with_privacy(pictures: Iterable[Row]) -> Iterator[tuple[Row, bool]]:
    """Say of each of a source's pictures whether it may show a person, as an unscored one may."""
    for picture, others in with_neighbours(pictures, NEAR_SHOTS, NEAR_SHOTS):
        is_near = any(
            abs((other["captured_at"] - picture["captured_at"]).total_seconds()) <= NEAR_S
            for other in filter(_shows_people, others)
        )
        is_in_doubt = not picture["verified"] and (is_near or picture["animals"] is None)
        yield picture, _shows_people(picture) or is_in_doubt


def _shows_people(picture: Row) -> bool:
    """A vehicle has a driver."""
    return bool(picture["has_people"] or picture["category"] in (PERSON, VEHICLE))


class MediaFolder:
    """A picture that an earlier export wrote is kept if it is still wanted, and else deleted."""

    def __init__(self, package: Path, store: Store) -> None:
        self._package, self._store = package, store
        (package / "media").mkdir(exist_ok=True)
        (package / "media").touch()
        self._begun_ns = (package / "media").stat().st_mtime_ns

    def path_of(self, picture: Row) -> str:
        """A new mask gives it a new name."""
        frame_id = picture["frame_id"]
        return f"media/{frame_id // FILES_IN_FOLDER}/{frame_id}-{picture['image'][:8]}.jpg"

    def write(self, picture: Row) -> bool:
        """Return false if its image is no longer kept."""
        if (path := self._package / self.path_of(picture)).exists():
            path.touch()
            return True
        if (data := self._store.get("images", picture["image"])) is None:
            return False
        path.parent.mkdir(exist_ok=True)
        decode_whole(data).save(partial := path.with_suffix(".partial"), "JPEG", quality=95)
        partial.replace(path)
        return True

    def withhold(self, picture: Row) -> None:
        (self._package / self.path_of(picture)).unlink(missing_ok=True)

    def delete_the_rest(self) -> None:
        for path in self._package.glob("media/*/*"):
            if _OUR_FILE.fullmatch(path.name) and path.stat().st_mtime_ns < self._begun_ns:
                path.unlink()
