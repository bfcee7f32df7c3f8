"""The starter corpus, for whichever encoder is in use."""

import logging
from functools import partial
from pathlib import Path

from whatsit.domain.shipped import STARTER_CORPUS
from whatsit.vision.encoders.cache import embed_texts_cached
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.retrieval.exact import ExactIndex
from whatsit.vision.retrieval.segment import Segment, build_segment
from whatsit.vision.retrieval.segment_file import segment_from

log = logging.getLogger(__name__)


def starter_segment(encoder: Encoder, cache: Path) -> Segment:
    """Return the shipped segment, or the same captions embedded by another encoder."""
    segment = segment_from(STARTER_CORPUS.read_bytes())
    return segment if segment.encoder == encoder.identity else reembed(segment, encoder, cache)


def starter_corpus(encoder: Encoder, cache: Path) -> Corpus:
    return Corpus([ExactIndex(starter_segment(encoder, cache), encoder.device)])


def reembed(segment: Segment, encoder: Encoder, cache: Path) -> Segment:
    log.warning(
        "Embedding %d texts with %s. This is done once, and resumes if it is interrupted.",
        len(segment.vectors),
        encoder.identity,
    )
    embed = partial(embed_texts_cached, encoder, cache)
    return build_segment(segment.entries, encoder.identity, embed)
