"""The starter corpus, for whichever encoder is in use."""

import logging
from functools import partial
from pathlib import Path

from whatsit.shipped import STARTER_CORPUS
from whatsit.vision.cache import embed_texts_cached
from whatsit.vision.corpus import Corpus, SegmentIndex
from whatsit.vision.encoder import Encoder
from whatsit.vision.segment import Segment, build_segment

log = logging.getLogger(__name__)


def starter_bytes(encoder: Encoder, cache: Path) -> bytes:
    """Return the shipped segment, or the same captions embedded by another encoder."""
    shipped = STARTER_CORPUS.read_bytes()
    segment = Segment.from_bytes(shipped)
    return shipped if segment.encoder == encoder.identity else reembed(segment, encoder, cache)


def starter_corpus(encoder: Encoder, cache: Path) -> Corpus:
    segment = Segment.from_bytes(starter_bytes(encoder, cache))
    return Corpus([SegmentIndex(segment, encoder.device)])


def reembed(segment: Segment, encoder: Encoder, cache: Path) -> bytes:
    log.warning(
        "Embedding %d texts with %s. This is done once, and resumes if it is interrupted.",
        len(segment.vectors),
        encoder.identity,
    )
    embed = partial(embed_texts_cached, encoder, cache)
    return build_segment(segment.entries, encoder.identity, embed).to_bytes()
