"""A batch of images through one encoder pass, to names and captions."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from whatsit.language.lexicon import load_lexicon
from whatsit.vision.arrays import Floats
from whatsit.vision.captioning.captioner import Captioner
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import FeatureExtractor, ImageFeatures, PreparedImage
from whatsit.vision.encoders.regions import RegionSpec
from whatsit.vision.encoders.superpixels import Regions
from whatsit.vision.naming.candidates import EMPTY_BALLOT, Ballot, LabelScores, Method
from whatsit.vision.naming.cased import PaperMethod
from whatsit.vision.naming.familiar import FamiliarNames
from whatsit.vision.naming.name_list import OTHER, NameList
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.things.others import Other, RegionNamer

if TYPE_CHECKING:
    from whatsit.domain.settings import Settings

log = logging.getLogger(__name__)

ExtractorFactory = Callable[[Encoder, RegionSpec], FeatureExtractor]


@dataclass(frozen=True)
class Perception:
    vector: Floats  # (D,), weighted towards the box if the frame has one
    regions: Floats  # (R, D)
    ballot: Ballot
    verdict: LabelScores
    others: list[Other]
    caption: str | None
    name_list: NameList | None = None  # What its source is limited to.
    is_blank: bool = False


class Pipeline:
    def __init__(
        self, extractor: FeatureExtractor, captioner: Captioner | None, method: Method
    ) -> None:
        self.extractor = extractor
        self.encoder = extractor.encoder
        self.captioner = captioner
        self._method = method
        self._namer: tuple[Corpus, RegionNamer] | None = None

    def perceive(
        self,
        pictures: Sequence[PreparedImage],
        corpus: Corpus,
        lists: Sequence[NameList | None] = (),
    ) -> list[Perception]:
        return self.interpret(pictures, self.extractor.extract(pictures), corpus, lists)

    def interpret(
        self,
        pictures: Sequence[PreparedImage],
        features: ImageFeatures,
        corpus: Corpus,
        lists: Sequence[NameList | None] = (),
    ) -> list[Perception]:
        """All that comes after the encoder."""
        vectors, pooled, lists = features.vectors, features.pooled, lists or [None] * len(pictures)
        ballots = self.ballots(vectors, corpus, lists)
        ballots = [EMPTY_BALLOT if p.is_blank else ballots[i] for i, p in enumerate(pictures)]
        verdicts = [ballot.decide(vectors[i]) for i, ballot in enumerate(ballots)]
        captions = self._captions(features.regions, ballots, verdicts, corpus)
        perceptions = []
        for i, (ballot, names) in enumerate(zip(ballots, lists, strict=True)):
            others = []
            if ballot is not EMPTY_BALLOT:
                others = self._region_namer(corpus).name(pooled.vectors[i], pooled.boxes[i])
            if names:
                folded = (replace(other, label=names.fold(other.label)) for other in others)
                others = [other for other in folded if other.label != OTHER]
            present = pooled.vectors[i][pooled.boxes[i].any(axis=1)]
            caption, blank = captions.get(i), pictures[i].is_blank
            perceptions.append(
                Perception(vectors[i], present, ballot, verdicts[i], others, caption, names, blank)
            )
        return perceptions

    def ballots(
        self, vectors: Floats, corpus: Corpus, lists: Sequence[NameList | None]
    ) -> list[Ballot]:
        """Frames that have the same list of names, or none, are searched for together."""
        ballots = [EMPTY_BALLOT] * len(vectors)
        for names in dict.fromkeys(lists):
            rows = [row for row, theirs in enumerate(lists) if theirs is names]
            searched = names.added_to(corpus) if names else corpus
            found = self._method.ballots(vectors[rows], searched, self.encoder.logit_scale)
            for row, ballot in zip(rows, found, strict=True):
                ballots[row] = names.limit(ballot) if names else ballot
        return ballots

    def _captions(
        self, regions: Regions, ballots: list[Ballot], verdicts: list[LabelScores], corpus: Corpus
    ) -> dict[int, str]:
        """The captions that named a frame are its hints, so the corpus is searched only once."""
        nearest = {row: b.nearest for row, b in enumerate(ballots) if b.nearest is not None}
        if not self.captioner or not (rows := list(nearest)):
            return {}
        theirs = Regions(regions.vectors[rows], regions.boxes[rows])
        decided = [verdicts[row] for row in rows]
        with self.encoder.in_half_precision():
            written = self.captioner.caption(theirs, list(nearest.values()), decided, corpus)
        return dict(zip(rows, written, strict=True))

    def _region_namer(self, corpus: Corpus) -> RegionNamer:
        if self._namer is None or self._namer[0] is not corpus:
            self._namer = corpus, RegionNamer(corpus, load_lexicon(), self.encoder.logit_scale)
        return self._namer[1]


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
            return Pipeline(extractor, captioner, method)
        log.warning(
            "Captions are off: the captioner's weights were trained for another encoder. "
            "`whatsit train` makes new ones."
        )
    return Pipeline(extractor_for(encoder, RegionSpec()), None, method)
