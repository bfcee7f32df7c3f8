"""A database and the store that belongs with it."""

import uuid
from dataclasses import dataclass

import sqlalchemy as sa

from whatsit.domain.errors import SettingError
from whatsit.domain.settings import Settings
from whatsit.storage import tables
from whatsit.storage.database import Database
from whatsit.storage.store import Store


@dataclass(frozen=True)
class Deployment:
    settings: Settings
    database: Database
    store: Store
    identity: str


def open_deployment(settings: Settings, database: Database) -> Deployment:
    """Check that this process sees the same store as every other that uses the database."""
    store = Store(settings.store_url or str(settings.home / "store"))
    with database.write() as db:
        marker = db.scalar(sa.select(tables.deployment.c.store_id).with_for_update())
        if marker is None:
            marker = store.put("markers", uuid.uuid4().bytes)
            db.execute(tables.deployment.update().values(store_id=marker))
    if store.get("markers", marker) is None:
        raise SettingError(
            "this is not the store that the database was first used with; "
            "set WHATSIT_STORE_URL to the same place on every machine"
        )
    return Deployment(settings, database, store, marker)
