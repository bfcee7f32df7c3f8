"""From a batch's boxes to its things."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from scipy.special import expit

from whatsit.domain.choices import Specificity
from whatsit.domain.frames import OTHER, Box
from whatsit.domain.lessons import Palette
from whatsit.domain.things import DetectionScores, Thing
from whatsit.language.lexicon import Lexicon, lineage
from whatsit.language.people import PERSON
from whatsit.vision.calibration import (
    MAX_CROPS,
    MIN_CONFIDENCE,
    MIN_DOUBTED_ODDS,
    MIN_UNNAMED_ODDS,
    PRESENCE_BIAS,
    PRESENCE_SLOPE,
    RENAMED_ODDS,
)
from whatsit.vision.naming.candidates import Candidates
from whatsit.vision.naming.choice import choose
from whatsit.vision.naming.familiar import FamiliarNames
from whatsit.vision.naming.name_list import NameList, rows_by_list
from whatsit.vision.predictions import Predictions
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.things.box_names import BoxNamer, NamedBox, goes_by_look, likeliest_class
from whatsit.vision.things.duplicates import distinct
from whatsit.vision.things.found import Boxes
from whatsit.vision.things.kinds import UNNAMED, is_a_thing

MIN_STORED_ODDS = -2  # A stored thing stays, even if no name fits it any longer.

NameLists = Mapping[int, NameList | None]  # By the key of an image.


@dataclass(frozen=True)
class Things:
    """A batch's N things. Every field has a row for each."""

    images: Sequence[int]
    boxes: Sequence[Box]
    clues: Sequence[DetectionScores]
    palettes: Sequence[Palette | None]
    predictions: Predictions
    is_safe: Sequence[bool]
    kinds: Sequence[Sequence[str]]  # For a label that has none of its own.
    presence: Sequence[float]  # The chance that the box holds a thing.

    @cached_property
    def rows_by_image(self) -> dict[int, list[int]]:
        rows: dict[int, list[int]] = {}
        for row, image in enumerate(self.images):
            rows.setdefault(image, []).append(row)
        return rows

    def as_boxes(self) -> Boxes:
        return Boxes(self.images, self.boxes, self.clues, self.predictions.vectors, self.palettes)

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

    def broadest_kinds(self, row: int) -> set[str]:
        """By its name, and by the detector. A user's name may have none of its own."""
        names = [self.thing(row).label, *self.kinds[row][-1:]]
        names += [likeliest_class(self.clues[row])] if self.clues[row].is_detected else []
        return {lineage(name)[-1] for name in names}

    def in_image(self, key: int) -> list[Thing]:
        found = map(self.thing, self.rows_by_image.get(key, ()))
        return sorted(found, key=lambda thing: -thing.confidence)


