"""`whatsit sources`."""

from datetime import datetime
from typing import Annotated

import typer

from whatsit.cli import options
from whatsit.cli.options import Source
from whatsit.cli.output import AsJson, print_counts
from whatsit.cli.sql import sql
from whatsit.domain.filters import Filters
from whatsit.domain.reports import Report
from whatsit.domain.validation import checked
from whatsit.services.connect import connect
from whatsit.services.sources import check_settings, configure, shift_clock

sources = typer.Typer()


@sources.command("list")
def list_sources(as_json: AsJson = False) -> None:
    """Show the `sources` view."""

    sql("SELECT * FROM sources ORDER BY source", as_json)


@sources.command("set")
def set_source(
    source: Source,
    timezone: options.Zone = None,
    gap: options.Gap = None,
    things: options.Things = None,
    find: options.Find = None,
    no_find: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Stop looking for this. Repeatable.")
    ] = None,
    find_everyday: options.FindEveryday = None,
    read: options.Read = None,
    share: options.Share = None,
) -> None:
    """Set what a source looks for, its time zone, or the gap that ends its sightings."""
    fields = {"timezone": timezone, "gap_s": gap, "things": things, "read": read, "share": share}
    names = {"find": options.names_to_find(find), "no_find": options.names_to_find(no_find)}
    given = checked(Report, fields | names | {"find_everyday": find_everyday})
    if not given.settings:
        raise typer.BadParameter("give a setting, such as --find, --timezone or --gap")
    check_settings(deployment := connect(), source, given)
    configure(deployment.database, source, given)


@sources.command()
def shift(
    source: Source,
    shown: Annotated[
        datetime, typer.Argument(parser=options.time, help="A time that the clock showed.")
    ],
    actual: Annotated[
        datetime, typer.Argument(parser=options.time, help="What the time really was.")
    ],
    since: options.Time = None,
    until: options.Time = None,
    as_json: AsJson = False,
) -> None:
    """Move a source's capture times by ACTUAL minus SHOWN. Swap the two to move them back."""
    period = Filters(since=since, until=until)
    moved = shift_clock(connect().database, source, period, actual - shown)
    print_counts({"source": source}, {"moved": moved}, as_json=as_json)
