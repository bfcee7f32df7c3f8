"""`whatsit objects`."""

from typing import Annotated

import typer

from whatsit.cli import options
from whatsit.cli.output import AsJson, print_dicts
from whatsit.domain.filters import Filters
from whatsit.services import queries
from whatsit.services.connect import connect_database

_SHOWN = "object_id", "map", "label", "x", "y", "z", "views", "best_thing_id", "missing_since"


def objects(
    map_name: Annotated[str | None, typer.Option("--map", parser=options.name)] = None,
    zone: Annotated[str | None, typer.Option(parser=options.name, help="On the map.")] = None,
    label: options.OnlyLabel = None,
    kind: options.OnlyKind = None,
    as_json: AsJson = False,
) -> None:
    filters = Filters(label=label or "", kind=kind or "")
    rows = queries.objects(connect_database(), filters, map_name, zone)
    print_dicts(reversed(rows), () if as_json else _SHOWN, as_json=as_json)
