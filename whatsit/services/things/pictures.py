"""Stored frames and lessons as pictures, plain or with their things drawn in."""

import logging
from pathlib import Path

from PIL import Image

from whatsit.domain.errors import NotFoundError, SettingError
from whatsit.domain.frames import Box
from whatsit.domain.things import Thing
from whatsit.media.budget import room_to_decode
from whatsit.media.decoding import WORKING_SIDE, decode
from whatsit.media.drawing import draw_things
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.finished import finished_frame
from whatsit.storage.frames.images import read_image
from whatsit.storage.labels.lessons import first_example
from whatsit.storage.views import Row

log = logging.getLogger(__name__)

MAX_STEM = 48  # Characters, which leaves room for any script in a file's name.


def picture_of(deployment: Deployment, frame_id: int, side: int = WORKING_SIDE) -> Image.Image:
    with deployment.database.read() as db:
        frame = finished_frame(db, frame_id)
    with room_to_decode(data := read_image(deployment.store, frame), side):
        return decode(data, side)


def lesson_picture(deployment: Deployment, lesson_id: int) -> tuple[Image.Image, Box | None]:
    with deployment.database.read() as db:
        example = first_example(db, lesson_id)
    if (data := deployment.store.get("images", example.image)) is None:
        raise NotFoundError(f"the image of lesson {lesson_id} is missing from the store")
    return decode(data), example.box


def write_drawn(deployment: Deployment, folder: Path, outcome: Row) -> None:
    """The frame's id keeps two files of one name apart, and apart from their originals."""
    try:
        image = picture_of(deployment, outcome["frame_id"])
    except NotFoundError as error:
        log.warning("%s was not drawn: %s", outcome["path"], error)
        return
    things = [Thing(each["label"], each["confidence"], each["box"]) for each in outcome["things"]]
    drawn = draw_things(image, things)
    path = folder / f"{Path(outcome['path']).stem[:MAX_STEM]}-{outcome['frame_id']}.jpg"
    try:
        drawn.save(path, quality=90, comment=b"")
    except OSError as error:
        raise SettingError(f"cannot write {path}: {error.strerror}") from error
