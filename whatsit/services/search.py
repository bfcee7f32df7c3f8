"""Ranking stored frames, or the corpus's captions, against a text or an image."""

from datetime import UTC, datetime
from threading import Lock
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa

from whatsit.domain.errors import InputError
from whatsit.domain.filters import Filters
from whatsit.domain.text import without_controls
from whatsit.language.entry import prompt
from whatsit.media.decoding import decode
from whatsit.services.corpus.live import LiveCorpus, check_encoder
from whatsit.services.corpus.segment_files import caption_of
from whatsit.storage.corpus.appends import STARTER
from whatsit.storage.corpus.captions import origins_of
from whatsit.storage.corpus.segments import current_encoder
from whatsit.storage.database import Database
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames import embeddings
from whatsit.storage.frames.results import latest_result
from whatsit.storage.totals import Total, read_totals
from whatsit.storage.views import Row
from whatsit.vision.arrays import Floats
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import image_vector
from whatsit.vision.retrieval.frame_vectors import FrameVectors

SHORTLIST = 1000
MAX_STALE = 0.1  # The share of the vectors that may be of frames that have gone.

Query = str | bytes  # A text, or an image's file.


class CaptionHit(NamedTuple):
    cosine: float
    caption: str
    names: list[str]
    origin: str


class FrameSearch:
    """Holds every frame's embedding, and at each search reads only those that are new."""

    def __init__(self, database: Database, encoder: Encoder) -> None:
        self._database, self._encoder, self._lock = database, encoder, Lock()
        self._vectors = FrameVectors()
        self._removed, self._read_to = 0, datetime.fromtimestamp(0, UTC)

    def search(self, query: Query, filters: Filters, limit: int) -> list[Row]:
        if isinstance(query, str):
            if not (text := without_controls(query)):
                raise InputError("the text to search for is blank")
            query = prompt(text)
        return self._nearest(_vector_of(self._encoder, query), filters, limit)

    def _nearest(self, query: Floats, filters: Filters, limit: int) -> list[Row]:
        """Filters that many frames pass are put on a shortlist. Others pick the frames first."""
        with self._lock, self._database.read() as db:
            if current_encoder(db):
                check_encoder(db, self._encoder)
            self._catch_up(db)
            scores = self._vectors.nearest(query, SHORTLIST + limit)
            hits = embeddings.read_hits(db, scores, filters)
            if len(hits) < limit and len(scores) < len(self._vectors):
                scores = self._vectors.nearest(query, limit, embeddings.passing(db, filters))
                hits = embeddings.read_hits(db, scores, filters)
        return [{"score": round(s, 4)} | hits[i] for i, s in scores.items() if i in hits][:limit]

    def _catch_up(self, db: sa.Connection) -> None:
        """A frame that has gone is never a hit, so the vectors are weeded only now and then."""
        (removed,), latest = read_totals(db, Total.REMOVED_FRAMES), latest_result(db)
        if removed - self._removed > MAX_STALE * len(self._vectors):
            if len(self._vectors):
                kept = embeddings.passing(db, Filters())
                self._vectors.remove(np.setdiff1d(self._vectors.ids(), kept))
            self._removed = removed
        new = embeddings.finished_between(db, self._read_to, latest, self._encoder.identity)
        for ids, vectors in new:
            self._vectors.add(ids, vectors)
        self._read_to = latest


def search_corpus(
    deployment: Deployment, encoder: Encoder, query: Query, limit: int
) -> list[CaptionHit]:
    vector = _vector_of(encoder, query)
    (found,) = LiveCorpus(deployment, encoder).latest().retrieve(vector[None], limit)
    with deployment.database.read() as db:
        origins = origins_of(db, map(caption_of, found.entries))
    return [
        CaptionHit(round(cosine, 3), e.caption, e.names, origins.get(caption_of(e).digest, STARTER))
        for e, cosine in zip(found.entries, (found.vectors @ vector).tolist(), strict=True)
    ]


def _vector_of(encoder: Encoder, query: Query) -> Floats:
    if isinstance(query, bytes):
        return image_vector(encoder, decode(query))
    return np.asarray(encoder.embed_texts([without_controls(query)])[0])
