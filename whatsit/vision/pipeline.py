"""A batch of images through one encoder pass, to names and captions."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

from whatsit.settings import Settings
from whatsit.shipped import CAPTIONER
from whatsit.vision.arrays import Floats, unit
from whatsit.vision.ballot import EMPTY_BALLOT, Ballot, Method, Verdict
from whatsit.vision.captioner import Captioner
from whatsit.vision.cased import PaperMethod
from whatsit.vision.corpus import Corpus
from whatsit.vision.encoder import Encoder
from whatsit.vision.lexicon import load_lexicon
from whatsit.vision.naming import FamiliarNames
from whatsit.vision.others import Other, RegionNamer
from whatsit.vision.picture import Picture
from whatsit.vision.superpixels import Regions, encode_regions

log = logging.getLogger(__name__)

# What is in a frame's box matters more than the scene, but a sliver of it needs the scene's help.
BOX_WEIGHT = 0.6


@dataclass(frozen=True)
class Perception:
    vector: Floats  # (D,), weighted towards the box if the frame has one
    regions: Floats  # (R, D)
    ballot: Ballot
    verdict: Verdict
    others: list[Other]
    caption: str | None


class Pipeline:
    def __init__(self, encoder: Encoder, captioner: Captioner | None, method: Method) -> None:
        self.encoder = encoder
        self.captioner = captioner
        self._method = method
        self._namer: tuple[Corpus, RegionNamer] | None = None

    def perceive(self, pictures: Sequence[Picture], corpus: Corpus) -> list[Perception]:
        vectors, regions = self.encode(pictures)
        ballots = self._method.ballots(vectors, corpus, self.encoder.logit_scale)
        captions = self.captioner.caption(regions) if self.captioner else None
        perceptions = []
        for i, picture in enumerate(pictures):
            ballot = EMPTY_BALLOT if picture.is_blank else ballots[i]
            others, caption = [], None
            if ballot is not EMPTY_BALLOT:
                others = self._region_namer(corpus).name(regions.vectors[i], regions.boxes[i])
                caption = captions[i] if captions else None
            present = regions.vectors[i][regions.boxes[i].any(axis=1)]
            verdict = ballot.decide(vectors[i])
            perceptions.append(Perception(vectors[i], present, ballot, verdict, others, caption))
        return perceptions

    def encode(self, pictures: Sequence[Picture]) -> tuple[Floats, Regions]:
        wholes = [picture.whole for picture in pictures]
        encoded = self.encoder.encode_images(wholes)
        regions = encode_regions(self.encoder, wholes, encoded)
        return subject_vectors(self.encoder, pictures, encoded.vectors), regions

    def _region_namer(self, corpus: Corpus) -> RegionNamer:
        if self._namer is None or self._namer[0] is not corpus:
            self._namer = corpus, RegionNamer(corpus, load_lexicon(), self.encoder.logit_scale)
        return self._namer[1]


def subject_vectors(encoder: Encoder, pictures: Sequence[Picture], wholes: Floats) -> Floats:
    """Give the pictures that have a box a second pass, and mix it into their vectors."""
    vectors = wholes.copy()
    if cut_outs := {i: p.cut_out for i, p in enumerate(pictures) if p.cut_out is not None}:
        close_up = encoder.encode_images(list(cut_outs.values())).vectors
        rows = list(cut_outs)
        vectors[rows] = unit(BOX_WEIGHT * close_up + (1 - BOX_WEIGHT) * wholes[rows])
    return vectors


def choose_method(settings: Settings) -> Method:
    if settings.method == "paper":
        return PaperMethod()
    return FamiliarNames(load_lexicon(), settings.specificity)


def load_pipeline(settings: Settings) -> Pipeline:
    encoder = Encoder(settings.encoder, settings.device)
    captioner = Captioner.load(CAPTIONER, encoder.device) if settings.captions else None
    if captioner and captioner.encoder != encoder.identity:
        log.warning("Captions are off: the captioner's weights were trained for another encoder.")
        captioner = None
    return Pipeline(encoder, captioner, choose_method(settings))
