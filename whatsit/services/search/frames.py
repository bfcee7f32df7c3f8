"""Ranking stored frames against a text or an image."""

import functools
import re
from datetime import UTC, datetime
from pathlib import Path
from threading import Lock

import numpy as np
import sqlalchemy as sa

from whatsit.domain.arrays import Floats
from whatsit.domain.errors import InputError
from whatsit.domain.filters import Filters
from whatsit.domain.text import without_controls
from whatsit.language.entry import prompt
from whatsit.media.decoding import decode
from whatsit.services.corpus.live import check_encoder
from whatsit.services.search.hits import Hit, as_rows, weighed, without_repeats
from whatsit.storage.corpus.segments import current_encoder
from whatsit.storage.database import Database
from whatsit.storage.frames import embeddings
from whatsit.storage.frames.results import latest_result
from whatsit.storage.things.stored import latest_thing_id, vectors_between
from whatsit.storage.totals import Total, read_totals
from whatsit.storage.views import Row
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import image_vector
from whatsit.vision.retrieval.frame_vectors import FrameVectors
from whatsit.vision.retrieval.starter import starter_corpus

SHORTLIST = 1000
POOL = 150  # Of those, besides the limit, that are weighed against the corpus.
MAX_STALE = 0.1  # The share of the vectors that may be of frames or things that have gone.

_ARTICLE = re.compile(r"^(an?|the) ", re.IGNORECASE)  # The prompt has its own.

Query = str | bytes  # A text, or an image's file.


class FrameSearch:
    """Holds every frame's and thing's vector, and at each search reads only the new ones."""

    def __init__(self, database: Database, encoder: Encoder, cache: Path) -> None:
        self._rivals = functools.cache(functools.partial(starter_corpus, encoder, cache))
        self._database, self._encoder, self._lock = database, encoder, Lock()
        self._removed, self._replaced = 0, 0
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._vectors, self._frames = FrameVectors(), 0
        self._read_to, self._things_read_to = datetime.fromtimestamp(0, UTC), 0

    def search(self, query: Query, filters: Filters, limit: int) -> list[Row]:
        """Return the best first. One that does not `match` is only the nearest that there is."""
        text = _ARTICLE.sub("", without_controls(query)) if isinstance(query, str) else None
        if text == "":
            raise InputError("the text to search for is blank")
        vector = vector_of(self._encoder, prompt(text) if text else query)
        with self._lock, self._database.read() as db:
            if current_encoder(db):
                check_encoder(db, self._encoder)
            self._catch_up(db)
            hits = without_repeats(db, self._nearest(db, vector, filters, limit), POOL + limit)
            if text and hits:
                hits = weighed(db, text, hits, self._rivals(), self._encoder.logit_scale)
            return as_rows(db, hits[:limit])

    def _nearest(self, db: sa.Connection, query: Floats, filters: Filters, limit: int) -> list[Hit]:
        """Filters that many frames pass are put on a shortlist. Others pick the frames first."""
        found = self._vectors.nearest(query, size := SHORTLIST + limit)
        rows = embeddings.read_hits(db, found, filters)
        if len(rows) < limit and len(found) == size:
            found = self._vectors.nearest(query, size, embeddings.passing(db, filters))
            rows = embeddings.read_hits(db, found, filters)
        return [
            Hit.of(rows[frame_id], each) for frame_id, each in found.items() if frame_id in rows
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


def vector_of(encoder: Encoder, query: Query) -> Floats:
    if isinstance(query, bytes):
        return image_vector(encoder, decode(query))
    return np.asarray(encoder.embed_texts([without_controls(query)])[0])
