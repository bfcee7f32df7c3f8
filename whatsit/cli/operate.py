"""`whatsit worker` and `whatsit migrate`."""

from typing import Annotated

import typer

from whatsit.domain.errors import SettingError


def worker(
    roles: Annotated[
        str, typer.Option(help="Which queues to serve, separated by commas.")
    ] = "intake,frames,corpus",
) -> None:
    """Run a Celery worker, with a process for each role."""
    from whatsit.cli.connect import connect
    from whatsit.delivery.webhooks import posting
    from whatsit.tasks.broker import Role
    from whatsit.tasks.supervisor import supervise

    try:
        chosen = {Role(role.strip()) for role in roles.split(",")}
    except ValueError:
        raise typer.BadParameter(f"choose from {', '.join(Role)}", param_hint="--roles") from None
    deployment = connect()
    if not deployment.settings.broker_url:
        raise SettingError("a worker needs WHATSIT_BROKER_URL, such as redis://localhost:6379/0")
    with posting(deployment.database):
        status = supervise(deployment, deployment.settings.broker_url, chosen)
    raise typer.Exit(status)


def migrate() -> None:
    """Create the database's tables and views, or bring them up to date."""
    from whatsit import migrations
    from whatsit.domain.settings import load_settings
    from whatsit.storage.database import Database

    database = Database(load_settings())
    if database.needs_migration():
        migrations.migrate(database)
    print("The database is up to date.")
