"""A thread that keeps doing one kind of work, and is replaced if it hangs."""

import logging
import math
from collections.abc import Callable
from functools import partial
from threading import Event, Thread, current_thread

from whatsit.domain.errors import SettingError, UnavailableError
from whatsit.system.signals import strand_thread

log = logging.getLogger(__name__)

IDLE_PAUSE = 2  # Seconds between looks for work that another process recorded.
WATCH_EVERY = 0.5  # seconds

# It returns how much it did. Its argument sets the seconds after which it counts as hung.
Work = Callable[[Callable[[float], None]], int]


class Loop:
    """Calls `work` until there is none left, and again whenever it is woken.

    With a `stop`, it outlasts every fault but a wrong setting or a failed GPU, for which it sets
    `stop`. Without one, it ends at the first. The fault that ended it is left in `fault`.
    """

    def __init__(
        self,
        work: Work,
        stop: Event | None,
        after_hang: Callable[[], None] = lambda: None,
        idle_pause: float = IDLE_PAUSE,
    ) -> None:
        self._work, self._stop, self._after_hang = work, stop, after_hang
        self._idle_pause, self._warning = idle_pause, ""
        self._due, self._done = Event(), Event()
        self._thread: Thread | None = None
        self._deadlines: dict[Thread, float] = {}
        self._clock = 0.0  # The seconds watched, which leave out any that the process was paused.
        self.fault: Exception | None = None
        self._watcher = Thread(target=self._watch, daemon=True)
        self._watcher.start()

    def wake(self) -> None:
        self._due.set()

    def close(self) -> None:
        self._done.set()
        self._due.set()
        try:
            self._watcher.join()
        except KeyboardInterrupt:
            strand_thread()
            raise

    def _watch(self) -> None:
        """Python cannot kill a thread, so one that hangs is left behind, with its lease ended."""
        while not (self._done.is_set() or self.fault):
            self._thread = thread = Thread(target=self._run, daemon=True)
            thread.start()
            while thread.is_alive() and self._clock < self._deadlines.get(thread, math.inf):
                thread.join(WATCH_EVERY)
                self._clock += WATCH_EVERY
            if thread.is_alive():
                log.error(
                    "A batch made no progress for WHATSIT_LEASE_S. Its frames will be tried singly."
                )
                self._thread = None
                strand_thread()
                self._after_hang()

    def _run(self) -> None:
        while self._thread is current_thread() and not (self._done.is_set() or self.fault):
            if not self._step():
                self._due.wait(self._idle_pause)
                self._due.clear()

    def _allow(self, thread: Thread, seconds: float) -> None:
        self._deadlines[thread] = self._clock + seconds

    def _step(self) -> int:
        try:
            done, self._warning = self._work(partial(self._allow, current_thread())), ""
            return done
        except Exception as error:
            if self._thread is not current_thread():
                log.debug("A batch that was given up has ended: %r", error)
            elif not self._stop or isinstance(error, SettingError):
                self.fault = error
                if self._stop:
                    self._stop.set()
            elif isinstance(error, UnavailableError):
                if self._warning != str(error):
                    log.warning("Will try again: %s", error)
                self._warning = str(error)
            else:  # The attempt is counted, so a frame that causes this is set aside.
                log.exception("A batch failed.")
        finally:
            self._deadlines.pop(current_thread(), None)
        return 0
