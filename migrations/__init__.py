"""Alembic revisions of the schema, and the views."""

from importlib.resources import files

from whatsit.migrations.views import write_views
from whatsit.storage.database import Database, lock


def migrate(database: Database) -> None:
    """Bring the database up to date in one transaction. Any number may try at once."""
    # Alembic takes a noticeable time to import, and most runs have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    with database.write() as db:
        lock(db, "migrate")
        if not database.is_embedded:  # Unlike other writers, it joins whole tables.
            db.exec_driver_sql("SET LOCAL enable_hashjoin = on")
        config = Config(attributes={"connection": db})
        config.set_main_option("script_location", str(files(__name__)).replace("%", "%%"))
        command.upgrade(config, "head")
        write_views(db)
