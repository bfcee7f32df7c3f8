"""Opening the deployment that the settings describe."""

from dataclasses import replace

from whatsit.domain.errors import SettingError
from whatsit.domain.settings import Settings, load_settings
from whatsit.migrations import migrate
from whatsit.services.models import Models
from whatsit.services.retention.expiry import make_room_to_open
from whatsit.storage.database import Database
from whatsit.storage.deployment import Deployment, open_deployment


def connect_database(settings: Settings | None = None) -> Database:
    """SQLite migrates itself. A shared database is migrated only when its owner says so."""
    database = Database(settings := settings or load_settings())
    make_room_to_open(settings, database)
    if database.needs_migration():
        if not database.is_embedded:
            raise SettingError("the database's tables are missing or old; run `whatsit migrate`")
        migrate(database)
    return database


def connect() -> Deployment:
    settings = load_settings()
    return open_deployment(settings, connect_database(settings))


def naming_models(deployment: Deployment) -> Models:
    """For a command that writes no captions."""
    settings = deployment.settings.model_copy(update={"captions": False})
    return Models(replace(deployment, settings=settings))
