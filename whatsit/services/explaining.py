"""Why a stored frame has its name. Nothing of this is kept, so it is worked out again."""

from dataclasses import dataclass
from threading import Lock

import numpy as np
from PIL import Image
from skimage.segmentation import find_boundaries

from whatsit.domain.errors import InputError
from whatsit.services.corpus.live import LiveCorpus
from whatsit.services.naming.bursts import burst_mates, perceive_stored
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.finished import StoredFrame
from whatsit.vision.encoders.superpixels import superpixel_masks
from whatsit.vision.pipeline import Pipeline

SHOWN = 10
DRAWN_SIDE = 448
OUTLINE = (255, 221, 0)


@dataclass(frozen=True)
class Reasons:
    corpus_version: int
    captions: list[tuple[str, float]]  # With their cosines.
    candidates: list[tuple[str, float]]  # With their probabilities.


class Explainer:
    def __init__(self, deployment: Deployment, pipeline: Pipeline) -> None:
        self._database, self._pipeline, self._lock = deployment.database, pipeline, Lock()
        self._live = LiveCorpus(deployment, pipeline.encoder)

    def reasons(self, frame: StoredFrame) -> Reasons:
        if frame.embedded_by != self._pipeline.encoder.identity:
            raise InputError("this frame was embedded by another encoder")
        with self._lock:
            corpus, (names,) = self._live.latest(), self._live.name_lists([frame.source])
        with self._database.read() as db:
            mates = burst_mates(db, [(frame.source, frame.burst)])
        (seen,) = perceive_stored(self._pipeline, corpus, {frame.source: names}, [frame], mates)
        (found,) = (names.added_to(corpus) if names else corpus).retrieve(seen.vector[None], SHOWN)
        cosines = (found.vectors @ seen.vector).tolist()
        return Reasons(
            corpus.version,
            [(entry.caption, cosine) for entry, cosine in zip(found.entries, cosines, strict=True)],
            sorted(seen.verdict.probabilities.items(), key=lambda pair: -pair[1])[:SHOWN],
        )

    def superpixels(self, image: Image.Image, count: int) -> Image.Image:
        """Outline them on the square that the encoder saw."""
        encoder, size = self._pipeline.encoder, (DRAWN_SIDE, DRAWN_SIDE)
        pixels = encoder.prepare(image)
        numbers = superpixel_masks(pixels, encoder.grid, [count]).argmax(axis=0).astype(np.uint8)
        enlarged = np.asarray(Image.fromarray(numbers).resize(size, Image.Resampling.NEAREST))
        drawn = np.array(Image.fromarray(pixels).resize(size))
        drawn[find_boundaries(enlarged)] = OUTLINE
        return Image.fromarray(drawn)
