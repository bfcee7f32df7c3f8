"""Giving a source its list of names."""

from collections.abc import Sequence

from whatsit.storage.deployment import Deployment
from whatsit.storage.name_lists import set_list
from whatsit.storage.segments import lock_corpus
from whatsit.vision.entry import Entry
from whatsit.vision.segment_file import segment_bytes
from whatsit.workers.appender import Appender
from whatsit.workers.live_corpus import check_encoder


def limit(deployment: Deployment, appender: Appender, source: str, names: Sequence[str]) -> None:
    """The names are not appended, so other sources are unaffected."""
    segment = appender.embed([Entry.for_name(name) for name in names])
    with deployment.database.write() as db:
        lock_corpus(db)
        check_encoder(db, appender.encoder)
        set_list(db, source, segment_bytes(segment))
