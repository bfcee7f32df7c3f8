"""Turning recorded captions into segments."""

from whatsit.storage.corpus import add_segment, waiting_captions
from whatsit.storage.deployment import Deployment
from whatsit.vision.encoder import Encoder
from whatsit.vision.entry import Entry
from whatsit.vision.lexicon import load_lexicon
from whatsit.vision.parsing import Parser
from whatsit.vision.segment import build_segment
from whatsit.workers.live_corpus import check_encoder, seed_corpus

# About a minute's embedding on a CPU, which is the most that a kill can waste.
SEGMENT_CAPTIONS = 512


class Appender:
    def __init__(self, deployment: Deployment, encoder: Encoder | None = None) -> None:
        settings = deployment.settings
        self._deployment = deployment
        self._encoder = encoder or Encoder(settings.encoder, settings.device)
        self._parser = Parser(load_lexicon())
        seed_corpus(deployment, self._encoder)

    def work(self) -> int:
        """Publish one segment of whatever captions are waiting, and return their number."""
        with self._deployment.database.read() as db:
            check_encoder(db, self._encoder)
            waiting = waiting_captions(db, SEGMENT_CAPTIONS)
        if waiting:
            entries = [
                Entry.for_name(caption.text)
                if caption.is_name
                else self._parser.parse(caption.text)
                for caption in waiting.values()
            ]
            segment = build_segment(entries, self._encoder.identity, self._encoder.embed_texts)
            file = self._deployment.store.put("segments", segment.to_bytes())
            with self._deployment.database.write() as db:
                add_segment(db, file, self._encoder.identity, list(waiting))
        return len(waiting)
