"""A COCO file, as annotation tools write it. Fields that an import has no use for are dropped."""

import json
import math
from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, FailFast, Field, FiniteFloat, model_validator

from whatsit.domain.errors import InputError, SettingError
from whatsit.domain.limits import MAX_COCO_BYTES, MAX_COCO_IMAGES, MAX_SIDE
from whatsit.domain.validation import checked

Id = Annotated[int | str, Field(union_mode="left_to_right")]  # So that "7" is 7.
Side = Annotated[float | None, Field(ge=0, le=MAX_SIDE)]
Edges = tuple[float, float, float, float]  # Left, top, right and bottom, in pixels.


class Category(BaseModel):
    id: Id
    name: str
    supercategory: Any = None


class Image(BaseModel):
    id: Id
    file_name: str
    width: Side = None
    height: Side = None


class Attributes(BaseModel):
    """CVAT's."""

    occluded: Any = None
    rotation: FiniteFloat = 0  # In degrees, about the box's centre.


class Instance(BaseModel):
    id: Any = None
    image_id: Id
    category_id: Id
    bbox: Annotated[list[FiniteFloat], Field(min_length=4, max_length=4)]
    iscrowd: bool | None = None
    ignore: bool | None = None
    attributes: Annotated[
        Attributes, BeforeValidator(lambda given: given if isinstance(given, dict) else {})
    ] = Attributes()

    @model_validator(mode="before")
    @classmethod
    def _box_its_polygons(cls, given: Any) -> Any:
        """Only if it has no box of its own."""
        try:
            if not given.get("bbox"):
                points = [float(each) for polygon in given["segmentation"] for each in polygon]
                xs, ys = points[::2], points[1::2]
                return given | {"bbox": [min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)]}
        except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
            pass  # The fields' own errors say what is missing.
        return given

    @property
    def is_one_thing(self) -> bool:
        """CVAT sets `iscrowd` on every mask, since COCO has masks only for crowds."""
        return not (self.ignore or (self.iscrowd and self.attributes.occluded is None))

    @property
    def edges(self) -> Edges:
        """Return the upright box round it, once it is turned about its centre."""
        left, top, width, height = self.bbox
        angle = math.radians(self.attributes.rotation)
        cos, sin = abs(math.cos(angle)), abs(math.sin(angle))
        across, down = cos * width + sin * height - width, sin * width + cos * height - height
        return left - across / 2, top - down / 2, left + width + across / 2, top + height + down / 2


class Document(BaseModel):
    info: Any = None
    images: Annotated[list[Image], FailFast(), Field(min_length=1)]
    categories: Annotated[list[Category], FailFast(), Field(min_length=1)]
    annotations: Annotated[list[Instance], FailFast()]

    @model_validator(mode="after")
    def _check_ids(self) -> Self:
        if len(self.images) > MAX_COCO_IMAGES:
            raise InputError(f"it has more than the limit of {MAX_COCO_IMAGES:,} images; split it")
        for field, listed in (("image_id", self.images), ("category_id", self.categories)):
            ids = Counter(each.id for each in listed)
            if ids.total() > len(ids):
                raise InputError(f"the {field} {ids.most_common(1)[0][0]!r} is given out twice")
            for each in self.annotations:
                if (wanted := getattr(each, field)) not in ids:
                    raise InputError(f"annotation {each.id!r} has the unknown {field} {wanted!r}")
        return self

    @property
    def is_label_studios(self) -> bool:
        return isinstance(self.info, dict) and self.info.get("contributor") == "Label Studio"

    def classes(self) -> list[Category]:
        """Leave out a category that only groups others, as Roboflow's first one does."""
        used = {each.category_id for each in self.annotations}
        groups = {str(x.supercategory) for x in self.categories if x.supercategory != x.name}
        return [each for each in self.categories if each.id in used or each.name not in groups]


def read_document(path: Path) -> Document:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_COCO_BYTES + 1)
        if len(data) > MAX_COCO_BYTES:
            raise InputError(f"it is larger than the limit of {MAX_COCO_BYTES >> 20} MiB; split it")
        if not isinstance(fields := json.loads(data), dict):
            raise InputError("it is not COCO's JSON, which has images, annotations and categories")
        return checked(Document, fields, "it is not a usable COCO file")
    except OSError as error:
        raise InputError(f"cannot read it: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        cause = "unpack it first" if path.suffix.lower() in (".zip", ".gz") else error
        raise InputError(f"it is not JSON: {cause}") from None
    except SettingError as error:
        raise InputError(str(error)) from None
