"""Trap pictures in MegaDetector's batch format, which Timelapse and AddaxAI read."""

import json
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import PurePath
from typing import IO

from whatsit.domain.filters import Filters
from whatsit.domain.frames import EMPTY, WHOLE
from whatsit.domain.traps import ANIMAL, CATEGORIES
from whatsit.language.taxa import category_of
from whatsit.services.traps.exports import PAGE, SOFTWARE, chosen_sources, spooled
from whatsit.storage.database import Database
from whatsit.storage.things.queries import things_in
from whatsit.storage.traps.visits import count_namesakes, failures_of, pictures_of, roots_of
from whatsit.storage.views import Row
from whatsit.system.progress import batched

CATEGORY_IDS = {name: str(number) for number, name in enumerate(CATEGORIES, 1)}
THRESHOLDS = {"typical_detection_threshold": 0.2, "conservative_detection_threshold": 0.05}
UNJUDGED = "an earlier whatsit stored it; read its card again"


def export_megadetector(database: Database, filters: Filters, file: IO[str]) -> dict[str, int]:
    """Return the counts of files, and of those among them that failed or share a path."""
    sources, species = chosen_sources(database, filters.source), dict[str, str]()
    info = {
        "format_version": "1.6",
        "detector": SOFTWARE,
        "classifier": SOFTWARE,
        "detector_metadata": THRESHOLDS,
    }
    categories = {number: name for name, number in CATEGORY_IDS.items()}
    file.write(f'{{"info": {json.dumps(info)}, "detection_categories": {json.dumps(categories)},')
    file.write('\n"images": [')
    counts = Counter(files=0, failed=0, with_the_path_of_another=0)
    for source in sources:
        with database.read() as db:
            places = _Places(source, roots_of(db, source), is_alone=len(sources) == 1)
            counts["with_the_path_of_another"] += count_namesakes(db, source)
        for entry in _entries(database, places, filters, species):
            file.write(f"{',' if counts['files'] else ''}\n{json.dumps(entry)}")
            counts.update(files=1, failed=int("failure" in entry))
    file.write(f'\n], "classification_categories": {json.dumps(species)}}}\n')
    return counts


class _Places:
    """Timelapse wants paths that start from the folder that it was opened on."""

    def __init__(self, source: str, roots: Sequence[str], *, is_alone: bool) -> None:
        self.source, self._roots, self._is_alone = source, roots, is_alone

    def name(self, path: str, root: str | None) -> str:
        """Among several sources, a path begins with as much of its source's name as it lacks."""
        file, parts = PurePath(path), PurePath(self.source).parts
        if not (start := next(filter(file.is_relative_to, [root] if root else self._roots), None)):
            return file.as_posix()
        name, above = file.relative_to(start), PurePath(start).parts
        if self._is_alone:
            return name.as_posix()
        longer = [PurePath(*above[n:], name) for n in range(len(above), 0, -1)][: len(parts) + 1]
        endings = [PurePath(*parts[n:]) for n in range(len(parts))]
        own = (each for ending in endings for each in longer if each.is_relative_to(ending))
        return next(own, self.source / name).as_posix()


def _entries(
    database: Database, places: _Places, period: Filters, species: dict[str, str]
) -> Iterator[Row]:
    """A video's frames make one entry."""
    pictures = _with_things(database, places.source, period)
    by_file = groupby(pictures, lambda x: x["frame_id"] if x["offset_s"] is None else x["path"])
    for _, (first, *rest) in by_file:
        path, is_video = first["path"] or f"{first['frame_id']}.jpg", first["offset_s"] is not None
        entry: Row = {"file": places.name(path, first["root"])}
        if first["category"] == "unknown" or (is_video and not first["frame_rate"]):
            yield entry | {"failure": UNJUDGED}
        elif not is_video:
            yield entry | {"detections": _detections(first, species)}
        else:
            by_number = {round(x["offset_s"] * first["frame_rate"]): x for x in (first, *rest)}
            found = [
                each | {"frame_number": number}
                for number, frame in by_number.items()
                for each in _detections(frame, species)
            ]
            played = {"frame_rate": first["frame_rate"], "frames_processed": [*by_number]}
            yield entry | played | {"detections": found}
    for path, cause in spooled(database, lambda db: failures_of(db, places.source, period)):
        yield {"file": places.name(path, None), "failure": cause}


def _with_things(database: Database, source: str, period: Filters) -> Iterator[Row]:
    for page in batched(spooled(database, lambda db: pictures_of(db, source, period)), PAGE):
        with database.read() as db:
            things = things_in(db, [each["frame_id"] for each in page])
        yield from (each | {"things": things[each["frame_id"]]} for each in page)


def _detections(picture: Row, species: dict[str, str]) -> list[Row]:
    """With things off, the box is the whole picture."""
    if picture["category"] == EMPTY:
        return []
    whole = {"label": picture["label"], "confidence": picture["confidence"], "box": WHOLE}
    found = []
    for thing in picture["things"] or [whole]:
        label, (left, top, right, bottom) = thing["label"], thing["box"]
        category = picture["category"] if label == picture["label"] else category_of(label)
        if category in CATEGORY_IDS:
            confidence = round(float(thing["confidence"] or 0), 3)
            box = [round(each, 4) for each in (left, top, right - left, bottom - top)]
            found.append({"category": CATEGORY_IDS[category], "conf": confidence, "bbox": box})
            if category == ANIMAL and label != ANIMAL:
                found[-1]["classifications"] = [[_number_of(label, species), confidence]]
    return found


def _number_of(label: str, species: dict[str, str]) -> str:
    """A species has the same number in every export, since Timelapse merges files by number."""
    number = zlib.crc32(label.encode()) % 10**9  # It must fit a signed 32-bit integer.
    while species.setdefault(str(number), label) != label:
        number += 1
    return str(number)
