"""A batch of images through one encoder pass, to names and captions."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from whatsit.frames import Box
from whatsit.settings import Settings
from whatsit.shipped import CAPTIONER
from whatsit.vision.arrays import Floats, Pixels
from whatsit.vision.captioner import Captioner
from whatsit.vision.corpus import Corpus
from whatsit.vision.encoder import Encoder
from whatsit.vision.naming import Ballot, Method, PaperMethod, Verdict
from whatsit.vision.superpixels import encode_regions

log = logging.getLogger(__name__)

# Grey levels by which an 8 by 8 thumbnail must vary. Averaging removes a covered lens's noise.
LEAST_CONTRAST = 1.0


@dataclass(frozen=True)
class Picture:
    """An image at the encoder's size, which is small enough to hold a batch of."""

    whole: Pixels
    subject: Pixels | None  # The part inside the frame's box.


@dataclass(frozen=True)
class Perception:
    vector: Floats  # Of the subject: the box if there is one, else the whole image.
    ballot: Ballot
    verdict: Verdict
    caption: str | None


@dataclass(frozen=True)
class Pipeline:
    encoder: Encoder
    captioner: Captioner | None
    method: Method

    def prepare(self, image: Image.Image, box: Box | None = None) -> Picture:
        subject = self.encoder.prepare(cut_out(image, box)) if box else None
        return Picture(self.encoder.prepare(image), subject)

    def perceive(self, pictures: Sequence[Picture], corpus: Corpus) -> list[Perception]:
        wholes = [picture.whole for picture in pictures]
        encoded = self.encoder.encode_images(wholes)
        vectors = encoded.vectors.copy()
        if boxed := {i: p.subject for i, p in enumerate(pictures) if p.subject is not None}:
            vectors[list(boxed)] = self.encoder.encode_images(list(boxed.values())).vectors
        ballots = self.method.ballots(vectors, corpus, self.encoder.logit_scale)
        captions: Sequence[str | None] = [None] * len(pictures)
        if self.captioner:
            captions = self.captioner.caption(encode_regions(self.encoder, wholes, encoded))
        return [
            Perception(vector, ballot, Verdict(None, {}), None)
            if is_blank(whole)
            else Perception(vector, ballot, ballot.decide(vector), caption)
            for whole, vector, ballot, caption in zip(
                wholes, vectors, ballots, captions, strict=True
            )
        ]


def load_pipeline(settings: Settings) -> Pipeline:
    encoder = Encoder(settings.encoder, settings.device)
    captioner = Captioner.load(CAPTIONER, encoder.device) if settings.captions else None
    if captioner and captioner.encoder != encoder.identity:
        log.warning("Captions are off: the captioner's weights were trained for another encoder.")
        captioner = None
    return Pipeline(encoder, captioner, PaperMethod())


def is_blank(image: Pixels) -> bool:
    thumbnail = Image.fromarray(image).resize((8, 8), Image.Resampling.BOX)
    return bool(np.asarray(thumbnail).std(axis=(0, 1)).max() < LEAST_CONTRAST)


def cut_out(image: Image.Image, box: Box) -> Image.Image:
    edges = np.array(box) * (image.size * 2)
    (left, top), (right, bottom) = np.floor(edges[:2]), np.ceil(edges[2:])
    return image.crop((left, top, right, bottom))
