"""A COCO file with its pictures, checked as a whole before anything is stored."""

import hashlib
import math
import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from whatsit.domain.annotations import Annotation
from whatsit.domain.errors import InputError
from whatsit.domain.frames import Box, Size, read_image_bytes
from whatsit.domain.limits import MAX_THINGS
from whatsit.domain.text import storable
from whatsit.domain.vocabulary import checked_names
from whatsit.ingest.coco.document import Document, Id, Image, Instance, read_document
from whatsit.ingest.coco.paths import find_picture, folders_for
from whatsit.media.decoding import decode_with_size, is_sideways, upright_box
from whatsit.scene.boxes import overlap

SLACK = 1  # Pixels by which rounding may move an edge.
FAULTS_SHOWN = 5
SAME_THING = 0.5  # The IoU of two people's boxes for it.


@dataclass
class Picture:
    path: Path
    name: str  # Its frame's `path`.
    boxes: list[Annotation] = field(default_factory=list)
    crowded: set[str] = field(default_factory=set)  # Labels of which some things have no box.

    def add(self, boxes: Sequence[Annotation]) -> None:
        """A picture may be listed once for each annotator. A thing keeps the first one's box."""
        new = [*dict.fromkeys(boxes)]
        for label, box in self.boxes:
            new = [x for x in new if x.label != label or overlap(x.box, box) < SAME_THING]
        if (count := len(self.boxes) + len(new)) > MAX_THINGS:
            raise InputError(f"it has {count} boxes, which is over the limit of {MAX_THINGS}")
        self.boxes += new


class Dataset(NamedTuple):
    name: str
    labels: tuple[str, ...]
    pictures: dict[str, Picture]  # By the digest of their bytes.
    left_out: Counter[str]


def read_dataset(file: Path, images: Path | None = None) -> Dataset:
    """Raise an `InputError` that names the first few pictures that cannot be used, and why."""
    try:
        document = read_document(file)
        return _dataset(file.name, document, folders_for(file, images))
    except InputError as error:
        raise InputError(f"{file.name}: {error}. Nothing was imported") from None


def _dataset(file_name: str, document: Document, folders: list[Path]) -> Dataset:
    labels, instances = _labels(document), defaultdict(list)
    for each in document.annotations:
        instances[each.image_id].append(each)
    pictures: dict[str, Picture] = {}
    names: dict[Path, PureWindowsPath] = {}
    faults = []
    for image in document.images:
        try:
            path = find_picture(image.file_name, folders)
            name = PureWindowsPath(image.file_name)  # It takes either kind of slash.
            if (other := names.setdefault(path, name)) != name:
                raise InputError(f"it and {other.as_posix()!r} both lead to {path.name}")
            data = _read(path)
            new = Picture(path, storable(os.path.abspath(path)))
            picture = pictures.setdefault(hashlib.sha256(data).hexdigest(), new)
            singles = [each for each in instances[image.id] if each.is_one_thing]
            boxes = zip(singles, _boxes(document, image, data, singles), strict=True)
            picture.add([Annotation(labels[each.category_id], box) for each, box in boxes])
            crowds = (each for each in instances[image.id] if not each.is_one_thing)
            picture.crowded |= {labels[each.category_id] for each in crowds}
        except InputError as error:
            faults.append(f"{image.file_name[-200:]!r}: {error}")
            if len(faults) > FAULTS_SHOWN:
                raise InputError("; ".join([*faults[:-1], "and there are more"])) from None
    if faults:
        raise InputError("; ".join(faults))
    left_out = Counter(
        duplicate_pictures=len(document.images) - len(pictures),
        crowds=sum(not each.is_one_thing for each in document.annotations),
    )
    return Dataset(file_name, tuple(dict.fromkeys(labels.values())), pictures, left_out)


def _labels(document: Document) -> dict[Id, str]:
    """Names that differ only in case are one label."""
    classes, labels = document.classes(), {}
    for each in classes:
        try:
            (labels[each.id],) = checked_names([each.name])
        except InputError as error:
            raise InputError(f"category {each.id!r}: {error}") from None
    spellings = {name.casefold(): name for name in checked_names(labels.values())}
    return {i: spellings[name.casefold()] for i, name in labels.items()}


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return read_image_bytes(file)
    except OSError as error:
        raise InputError(f"cannot read the picture: {error.strerror}") from None


def _boxes(
    document: Document, image: Image, data: bytes, instances: Sequence[Instance]
) -> list[Box]:
    """Boxes are in pixels of the stated size, which may be that of a larger or smaller copy.

    If it is the size before the picture's EXIF orientation is applied, they are turned with the
    picture. Label Studio is the exception: it states that size, but its boxes are upright.
    """
    _, size = decode_with_size(data, side=1)
    stated = (image.width, image.height) if image.width and image.height else size
    if _is_scaled(stated, size):
        return [_box(each, stated) for each in instances]
    if not (is_sideways(data) and _is_scaled(stated[::-1], size)):
        raise InputError(
            f"the picture is {size[0]} by {size[1]} pixels, but its boxes are for one of another "
            f"shape, {stated[0]:g} by {stated[1]:g}"
        )
    if document.is_label_studios:
        return [_box(each, stated[::-1]) for each in instances]
    return [upright_box(data, _box(each, stated)) for each in instances]


def _is_scaled(stated: tuple[float, float], size: Size) -> bool:
    """Whether the two have one shape, but for the rounding of the smaller."""
    (width, height), (full_width, full_height) = sorted([stated, size], key=sum)
    return abs(width * full_height - height * full_width) <= SLACK * max(full_width, full_height)


def _box(instance: Instance, size: tuple[float, float]) -> Box:
    (width, height), (left, top, right, bottom) = size, instance.edges
    box = Box(
        max(left / width, 0), max(top / height, 0), min(right / width, 1), min(bottom / height, 1)
    )
    shown = f"the box {instance.bbox} of annotation {instance.id!r}"
    if min(instance.bbox[2:]) <= 0:
        raise InputError(f"{shown} is empty; a bbox is left, top, width and height")
    if max(instance.bbox) <= 1:
        raise InputError(f"{shown} is in fractions; a bbox is in pixels")
    slack = math.inf if instance.attributes.rotation else SLACK  # Its corners may stick out.
    sticks_out = max(-left, -top, right - width, bottom - height) > slack
    if sticks_out or not (box.left < box.right and box.top < box.bottom):
        raise InputError(f"{shown} is outside the picture's {width:g} by {height:g} pixels")
    return box
