"""People's decisions about the boxes in an image, which a source learns from."""

from typing import NamedTuple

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