class ThingNamer:
    def __init__(self, lexicon: Lexicon, scale: float, specificity: Specificity) -> None:
        self._familiar, self._scale = FamiliarNames(lexicon, specificity), scale

    def in_doubt(self, boxes: Boxes, corpus: Corpus) -> list[int]:
        """Take boxes with their first looks. Return the rows of those that are worth a crop."""
        open_rows = [row for row, clue in enumerate(boxes.clues) if goes_by_look(clue)]
        if not open_rows:
            return []
        named, _ = BoxNamer(self._familiar, corpus, self._scale).name(boxes[open_rows])
        by_image = defaultdict(list)
        for row, each in zip(open_rows, named, strict=True):
            if (certainty := _certainty(boxes.clues[row], each)) < math.inf:
                by_image[boxes.images[row]].append((certainty, row))
        return sorted(row for own in by_image.values() for _, row in sorted(own)[:MAX_CROPS])

    def pick(self, boxes: Boxes, corpus: Corpus, lists: NameLists) -> Things | None:
        """Name the boxes, and keep one for each thing that is likely to be there."""
        if not boxes.boxes:
            return None
        (named, candidates), by_image = self._name_all(boxes, corpus, lists), defaultdict(list)
        for row, each in enumerate(named):
            is_unlisted = each.scores.label == OTHER and not boxes.clues[row].is_detected
            if each.odds > 0 and not is_unlisted:
                by_image[boxes.images[row]].append(row)
        kept = []
        for rows in by_image.values():
            own = [(boxes.boxes[i], boxes.clues[i], named[i].label, named[i].odds) for i in rows]
            kept += [rows[i] for i in distinct(own)]
        return _things(boxes, named, candidates, kept, lists) if kept else None

    def name(self, boxes: Boxes, corpus: Corpus, lists: NameLists) -> Things:
        """Name stored things, which all stay."""
        return _things(boxes, *self._name_all(boxes, corpus, lists), range(len(boxes.boxes)), lists)

    def _name_all(
        self, boxes: Boxes, corpus: Corpus, lists: NameLists
    ) -> tuple[list[NamedBox], Candidates]:
        groups, parts = rows_by_list(map(lists.get, boxes.images)), []
        by_row: dict[int, NamedBox] = {}
        for names, rows in groups.items():
            searched = names.added_to(corpus) if names else corpus
            named, candidates = BoxNamer(self._familiar, searched, self._scale).name(boxes[rows])
            shown: list[str | None] = [None] * len(rows)
            if names:
                shown, candidates = (
                    [_listed(each, names) for each in named],
                    names.limit(candidates),
                )
                scores = choose(candidates, boxes.vectors[rows])
                pairs = zip(named, shown, scores, strict=True)
                named = [each if label else each._replace(scores=new) for each, label, new in pairs]
            elif self._familiar.specificity != "specific":
                shown = [self._familiar.label_for(each.label, corpus) for each in named]
            parts.append(candidates.settled({i: label for i, label in enumerate(shown) if label}))
            by_row.update(zip(rows, map(_shown_as, named, shown), strict=True))
        return [by_row[row] for row in sorted(by_row)], Candidates.merged(parts, [*groups.values()])


def _certainty(clue: DetectionScores, named: NamedBox) -> float:
    """Return how little a crop would tell. For a proposal, that is how far its odds are from 0."""
    if not clue.classes:  # A given box has nothing but its look.
        return -1
    if not clue.is_detected:
        if named.label == UNNAMED and clue.odds > MIN_UNNAMED_ODDS:
            return 0
        return abs(named.odds) if named.odds > MIN_DOUBTED_ODDS else math.inf
    is_renamed = named.odds > 0 and not named.is_safe and named.label != likeliest_class(clue)
    return RENAMED_ODDS + named.scores.confidence[named.label] if is_renamed else math.inf


def _listed(named: NamedBox, names: NameList) -> str | None:
    """Return its listed label, if that needs no scores. A person is never `other`."""
    if named.label == PERSON and names.fold(PERSON) == OTHER:
        return PERSON
    return names.fold(named.label) if len(named.scores.probabilities) == 1 else None


def _shown_as(named: NamedBox, label: str | None) -> NamedBox:
    """Its own `label` stays, since that decides which boxes are one thing."""
    if not label:
        return named
    confidence = named.scores.confidence.get(label) or named.scores.confidence[named.label]
    shown = NamedBox.unseen(label, confidence, named.odds)
    return shown._replace(label=named.label, kinds=named.kinds)


def _things(
    boxes: Boxes,
    named: Sequence[NamedBox],
    candidates: Candidates,
    rows: Sequence[int],
    lists: NameLists,
) -> Things:
    images = [boxes.images[i] for i in rows]
    predictions = Predictions.of_vectors(
        boxes.vectors[list(rows)],
        candidates[rows],
        [lists.get(image) for image in images],
        [named[i].scores for i in rows],
    )
    return Things(
        images=images,
        boxes=[boxes.boxes[i] for i in rows],
        clues=[boxes.clues[i] for i in rows],
        palettes=[boxes.palettes[i] for i in rows],
        predictions=predictions,
        is_safe=[named[i].is_safe for i in rows],
        kinds=[named[i].kinds for i in rows],
        presence=[
            float(expit(PRESENCE_SLOPE * max(named[i].odds, MIN_STORED_ODDS) + PRESENCE_BIAS))
            for i in rows
        ],
    )
