"""`whatsit worker`: a process for each role, restarted if it dies, and the periodic jobs."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Collection
from contextlib import closing
from ctypes import c_double
from functools import partial
from importlib.metadata import version
from multiprocessing.context import ForkServerContext, SpawnContext
from multiprocessing.process import BaseProcess

from celery.signals import setup_logging

from whatsit.domain.errors import DeviceError, DeviceLostError, SettingError, UnavailableError
from whatsit.domain.settings import Settings
from whatsit.storage.corpus.captions import count_waiting
from whatsit.storage.database import Database
from whatsit.storage.deployment import Deployment, known_deployment
from whatsit.storage.frames.claims import any_waiting
from whatsit.storage.operations.jobs import Job, claim_job, is_due
from whatsit.system.logs import log_to_stderr
from whatsit.system.process import tune_process
from whatsit.system.signals import stop_with_parent, strand_thread
from whatsit.tasks.broker import Role, Sender
from whatsit.workers.periodic import upkeep, watching_gpus

log = logging.getLogger(__name__)

COMPACTION = "compaction"
WRONG_SETTING = 2  # An exit status that a restart would only repeat.
NO_DEVICE = 3  # It is a wrong setting, unless the role has been ready: then the GPU may come back.
EXIT_GRACE = 5  # seconds


def supervise(deployment: Deployment, broker_url: str, roles: Collection[Role]) -> int:
    """Run until SIGTERM or SIGINT, let each process finish its batch, and return an exit status."""
    _log_to_stderr(deployment.settings)
    stop = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stop.set())
    # By the monotonic clock, which processes share. It is 0 until the role has been ready.
    progress_at = {role: multiprocessing.RawValue(c_double) for role in roles}

    def start(role: Role) -> BaseProcess:
        return _start(role, partial(_serve, progress_at[role]), deployment)

    processes: dict[str, BaseProcess] = {role: start(role) for role in roles}
    try:
        with closing(Sender(broker_url)) as sender, upkeep(deployment):
            while not stop.wait(Job.SWEEP.value.total_seconds() / 2):
                for role in roles:
                    status, was_ready = processes[role].exitcode, progress_at[role].value
                    if status == WRONG_SETTING or (status == NO_DEVICE and not was_ready):
                        return WRONG_SETTING
                    if status is not None:
                        log.warning("Restarting %s, which ended with %d.", role, status)
                        processes[role] = start(role)
                try:
                    _sweep(deployment, sender)
                    is_idle = COMPACTION not in processes or not processes[COMPACTION].is_alive()
                    if Role.CORPUS in roles and is_idle and _should_compact(deployment.database):
                        processes[COMPACTION] = _start(COMPACTION, _compact, deployment)
                except UnavailableError as error:
                    log.warning("Skipping a sweep: %s", error)
        return 0
    finally:
        _stop(processes.values(), progress_at.values(), deployment.settings.lease_s + EXIT_GRACE)


def _stop(
    processes: Collection[BaseProcess], progress_at: Collection[c_double], patience_s: float
) -> None:
    asked_at = time.monotonic()

    def time_left() -> float:
        return max([asked_at, *(at.value for at in progress_at)]) + patience_s - time.monotonic()

    for process in processes:
        process.terminate()
    for process in processes:
        while process.is_alive() and (seconds := time_left()) > 0:
            process.join(seconds)
        if process.is_alive():
            log.warning("Killing %s, which did not stop.", process.name)
            process.kill()
            strand_thread()  # Not even this ends a process that is stuck in a GPU's driver.


def _sweep(deployment: Deployment, sender: Sender) -> None:
    """Make up for wake-ups that were lost and for leases that ran out, and start feedback."""
    with deployment.database.write() as db:
        if not claim_job(db, Job.SWEEP):
            return
        feedback = deployment.settings.feedback and is_due(db, Job.FEEDBACK)
        waiting = {Role.FRAMES: any_waiting(db), Role.CORPUS: feedback or count_waiting(db)}
    for role in filter(waiting.get, waiting):
        sender.wake(role)


def _should_compact(database: Database) -> bool:
    from whatsit.services.corpus.compaction import next_merge

    with database.write() as db:
        return claim_job(db, Job.COMPACTION) and bool(next_merge(db))


def _start(
    name: str, task: Callable[[Deployment, str], None], deployment: Deployment
) -> BaseProcess:
    context = _context_for(name, deployment.settings)
    arguments = name, task, deployment.settings, deployment.identity
    process = context.Process(target=_run, args=arguments, name=name)
    process.start()
    return process


def _context_for(name: str, settings: Settings) -> SpawnContext | ForkServerContext:
    """Importing torch and transformers takes seconds, which a restart need not spend again.

    So the roles that use them are forked from a process that has only imported them.
    That is left out where an import could have touched CUDA, which does not survive a fork.
    """
    is_safe = sys.platform == "linux" and (
        settings.device == "cpu" or version("torch").endswith("+cpu")
    )
    if name not in (Role.FRAMES, Role.CORPUS) or not is_safe:
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["whatsit.tasks.preload"])
    return context


def _run(
    name: str, task: Callable[[Deployment, str], None], settings: Settings, identity: str
) -> None:
    tune_process()
    _log_to_stderr(settings)
    stop_with_parent()  # Or it would go on holding the GPU.
    try:
        task(known_deployment(settings, Database(settings), identity), name)
    except DeviceError as error:
        log.error("%s", error)
        # A failed CUDA context may hang or abort in the clean-up of an ordinary exit.
        os._exit(1 if isinstance(error, DeviceLostError) else NO_DEVICE)
    except (SettingError, UnavailableError) as error:
        log.error("%s", error)
        sys.exit(WRONG_SETTING if isinstance(error, SettingError) else 1)
    except KeyboardInterrupt:
        pass


def _serve(progress_at: c_double, deployment: Deployment, role: str) -> None:
    from whatsit.tasks.consumer import Consumer

    def note_progress() -> None:
        progress_at.value = time.monotonic()

    settings, stop = deployment.settings, partial(os.kill, os.getpid(), signal.SIGTERM)
    with watching_gpus(stop, partial(os._exit, 1), settings.lease_s):
        Consumer(deployment, settings.broker_url or "", note_progress).serve(Role(role))


def _compact(deployment: Deployment, name: str) -> None:
    """In a process of its own, a merge holds up no append, and its memory is given back."""
    from whatsit.services.corpus.compaction import compact

    compact(deployment)


def _log_to_stderr(settings: Settings) -> None:
    log_to_stderr(as_json=settings.log_format == "json", for_a_service=True)
    setup_logging.connect(lambda **_: None, weak=False)  # Any receiver stops Celery's own set-up.
