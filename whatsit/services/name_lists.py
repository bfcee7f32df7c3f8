"""The list of names that a source is limited to."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import sqlalchemy as sa

from whatsit.domain.errors import InputError
from whatsit.language.entry import Entry
from whatsit.language.taxa import load_taxa
from whatsit.storage.corpus.segments import lock_corpus
from whatsit.storage.database import Database
from whatsit.storage.deployment import Deployment
from whatsit.storage.labels.name_lists import drop_list, read_list, set_list
from whatsit.storage.traps.taxa import set_users_names, users_names
from whatsit.vision.retrieval.segment_file import segment_bytes, segment_from

if TYPE_CHECKING:  # It imports spaCy and the encoder, which only `limit` needs.
    from whatsit.services.corpus.embedding import CaptionEmbedder


def limit(
    deployment: Deployment,
    embedder: "CaptionEmbedder",
    source: str,
    names: Mapping[str, str | None],
) -> None:
    """Take each name with its scientific one, if any. They are not appended to the corpus."""
    from whatsit.services.corpus.live import check_encoder

    segment = embedder.embed([Entry.for_name(name) for name in names])
    with deployment.database.write() as db:
        lock_corpus(db)
        check_encoder(db, embedder.encoder)
        set_list(db, source, segment_bytes(segment))
        set_users_names(db, source, names)


def listed(database: Database, source: str) -> dict[str, str | None]:
    """Return each name with the scientific one that it will have."""
    with database.read() as db:
        names = list(segment_from(_stored(db, source)).given_names)
        given = users_names(db, source, names)
    return {name: given[name] or load_taxa().scientific_name(name) for name in names}


def lift(database: Database, source: str) -> None:
    with database.write() as db:
        _stored(db, source)
        drop_list(db, source)
        set_users_names(db, source, {})


def _stored(db: sa.Connection, source: str) -> bytes:
    if not (data := read_list(db, source)):
        raise InputError(f"the source {source!r} is not limited" if source else "no list is set")
    return data
