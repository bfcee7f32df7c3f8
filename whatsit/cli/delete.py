"""`whatsit delete`."""

import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from whatsit.cli import options
from whatsit.cli.options import ID
from whatsit.cli.output import AsJson, print_object
from whatsit.domain.errors import InputError
from whatsit.domain.filters import Filters
from whatsit.domain.text import printable
from whatsit.services import deletion
from whatsit.services.connect import connect
from whatsit.services.deletion import Deletion


def delete(
    frame_ids: Annotated[list[int] | None, typer.Argument(**ID)] = None,
    source: options.OnlySource = None,
    since: options.Time = None,
    until: options.Time = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
    dry_run: options.DryRun = False,
    as_json: AsJson = False,
) -> None:
    if not (frame_ids or source or since or until):
        raise typer.BadParameter("give frames' ids, --source, --since or --until")
    deployment, filters = connect(), Filters(source, since=since, until=until)
    plan = deletion.plan_deletion(deployment.database, filters, frame_ids or ())
    if as_json:
        print_object(plan.counts)
    else:
        print(printable(" ".join(_summary(plan))), flush=True)
    if dry_run:
        return
    if not yes and not typer.confirm("This cannot be undone. Delete?", err=True):
        raise InputError("nothing was deleted")
    if stuck := deletion.delete(deployment, plan):
        raise InputError(
            f"the frames are gone, but {stuck} images could not be deleted from the store"
        )
    print("Deleted.", file=sys.stderr)


def _summary(plan: Deletion) -> Iterator[str]:
    counts = (
        f"{n:,} {what.removesuffix('s') if n == 1 else what}" for what, n in plan.counts.items()
    )
    yield f"To delete: {', '.join(counts)}."
    if plan.period:
        first, last = (f"{moment:%Y-%m-%d %H:%M:%S}" for moment in plan.period)
        yield f"The frames are from {first} to {last} UTC. Their votes go too."
    if source := plan.change.whole_source:
        yield f"So does the source {source}, with its sites and all that is set for it."
