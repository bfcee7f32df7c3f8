"""A camera trap's pictures through the card's reader and the worker, against their true labels."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import sqlalchemy as sa

from whatsit.domain.errors import InputError
from whatsit.domain.frames import EMPTY, Frame, Refusal, Skip
from whatsit.domain.settings import Settings
from whatsit.domain.traps import ANIMAL, EVERY_TRAP, PERSON, VEHICLE
from whatsit.evaluation.boxed import TrapImage
from whatsit.evaluation.trial import run_on, throwaway
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.readers.card import Card
from whatsit.ingest.readers.shots import Shot, ShotFolder
from whatsit.language.lexicon import load_lexicon, spelling_key
from whatsit.language.taxa import category_of, trap_kinds
from whatsit.services import name_lists
from whatsit.services.corpus.embedding import CaptionEmbedder
from whatsit.storage.views import Row, observations
from whatsit.vision.pipeline import Pipeline, load_pipeline


def evaluate_traps(
    settings: Settings,
    sets: Iterable[Sequence[TrapImage]],
    species: Mapping[str, str | None],
    meanings: Sequence[tuple[str, str]],
    *,
    apart: bool,
) -> Iterator[tuple[Row, list[Row]]]:
    """Yield each set's scores, and its pictures with their labels."""
    pipeline = load_pipeline(settings)
    for images in sets:
        cameras = [[each] for each in images] if apart else [images]
        labels = label_trapped(settings, pipeline, cameras, species)
        pairs = zip(images, labels, strict=True)
        judged = [{"image": str(x.image), "truth": x.label, "label": label} for x, label in pairs]
        yield trap_scores(images, labels, meanings), judged


def label_trapped(
    settings: Settings,
    pipeline: Pipeline,
    cameras: Sequence[Sequence[TrapImage]],
    species: Mapping[str, str | None],
) -> list[str]:
    """Take each camera's pictures in the order of shooting, and return their final labels."""

    frames = (x for n, images in enumerate(cameras) for x in camera_frames(images, str(n)))
    with throwaway(settings) as deployment:
        if species:
            embedder = CaptionEmbedder(deployment, pipeline.encoder)
            name_lists.limit(deployment, embedder, EVERY_TRAP, species)
        outcomes = run_on(deployment, pipeline, frames)
        with deployment.database.read() as db:
            final = dict(db.execute(sa.select(observations.c.frame_id, observations.c.label)).all())
    return [final[outcome["frame_id"]] for outcome in outcomes]


def camera_frames(images: Sequence[TrapImage], source: str) -> Iterator[Frame | Skip]:
    """Read them as a card's, but in this order, and with no regard to their names."""
    shots = [Shot(each.image, ShotFolder([]), None) for each in images]
    for reading in Card(Path(), Frame("", b""), Sampling()).camera_frames(shots, lambda *_: source):
        if isinstance(reading, Refusal):
            raise InputError(f"{reading.name}: {reading.reason}")
        if isinstance(reading, Frame | Skip):
            yield reading


def trap_scores(
    images: Sequence[TrapImage], labels: Sequence[str], meanings: Sequence[tuple[str, str]]
) -> dict[str, Any]:
    """Each share is of all the pictures of its sort, so a missed animal is a wrong species too."""
    pairs = [*zip(images, labels, strict=True)]
    animals = [(x, label) for x, label in pairs if category_of(x.label) == ANIMAL]
    empties = [label for x, label in pairs if category_of(x.label) == EMPTY]
    humans = [label for x, label in pairs if category_of(x.label) in (PERSON, VEHICLE)]
    verdicts = [verdict(x.label, label, meanings) for x, label in animals]
    seen = [each for (x, _), each in zip(animals, verdicts, strict=True) if x.visible]
    unseen = [each for (x, _), each in zip(animals, verdicts, strict=True) if not x.visible]
    return {
        "animals": len(animals),
        "animals_kept": _share([each != "missed" for each in verdicts]),
        "empties": len(empties),
        "empties_set_aside": _share([label == EMPTY for label in empties]),
        "species_right": _share([each == "right" for each in verdicts]),
        "species_broader": _share([each == "broader" for each in verdicts]),
        "people_and_vehicles_found": _share([category_of(x) in (PERSON, VEHICLE) for x in humans]),
        "unseen": len(unseen),
        "unseen_kept": _share([each != "missed" for each in unseen]),
        "seen_kept": _share([each != "missed" for each in seen]),
        "seen_right": _share([each == "right" for each in seen]),
    }


def verdict(truth: str, label: str, meanings: Sequence[tuple[str, str]]) -> str:
    """A narrower name is right too. A picture that is taken for a person or a vehicle is missed."""
    if category_of(label) != ANIMAL:
        return "missed"
    meant = [truth, *(name for kind, name in meanings if spelling_key(kind) == spelling_key(truth))]
    if {*map(_known_as, meant)} & {_known_as(label), *trap_kinds(label)}:
        return "right"
    return "broader" if any(_known_as(label) in trap_kinds(x) for x in meant) else "wrong"


def _known_as(name: str) -> str:
    """A name that the lexicon lacks, such as "hooded skunk", is the one that it ends with."""
    lexicon = load_lexicon()
    return lexicon.names.get(key := spelling_key(name)) or next(iter(lexicon.kinds_of(name)), key)


def _share(hits: Sequence[bool]) -> float | None:
    return round(100 * fmean(hits), 1) if hits else None
