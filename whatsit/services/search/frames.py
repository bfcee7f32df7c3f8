"""Ranking stored frames against a text or an image."""

import re
from functools import cache, partial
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
from whatsit.services.search.colours import colour_in, with_colour
from whatsit.services.search.hits import Hit, as_rows, without_repeats
from whatsit.services.search.known import Known
from whatsit.services.search.matches import Wanted, weighed
from whatsit.services.search.nearest import MAX_BYTES, Match, NearestFrames
from whatsit.storage.corpus.segments import current_encoder
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames import embeddings
from whatsit.storage.labels.concepts import labels_of_kind
from whatsit.storage.views import Row
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import image_vector
from whatsit.vision.retrieval.starter import starter_corpus

SHORTLIST = 1000
POOL = 150  # Of those, besides the limit, that are weighed against the corpus.

_ARTICLE = re.compile(r"^(an?|the) ", re.IGNORECASE)  # The prompt has its own.

Query = str | bytes  # A text, or an image's file.


class FrameSearch:
    def __init__(
        self, deployment: Deployment, encoder: Encoder, max_bytes: int = MAX_BYTES
    ) -> None:
        self._rivals = cache(partial(starter_corpus, encoder, deployment.settings.cache))
        self._deployment, self._encoder, self._lock = deployment, encoder, Lock()
        self.nearest = NearestFrames(encoder.identity, max_bytes)

    def search(self, query: Query, filters: Filters, limit: int) -> list[Row]:
        """Return the best first. One that does not `match` is only the nearest that there is."""
        text = _ARTICLE.sub("", without_controls(query)) if isinstance(query, str) else None
        if text == "":
            raise InputError("the text to search for is blank")
        vector = vector_of(self._encoder, prompt(text) if text else query)
        with self._lock, self._deployment.database.read() as db:
            if current_encoder(db):
                check_encoder(db, self._encoder)
            if not text:
                found = self.nearest.find(db, vector, filters, SHORTLIST + limit)
                return as_rows(db, without_repeats(db, _hits(db, found), limit))
            colour = (
                None if labels_of_kind(db, {text.lower()}) else colour_in(text)
            )  # A label is as it is.
            wanted = Wanted(text, vector, colour.rest if colour else text, filters)
            hits = self.ranked(db, wanted, limit)
            if colour:
                hits = with_colour(db, self._deployment.store, self._encoder, colour, hits, limit)
            return as_rows(db, hits[:limit])

    def ranked(self, db: sa.Connection, wanted: Wanted, limit: int) -> list[Hit]:
        """Return more hits than the limit, with their colours not yet checked."""
        text, vector, _, filters = wanted
        known = Known(db, text, filters)
        found = self.nearest.find(db, vector, filters, SHORTLIST + limit)
        first = self.nearest.among(db, vector, filters, known.frames)
        found = first | {i: match for i, match in found.items() if i not in first}
        hits = without_repeats(db, _hits(db, found), len(known.frames) + POOL + limit)
        verdicts, scale = known.verdicts([hit.frame for hit in hits]), self._encoder.logit_scale
        return hits and weighed(db, wanted, hits, self._rivals(), scale, verdicts)


def _hits(db: sa.Connection, found: dict[int, Match]) -> list[Hit]:
    rows = embeddings.read_hits(db, found)
    return [Hit.of(rows[i], match) for i, match in found.items() if i in rows]


def vector_of(encoder: Encoder, query: Query) -> Floats:
    if isinstance(query, bytes):
        return image_vector(encoder, decode(query))
    return np.asarray(encoder.embed_texts([without_controls(query)])[0])
