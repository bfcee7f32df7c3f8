"""Why a stored frame or thing has its name. Nothing of this is kept, so it is worked out again."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
from PIL import Image
from scipy.special import expit
from skimage.segmentation import find_boundaries

from whatsit.domain.errors import InputError
from whatsit.services.naming.bursts import groups_of
from whatsit.services.naming.namer import Namer
from whatsit.services.naming.stored import StoredBatch
from whatsit.storage.database import Database
from whatsit.storage.frames.finished import StoredFrame
from whatsit.storage.things.stored import StoredThing
from whatsit.storage.traps.scores import scored_among
from whatsit.vision.encoders.superpixels import superpixel_masks

SHOWN = 10
DRAWN_SIDE = 448
OUTLINE = (255, 221, 0)


@dataclass(frozen=True)
class Reasons:
    corpus_version: int
    captions: list[tuple[str, float]]  # With their cosines.
    candidates: list[tuple[str, float]]  # With their probabilities.
    lesson: tuple[str, float] | None = None  # The label of one that matches, and how well.
    classes: list[tuple[str, float]] = field(default_factory=list)  # Of what drew a thing's box.
    is_detected: bool = False


@dataclass(frozen=True)
class TrapReasons:
    """A trap picture's own scores."""

    objectness: float  # The chance that it shows anything.
    human: float  # That this is a person or a vehicle.
    foreground_score: float | None
    species: list[tuple[str, float]]


def trap_reasons(database: Database, frame_id: int) -> TrapReasons | None:
    with database.read() as db:
        if not (found := scored_among(db, [frame_id])):
            return None
    scores = found[0].scores
    species = _likeliest({name: math.exp(score) for name, score in scores.species.items()})
    return TrapReasons(
        expit(scores.logit), expit(scores.human_logit), found[0].foreground_score, species
    )


class Explainer:
    def __init__(self, namer: Namer) -> None:
        self._namer = namer

    def reasons(self, frame: StoredFrame, thing: StoredThing | None = None) -> Reasons:
        namer = self._namer
        if (thing or frame).embedded_by != (encoder := namer.pipeline.encoder.identity):
            raise InputError("its vector has expired, or is from another encoder")
        with namer.in_use:
            corpus = namer.corpus.latest()
            stored = StoredBatch.read(namer, [frame.id], corpus)
            of_frames, of_things = stored.weigh(namer.lessons())
            ids = [each.id for each in stored.stored_things]
            if thing and of_things and thing.id in ids:
                row, batch = ids.index(thing.id), of_things.predictions
                match = of_things.matches[row]
            elif of_frames:
                row, batch, match = 0, of_frames.predictions, of_frames.matches[0]
            else:  # It was corrected, or is a camera trap's.
                with namer.deployment.database.read() as db:
                    groups = groups_of(db, [frame], encoder)
                row, batch, match = 0, namer.predict(groups, corpus), None
        names, vector = batch.name_lists[row], batch.vectors[row]
        (found,) = (names.added_to(corpus) if names else corpus).retrieve(vector[None], SHOWN)
        cosines = (found.vectors @ vector).tolist()
        return Reasons(
            corpus.version,
            [(entry.caption, cosine) for entry, cosine in zip(found.entries, cosines, strict=True)],
            _likeliest(batch.scores[row].probabilities),
            (match.lesson.shown_label, match.confidence) if match else None,
            _likeliest(thing.scores.classes) if thing else [],
            bool(thing and thing.scores.is_detected),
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


def _likeliest(chances: Mapping[str, float]) -> list[tuple[str, float]]:
    return sorted(chances.items(), key=lambda pair: -pair[1])[:SHOWN]
