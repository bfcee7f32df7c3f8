"""Opening the deployment that the settings describe."""

from whatsit.domain.errors import SettingError
from whatsit.domain.settings import Settings, load_settings
from whatsit.migrations import migrate
from whatsit.services.retention.expiry import make_room_to_open
from whatsit.storage.database import Database
from whatsit.storage.deployment import Deployment, open_deployment
from whatsit.storage.frames.sources import read_source


def connect_database(settings: Settings | None = None) -> Database:
    """SQLite migrates itself. A shared database is migrated only when its owner says so."""
    database = Database(settings := settings or load_settings())
    make_room_to_open(settings, database)
    if database.needs_migration():
        if not database.is_embedded:
            raise SettingError("the database's tables are missing or old; run `whatsit migrate`")
        migrate(database)
    return database


def connect(*, captions: bool | None = None) -> Deployment:
    """A command that writes no captions turns them off, so that the captioner is not loaded."""
    settings = load_settings(captions=captions)
    return open_deployment(settings, connect_database(settings))


def upgrade() -> None:
    if (database := Database(load_settings())).needs_migration():
        migrate(database)


def stored_zone(source: str) -> str | None:
    """Return a source's time zone. It neither makes nor migrates a database."""
    if not Database.exists(settings := load_settings()):
        return None
    if (database := Database(settings)).needs_migration():
        return None
    with database.read() as db:
        return state.timezone if (state := read_source(db, source)) else None
