"""Things in COCO's format for object detection."""

import json
import shutil
import tempfile
from collections.abc import Container, Iterator
from datetime import UTC
from pathlib import Path
from typing import IO, Any

from whatsit.domain.errors import NotFoundError
from whatsit.domain.filters import Filters
from whatsit.media.decoding import decode_whole
from whatsit.storage.database import Database
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.finished import finished_frame
from whatsit.storage.frames.images import read_image
from whatsit.storage.things.queries import searched_frames, whole_things_by_frame
from whatsit.storage.views import Row

PAGE = 500


def export_coco(
    deployment: Deployment,
    filters: Filters,
    file: IO[str],
    pictures: Path | None,
    *,
    verified: bool = False,
) -> dict[str, int]:
    """Write the frames that were searched for things, a page at a time, and return the counts.

    With a label or a kind, only such things are written, and only the frames that have one.
    `verified` keeps to complete frames.
    """
    categories: dict[str, int] = {}
    counts = {"frames": 0, "things": 0, "without_an_image": 0, "thinned": 0}
    file.write('{"info": {"description": "Things found by whatsit"}, "licenses": [], "images": [')
    with tempfile.TemporaryFile("w+", encoding="utf-8") as annotations:
        for frame, things in _frames(deployment.database, filters, verified):
            if frame["is_thinned"]:  # Its missing boxes would teach a model that nothing is there.
                counts["thinned"] += 1
                continue
            if pictures and not _write_picture(deployment, frame["frame_id"], pictures):
                counts["without_an_image"] += 1
                continue
            _append(file, counts["frames"], _image(frame, is_written=bool(pictures)))
            counts["frames"] += 1
            ids = {thing["id"] for thing in things}
            for thing in things:
                category = categories.setdefault(thing["label"], len(categories) + 1)
                _append(annotations, counts["things"], _annotation(thing, frame, category, ids))
                counts["things"] += 1
        file.write('\n], "annotations": [')
        annotations.seek(0)
        shutil.copyfileobj(annotations, file)
    listed = [{"id": number, "name": label} for label, number in categories.items()]
    file.write(f'\n], "categories": {json.dumps(listed)}}}\n')
    return counts


def _frames(
    database: Database, filters: Filters, verified: bool
) -> Iterator[tuple[Row, list[Row]]]:
    after = 0
    while True:
        with database.read() as db:
            page = searched_frames(db, filters, after, PAGE, complete=verified)
            things = whole_things_by_frame(db, [frame["frame_id"] for frame in page], filters)
        if not page:
            return
        for frame in page:
            if things[after := frame["frame_id"]] or not (filters.label or filters.kind):
                yield frame, things[after]


def _write_picture(deployment: Deployment, frame_id: int, folder: Path) -> bool:
    try:
        with deployment.database.read() as db:
            frame = finished_frame(db, frame_id)
        image = decode_whole(read_image(deployment.store, frame))
    except NotFoundError:
        return False
    image.save(folder / f"{frame_id}.jpg", quality=95)
    return True


def _image(frame: Row, *, is_written: bool) -> Row:
    is_own_file = frame["path"] and frame["offset_s"] is None and not is_written
    return {
        "id": frame["frame_id"],
        "file_name": frame["path"] if is_own_file else f"{frame['frame_id']}.jpg",
        "width": frame["width"],
        "height": frame["height"],
        "date_captured": f"{frame['captured_at'].astimezone(UTC):%Y-%m-%d %H:%M:%S}",
        "source": frame["source"],
    }


def _annotation(thing: Row, frame: Row, category: int, exported: Container[int]) -> Row:
    """`exported` has the ids of the frame's things that pass the filters."""
    left, top, right, bottom = thing["box"].in_pixels((frame["width"], frame["height"]))
    track_id = thing["track_id"]
    return {
        "id": thing["id"],
        "image_id": frame["frame_id"],
        "category_id": category,
        "bbox": [round(each, 2) for each in (left, top, right - left, bottom - top)],
        "area": round((right - left) * (bottom - top), 2),
        "iscrowd": 0,
        "score": thing["confidence"],
        "track_id": track_id,
        "part_of": thing["part_of"] if thing["part_of"] in exported else None,
        # CVAT makes a track only of boxes that have both.
        "attributes": {"track_id": track_id, "keyframe": True} if track_id else {},
    }


def _append(file: IO[str], written: int, item: Any) -> None:
    file.write(f"{',' if written else ''}\n{json.dumps(item)}")
