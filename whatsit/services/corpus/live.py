"""A worker's copy of the corpus, kept in step with the database's list of segments."""

from collections.abc import Sequence

import sqlalchemy as sa

from whatsit.domain.errors import DamagedError, SettingError
from whatsit.language.lexicon import load_lexicon
from whatsit.services.corpus.segment_files import open_segment, put_segment
from whatsit.storage.corpus.segments import Manifest, current_encoder, read_manifest, start_corpus
from whatsit.storage.deployment import Deployment
from whatsit.storage.labels.name_lists import list_ids, read_list
from whatsit.system.liveness import note_progress
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.naming.name_list import NameList
from whatsit.vision.retrieval.corpus import Corpus, Index
from whatsit.vision.retrieval.exact import ExactIndex
from whatsit.vision.retrieval.index import index_of
from whatsit.vision.retrieval.segment_file import segment_from
from whatsit.vision.retrieval.starter import starter_segment


class LiveCorpus:
    def __init__(self, deployment: Deployment, encoder: Encoder) -> None:
        self._deployment = deployment
        self._encoder = encoder
        self._indexes: dict[str, Index] = {}
        self._lists: dict[str, tuple[int, NameList]] = {}
        self.loaded = Corpus([])  # What `latest` last returned.
        seed_corpus(deployment, encoder)
        self.latest()

    @property
    def version(self) -> int:
        return self.loaded.version

    def latest(self) -> Corpus:
        """Load any segments that are new since the last call, and let go of those they replace."""
        manifest = self._manifest()
        try:
            self._load(manifest)
        except DamagedError:
            if self._manifest() == manifest:
                raise
            return self.latest()  # Compaction deleted the file after the list was read.
        return self.loaded

    def name_lists(self, sources: Sequence[str]) -> list[NameList | None]:
        """Return the list that each source is limited to."""
        with self._deployment.database.read() as db:
            ids = list_ids(db, sources)
            for source, list_id in ids.items():
                is_loaded = source in self._lists and self._lists[source][0] == list_id
                if not is_loaded and (data := read_list(db, source)):
                    check_encoder(db, self._encoder)
                    index = ExactIndex(segment_from(data), self._encoder.device)
                    self._lists[source] = list_id, NameList(index, load_lexicon())
        current = {source: self._lists[source][1] for source in ids.keys() & self._lists}
        return [current.get(source) for source in sources]

    def _manifest(self) -> Manifest:
        with self._deployment.database.read() as db:
            manifest = read_manifest(db)
        _check(manifest.encoder, self._encoder)
        return manifest

    def _load(self, manifest: Manifest) -> None:
        for segment in manifest.segments:
            if segment.file not in self._indexes:
                file = open_segment(self._deployment.store, segment)
                self._indexes[segment.file] = index_of(file, self._encoder.device)
                note_progress()
        self._indexes = {segment.file: self._indexes[segment.file] for segment in manifest.segments}
        indexes = list(self._indexes.values())
        if indexes != self.loaded.indexes:
            self.loaded = Corpus(indexes, manifest.version)


def check_encoder(db: sa.Connection, encoder: Encoder) -> None:
    _check(current_encoder(db), encoder)


def _check(identity: str | None, encoder: Encoder) -> None:
    if identity != encoder.identity:
        raise SettingError(
            f"the corpus was made with the encoder {identity}, not {encoder.identity}; "
            "set WHATSIT_ENCODER back, or run `whatsit corpus rebuild`"
        )


def seed_corpus(deployment: Deployment, encoder: Encoder) -> None:
    """Make the starter corpus the first segment of a new deployment."""
    with deployment.database.read() as db:
        if current_encoder(db):
            return
    starter = put_segment(deployment.store, starter_segment(encoder, deployment.settings.cache))
    with deployment.database.write() as db:
        start_corpus(db, starter, encoder.identity)
