"""From a batch's boxes to its things."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from whatsit.domain.choices import Specificity
from whatsit.domain.frames import OTHER
from whatsit.domain.things import DetectionScores
from whatsit.language.lexicon import Lexicon
from whatsit.language.people import PERSON
from whatsit.vision import calibration as tuned
from whatsit.vision.naming.candidates import Candidates
from whatsit.vision.naming.choice import choose
from whatsit.vision.naming.familiar import FamiliarNames
from whatsit.vision.naming.name_list import NameList, rows_by_list
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.things.box_names import BoxNamer, uses_embedding
from whatsit.vision.things.detections import BoxName, Detections
from whatsit.vision.things.duplicates import distinct
from whatsit.vision.things.kinds import UNNAMED, likeliest_class


class ThingNamer:
    def __init__(self, lexicon: Lexicon, scale: float, specificity: Specificity) -> None:
        self._familiar, self._scale = FamiliarNames(lexicon, specificity), scale

    def in_doubt(self, boxes: Detections, corpus: Corpus) -> list[int]:
        """Take boxes with their pooled vectors. Return the rows of those that are worth a crop."""
        open_rows = [row for row, scores in enumerate(boxes.scores) if uses_embedding(scores)]
        if not open_rows:
            return []
        named, _ = BoxNamer(self._familiar, corpus, self._scale).name(boxes[open_rows])
        by_image = defaultdict(list)
        for row, each in zip(open_rows, named, strict=True):
            if (certainty := _certainty(boxes.scores[row], each)) < math.inf:
                by_image[boxes.images[row]].append((certainty, row))
        return sorted(row for own in by_image.values() for _, row in sorted(own)[: tuned.MAX_CROPS])

    def pick(
        self, boxes: Detections, corpus: Corpus, lists: Sequence[NameList | None] = ()
    ) -> Detections:
        """Name the boxes, and keep one for each thing that is there. `lists` are by image."""
        if not boxes:
            return boxes
        named = self.name(boxes, corpus, [lists[i] if lists else None for i in boxes.images])
        kept = []
        for every in named.rows_by_image.values():
            rows = [row for row in every if _is_there(named.names[row], named.scores[row])]
            kept += distinct(named, rows) if rows else []
        return named[kept]

    def name(
        self, boxes: Detections, corpus: Corpus, lists: Sequence[NameList | None]
    ) -> Detections:
        """Name the boxes, and keep them all. `lists` has a row for each."""
        groups, parts = rows_by_list(lists), []
        by_row: dict[int, BoxName] = {}
        for names, rows in groups.items():
            searched = names.added_to(corpus) if names else corpus
            named, candidates = BoxNamer(self._familiar, searched, self._scale).name(boxes[rows])
            shown: list[str | None] = [None] * len(rows)
            if names:
                shown = [_listed(each, names) for each in named]
                candidates = names.limit(candidates)
                scores = choose(candidates, boxes.vectors[rows])
                pairs = zip(named, shown, scores, strict=True)
                named = [each if label else each._replace(scores=new) for each, label, new in pairs]
            elif self._familiar.specificity != "specific":
                shown = [self._familiar.label_for(each.label, corpus) for each in named]
            parts.append(candidates.settled({i: label for i, label in enumerate(shown) if label}))
            by_row.update(zip(rows, map(_shown_as, named, shown), strict=True))
        return replace(
            boxes,
            name_lists=lists,
            candidates=Candidates.merged(parts, [*groups.values()]),
            names=[by_row[row] for row in sorted(by_row)],
        )


def _is_there(name: BoxName, scores: DetectionScores) -> bool:
    """A proposal that is not on its source's list of names is dropped."""
    return name.logit > 0 and (scores.is_detected or name.scores.label != OTHER)


def _certainty(detection: DetectionScores, named: BoxName) -> float:
    """Return how little a crop would tell. For a proposal, that is how far its logit is from 0."""
    if not detection.classes:  # A given box has nothing but its embedding.
        return -1
    if not detection.is_detected:
        if named.label == UNNAMED and detection.logit > tuned.MIN_UNNAMED_LOGIT:
            return 0
        return abs(named.logit) if named.logit > tuned.MIN_DOUBTED_LOGIT else math.inf
    is_renamed = named.logit > 0 and not named.is_safe and named.label != likeliest_class(detection)
    return tuned.RENAMED_LOGIT + named.scores.confidence[named.label] if is_renamed else math.inf


def _listed(named: BoxName, names: NameList) -> str | None:
    """Return its listed label, if that needs no scores. A person is never `other`."""
    if named.label == PERSON and names.fold(PERSON) == OTHER:
        return PERSON
    return names.fold(named.label) if len(named.scores.probabilities) == 1 else None


def _shown_as(named: BoxName, label: str | None) -> BoxName:
    """Its own `label` stays, since that decides which boxes are one thing."""
    if not label:
        return named
    confidence = named.scores.confidence.get(label) or named.scores.confidence[named.label]
    shown = BoxName.fixed(label, confidence, named.logit)
    return shown._replace(label=named.label, kinds=named.kinds)
