"""Ranking stored frames, or the corpus's captions, against a text or an image."""

from datetime import UTC, datetime
from threading import Lock
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa

from whatsit.domain.arrays import Floats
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
from whatsit.storage.things.reading import things_in
from whatsit.storage.things.stored import latest_thing_id, vectors_between
from whatsit.storage.totals import Total, read_totals
from whatsit.storage.views import Row
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import image_vector
from whatsit.vision.retrieval.frame_vectors import FrameVectors

SHORTLIST = 1000
MAX_STALE = 0.1  # The share of the vectors that may be of frames or things that have gone.

Query = str | bytes  # A text, or an image's file.


class CaptionHit(NamedTuple):
    cosine: float
    caption: str
    names: list[str]
    origin: str


class FrameSearch:
    """Holds every frame's and thing's vector, and at each search reads only the new ones."""

    def __init__(self, database: Database, encoder: Encoder) -> None:
        self._database, self._encoder, self._lock = database, encoder, Lock()
        self._removed, self._replaced = 0, 0
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._vectors, self._frames = FrameVectors(), 0
        self._read_to, self._things_read_to = datetime.fromtimestamp(0, UTC), 0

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
            if len(hits) < limit and len(scores) == SHORTLIST + limit:
                scores = self._vectors.nearest(query, limit, embeddings.passing(db, filters))
                hits = embeddings.read_hits(db, scores, filters)
            best = [frame_id for frame_id in scores if frame_id in hits][:limit]
            things = {thing["id"]: thing for each in things_in(db, best).values() for thing in each}
        return [
            {
                "score": round(scores[i].cosine, 4),
                **hits[i],
                "thing": things.get(scores[i].thing_id),
            }
            for i in best
        ]

    def _catch_up(self, db: sa.Connection) -> None:
        """A frame that has gone is never a hit, so the vectors are weeded only now and then."""
        removed, replaced = read_totals(db, Total.REMOVED_FRAMES, Total.REMOVED_THINGS)
        latest, latest_thing = latest_result(db), latest_thing_id(db)
        if replaced - self._replaced > MAX_STALE * len(self._vectors):
            self._start_afresh()
            self._replaced = replaced
        if removed - self._removed > MAX_STALE * self._frames:
            if len(self._vectors):
                kept = embeddings.passing(db, Filters())
                self._vectors.remove(np.setdiff1d(self._vectors.ids(), kept))
                self._frames = len(kept)
            self._removed = removed
        new = embeddings.finished_between(db, self._read_to, latest, self._encoder.identity)
        for ids, vectors in new:
            self._vectors.add(ids, vectors)
            self._frames += len(ids)
        things = vectors_between(db, self._things_read_to, latest_thing, self._encoder.identity)
        for thing_ids, ids, vectors in things:
            self._vectors.add(ids, vectors, thing_ids)
        self._read_to, self._things_read_to = latest, max(latest_thing, self._things_read_to)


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
