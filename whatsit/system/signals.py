"""Ending a long-running command in good order."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

_is_stranded, _is_signalled, _wants_restart = Event(), Event(), Event()


@contextmanager
def stop_on_signals() -> Iterator[Event]:
    """Ctrl-C or SIGTERM sets the event. A second of the same ends the process there and then."""
    stop = Event()

    def ask_to_stop(number: int, _: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        _is_signalled.set()
        stop.set()

    before = {each: signal.signal(each, ask_to_stop) for each in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield stop
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


def strand_thread() -> None:
    """Note that a thread has hung and was left behind. Python would wait for it at the exit."""
    _is_stranded.set()


def restart_at_exit() -> None:
    """Have the same command run afresh in place of this one, unless it was told to stop."""
    _wants_restart.set()


def restart_if_wanted() -> None:
    if _wants_restart.is_set() and not _is_signalled.is_set():
        print("Restarting.", file=sys.stderr, flush=True)
        sys.stdout.flush()
        os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])


def restart_now() -> None:
    """From any thread, with no clean-up. A command that was told to stop ends instead."""
    restart_at_exit()
    restart_if_wanted()
    os._exit(2)


def exit_if_stranded(status: int) -> None:
    if _is_stranded.is_set():
        sys.stdout.flush()
        os._exit(status)


def stop_with_parent() -> None:
    """Send this process SIGTERM when its parent ends, even if that is killed outright."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

    Thread(target=watch, daemon=True).start()
