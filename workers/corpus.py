"""The corpus role's work: turning recorded captions into segments."""

from whatsit.services.corpus.embedding import CaptionEmbedder
from whatsit.services.corpus.feedback import feed_back_if_due
from whatsit.services.corpus.live import check_encoder
from whatsit.services.corpus.segment_files import put_segment
from whatsit.storage.corpus.captions import captions_in_batch, waiting_batch
from whatsit.storage.corpus.segments import publish
from whatsit.storage.deployment import Deployment
from whatsit.vision.encoders.encoder import Encoder


class Appender:
    def __init__(self, deployment: Deployment, encoder: Encoder | None = None) -> None:
        self._deployment, self._embedder = deployment, CaptionEmbedder(deployment, encoder)

    def work(self) -> int:
        """Publish a batch of waiting captions, or else take a turn at feedback. Return how many."""
        return self._publish_batch() or feed_back_if_due(self._deployment, self._embedder.encoder)

    def _publish_batch(self) -> int:
        database, store = self._deployment.database, self._deployment.store
        embedder = self._embedder
        with database.read() as db:
            check_encoder(db, embedder.encoder)
            batch_id = waiting_batch(db)
            waiting = captions_in_batch(db, batch_id) if batch_id else []
        if batch_id and waiting:
            stored = put_segment(store, embedder.embed([*map(embedder.parse, waiting)]))
            with database.write() as db:
                published = publish(db, stored, embedder.encoder.identity, [batch_id])
            if not published:
                store.delete("segments", stored.file)
        return len(waiting)
