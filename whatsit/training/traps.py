"""`python -m whatsit.training.traps CARD PHOTOS...` fits the weights in `trap-scores.json`.

Each set is a folder as for `whatsit eval traps`. The first is one site's card, and in the others
each picture is from a site of its own. All are cut into quarters. It prints each quarter's figures
from a fit to the other three, and then writes the weights of a fit to them all.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import typer

from whatsit.domain.frames import EMPTY, Frame
from whatsit.domain.logistic import Features, Weights, fit, weigh, write_weights
from whatsit.domain.settings import load_settings
from whatsit.domain.shipped import TRAP_SCORES
from whatsit.domain.traps import ANIMAL, PERSON, VEHICLE, Picture
from whatsit.evaluation.boxed import TrapImage, read_trapped, with_unseen
from whatsit.evaluation.traps import camera_frames
from whatsit.ingest.ingestion import TRAP_GAP
from whatsit.language.taxa import category_of
from whatsit.media.decoding import decode
from whatsit.scene import trap_presence as presence
from whatsit.vision.encoders.pictures import pictures_of
from whatsit.vision.pipeline import load_pipeline
from whatsit.vision.retrieval.starter import starter_corpus
from whatsit.vision.things.finder import DetectionRequest

PARTS = 4
PHOTO_WEIGHT = 6  # A card's pictures are much alike, so one from another site counts for more.
FOUND_BY = {ANIMAL: (ANIMAL,), presence.HUMAN: (PERSON, VEHICLE)}

Models = Mapping[str, Weights]


class Run(NamedTuple):
    """Pictures that were read together, or each alone."""

    name: str
    part: int
    weight: float
    images: Sequence[TrapImage]
    pictures: Sequence[Picture]

    def scored_by(self, models: Models) -> list[Picture]:
        logits = (
            max(float(weigh(models[name], own)) for name, own in each.scores.features.items())
            for each in self.pictures
        )
        pairs = zip(self.pictures, logits, strict=True)
        return [replace(x, scores=replace(x.scores, logit=logit)) for x, logit in pairs]


class Scorer:
    def __init__(self) -> None:
        settings = load_settings(captions=False)
        self._pipeline = load_pipeline(settings).with_finder(settings)
        self._corpus = starter_corpus(self._pipeline.encoder, settings.cache)

    def pictures(self, cameras: Iterable[Sequence[TrapImage]]) -> list[Picture]:
        frames = (frame for images in cameras for frame in camera_frames(images, "set"))
        return [self._picture(frame) for frame in frames if isinstance(frame, Frame)]

    def _picture(self, frame: Frame) -> Picture:
        batch = pictures_of([decode(frame.data)], self._pipeline.encoder.device)
        encoded = self._pipeline.encode(
            batch, self._corpus, [DetectionRequest(0)], [frame.box], [0]
        )
        return Picture(0, encoded.traps[0], None, frame.card and frame.card.foreground_score)


def fit_to(runs: Sequence[Run]) -> Models:
    truth = np.array([category_of(image.label) for run in runs for image in run.images])
    counts = np.array([run.weight * image.visible for run in runs for image in run.images])
    scores, models = [each.scores for run in runs for each in run.pictures], {}
    for model, categories in FOUND_BY.items():
        names = scores[0].features[model]
        features: Features = {name: [x.features[model][name] for x in scores] for name in names}
        models[model] = fit(features, truth != EMPTY, counts * np.isin(truth, [EMPTY, *categories]))
    pictures = [each for run in runs for each in run.scored_by(models)]
    counts *= [each.foreground_score is not None for each in pictures]
    background = fit(presence.background_features(pictures), truth != EMPTY, counts)
    return {**models, presence.BACKGROUND: background}


def report(run: Run, models: Models) -> str:
    logits = presence.presence_logits(run.scored_by(models), TRAP_GAP, models[presence.BACKGROUND])
    is_kept, is_visible = logits > presence.MIN_LOGIT, np.array([x.visible for x in run.images])
    truth = np.array([category_of(image.label) for image in run.images])
    shares = {
        "animals kept": is_kept[truth == ANIMAL],
        "of those that show": is_kept[(truth == ANIMAL) & is_visible],
        "empties set aside": ~is_kept[truth == EMPTY],
    }
    counted = ", ".join(f"{what} {own.sum()} of {len(own)}" for what, own in shares.items())
    return f"{run.name}, quarter {run.part + 1}: {counted}"


def main(
    card: Path, photos: list[Path], unseen: Path | None = None, out: Path = TRAP_SCORES
) -> None:
    """`unseen` lists the files that carry a species and show nothing, which are not fitted to."""
    scorer, runs = Scorer(), []
    for folder in card, *photos:
        images = with_unseen(read_trapped(folder), unseen)
        for part, rows in enumerate(np.array_split(range(len(images)), PARTS)):
            own = [images[row] for row in rows]
            if folder is card:
                for name, some in (("card", own), ("every second picture", own[::2])):
                    runs.append(Run(name, part, 1, some, scorer.pictures([some])))
            else:
                apart = scorer.pictures([each] for each in own)
                runs.append(Run(folder.name, part, PHOTO_WEIGHT, own, apart))
    for run in runs:
        print(report(run, fit_to([each for each in runs if each.part != run.part])))
    write_weights(out, fit_to(runs))


if __name__ == "__main__":
    typer.run(main)
