"""Ranking stored frames against a text or an image."""

from datetime import UTC, datetime
from threading import Lock

import faiss
import sqlalchemy as sa

from whatsit.domain.errors import InputError
from whatsit.domain.text import without_controls
from whatsit.language.entry import prompt
from whatsit.services.corpus.live import check_encoder
from whatsit.services.teaching import frame_vector
from whatsit.storage.corpus.segments import current_encoder
from whatsit.storage.database import Database
from whatsit.storage.frames import embeddings
from whatsit.storage.views import Filters, Row
from whatsit.vision.arrays import Floats
from whatsit.vision.encoders.encoder import Encoder

SHORTLIST = 1000


class FrameSearch:
    """Holds every frame's embedding, and at each search reads only those that are new."""

    def __init__(self, database: Database, encoder: Encoder) -> None:
        self._database, self._encoder, self._lock = database, encoder, Lock()
        halves = faiss.IndexScalarQuantizer(
            encoder.dimension, faiss.ScalarQuantizer.QT_fp16, faiss.METRIC_INNER_PRODUCT
        )
        self._index = faiss.IndexIDMap(halves)
        self._count, self._read_to = 0, datetime.fromtimestamp(0, UTC)

    def by_text(self, text: str, filters: Filters, limit: int) -> list[Row]:
        if not (text := without_controls(text)):
            raise InputError("the text to search for is blank")
        return self._nearest(self._encoder.embed_texts([prompt(text)])[0], filters, limit)

    def by_image(self, data: bytes, filters: Filters, limit: int) -> list[Row]:
        return self._nearest(frame_vector(self._encoder, data, None), filters, limit)

    def _nearest(self, query: Floats, filters: Filters, limit: int) -> list[Row]:
        """Filters that many frames pass are put on a shortlist. Others pick the frames first."""
        with self._lock, self._database.read() as db:
            if current_encoder(db):
                check_encoder(db, self._encoder)
            self._catch_up(db)
            scores = self._scores(query, SHORTLIST + limit)
            hits = embeddings.read_hits(db, scores, filters)
            if len(hits) < limit and len(scores) < self._index.ntotal:
                among = faiss.IDSelectorBatch(embeddings.passing(db, filters))
                scores = self._scores(query, limit, among)
                hits = embeddings.read_hits(db, scores, filters)
        return [{"score": score} | hits[i] for i, score in scores.items() if i in hits][:limit]

    def _scores(
        self, query: Floats, limit: int, among: faiss.IDSelector | None = None
    ) -> dict[int, float]:
        options = faiss.SearchParameters()
        options.sel = among
        (cosines,), (ids,) = self._index.search(query[None], limit, params=options)
        return {int(i): round(float(c), 4) for i, c in zip(ids, cosines, strict=True) if i >= 0}

    def _catch_up(self, db: sa.Connection) -> None:
        still_there, count, latest = embeddings.count_finished(db, self._read_to)
        if still_there < self._count:  # Some have expired.
            kept = faiss.IDSelectorBatch(embeddings.passing(db, Filters()))
            self._index.remove_ids(faiss.IDSelectorNot(kept))
        if latest:
            new = embeddings.finished_between(db, self._read_to, latest, self._encoder.identity)
            for ids, vectors in new:
                self._index.add_with_ids(vectors, ids)
            self._count, self._read_to = count, latest
