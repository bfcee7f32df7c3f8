"""`whatsit sql`."""

from typing import Annotated

import typer

from whatsit.cli.output import AsJson, print_csv, print_rows
from whatsit.domain.errors import InputError
from whatsit.services.connect import connect_database
from whatsit.services.sql import run_query


def sql(
    query: Annotated[str, typer.Argument(help="One SELECT, for example from observations.")],
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV with a header.")] = False,
) -> None:
    if as_json and as_csv:
        raise typer.BadParameter("give --json or --csv, not both")
    with run_query(connect_database(), query) as (columns, rows):
        if as_json and len(set(columns)) < len(columns):
            raise InputError("two columns share a name, which JSON cannot hold; rename one with AS")
        if as_csv:
            print_csv(columns, rows)
        else:
            print_rows(columns, rows, as_json=as_json)
