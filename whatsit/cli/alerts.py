"""`whatsit alerts`."""

import sys
from typing import Annotated

import typer

from whatsit.system.signals import stop_on_signals


def alerts(
    to: Annotated[str, typer.Argument(metavar="URL", help="mqtt://user:password@host/topic")],
    label: Annotated[list[str] | None, typer.Option(help="Only this name. Repeatable.")] = None,
    kind: Annotated[list[str] | None, typer.Option(help="Or this kind. Repeatable.")] = None,
    source: Annotated[list[str] | None, typer.Option(help="Only from here. Repeatable.")] = None,
    confidence: Annotated[float | None, typer.Option(help="The least to appear: 0.3.")] = None,
    patience: Annotated[
        float | None, typer.Option(help="Seconds out of sight before a thing has left: 10.")
    ] = None,
) -> None:
    """Publish `appeared` and `left` events to an MQTT topic."""
    from whatsit.cli.connect import connect_database
    from whatsit.delivery.publisher import alerting
    from whatsit.delivery.rule import Rule
    from whatsit.domain.validation import checked

    given = {"to": to, "label": label, "kind": kind, "source": source}
    fields = given | {"confidence": confidence, "patience": patience}
    rule = checked(Rule, {name: value for name, value in fields.items() if value is not None})
    with stop_on_signals() as stop, alerting(connect_database(), [rule]):
        print("Watching for things that appear and leave.", file=sys.stderr, flush=True)
        stop.wait()
