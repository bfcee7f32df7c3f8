"""How many frames a worker takes at once."""

import logging
import time

log = logging.getLogger(__name__)

DOUBLING_S = 60


class BatchSize:
    """It is halved when the GPU runs out of memory. Another process may be the cause, so it then
    doubles each minute until it is full again.
    """

    def __init__(self, full: int) -> None:
        self.full = self._reduced = full
        self._reduced_at = time.monotonic()

    @property
    def current(self) -> int:
        doublings = int((time.monotonic() - self._reduced_at) / DOUBLING_S)
        return min(self.full, self._reduced << min(doublings, self.full.bit_length()))

    def halve(self, too_many: int) -> None:
        self._reduced, self._reduced_at = too_many // 2, time.monotonic()
        log.warning("The GPU ran out of memory. Batches are of %d frames for now.", self._reduced)
