"""Giving a source its list of names."""

from collections.abc import Sequence

from whatsit.language.entry import Entry
from whatsit.services.corpus.appending import Appender
from whatsit.services.corpus.live import check_encoder
from whatsit.storage.corpus.segments import lock_corpus
from whatsit.storage.deployment import Deployment
from whatsit.storage.labels.name_lists import set_list
from whatsit.vision.retrieval.segment_file import segment_bytes


def limit(deployment: Deployment, appender: Appender, source: str, names: Sequence[str]) -> None:
    """The names are not appended, so other sources are unaffected."""
    segment = appender.embed([Entry.for_name(name) for name in names])
    with deployment.database.write() as db:
        lock_corpus(db)
        check_encoder(db, appender.encoder)
        set_list(db, source, segment_bytes(segment))
