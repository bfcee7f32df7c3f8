"""From a batch's boxes to its things."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from scipy.special import expit

from whatsit.domain.choices import Specificity
from whatsit.domain.frames import OTHER
from whatsit.domain.things import DetectionScores
from whatsit.language.lexicon import Lexicon
from whatsit.language.people import PERSON
from whatsit.vision import calibration as tuned
from whatsit.vision.naming.candidates import Candidates
from whatsit.vision.naming.choice import LabelScores, choose
from whatsit.vision.naming.familiar import FamiliarNames
from whatsit.vision.naming.name_list import NameList
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.things.box_names import BoxNamer
from whatsit.vision.things.box_scores import SHIPPED, Models
from whatsit.vision.things.detections import BoxName, Detections
from whatsit.vision.things.duplicates import distinct
from whatsit.vision.things.kinds import likeliest_class


class FirstNames(NamedTuple):
    """What `corpus` made of a batch's new boxes, before any of them got a crop."""

    corpus: Corpus
    boxes: Detections

    def rows_of(self, boxes: Detections) -> dict[int, int]:
        """Return the row here of each of `boxes` that has the same scores and vector."""
        rows = {key: row for row, key in enumerate(_inputs(self.boxes))}
        return {row: rows[key] for row, key in enumerate(_inputs(boxes)) if key in rows}


class ThingNamer:
    def __init__(
        self, lexicon: Lexicon, scale: float, specificity: Specificity, models: Models = SHIPPED
    ) -> None:
        self._familiar, self._scale = FamiliarNames(lexicon, specificity), scale
        self._models = models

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
                own = BoxNamer(self._familiar, searched, self._scale, self._models).name(
                    boxes[rows]
                )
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


def in_doubt(named: Detections, cropped: Mapping[int, int]) -> list[int]:
    """Take boxes that were named by their pooled vectors. Return the rows that are worth a crop.

    A given box goes first, since it has nothing but its embedding. Then go the likeliest.
    `cropped` has the number of each picture's crops that typed names have taken.
    """
    scores, doubted = named.scores, []
    for image, every in named.rows_by_image.items():
        rows = [row for row in every if _is_in_doubt(scores[row], named.names[row])]
        rows.sort(key=lambda row: (bool(scores[row].classes), -scores[row].logit))
        doubted += rows[: tuned.MAX_CROPS - cropped.get(image, 0)]
    return sorted(doubted)


def _inputs(boxes: Detections) -> list[tuple[str, bytes]]:
    return [(repr(x), v.tobytes()) for x, v in zip(boxes.scores, boxes.vectors, strict=True)]


def _is_there(name: BoxName, scores: DetectionScores) -> bool:
    """A proposal that is not on its source's list of names is dropped."""
    is_listed = scores.is_detected or name.scores.label != OTHER
    is_likely = expit(name.logit) * name.confidence >= tuned.MIN_KEPT_CONFIDENCE
    return bool(scores.typed or (is_likely and is_listed))


def _is_in_doubt(detection: DetectionScores, named: BoxName) -> bool:
    """Whether its name rests on its vector, and not on the detector, and that is not sure of it."""
    if not detection.classes:
        return not detection.typed
    is_renamed = not named.is_safe and named.label != likeliest_class(detection)
    return named.mismatch > tuned.MIN_DOUBT and (is_renamed or not detection.is_detected)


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
    return named._replace(scores=LabelScores(label, {label: 1}, {label: confidence}), is_safe=True)
