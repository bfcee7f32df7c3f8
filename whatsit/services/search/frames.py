"""Ranking stored frames against a text or an image."""

import functools
import re
from pathlib import Path
from threading import Lock

import numpy as np

from whatsit.domain.arrays import Floats
from whatsit.domain.errors import InputError
from whatsit.domain.filters import Filters
from whatsit.domain.text import without_controls
from whatsit.language.entry import prompt
from whatsit.media.decoding import decode
from whatsit.services.corpus.live import check_encoder
from whatsit.services.search.hits import Hit, as_rows, reranked, without_repeats
from whatsit.services.search.nearest import MAX_BYTES, NearestFrames
from whatsit.storage.corpus.segments import current_encoder
from whatsit.storage.database import Database
from whatsit.storage.frames import embeddings
from whatsit.storage.views import Row
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import image_vector
from whatsit.vision.retrieval.starter import starter_corpus

SHORTLIST = 1000
POOL = 150  # Of those, besides the limit, that are reranked against the corpus.

_ARTICLE = re.compile(r"^(an?|the) ", re.IGNORECASE)  # The prompt has its own.

Query = str | bytes  # A text, or an image's file.


class FrameSearch:
    def __init__(
        self, database: Database, encoder: Encoder, cache: Path, max_bytes: int = MAX_BYTES
    ) -> None:
        self._rivals = functools.cache(functools.partial(starter_corpus, encoder, cache))
        self._database, self._encoder, self._lock = database, encoder, Lock()
        self.nearest = NearestFrames(encoder.identity, max_bytes)

    def search(self, query: Query, filters: Filters, limit: int) -> list[Row]:
        """Return the best first. One that does not `match` is only the nearest that there is."""
        text = _ARTICLE.sub("", without_controls(query)) if isinstance(query, str) else None
        if text == "":
            raise InputError("the text to search for is blank")
        vector = vector_of(self._encoder, prompt(text) if text else query)
        with self._lock, self._database.read() as db:
            if current_encoder(db):
                check_encoder(db, self._encoder)
            found = self.nearest.find(db, vector, filters, SHORTLIST + limit)
            rows = embeddings.read_hits(db, found)
            hits = [Hit.of(rows[i], match) for i, match in found.items() if i in rows]
            hits = without_repeats(db, hits, POOL + limit)
            if text and hits:
                scale, least = self._encoder.logit_scale, filters.min_confidence
                hits = reranked(db, text, hits, self._rivals(), scale, least)
            return as_rows(db, hits[:limit])


def vector_of(encoder: Encoder, query: Query) -> Floats:
    if isinstance(query, bytes):
        return image_vector(encoder, decode(query))
    return np.asarray(encoder.embed_texts([without_controls(query)])[0])
