"""The corpus's captions that are nearest to a text or an image."""

from typing import NamedTuple

from whatsit.services.corpus.appends import STARTER
from whatsit.services.corpus.live import LiveCorpus
from whatsit.services.corpus.segment_files import caption_of
from whatsit.services.search.frames import Query, vector_of
from whatsit.storage.corpus.captions import origins_of
from whatsit.storage.deployment import Deployment
from whatsit.vision.encoders.encoder import Encoder


class CaptionHit(NamedTuple):
    cosine: float
    caption: str
    names: list[str]
    origin: str


def search_corpus(
    deployment: Deployment, encoder: Encoder, query: Query, limit: int
) -> list[CaptionHit]:
    vector = vector_of(encoder, query)
    (found,) = LiveCorpus(deployment, encoder).latest().retrieve(vector[None], limit)
    with deployment.database.read() as db:
        origins = origins_of(db, map(caption_of, found.entries))
    return [
        CaptionHit(round(cosine, 3), e.caption, e.names, origins.get(caption_of(e).digest, STARTER))
        for e, cosine in zip(found.entries, (found.vectors @ vector).tolist(), strict=True)
    ]
