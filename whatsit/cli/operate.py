"""`whatsit retry`, `worker` and `migrate`."""

from collections import Counter
from functools import partial
from typing import Annotated

import typer

from whatsit.cli import options
from whatsit.cli.options import ID
from whatsit.cli.output import AsJson, print_counts
from whatsit.delivery.webhooks import posting
from whatsit.domain.errors import SettingError
from whatsit.services import intake
from whatsit.services.connect import connect, upgrade
from whatsit.services.queries import statuses
from whatsit.system.progress import batched_with_progress
from whatsit.tasks.broker import Role
from whatsit.tasks.runner import open_runner
from whatsit.tasks.supervisor import supervise


def retry(
    frame_ids: Annotated[list[int] | None, typer.Argument(**ID, help="By default, all.")] = None,
    source: options.OnlySource = None,
    as_json: AsJson = False,
) -> None:
    deployment, counts = connect(), Counter(done=0, failed=0)

    def have_ended(ids: list[int]) -> bool:
        return "pending" not in statuses(deployment.database, ids)

    with open_runner(deployment, [Role.FRAMES]) as runner:
        queued = intake.retry(deployment.database, frame_ids, source)
        runner.wake(Role.FRAMES)
        for ids in batched_with_progress(queued, 64, "Trying again"):
            runner.wait(partial(have_ended, ids))
            counts.update(statuses(deployment.database, ids))
    print_counts({}, counts, as_json=as_json)
    raise typer.Exit(int(counts["failed"] > 0))


def worker(
    roles: Annotated[
        str, typer.Option(help="Which queues to serve, separated by commas.")
    ] = "intake,frames,corpus",
) -> None:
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
    upgrade()
    print("The database is up to date.")
