"""What labels mean on a camera trap, and the things that a picture's label makes of its boxes."""

from collections.abc import Collection, Iterable, Iterator

import sqlalchemy as sa

from whatsit.domain.frames import EMPTY
from whatsit.domain.things import DetectionScores
from whatsit.domain.traps import ANIMAL, CATEGORIES
from whatsit.language.taxa import load_taxa, trap_kinds
from whatsit.storage.labels.concepts import Concept, ensure_concepts, find_concepts, read_kinds
from whatsit.storage.things.writes import settle_things
from whatsit.storage.traps.scores import StoredPicture, scored_among
from whatsit.storage.traps.taxa import add_shipped_names
from whatsit.storage.views import Row

SURE_ANIMAL = 0.95  # In a picture of people, a less sure one is no thing.


def label_trap_things(db: sa.Connection, frame_ids: Collection[int]) -> None:
    """Make the things of the trap pictures among these frames agree with the pictures' labels."""
    if pictures := scored_among(db, frame_ids):
        categories = stored_categories(db, {x.corrected or x.label or EMPTY for x in pictures})
        boxed = (each for each in pictures if each.has_things)
        things = [thing for each in boxed for thing in _things_of(each, categories)]
        settle_things(db, [each.id for each in pictures], things, trap_kinds)


def _things_of(picture: StoredPicture, categories: dict[str, str]) -> Iterator[Row]:
    """The label goes to the boxes of its category, and to any that a person chose for it.

    With neither, the first box stands for the subject. That box is there however faint it is.
    An animal's box may have a label of its own: another species, or `EMPTY`.
    """
    label, scores = picture.corrected or picture.label or EMPTY, picture.shown
    if (category := categories.get(label, EMPTY)) == EMPTY:
        return
    is_chosen = any(each.box == picture.subject for each in scores.detections)
    has_own = is_chosen or any(each.category == category for each in scores.detections)
    keeps_animals = is_chosen or not picture.corrected
    apart = {each.row: each for each in picture.boxes}
    subject = label, 1.0 if picture.corrected else picture.confidence
    for row, (box, own, objectness, side, *_) in enumerate(scores.detections):
        _, name, confidence = apart.get(row, (row, own, objectness))
        is_own = own == category and (row > 0 or not is_chosen or objectness > 0.5)
        is_own &= row not in apart or name == label
        is_subject = is_own or box == picture.subject or (row == 0 and not has_own)
        is_sure = (objectness > SURE_ANIMAL and keeps_animals) or (row in apart and own == category)
        if is_subject or own != ANIMAL or (is_sure and name != EMPTY):
            name, confidence = subject if is_subject else (name, confidence)
            yield {
                "frame_id": picture.id,
                "box": box,
                "label": name,
                "confidence": confidence,
                "raw_label": own,
                "is_confirmed": is_subject and picture.corrected is not None,
                "vector": scores.vectors[row],
                "embedded_by": picture.embedded_by,
                "scores": DetectionScores(scores.logit, {own: objectness}, True, side),
            }


def stored_categories(db: sa.Connection, labels: Collection[str]) -> dict[str, str]:
    """As the view `trap_pictures` has them. A user's own word may have been given to a person."""
    known = find_concepts(db, labels) if labels else {}
    return {
        label: min(read_kinds(db, [each.id, each.shown_id]) & {*CATEGORIES, EMPTY}, default=ANIMAL)
        for label, each in known.items()
    }


def trap_concepts(db: sa.Connection, labels: set[str]) -> dict[str, Concept]:
    known = ensure_concepts(db, labels, trap_kinds)
    note_scientific_names(db, {each.label for each in known.values()})
    return known


def note_scientific_names(db: sa.Connection, labels: Iterable[str]) -> None:
    add_shipped_names(db, {label: load_taxa().scientific_name(label) for label in labels})
