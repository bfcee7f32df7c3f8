"""Commits in threads of their own, so that the models never wait for the database."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextvars import copy_context

from whatsit.storage.frames.claims import Claim
from whatsit.system.liveness import note_progress
from whatsit.system.threads import in_thread


class Commits:
    """A claim leaves `held` once it is committed. Batches that share a source commit in order."""

    def __init__(self, held: list[Claim], at_once: int) -> None:
        self.frames = 0  # That have been committed.
        self._held, self._at_once = held, at_once
        self._running = deque[tuple[Claim, Future[None]]]()

    def begin(self, claim: Claim, commit: Callable[[], None]) -> None:
        """Wait for its turn first, and raise the error of any that it waited for."""
        sources = {frame.source for frame in claim.frames}
        while len(self._running) == self._at_once or any(
            frame.source in sources for other, _ in self._running for frame in other.frames
        ):
            self._finish_first()
        context = copy_context()
        self._running.append((claim, in_thread(lambda: context.run(commit))))

    def finish(self) -> None:
        while self._running:
            self._finish_first()

    def _finish_first(self) -> None:
        claim, future = self._running.popleft()
        future.result()
        self._held.remove(claim)
        self.frames += len(claim.frames)
        note_progress()

    def abandon(self) -> None:
        """After an error. Those that fail too stay in `held`."""
        wait(future for _, future in self._running)
        for claim, future in self._running:
            if not future.exception():
                self._held.remove(claim)
