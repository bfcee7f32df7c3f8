"""From a batch's boxes to its things."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from scipy.special import expit

from whatsit.domain.arrays import Floats
from whatsit.domain.choices import Specificity
from whatsit.domain.frames import OTHER, Box
from whatsit.domain.things import Clue, Thing
from whatsit.language.lexicon import Lexicon
from whatsit.vision.calibration import (
    MIN_CONFIDENCE,
    PRESENCE_BIAS,
    PRESENCE_SLOPE,
    RETRIEVED_CAPTIONS,
)
from whatsit.vision.naming.candidates import Candidates
from whatsit.vision.naming.choice import choose
from whatsit.vision.naming.familiar import FamiliarNames
from whatsit.vision.naming.name_list import NameList
from whatsit.vision.predictions import Predictions
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.things.box_names import BoxNamer, NamedBox
from whatsit.vision.things.duplicates import distinct
from whatsit.vision.things.finder import Boxes
from whatsit.vision.things.kinds import PERSON, UNNAMED, is_a_thing

MIN_STORED_ODDS = -2  # A stored thing stays, even if no name fits it any longer.

NameLists = Mapping[int, NameList | None]  # By the key of an image.


@dataclass(frozen=True)
class Things:
    """A batch's N things. Every field has a row for each."""

    images: Sequence[int]
    boxes: Sequence[Box]
    clues: Sequence[Clue]
    predictions: Predictions
    is_safe: Sequence[bool]
    kinds: Sequence[Sequence[str]]  # For a label that has none of its own.
    presence: Sequence[float]  # The chance that the box holds a thing.

    def thing(self, row: int, label: str | None = None, confidence: float | None = None) -> Thing:
        """The memory or a lesson may give it another label.

        One of its own candidates must be a thing, unlike "warehouse", and fit it at least a little.
        """
        scores = self.predictions.scores[row]
        is_candidate = label in scores.confidence
        if not (label and confidence) or (
            is_candidate and (confidence < MIN_CONFIDENCE or not is_a_thing(label))
        ):
            label = scores.label or UNNAMED
            confidence = scores.confidence.get(label, 0)
        return Thing(label, round(self.presence[row] * confidence, 4), self.boxes[row])

    def in_image(self, key: int) -> list[Thing]:
        found = (self.thing(row) for row, image in enumerate(self.images) if image == key)
        return sorted(found, key=lambda thing: -thing.confidence)


class ThingNamer:
    def __init__(self, lexicon: Lexicon, scale: float, specificity: Specificity) -> None:
        self._familiar, self._scale = FamiliarNames(lexicon, specificity), scale

    def pick(self, boxes: Boxes, corpus: Corpus, lists: NameLists) -> Things | None:
        """Name the boxes, and keep one for each thing that is likely to be there."""
        named, by_image = self._name_all(boxes, corpus, lists), defaultdict(list)
        for row, each in enumerate(named):
            is_unlisted = each.scores.label == OTHER and not boxes.clues[row].is_detected
            if each.odds > 0 and not is_unlisted:
                by_image[boxes.images[row]].append(row)
        kept = []
        for rows in by_image.values():
            own = [(boxes.boxes[i], boxes.clues[i], named[i].label, named[i].odds) for i in rows]
            kept += [rows[i] for i in distinct(own)]
        return _things(boxes, named, kept, lists) if kept else None

    def name(self, boxes: Boxes, corpus: Corpus, lists: NameLists) -> Things:
        """Name stored things, which all stay."""
        return _things(boxes, self._name_all(boxes, corpus, lists), range(len(boxes.boxes)), lists)

    def _name_all(self, boxes: Boxes, corpus: Corpus, lists: NameLists) -> list[NamedBox]:
        """Boxes that have the same list of names, or none, are searched for together."""
        groups, named = defaultdict(list), {}
        for row, image in enumerate(boxes.images):
            groups[lists.get(image)].append(row)
        for names, rows in groups.items():
            namer = BoxNamer(
                self._familiar, names.added_to(corpus) if names else corpus, self._scale
            )
            found = namer.corpus.retrieve(boxes.vectors[rows], RETRIEVED_CAPTIONS)
            for row, retrieved in zip(rows, found, strict=True):
                own = namer.name(boxes.boxes[row], boxes.clues[row], boxes.vectors[row], retrieved)
                if names:
                    own = _limited(own, names, boxes.vectors[row])
                elif self._familiar.specificity != "specific":
                    own = _shown_as(
                        own, self._familiar.label_for(own.label, corpus), boxes.vectors[row]
                    )
                named[row] = own
        return [named[row] for row in range(len(named))]


def _limited(named: NamedBox, names: NameList, vector: Floats) -> NamedBox:
    """A person is no `other`, whatever the list."""
    if named.label == PERSON and names.fold(PERSON) == OTHER:
        return _shown_as(named, PERSON, vector)
    if len(named.scores.probabilities) == 1:
        return _shown_as(named, names.fold(named.label), vector)
    candidates = names.limit(named.candidates)
    return named._replace(candidates=candidates, scores=choose(candidates, vector[None])[0])


def _shown_as(named: NamedBox, label: str, vector: Floats) -> NamedBox:
    """Its own `label` stays, since that decides which boxes are one thing."""
    confidence = named.scores.confidence.get(label) or named.scores.confidence[named.label]
    shown = NamedBox.unseen(label, confidence, named.odds, len(vector))
    return shown._replace(label=named.label, kinds=named.kinds)


def _things(
    boxes: Boxes, named: Sequence[NamedBox], rows: Sequence[int], lists: NameLists
) -> Things:
    images = [boxes.images[i] for i in rows]
    predictions = Predictions.of_vectors(
        boxes.vectors[list(rows)],
        Candidates.join([named[i].candidates for i in rows]),
        [lists.get(image) for image in images],
        [named[i].scores for i in rows],
    )
    return Things(
        images=images,
        boxes=[boxes.boxes[i] for i in rows],
        clues=[boxes.clues[i] for i in rows],
        predictions=predictions,
        is_safe=[named[i].is_safe for i in rows],
        kinds=[named[i].kinds for i in rows],
        presence=[
            float(expit(PRESENCE_SLOPE * max(named[i].odds, MIN_STORED_ODDS) + PRESENCE_BIAS))
            for i in rows
        ],
    )
