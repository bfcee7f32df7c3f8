"""Why a stored frame has its name. Nothing of this is kept, so it is worked out again."""

from dataclasses import dataclass

import numpy as np
from PIL import Image
from skimage.segmentation import find_boundaries

from whatsit.domain.errors import InputError
from whatsit.services.naming.bursts import groups_of
from whatsit.services.naming.namer import Namer
from whatsit.storage.frames.finished import StoredFrame
from whatsit.vision.encoders.superpixels import superpixel_masks

SHOWN = 10
DRAWN_SIDE = 448
OUTLINE = (255, 221, 0)


@dataclass(frozen=True)
class Reasons:
    corpus_version: int
    captions: list[tuple[str, float]]  # With their cosines.
    candidates: list[tuple[str, float]]  # With their probabilities.


class Explainer:
    def __init__(self, namer: Namer) -> None:
        self._namer = namer

    def reasons(self, frame: StoredFrame) -> Reasons:
        encoder = self._namer.pipeline.encoder.identity
        if frame.embedded_by != encoder:
            raise InputError("this frame was embedded by another encoder")
        with self._namer.deployment.database.read() as db:
            groups = groups_of(db, [frame], encoder)
        with self._namer.in_use:
            corpus = self._namer.corpus.latest()
            batch = self._namer.predict(groups, corpus)
        (names,), (vector,), (scores,) = batch.name_lists, batch.vectors, batch.scores
        (found,) = (names.added_to(corpus) if names else corpus).retrieve(batch.vectors, SHOWN)
        cosines = (found.vectors @ vector).tolist()
        return Reasons(
            corpus.version,
            [(entry.caption, cosine) for entry, cosine in zip(found.entries, cosines, strict=True)],
            sorted(scores.probabilities.items(), key=lambda pair: -pair[1])[:SHOWN],
        )

    def superpixels(self, image: Image.Image, count: int) -> Image.Image:
        """Outline them on the square that the encoder saw."""
        encoder, size = self._namer.pipeline.encoder, (DRAWN_SIDE, DRAWN_SIDE)
        pixels = encoder.prepare(image)
        (masks,) = superpixel_masks(encoder.stack([pixels]), encoder.grid, [count])
        numbers = masks.argmax(dim=0).byte().cpu().numpy()
        enlarged = np.asarray(Image.fromarray(numbers).resize(size, Image.Resampling.NEAREST))
        drawn = np.array(Image.fromarray(pixels).resize(size))
        drawn[find_boundaries(enlarged)] = OUTLINE
        return Image.fromarray(drawn)
