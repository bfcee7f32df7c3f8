"""`whatsit alerts`, `whatsit webhooks` and `whatsit home-assistant`."""

import logging
import sys
from typing import Annotated, Any, TypeVar

import typer
from pydantic import BaseModel

from whatsit.cli import options
from whatsit.cli.output import AsJson, print_dicts
from whatsit.delivery.home_assistant import bridging
from whatsit.delivery.rule import HomeAssistant, Rule
from whatsit.delivery.topics import alerting
from whatsit.domain.validation import checked
from whatsit.language.lexicon import load_lexicon, spelling_key
from whatsit.services.connect import connect, connect_database
from whatsit.services.webhooks import COLUMNS, Webhook, list_webhooks, remove_webhook, set_webhook
from whatsit.system.signals import stop_on_signals

log = logging.getLogger(__name__)
webhooks = typer.Typer()

Model = TypeVar("Model", bound=BaseModel)
Label = Annotated[list[str] | None, typer.Option(help="Only this name. Repeatable.")]
Kind = Annotated[list[str] | None, typer.Option(help="Or this kind. Repeatable.")]
Source = Annotated[list[str] | None, typer.Option(help="Only from here. Repeatable.")]
Zone = Annotated[list[str] | None, typer.Option(help="Only in this zone. Repeatable.")]
Line = Annotated[list[str] | None, typer.Option(help="Only over this line. Repeatable.")]
Question = Annotated[list[str] | None, typer.Option(help="Only this question. Repeatable.")]
Answer = Annotated[list[str] | None, typer.Option(help="Only with this answer. Repeatable.")]
Text = Annotated[list[str] | None, typer.Option(help="Only where this was read. Repeatable.")]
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
    question: Question = None,
    answer: Answer = None,
    text: Text = None,
    event: Types = None,
    confidence: Confidence = None,
    patience: Patience = None,
) -> None:
    rule = _checked(Rule, locals())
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
    chosen = _checked(HomeAssistant, locals())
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
    question: Question = None,
    answer: Answer = None,
    text: Text = None,
    event: Types = None,
    confidence: Confidence = None,
    patience: Patience = None,
) -> None:
    """Add or change a webhook, and print its secret. `serve`, `ingest` and `worker` post to it."""
    webhook = _checked(Webhook, locals())
    print(set_webhook(connect_database(), name, webhook))


@webhooks.command("list")
def list_(as_json: AsJson = False) -> None:
    """Show the webhooks, how many events each is behind, has refused or has lost, and why."""
    print_dicts(list_webhooks(connect_database()), COLUMNS, as_json=as_json)


@webhooks.command()
def remove(name: options.Name) -> None:
    """Stop posting to a webhook, and drop the events that wait for it."""
    remove_webhook(connect_database(), name)


def _checked(model: type[Model], given: dict[str, Any]) -> Model:
    """Take a command's arguments. Those that were left out keep the model's defaults."""
    fields = {name: given[name] for name in model.model_fields if given.get(name) is not None}
    chosen = checked(model, fields)
    for kind in given["kind"] or ():
        if load_lexicon().names.get(spelling_key(kind), "").casefold() != kind.casefold():
            log.warning("%r is no known kind, so it can match only a name of your own.", kind)
    return chosen
