"""The Python API: names, captions and things, with no database and so no label memory.

Whatever is slow to import is imported late, since every part of whatsit imports this module.
"""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeAlias

from whatsit.domain.errors import InputError
from whatsit.domain.frames import image_file
from whatsit.domain.things import Thing

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from PIL.Image import Image

ImageLike: TypeAlias = "str | os.PathLike[str] | bytes | Image | NDArray[np.uint8]"


@dataclass(frozen=True)
class Description:
    label: str | None  # None when there is nothing to name.
    confidence: float | None
    caption: str | None
    kinds: tuple[str, ...]  # The label's broader kinds, nearest first.
    things: list[Thing] = field(default_factory=list, hash=False)  # The surest first.


class Describer:
    """Loads the models once. An argument that is left out takes its `WHATSIT_*` setting."""

    def __init__(
        self,
        *,
        encoder: str | None = None,
        device: str | None = None,
        captions: bool | None = None,
        things: bool | None = None,
    ) -> None:
        from whatsit.domain.settings import load_settings
        from whatsit.vision.pipeline import load_pipeline
        from whatsit.vision.retrieval.starter import starter_corpus

        self._settings = load_settings(
            encoder=encoder, device=device, captions=captions, things=things
        )
        self._pipeline = load_pipeline(self._settings)
        self._corpus = starter_corpus(self._pipeline.encoder, self._settings.cache)
        if self._settings.things:
            self._pipeline = self._pipeline.with_finder(self._settings)

    def describe(self, image: ImageLike) -> Description:
        """Take a path, a file's bytes, a Pillow image or an RGB array. Raises `InputError`."""
        return next(self.describe_all([image]))

    def describe_all(self, images: Iterable[ImageLike]) -> Iterator[Description]:
        """Yield a description of each image in order, working in batches."""
        from whatsit.language.lexicon import load_lexicon
        from whatsit.media.decoding import reduced
        from whatsit.system.progress import batched
        from whatsit.vision.device import usual_batch_size
        from whatsit.vision.encoders.pictures import pictures_of
        from whatsit.vision.things.finder import DetectionRequest

        pipeline, corpus = self._pipeline, self._corpus
        usual = usual_batch_size(pipeline.encoder.device, things=self._settings.things)
        opened = (reduced(_open(image)) for image in images)
        for batch in batched(opened, self._settings.batch_size or usual):
            pictures = pictures_of(batch, pipeline.encoder.device)
            encoded = pipeline.encode(pictures, corpus, [*map(DetectionRequest, range(len(batch)))])
            predicted, things = pipeline.interpret(encoded, corpus)
            for row, scores in enumerate(predicted.scores):
                label = scores.label
                yield Description(
                    label=label,
                    confidence=scores.confidence[label] if label else None,
                    caption=predicted.captions[row],
                    kinds=tuple(load_lexicon().kinds_of(label)) if label else (),
                    things=things.in_image(row),
                )


def _open(image: ImageLike) -> "Image":
    from PIL.Image import Image, fromarray

    from whatsit.media.decoding import decode, normalise

    if isinstance(image, bytes):
        return decode(image)
    if isinstance(image, str | os.PathLike):
        with image_file(image) as data:
            return decode(data)
    try:
        return normalise(image if isinstance(image, Image) else fromarray(image))
    except (OSError, TypeError, ValueError, AttributeError) as error:
        raise InputError(f"cannot use this {type(image).__name__} as an image: {error}") from error
