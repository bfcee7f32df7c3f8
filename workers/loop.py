"""A thread that keeps doing one kind of work, and is replaced if it hangs."""

import logging
import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event

from whatsit.domain.errors import SettingError
from whatsit.system.signals import strand_thread
from whatsit.system.threads import Repeater

log = logging.getLogger(__name__)

IDLE_PAUSE = 2  # Seconds between polls for work that another process recorded.
WATCH_EVERY = 0.5  # seconds

# It returns how much it did. Its argument sets the seconds after which it counts as hung.
Work = Callable[[Callable[[float], None]], int]


class Loop(Repeater):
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
        self._executor = ThreadPoolExecutor(1)
        self.fault: Exception | None = None
        super().__init__(self._step, idle_pause)

    def close(self) -> None:
        try:
            super().close()
        except KeyboardInterrupt:
            strand_thread()
            raise
        self._executor.shutdown()

    def _step(self, done: Event) -> float | None:
        try:
            return 0 if self._work_unless_hung() else None
        except Exception as error:
            if self._stop and not isinstance(error, SettingError):
                raise  # The attempt is counted, so a frame that causes this is set aside.
            self.fault = error
            done.set()
            if self._stop:
                self._stop.set()
            return None

    def _work_unless_hung(self) -> bool:
        """Return whether there may be more. Python cannot kill a thread, so a hung one is left."""
        watched, deadline = 0.0, math.inf  # No time counts for which the process was paused.

        def allow(seconds: float) -> None:
            nonlocal deadline
            deadline = watched + seconds

        working = self._executor.submit(self._work, allow)
        while watched < deadline:
            if wait([working], WATCH_EVERY).done:
                return bool(working.result())
            watched += WATCH_EVERY
        log.error("A batch made no progress for WHATSIT_LEASE_S. Its frames will be tried singly.")
        strand_thread()
        self._executor = ThreadPoolExecutor(1)
        self._after_hang()
        return True
