"""`whatsit serve`."""

import socket
import sys
from threading import Thread
from typing import Annotated

import typer
import uvicorn

from whatsit.delivery.webhooks import posting
from whatsit.domain.errors import SettingError
from whatsit.domain.tokens import ANYONE
from whatsit.ingest.served import reading_cameras
from whatsit.services.connect import connect
from whatsit.services.models import Models
from whatsit.services.tokens import find_tokens
from whatsit.system.logs import log_to_stderr
from whatsit.system.signals import stop_on_signals
from whatsit.tasks.broker import Role
from whatsit.tasks.runner import open_runner
from whatsit.web.access import is_loopback
from whatsit.web.app import create_app
from whatsit.web.context import AppContext


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
) -> None:

    deployment = connect()
    log_to_stderr(as_json=deployment.settings.log_format == "json", for_a_service=True)
    if not is_loopback(host) and ANYONE in find_tokens(deployment.database, [None]):
        raise SettingError(f"others could reach {host!r}; first run `whatsit tokens add`")
    models = Models(deployment)
    with (
        _listening(host, port) as listener,
        stop_on_signals() as stop,
        posting(deployment.database),
        open_runner(deployment, [Role.FRAMES, Role.CORPUS], stop, models) as runner,
        reading_cameras(deployment, runner.wake),
    ):
        app = create_app(AppContext(deployment, runner.wake, models))
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=10))

        def run() -> None:  # Away from the main thread, uvicorn leaves the signals alone.
            try:
                server.run([listener])
            finally:
                stop.set()

        shown = f"[{host}]" if ":" in host else host
        print(f"Serving http://{shown}:{listener.getsockname()[1]}", file=sys.stderr, flush=True)
        (thread := Thread(target=run, daemon=True)).start()
        stop.wait()
        server.should_exit = True
        thread.join()


def _listening(host: str, port: int) -> socket.socket:
    """Take the port before the models load, so that a clash is reported at once."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise SettingError(f"cannot listen on {host}:{port}: {error.strerror}") from None
    # Connections inherit this. asyncio sets it only on a socket that was made with IPPROTO_TCP.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
