"""The commands, and how errors become exit statuses."""

import io
import os
import sys
from functools import cache
from pkgutil import resolve_name

import typer

from whatsit.domain.errors import InputError, WhatsitError
from whatsit.domain.text import printable
from whatsit.system.logs import log_to_stderr
from whatsit.system.process import tune_process
from whatsit.system.signals import exit_if_stranded, restart_if_wanted

# Each command, or group of commands, as "module:name", with its help.
COMMANDS = {
    "label:label": "Name, caption and store images and videos, and find their things.",
    "ingest:ingest": "Follow folders, cameras, topics and bags, and queue their frames.",
    "serve:serve": "Serve the web page and the HTTP API. With no broker set, do the work as well.",
    "events:alerts": "Publish events, such as `appeared` and `left`, to an MQTT topic.",
    "events:home_assistant": "Show each live source in Home Assistant, with counts and a picture.",
    "search:search": "Find the stored frames that are, or hold a thing, most like a text or image.",
    "objects:objects": "List the objects on robots' maps, with their positions.",
    "relabel:relabel": "Name stored frames and things again, as of today. Corrections stay.",
    "delete:delete": "Delete frames, a period or a source for good, with all that came of them.",
    "sql:sql": "Run a read-only query.",
    "status:status": "Show the backlog, workers, silent sources, wrong clocks and failures.",
    "operate:retry": "Try failed frames again. Those with no stored image must be sent again.",
    "operate:worker": "Run a Celery worker, with a process for each role.",
    "operate:migrate": "Create the database's tables and views, or bring them up to date.",
    "train:train": "Train caption weights, for WHATSIT_CAPTIONER. It resumes after a kill.",
    "corpus:corpus": "Change the captions that names are drawn from.",
    "labels:labels": "See and correct the label memory.",
    "things:things": "Reject, add, move and verify boxes, which a source then learns from.",
    "questions:questions": "Ask about a source's frames, zones or things, and teach the answers.",
    "sources:sources": "See how cameras are doing, and mend their clocks.",
    "traps:traps": "Give camera traps their species and deployments.",
    "shapes:zones": "Mark areas of a picture, to count visits to them, or areas of a map.",
    "shapes:lines": "Draw lines on a picture, to count what crosses them.",
    "events:webhooks": "Have events posted to your own servers.",
    "tokens:tokens": "Say who may use the HTTP API.",
    "import_:import_": "Bring in another tool's pictures and boxes, and learn from them.",
    "export:export": "Write what was seen in another tool's format.",
    "evaluate:eval_": "Measure whatsit on your own data.",
}
_PLACES = {place.partition(":")[2].replace("_", "-").strip("-"): place for place in COMMANDS}


@cache
def _app_for(called: str | None) -> typer.Typer:
    """Import only the called command, so that `--help` is quick and a robot needs no database."""
    app = typer.Typer(
        help="Find, name and caption whatever your cameras see, and query it in SQL.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for name, place in _PLACES.items():
        command = resolve_name(f"whatsit.cli.{place}") if name == called else lambda: None
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, help=COMMANDS[place], no_args_is_help=True)
        else:
            parsing = {"ignore_unknown_options": name == "sql"}  # A query may start with "--".
            app.command(name, help=COMMANDS[place], context_settings=parsing)(command)
    return app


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
    called = next((word for word in sys.argv[1:] if word in _PLACES), None)
    try:
        _app_for(called)(prog_name="whatsit")
    except WhatsitError as error:
        print(f"whatsit: {printable(str(error))}", file=sys.stderr)
        sys.exit(1 if isinstance(error, InputError) else 2)
    except ModuleNotFoundError as error:  # As on a robot, which installs only what `ingest` needs.
        print(f"whatsit: this command needs {error.name}, which is not installed", file=sys.stderr)
        sys.exit(2)
