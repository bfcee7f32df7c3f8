"""A database and the store that belongs with it."""

import uuid
from dataclasses import dataclass

import sqlalchemy as sa

from whatsit.domain.errors import SettingError
from whatsit.domain.settings import Settings
from whatsit.storage import tables
from whatsit.storage.database import Database
from whatsit.storage.store import Store
from whatsit.system.durable import create_folder, private_folder


@dataclass(frozen=True)
class Deployment:
    settings: Settings
    database: Database
    store: Store
    identity: str


def open_deployment(settings: Settings, database: Database) -> Deployment:
    """Check that this process sees the same store as every other that uses the database."""
    query = sa.select(tables.deployment.c.store_id)
    with database.read() as db:
        marker = db.scalar(query)
    if marker is None:
        with database.write() as db:
            if (marker := db.scalar(query.with_for_update())) is None:
                marker = _first_marker(settings)
                db.execute(tables.deployment.update().values(store_id=marker))
    deployment = known_deployment(settings, database, marker)
    if not deployment.store.has("markers", marker):
        raise SettingError(
            "this is not the store that the database was first used with; mount its disk, or "
            "set WHATSIT_STORE_URL to the same place on every machine"
        )
    return deployment


def known_deployment(settings: Settings, database: Database, identity: str) -> Deployment:
    """For a process whose parent has opened it. A store that is missing now is only away."""
    return Deployment(settings, database, Store(store_url(settings), identity), identity)


def _first_marker(settings: Settings) -> str:
    """The default store is shared if the home is."""
    if not settings.store_url:
        try:
            create_folder(settings.home / "store", private_folder(settings.home))
        except OSError as error:
            raise SettingError(f"cannot keep data in {settings.home}: {error.strerror}") from error
    return Store(store_url(settings)).put("markers", uuid.uuid4().bytes)


def store_url(settings: Settings) -> str:
    return settings.store_url or str(settings.home / "store")
