"""Storing a dataset's pictures as frames, with its boxes as their things."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import replace

from whatsit.domain.errors import InputError
from whatsit.domain.frames import EMPTY, OTHER, Frame, Priority, Refusal, Skip
from whatsit.domain.reports import Report
from whatsit.domain.text import storable
from whatsit.ingest.coco.dataset import Dataset, Picture
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.readers.files import read_frames
from whatsit.services.sources import check_settings, configure
from whatsit.services.things.annotating import set_boxes
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.copies import keys_by_image
from whatsit.tasks.outcomes import label_frames
from whatsit.tasks.runner import Runner

log = logging.getLogger(__name__)


def check_source(deployment: Deployment, source: str, dataset: Dataset) -> None:
    """Raise `InputError` if the source could not take the boxes. It loads no model."""
    check_settings(deployment, source, Report(find=[*dataset.labels], share=False))


def import_dataset(
    deployment: Deployment,
    runner: Runner,
    source: str,
    dataset: Dataset,
    *,
    share: bool = False,
    advance: Callable[[], None] = lambda: None,
) -> dict[str, int]:
    """Return the counts. The boxes are stored last, as one edit."""
    for label in {EMPTY, OTHER}.intersection(dataset.labels):
        log.warning("%r is whatsit's own label, and is not looked for; rename the category.", label)
    pictures: dict[int, Picture] = {}
    for picture, outcome in label_frames(deployment, runner, _frames(deployment, source, dataset)):
        if outcome["status"] != "done":
            raise InputError(
                f"{picture.path.name}: {outcome['error']}. No box was stored; "
                "run `whatsit retry`, and import the file again"
            )
        pictures[outcome["frame_id"]] = picture
        advance()
    boxes = {i: each.boxes for i, each in pictures.items()}
    complete_for = {
        i: [label for label in dataset.labels if label not in each.crowded]
        for i, each in pictures.items()
    }
    set_boxes(deployment.database, boxes, complete_for, storable(f"import {dataset.name}"))
    if share:
        configure(deployment.database, source, Report(share=True))
    counts = {"frames": len(boxes), "things": sum(map(len, boxes.values()))}
    return counts | {"categories": len(dataset.labels), **dataset.left_out}


def _frames(
    deployment: Deployment, source: str, dataset: Dataset
) -> Iterator[tuple[Picture, Frame | Refusal | Skip]]:
    """A picture is known by its bytes, so one that the source has keeps its frame."""
    with deployment.database.read() as db:
        keys = keys_by_image(db, source, dataset.pictures)
    for digest, picture in dataset.pictures.items():
        template = Frame(source, b"", keys.get(digest, digest), priority=Priority.BACKFILL)
        for frame in read_frames(picture.path, template, Sampling()):
            if isinstance(frame, Frame) and frame.digest != digest:
                raise InputError(f"{picture.path.name} has changed since it was checked")
            yield picture, replace(frame, path=picture.name) if isinstance(frame, Frame) else frame
