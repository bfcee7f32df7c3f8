"""Background threads: one that repeats a step, and one for a call that may never return."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from threading import Event, Thread
from typing import Self, TypeVar

from whatsit.domain.errors import UnavailableError

log = logging.getLogger(__name__)

T = TypeVar("T")
# Its argument is set when it should stop. It may return the seconds until its next call.
Step = Callable[[Event], float | None]


class Repeater:
    """Calls `step` in a thread: after `delay`, and then after each `pause` or when it is woken.

    An error is logged once for as long as it repeats, and no wake-up shortens the pause after it.
    Closing waits for the step in progress, for `grace` seconds if that is given. With `flush`,
    one more step is taken first.
    """

    def __init__(
        self,
        step: Step,
        pause: float,
        *,
        delay: float = 0,
        grace: float | None = None,
        flush: bool = False,
    ) -> None:
        self._grace, self._due, self._done = grace, Event(), Event()
        self._thread = Thread(target=self._repeat, args=(step, pause, delay, flush), daemon=True)
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def wake(self) -> None:
        self._due.set()

    def close(self) -> None:
        self._done.set()
        self._due.set()
        self._thread.join(self._grace)

    def _repeat(self, step: Step, pause: float, wait: float | None, flush: bool) -> None:
        fault, is_last = None, False
        while not is_last:
            self._due.wait(pause if wait is None else wait)
            self._due.clear()
            if (is_last := self._done.is_set()) and not flush:
                return
            try:
                wait, fault = step(self._done), None
            except Exception as error:
                if fault != (fault := str(error)):
                    is_outage = isinstance(error, UnavailableError)
                    log.warning("Will try again: %s", error, exc_info=not is_outage)
                self._done.wait(pause)
                wait = 0


def in_thread(call: Callable[[], T]) -> Future[T]:
    """Unlike an executor's thread, this one does not keep the process from ending if it hangs."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(call())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future
