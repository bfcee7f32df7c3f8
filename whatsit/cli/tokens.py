"""`whatsit tokens`."""

from typing import Annotated

import typer

from whatsit.cli import options
from whatsit.cli.output import AsJson, print_dicts
from whatsit.domain.tokens import Scope
from whatsit.services.connect import connect
from whatsit.services.tokens import COLUMNS, create_token, list_tokens, revoke_token

tokens = typer.Typer()


@tokens.command()
def add(
    name: options.Name,
    scope: Annotated[list[Scope], typer.Option(help="Repeatable.")],
    source: Annotated[
        list[str] | None,
        typer.Option(parser=options.source, help="It may send and read only this. Repeatable."),
    ] = None,
) -> None:
    """Print a new token, once. From the first one on, every request needs one."""
    if source and Scope.ADMIN in scope:
        raise typer.BadParameter("it limits the scopes send and read", param_hint="--source")
    print(create_token(connect().database, name, scope, source or ()))


@tokens.command("list")
def list_(as_json: AsJson = False) -> None:
    """Show the tokens' names, scopes and sources."""
    print_dicts(list_tokens(connect().database), COLUMNS, as_json=as_json)


@tokens.command()
def revoke(name: options.Name) -> None:
    """Refuse a token from its next request on."""
    revoke_token(connect().database, name)
