"""`whatsit alerts`, `whatsit webhooks` and `whatsit home-assistant`."""

import logging
import sys
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from whatsit.cli import options
from whatsit.cli.output import AsJson, print_rows
from whatsit.system.signals import stop_on_signals

if TYPE_CHECKING:
    from pydantic import BaseModel

log = logging.getLogger(__name__)
webhooks = typer.Typer(help="Have events posted to your own servers.", no_args_is_help=True)

Model = TypeVar("Model", bound="BaseModel")
Label = Annotated[list[str] | None, typer.Option(help="Only this name. Repeatable.")]
Kind = Annotated[list[str] | None, typer.Option(help="Or this kind. Repeatable.")]
Source = Annotated[list[str] | None, typer.Option(help="Only from here. Repeatable.")]
Zone = Annotated[list[str] | None, typer.Option(help="Only in this zone. Repeatable.")]
Line = Annotated[list[str] | None, typer.Option(help="Only over this line. Repeatable.")]
Types = Annotated[
    list[str] | None,
    typer.Option(
        help="A type to send, or all. Repeatable. At first: appeared, left, offline, online."
    ),
]
Confidence = Annotated[float | None, typer.Option(help="The least to appear: 0.3.")]
Patience = Annotated[
    float | None, typer.Option(help="Seconds out of sight before a thing has left: 10.")
]


def alerts(
    to: Annotated[str, typer.Argument(metavar="URL", help="mqtt://user:password@host/topic")],
    label: Label = None,
    kind: Kind = None,
    source: Source = None,
    zone: Zone = None,
    line: Line = None,
    event: Types = None,
    confidence: Confidence = None,
    patience: Patience = None,
) -> None:
    """Publish events, such as `appeared` and `left`, to an MQTT topic."""
    given = dict(locals())
    from whatsit.cli.connect import connect_database
    from whatsit.delivery.rule import Rule
    from whatsit.delivery.topics import alerting

    rule = _checked(Rule, given)
    with stop_on_signals() as stop, alerting(connect_database(), [rule]):
        print("Watching for things that appear and leave.", file=sys.stderr, flush=True)
        stop.wait()


def home_assistant(
    to: Annotated[str, typer.Argument(metavar="URL", help="Its broker: mqtt://user:password@host")],
    kind: Annotated[
        list[str] | None,
        typer.Option(help="To count. Repeatable. At first: person, vehicle, animal."),
    ] = None,
    source: Source = None,
    confidence: Confidence = None,
    patience: Patience = None,
    prefix: Annotated[str | None, typer.Option(help="Of its discovery: homeassistant.")] = None,
) -> None:
    """Show each live source in Home Assistant, with its counts and its latest picture."""
    given = dict(locals())
    from whatsit.cli.connect import connect
    from whatsit.delivery.home_assistant import bridging
    from whatsit.delivery.rule import HomeAssistant

    chosen = _checked(HomeAssistant, given)
    with stop_on_signals() as stop, bridging(connect(), chosen):
        print("Publishing the live sources for Home Assistant.", file=sys.stderr, flush=True)
        stop.wait()


@webhooks.command()
def add(
    name: options.Name,
    url: Annotated[str, typer.Argument(metavar="URL")],
    label: Label = None,
    kind: Kind = None,
    source: Source = None,
    zone: Zone = None,
    line: Line = None,
    event: Types = None,
    confidence: Confidence = None,
    patience: Patience = None,
) -> None:
    """Add or change a webhook, and print its secret. `serve`, `ingest` and `worker` post to it."""
    given = dict(locals())
    from whatsit.cli.connect import connect_database
    from whatsit.services.webhooks import Webhook, set_webhook

    webhook = _checked(Webhook, given)
    print(set_webhook(connect_database(), name, webhook))


@webhooks.command("list")
def list_(as_json: AsJson = False) -> None:
    """Show the webhooks, how many events each is behind, has refused or has lost, and why."""
    from whatsit.cli.connect import connect_database
    from whatsit.services.webhooks import COLUMNS, list_webhooks

    rows = list_webhooks(connect_database())
    print_rows(COLUMNS, ([row[name] for name in COLUMNS] for row in rows), as_json=as_json)


@webhooks.command()
def remove(name: options.Name) -> None:
    """Stop posting to a webhook, and drop the events that wait for it."""
    from whatsit.cli.connect import connect_database
    from whatsit.services.webhooks import remove_webhook

    remove_webhook(connect_database(), name)


def _checked(model: type[Model], given: dict[str, Any]) -> Model:
    """Take a command's arguments. Those that were left out keep the model's defaults."""
    from whatsit.domain.validation import checked
    from whatsit.language.lexicon import load_lexicon, spelling_key

    chosen = checked(
        model, {k: v for k, v in given.items() if k in model.model_fields and v is not None}
    )
    for kind in given["kind"] or ():
        if load_lexicon().names.get(spelling_key(kind), "").casefold() != kind.casefold():
            log.warning(
                "%s",
                f"{kind!r} is no known kind, so it can match only a name of your own.",
            )
    return chosen
