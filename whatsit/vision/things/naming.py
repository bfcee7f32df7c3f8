"""From a batch's boxes to its things."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from whatsit.domain.choices import Specificity
from whatsit.domain.frames import OTHER
from whatsit.domain.things import DetectionScores
from whatsit.language.lexicon import Lexicon
from whatsit.language.people import PERSON
from whatsit.vision import calibration as tuned
from whatsit.vision.naming.candidates import Candidates
from whatsit.vision.naming.choice import choose
from whatsit.vision.naming.familiar import FamiliarNames
from whatsit.vision.naming.name_list import NameList
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.things.box_names import BoxNamer
from whatsit.vision.things.detections import BoxName, Detections
from whatsit.vision.things.duplicates import distinct
from whatsit.vision.things.kinds import UNNAMED, likeliest_class


class FirstNames(NamedTuple):
    """What `corpus` made of a batch's new boxes, before any of them got a crop."""

    corpus: Corpus
    boxes: Detections

    def rows_of(self, boxes: Detections) -> dict[int, int]:
        """Return the row here of each of `boxes` that has the same scores and vector."""
        rows = {key: row for row, key in enumerate(_inputs(self.boxes))}
        return {row: rows[key] for row, key in enumerate(_inputs(boxes)) if key in rows}


class ThingNamer:
    def __init__(self, lexicon: Lexicon, scale: float, specificity: Specificity) -> None:
        self._familiar, self._scale = FamiliarNames(lexicon, specificity), scale

    def pick(
        self,
        boxes: Detections,
        corpus: Corpus,
        lists: Sequence[NameList | None] = (),
        first: FirstNames | None = None,
        keeps: Callable[[Detections, int], bool] = lambda *_: True,
    ) -> Detections:
        """Name the boxes, and keep one for each thing that is there. `lists` are by image.

        `keeps` may refuse a row of the named boxes, which then suppresses no other.
        """
        if not boxes:
            return boxes
        named = self.name(boxes, corpus, [lists[i] if lists else None for i in boxes.images], first)
        kept = []
        for every in named.rows_by_image.values():
            rows = [row for row in every if _is_there(named.names[row], named.scores[row])]
            rows = [row for row in rows if keeps(named, row)]
            kept += distinct(named, rows) if rows else []
        return named[kept]

    def name(
        self,
        boxes: Detections,
        corpus: Corpus,
        lists: Sequence[NameList | None],
        first: FirstNames | None = None,
    ) -> Detections:
        """Name the boxes, and keep them all. `lists` has a row for each.

        One that `first` has named with this corpus is named again only if it has a crop or a list.
        """
        known = first.rows_of(boxes) if first and first.corpus is corpus else {}
        groups, parts, by_row = defaultdict(list), [], dict[int, BoxName]()
        for row, (names, detection) in enumerate(zip(lists, boxes.scores, strict=True)):
            limit = None if detection.typed else names
            groups[limit, row in known and not limit].append(row)
        for (names, is_known), rows in groups.items():
            if first and is_known:
                own = first.boxes[[known[row] for row in rows]]
            else:
                searched = names.added_to(corpus) if names else corpus
                own = BoxNamer(self._familiar, searched, self._scale).name(boxes[rows])
            named, candidates = own.names, own.candidates
            shown: list[str | None] = [None] * len(rows)
            if names:
                shown = [_listed(each, names) for each in named]
                candidates = names.limit(candidates)
                scores = choose(candidates, own.vectors)
                pairs = zip(named, shown, scores, strict=True)
                named = [each if label else each._replace(scores=new) for each, label, new in pairs]
            elif self._familiar.specificity != "specific":
                shown = [
                    detection.typed or self._familiar.label_for(each.label, corpus)
                    for each, detection in zip(named, own.scores, strict=True)
                ]
            parts.append(candidates.settled({i: label for i, label in enumerate(shown) if label}))
            by_row.update(zip(rows, map(_shown_as, named, shown), strict=True))
        return replace(
            boxes,
            name_lists=lists,
            candidates=Candidates.merged(parts, [*groups.values()]),
            names=[by_row[row] for row in sorted(by_row)],
        )


def in_doubt(named: Detections) -> list[int]:
    """Take boxes that were named by their pooled vectors. Return the rows that are worth a crop."""
    certainty, doubted = [*map(_certainty, named.scores, named.names)], []
    for rows in named.rows_by_image.values():
        doubted += sorted(rows, key=certainty.__getitem__)[: tuned.MAX_CROPS]
    return sorted(row for row in doubted if certainty[row] < math.inf)


def _inputs(boxes: Detections) -> list[tuple[str, bytes]]:
    return [(repr(x), v.tobytes()) for x, v in zip(boxes.scores, boxes.vectors, strict=True)]


def _is_there(name: BoxName, scores: DetectionScores) -> bool:
    """A proposal that is not on its source's list of names is dropped."""
    is_listed = scores.is_detected or name.scores.label != OTHER
    return bool(scores.typed) or (name.logit > 0 and is_listed)


def _certainty(detection: DetectionScores, named: BoxName) -> float:
    """Return how little a crop would tell. For a proposal, that is how far its logit is from 0."""
    if detection.typed:
        return math.inf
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
