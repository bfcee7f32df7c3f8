"""A worker's copy of the corpus, kept in step with the database's list of segments."""

import sqlalchemy as sa

from whatsit.errors import SettingError, UnavailableError
from whatsit.storage.corpus import LiveSegment, add_first_segment, live_segments
from whatsit.storage.deployment import Deployment
from whatsit.vision.corpus import Corpus, SegmentIndex
from whatsit.vision.encoder import Encoder
from whatsit.vision.segment import Segment
from whatsit.vision.starter import starter_bytes


class LiveCorpus:
    def __init__(self, deployment: Deployment, encoder: Encoder) -> None:
        self._deployment = deployment
        self._encoder = encoder
        self._indexes: dict[LiveSegment, SegmentIndex] = {}
        self._corpus = Corpus([])
        seed_corpus(deployment, encoder)
        self.latest()

    def latest(self) -> Corpus:
        """Load any segments that were added since the last call."""
        with self._deployment.database.read() as db:
            live = check_encoder(db, self._encoder)
        if live != list(self._indexes):
            self._indexes = {row: self._indexes.get(row) or self._load(row) for row in live}
            self._corpus = Corpus(list(self._indexes.values()), max(row.version for row in live))
        return self._corpus

    def _load(self, row: LiveSegment) -> SegmentIndex:
        return SegmentIndex(read_segment(self._deployment, row), self._encoder.device)


def check_encoder(db: sa.Connection, encoder: Encoder) -> list[LiveSegment]:
    """Return the live segments, provided that they were made with this encoder."""
    live = live_segments(db)
    if live[0].encoder != encoder.identity:
        raise SettingError(
            f"the corpus was made with the encoder {live[0].encoder}, not {encoder.identity}; "
            "set WHATSIT_ENCODER back, or run `whatsit corpus rebuild`"
        )
    return live


def seed_corpus(deployment: Deployment, encoder: Encoder) -> None:
    """Make the starter corpus the first segment of a new deployment."""
    with deployment.database.read() as db:
        if live_segments(db):
            return
    file = deployment.store.put("segments", starter_bytes(encoder, deployment.settings.cache))
    with deployment.database.write() as db:
        add_first_segment(db, file, encoder.identity)


def read_segment(deployment: Deployment, row: LiveSegment) -> Segment:
    data = deployment.store.get("segments", row.file)
    if data is None:
        raise UnavailableError(f"the store's segment {row.file} is missing or damaged; restore it")
    return Segment.from_bytes(data)
