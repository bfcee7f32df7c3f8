"""`whatsit worker`: a process for each role, restarted if it dies, and the periodic sweep."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Collection
from contextlib import closing
from datetime import timedelta
from multiprocessing.process import BaseProcess

from celery.signals import setup_logging

from whatsit.errors import SettingError, UnavailableError
from whatsit.settings import Settings
from whatsit.storage.claims import any_waiting
from whatsit.storage.corpus import waiting_captions
from whatsit.storage.database import Database
from whatsit.storage.deployment import Deployment, claim_sweep, open_deployment
from whatsit.tasks.broker import Role, Waker

log = logging.getLogger(__name__)

SWEEP_PERIOD = timedelta(seconds=5)
WRONG_SETTING = 2  # An exit status that a restart would only repeat.


def supervise(deployment: Deployment, broker_url: str, roles: Collection[Role]) -> int:
    """Run until SIGTERM or SIGINT, let each process finish its batch, and return an exit status."""
    _log_to_stderr()
    stop = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stop.set())
    processes = {role: _start(deployment.settings, broker_url, role) for role in roles}
    try:
        with closing(Waker(broker_url)) as waker:
            while not stop.wait(SWEEP_PERIOD.total_seconds() / 2):
                for role, process in processes.items():
                    if process.exitcode == WRONG_SETTING:
                        return WRONG_SETTING
                    if process.exitcode is not None:
                        log.warning("Restarting %s, which ended with %d.", role, process.exitcode)
                        processes[role] = _start(deployment.settings, broker_url, role)
                _sweep(deployment.database, waker)
        return 0
    finally:
        for process in processes.values():
            process.terminate()
        for process in processes.values():
            process.join()


def _sweep(database: Database, waker: Waker) -> None:
    """Make up for wake-ups that were lost, and for leases that ran out."""
    try:
        with database.write() as db:
            if not claim_sweep(db, SWEEP_PERIOD):
                return
            waiting = {Role.FRAMES: any_waiting(db), Role.CORPUS: waiting_captions(db, 1)}
        for role in filter(waiting.get, waiting):
            waker.wake(role)
    except UnavailableError as error:
        log.warning("Skipping a sweep: %s", error)


def _start(settings: Settings, broker_url: str, role: Role) -> BaseProcess:
    context = multiprocessing.get_context("spawn")
    process = context.Process(target=_serve, args=(settings, broker_url, role), name=role)
    process.start()
    return process


def _serve(settings: Settings, broker_url: str, role: Role) -> None:
    from whatsit.tasks.consumer import Consumer

    _log_to_stderr()
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    try:
        Consumer(open_deployment(settings, Database(settings)), broker_url).serve(role)
    except (SettingError, UnavailableError) as error:
        log.error("%s", error)
        sys.exit(WRONG_SETTING if isinstance(error, SettingError) else 1)
    except KeyboardInterrupt:
        pass


def _stop_with_parent() -> None:
    """A supervisor that is killed outright must not leave a process holding the GPU."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


def _log_to_stderr() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(processName)s: %(message)s", force=True)
    logging.getLogger("whatsit").setLevel(logging.INFO)
    setup_logging.connect(lambda **_: None, weak=False)  # Any receiver stops Celery's own set-up.
