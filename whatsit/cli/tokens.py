"""`whatsit tokens`."""

from typing import Annotated

import typer

from whatsit.cli import options
from whatsit.cli.output import AsJson, print_rows
from whatsit.domain.text import checked_name
from whatsit.domain.tokens import Scope

app = typer.Typer(help="Say who may use the HTTP API.", no_args_is_help=True)


@app.command()
def add(
    name: str,
    scope: Annotated[list[Scope], typer.Option(help="Repeatable.")],
    source: Annotated[
        list[str] | None,
        typer.Option(parser=options.source, help="It may send and read only this. Repeatable."),
    ] = None,
) -> None:
    """Print a new token, once. From the first one on, every request needs one."""
    from whatsit.cli.connect import connect
    from whatsit.storage.operations.tokens import create_token

    if source and Scope.ADMIN in scope:
        raise typer.BadParameter("it limits the scopes send and read", param_hint="--source")
    with connect().database.write() as db:
        secret = create_token(db, checked_name("name", name), scope, source or ())
    print(secret)


@app.command("list")
def list_(as_json: AsJson = False) -> None:
    """Show the tokens' names, scopes and sources."""
    from whatsit.cli.connect import connect
    from whatsit.storage.operations.tokens import list_tokens

    with connect().database.read() as db:
        rows = list_tokens(db)
        print_rows(list(rows.keys()), rows, as_json=as_json)


@app.command()
def revoke(name: str) -> None:
    """Refuse a token from its next request on."""
    from whatsit.cli.connect import connect
    from whatsit.storage.operations.tokens import revoke_token

    with connect().database.write() as db:
        revoke_token(db, checked_name("name", name))
