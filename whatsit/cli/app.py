"""The commands, and how errors become exit statuses."""

import io
import os
import sys

import typer

from whatsit.cli import (
    corpus,
    delete,
    evaluate,
    events,
    export,
    ingest,
    label,
    labels,
    operate,
    relabel,
    search,
    serve,
    shapes,
    sources,
    sql,
    status,
    tokens,
    train,
    traps,
)
from whatsit.domain.errors import InputError, WhatsitError
from whatsit.domain.text import printable
from whatsit.system.logs import log_to_stderr
from whatsit.system.signals import exit_if_stranded, restart_if_wanted
from whatsit.system.tuning import tune_process

app = typer.Typer(
    help="Find, name and caption whatever your cameras see, and query it in SQL.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(label.label)
app.command()(ingest.ingest)
app.command()(serve.serve)
app.command()(events.alerts)
app.command()(events.home_assistant)
app.command()(search.search)
app.command()(relabel.relabel)
app.command()(delete.delete)
app.command(context_settings={"ignore_unknown_options": True})(sql.sql)  # It may start with "--".
app.command()(status.status)
app.command()(status.retry)
app.command()(operate.worker)
app.command()(operate.migrate)
app.command()(train.train)
app.add_typer(corpus.app, name="corpus")
app.add_typer(labels.app, name="labels")
app.add_typer(sources.app, name="sources")
app.add_typer(traps.app, name="traps")
app.add_typer(shapes.zones, name="zones")
app.add_typer(shapes.lines, name="lines")
app.add_typer(events.webhooks, name="webhooks")
app.add_typer(tokens.app, name="tokens")
app.add_typer(export.app, name="export")
app.add_typer(evaluate.app, name="eval")


def main() -> None:
    """Exit with 0 if all was done, 1 if some input failed, or 2 for a wrong call or setting."""
    tune_process()
    log_to_stderr(as_json=os.environ.get("WHATSIT_LOG_FORMAT") == "json")
    if isinstance(sys.stdout, io.TextIOWrapper):  # A robot's locale may be plain ASCII.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        _run()
    except SystemExit as ending:
        restart_if_wanted()
        exit_if_stranded(int(ending.code or 0))
        raise


def _run() -> None:
    try:
        app(prog_name="whatsit")
    except WhatsitError as error:
        print(f"whatsit: {printable(str(error))}", file=sys.stderr)
        sys.exit(1 if isinstance(error, InputError) else 2)
    except ModuleNotFoundError as error:  # As on a robot, which installs only what `ingest` needs.
        print(f"whatsit: this command needs {error.name}, which is not installed", file=sys.stderr)
        sys.exit(2)
