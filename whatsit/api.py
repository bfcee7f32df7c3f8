"""The Python API: names and captions, with no database and so no label memory.

Whatever is slow to import is imported late, since every part of whatsit imports this module.
"""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from whatsit.domain.errors import InputError
from whatsit.domain.frames import image_file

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


class Describer:
    """Loads the models once. An argument that is left out takes its `WHATSIT_*` setting."""

    def __init__(
        self, *, encoder: str | None = None, device: str | None = None, captions: bool | None = None
    ) -> None:
        from whatsit.domain.settings import load_settings
        from whatsit.vision.pipeline import load_pipeline
        from whatsit.vision.retrieval.starter import starter_corpus

        self._settings = load_settings(encoder=encoder, device=device, captions=captions)
        self._pipeline = load_pipeline(self._settings)
        self._corpus = starter_corpus(self._pipeline.encoder, self._settings.cache)

    def describe(self, image: ImageLike) -> Description:
        """Take a path, a file's bytes, a Pillow image or an RGB array. Raises `InputError`."""
        return next(self.describe_all([image]))

    def describe_all(self, images: Iterable[ImageLike]) -> Iterator[Description]:
        """Yield a description of each image in order, working in batches."""
        from whatsit.language.lexicon import load_lexicon
        from whatsit.system.progress import batched
        from whatsit.vision.device import usual_batch_size

        size = self._settings.batch_size or usual_batch_size(self._pipeline.encoder.device)
        prepared = (self._pipeline.extractor.prepare(_open(image)) for image in images)
        for batch in batched(prepared, size):
            predicted = self._pipeline.predict(batch, self._corpus)
            for scores, caption in zip(predicted.scores, predicted.captions, strict=True):
                label = scores.label
                yield Description(
                    label=label,
                    confidence=scores.confidence[label] if label else None,
                    caption=caption,
                    kinds=tuple(load_lexicon().kinds_of(label)) if label else (),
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
