"""The stage that labels a camera trap's queued pictures, each from its neighbours' scores too.

Like tracking, it takes one source at a time and needs no model. It keeps edits out only while it
writes the labels that have changed.
"""

import math
from collections.abc import Collection, Sequence
from contextlib import suppress

import sqlalchemy as sa

from whatsit.domain.traps import ANIMAL, Prediction
from whatsit.scene.encounters import classify_sequence
from whatsit.services.refresh import refresh
from whatsit.services.traps.labels import stored_categories, trap_concepts
from whatsit.storage.database import ContendedError, Database, try_lock
from whatsit.storage.frames.sources import read_source
from whatsit.storage.labels.prototypes import share_memory
from whatsit.storage.traps import scores
from whatsit.storage.traps.scores import StoredPicture
from whatsit.storage.traps.visits import pictures_among
from whatsit.system.steps import paced

STEP = 256  # Pictures, from the first that is queued.
CONTEXT = 256  # Those on either side that are read too.
REACH = 128  # Of the context, so many may get a new label.
EXAMPLE_REACH = 500  # On either side of a verified picture, so many are classified again.
MIN_NEW_CONFIDENCE = 0.05  # A smaller change is not written.


def classify_step(db: sa.Connection, source: str) -> bool:
    """Return false if nothing is queued, or another process has the source."""
    if not (try_lock(db, f"classifying.{source}") and (about := read_source(db, source))):
        return False
    earlier, onwards = scores.around_first_queued(db, source, CONTEXT, STEP + CONTEXT)
    if not (queued := [each for each in onwards[:STEP] if each.queued]):
        return False
    pictures = [*earlier, *onwards]
    predictions = classify_sequence(pictures, about.gap_s, _examples(db, source))
    last = len(earlier) + max(row for row, each in enumerate(onwards[:STEP]) if each.queued)
    changed = _changed(pictures, predictions, range(max(len(earlier) - REACH, 0), last + REACH + 1))

    share_memory(db, [source])
    undeleted = pictures_among(db, source, changed)
    if changed := {frame_id: changed[frame_id] for frame_id in undeleted}:
        labels = {x for each in changed.values() for x in (each.label, *dict(each.runners_up))}
        labels |= {box.label for each in changed.values() for box in each.boxes}
        animals = {each.id: each.shown.animals for each in pictures}
        scores.write_predictions(db, changed, animals, trap_concepts(db, labels))
        refresh(db, changed)
    scores.dequeue_pictures(db, queued)
    return True


def classify_queued(database: Database, seconds: float = math.inf) -> None:
    """Work until each trap's queue has been empty. After `seconds`, the workers do the rest."""
    sources: Collection[str] | None = None
    for _ in paced(seconds=seconds):
        with database.read() as db:
            queued = scores.queued_traps(db)
        if not (sources := queued if sources is None else queued.intersection(sources)):
            return
        with suppress(ContendedError), database.write() as db:
            classify_step(db, min(sources))


def _examples(db: sa.Connection, source: str) -> list[StoredPicture]:
    examples = [each for each in scores.examples_of(db, source) if each.is_comparable]
    categories = stored_categories(db, {each.corrected for each in examples if each.corrected})
    return [each for each in examples if each.corrected and categories[each.corrected] == ANIMAL]


def _changed(
    pictures: Sequence[StoredPicture], predictions: Sequence[Prediction], near: range
) -> dict[int, Prediction]:
    """An encounter that reaches beyond the rows in `near` is taken whole, so its pictures agree."""
    encounters = {each.encounter for each in predictions[near.start : near.stop]} - {0}
    return {
        old.id: new
        for row, (old, new) in enumerate(zip(pictures, predictions, strict=True))
        if (row in near or new.encounter in encounters) and _differs(old, new)
    }


def _differs(old: StoredPicture, new: Prediction) -> bool:
    before, after = ((x.label, [box[:2] for box in x.boxes]) for x in (old, new))
    return before != after or abs(old.confidence - new.confidence) > MIN_NEW_CONFIDENCE
