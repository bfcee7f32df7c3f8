"""People's decisions about the boxes in an image, which a source learns from."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from whatsit.domain.frames import Box


class Annotation(NamedTuple):
    label: str
    box: Box


class AnnotatedImage(NamedTuple):
    image: str  # Its digest in the store.
    accepted: tuple[Annotation, ...] = ()
    rejected: tuple[Annotation, ...] = ()  # Each box holds no thing of that label.
    # Every thing of these labels has a box. For any other, an unboxed thing is no counter-example.
    complete_for: tuple[str, ...] = ()


def merged(annotated: Iterable[AnnotatedImage]) -> list[AnnotatedImage]:
    """Return one for each image, with all the decisions about it."""
    by_image: dict[str, AnnotatedImage] = {}
    for new in annotated:
        old = by_image.get(new.image, AnnotatedImage(new.image))
        by_image[new.image] = AnnotatedImage(
            new.image,
            tuple(dict.fromkeys(old.accepted + new.accepted)),
            tuple(dict.fromkeys(old.rejected + new.rejected)),
            tuple(dict.fromkeys(old.complete_for + new.complete_for)),
        )
    return [*by_image.values()]


Fit = Literal["new", "old", "typed"]  # To all the images, to the last fit's, or to none.


class Validation(BaseModel):
    """What cross-validation made of a source's latest fit."""

    f1: dict[Fit, float | None]  # In per cent. It takes two images, and an accepted box.
    kept: Fit
    images: list[str]  # Those that the fit in use has learnt from.


class Progress(BaseModel):
    """What a source has learnt. Each F1 is in per cent, by cross-validation on people's boxes."""

    source: str
    pictures: int = Field(description="Those that the fit in use has learnt from.")
    rejected_boxes: int = Field(description="Those that it keeps away.")
    kept: Fit | None = Field(description="The fit in use. It is null if nothing was fitted.")
    f1_typed: float | None = Field(description="With the names alone.")
    f1_old: float | None = Field(description="With the pictures of the fit before.")
    f1_new: float | None = Field(description="With all the pictures.")
