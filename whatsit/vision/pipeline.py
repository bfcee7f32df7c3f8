"""A batch of images through one encoder pass, to names, captions and things."""

import logging
from collections.abc import Callable, Collection, Sequence
from copy import copy
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple, Protocol

import numpy as np
from PIL.Image import Image

from whatsit.domain.arrays import Floats
from whatsit.domain.choices import Specificity
from whatsit.domain.frames import Box
from whatsit.domain.things import Inventory
from whatsit.domain.traps import TrapScores
from whatsit.language.lexicon import load_lexicon
from whatsit.language.people import PERSON, is_worn
from whatsit.vision.captioning.captioner import Captioner, Draft
from whatsit.vision.captioning.grounding import Grounder, grounded
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import FeatureExtractor, ImageFeatures
from whatsit.vision.encoders.pictures import Pictures, pictures_of
from whatsit.vision.encoders.regions import RegionSpec
from whatsit.vision.encoders.superpixels import Regions
from whatsit.vision.naming.candidates import Candidates
from whatsit.vision.naming.cased import PaperMethod
from whatsit.vision.naming.familiar import FamiliarNames
from whatsit.vision.naming.name_list import NameList, rows_by_list
from whatsit.vision.predictions import Predictions
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.finder import DetectionRequest, ThingFinder
from whatsit.vision.things.found import NOTHING_FOUND, Found
from whatsit.vision.things.inventory import inventory_of
from whatsit.vision.things.naming import ThingNamer
from whatsit.vision.traps.scoring import TrapScorer, detect_categories

if TYPE_CHECKING:
    from whatsit.domain.settings import Settings

log = logging.getLogger(__name__)

ExtractorFactory = Callable[[Encoder, RegionSpec], FeatureExtractor]


class Method(Protocol):
    """A way from images' vectors (B, D) to their candidate names."""

    def candidates(self, vectors: Floats, corpus: Corpus, scale: float) -> Candidates: ...


class Encoded(NamedTuple):
    features: ImageFeatures
    found: Found
    traps: dict[int, TrapScores]  # By the picture's row.


class Pipeline:
    """`encode` needs the pictures and `interpret` does not, so they can run in separate threads."""

    def __init__(
        self,
        extractor: FeatureExtractor,
        captioner: Captioner | None,
        method: Method,
        specificity: Specificity = "specific",
        finder: ThingFinder | None = None,
    ) -> None:
        self.extractor = extractor
        self.encoder = extractor.encoder
        self.captioner, self.finder = captioner, finder
        self.grounder = Grounder(self.encoder)
        self._method, self._traps = method, TrapScorer(self.encoder)
        self.thing_namer = ThingNamer(load_lexicon(), self.encoder.logit_scale, specificity)

    def with_finder(self, settings: "Settings") -> "Pipeline":
        """Load the detector too, and return a pipeline that can find things."""
        pipeline = copy(self)
        pipeline.finder = ThingFinder.of(settings, self.encoder)
        return pipeline

    def predict(
        self, images: Sequence[Image], corpus: Corpus, boxes: Sequence[Box | None] = ()
    ) -> Predictions:
        pictures = pictures_of(images, self.encoder.device)
        return self.describe(self.extractor.extract(pictures, boxes), corpus)

    def encode(
        self,
        pictures: Pictures,
        corpus: Corpus,
        requests: Sequence[DetectionRequest],
        boxes: Sequence[Box | None] = (),
        traps: Collection[int] = (),
    ) -> Encoded:
        """Encode every picture, and search the requested ones for things.

        The rows in `traps` are a camera trap's, where the faintest box may be an animal. They get
        scores, from which a later stage labels them and their boxes.
        """
        features, found, detected = self.extractor.extract(pictures, boxes), NOTHING_FOUND, {}
        if self.finder:
            others = [each for each in requests if each.row not in traps]
            found = self.finder.find(pictures, others, corpus, features.patches)
            if rows := [each.row for each in requests if each.row in traps]:
                detected = detect_categories(self.finder.detector, pictures, rows)
        motion_boxes = {row: boxes[row] for row in traps}
        scores = self._traps.score(pictures, features, corpus, motion_boxes, detected)
        return Encoded(features, found, scores)

    def interpret(
        self, encoded: Encoded, corpus: Corpus, lists: Sequence[NameList | None] = ()
    ) -> tuple[Predictions, Detections]:
        """Return the frames' names and captions, and their things. `lists` are by picture."""
        features, found, _ = encoded
        things = self.thing_namer.pick(found.boxes, corpus, lists, found.first_names, found.allows)
        things = found.without_rejected(things)
        return self.describe(features, corpus, lists, self.inventories(encoded, things)), things

    def inventories(self, encoded: Encoded, things: Detections) -> list[Inventory | None]:
        return [
            inventory_of(row, self.finder.classes, encoded.found.boxes, things)
            if self.finder and row in encoded.found.searched
            else None
            for row in range(len(encoded.features.vectors))
        ]

    def describe(
        self,
        features: ImageFeatures,
        corpus: Corpus,
        lists: Sequence[NameList | None] = (),
        inventories: Sequence[Inventory | None] = (),
    ) -> Predictions:
        """Name and caption the frames."""
        peopled = [bool(each and each.is_peopled) for each in inventories]
        named, pooled = (
            self.name(features.vectors, corpus, lists, features.is_blank, peopled),
            features.pooled,
        )
        named = replace(named, regions=pooled.vectors * pooled.boxes.any(dim=-1, keepdim=True))
        drafts = self.drafts(named, features.regions, corpus)
        captions: dict[int, str | None] = {row: str(draft) for row, draft in drafts.items()}
        if drafts and self.captioner and self.captioner.is_grounded:
            checked = self.grounder.check(drafts, named, inventories, corpus)
            captions = dict(zip(drafts, map(grounded, checked), strict=True))
        return replace(named, captions=[*map(captions.get, range(len(named)))])

    def name(
        self,
        vectors: Floats,
        corpus: Corpus,
        lists: Sequence[NameList | None] = (),
        blanks: Sequence[bool] = (),
        peopled: Sequence[bool] = (),
    ) -> Predictions:
        """In a frame that is `peopled`, the names of what people wear count for "person"."""
        lists = lists or [None] * len(vectors)
        groups, parts = rows_by_list(lists), []
        for names, rows in groups.items():
            searched = names.added_to(corpus) if names else corpus
            found = self._method.candidates(vectors[rows], searched, self.encoder.logit_scale)
            parts.append(names.limit(found) if names else found)
        candidates = Candidates.merged(parts, [*groups.values()])
        candidates = candidates.renamed(
            [row for row, is_so in enumerate(peopled) if is_so and not lists[row]],
            lambda name: PERSON if is_worn(name) and name not in corpus.given_names else name,
        )
        nameless: dict[int, str | None] = dict.fromkeys(np.flatnonzero(blanks).tolist())
        named = Predictions.of_vectors(vectors, candidates.settled(nameless), lists)
        return replace(named, is_blank=list(blanks) or named.is_blank)

    def drafts(self, named: Predictions, regions: Regions, corpus: Corpus) -> dict[int, Draft]:
        """Return them by row. Their hints are the captions that named the frames."""
        rows = np.flatnonzero(named.candidates.has_any).tolist()
        if not self.captioner or not rows:
            return {}
        theirs = Regions(regions.vectors[rows], regions.boxes[rows])
        nearest, scores = named.candidates.captions[rows], [named.scores[i] for i in rows]
        with self.encoder.in_half_precision():
            return dict(
                zip(rows, self.captioner.draft(theirs, nearest, scores, corpus), strict=True)
            )


def choose_method(settings: "Settings") -> Method:
    if settings.method == "paper":
        return PaperMethod()
    return FamiliarNames(load_lexicon(), settings.specificity)


def load_pipeline(
    settings: "Settings", extractor_for: ExtractorFactory = FeatureExtractor
) -> Pipeline:
    encoder, method = Encoder.of(settings), choose_method(settings)
    if settings.captions:
        captioner = Captioner.load(settings.captioner, encoder.device)
        extractor = extractor_for(encoder, captioner.region_spec)
        if captioner.encoder == extractor.identity:
            return Pipeline(extractor, captioner, method, settings.specificity)
        log.warning(
            "Captions are off: the captioner's weights were trained for another encoder. "
            "`whatsit train` makes new ones."
        )
    return Pipeline(extractor_for(encoder, RegionSpec()), None, method, settings.specificity)
