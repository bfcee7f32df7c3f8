"""The threads of an intake process that take up the messages which had to wait."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager

from kombu.message import Message

from whatsit.system.threads import Repeater
from whatsit.tasks.broker import Role, Sender
from whatsit.tasks.intake import DEFERRED_QUEUES, RETRY_QUEUE, History, Intake

IDLE_PAUSE, BUSY_PAUSE, MAX_PAUSE = 1.0, 0.1, 30.0  # seconds
TURN = 32  # Messages from one deferred queue, before the next has its turn.
LEASE, RENEWALS = 30.0, 6  # The seconds of a message's lease, and its renewals in that time.
REST_FACTOR = 20  # The pause after a round of retries, as a multiple of its CPU time.


class Drain:
    """Holds the first message of a queue, unacknowledged, for as long as it cannot be taken."""

    def __init__(self, intake: Intake, sender: Sender) -> None:
        self._intake, self._sender = intake, sender
        self._heads: dict[str, Message] = {}
        intake.held.append(self._heads.values())
        self._losses, self._looked_at = sender.losses, -math.inf

    def release_deferred(self) -> float:
        """Take frames in order while their sources have room. Return how long to pause."""
        queues = list(self._heads)
        if time.monotonic() >= self._looked_at + IDLE_PAUSE or not queues:
            queues, self._looked_at = DEFERRED_QUEUES, time.monotonic()
        taken = sum(map(self._release, queues))
        self._intake.deferred_sources = {History.of(head).source for head in self._heads.values()}
        return 0 if taken else BUSY_PAUSE if self._heads else IDLE_PAUSE

    def retry(self) -> float:
        """Try each message once. Those that fail again go to the end. Return how long to pause."""
        started = time.thread_time()
        for _ in range(self._sender.waiting(RETRY_QUEUE) + len(self._heads)):
            if not self._head(RETRY_QUEUE):
                break
            self._take(RETRY_QUEUE)
        return min(IDLE_PAUSE + REST_FACTOR * (time.thread_time() - started), MAX_PAUSE)

    def keep_leases(self) -> float:
        """Renew this intake's messages, and put back abandoned ones. Return how long to pause."""
        held = [message for own in self._intake.held for message in [*own]]
        self._sender.keep_leases(held, [Role.INTAKE.queue, RETRY_QUEUE, *DEFERRED_QUEUES], LEASE)
        return LEASE / RENEWALS

    def _release(self, queue: str) -> int:
        taken = 0
        while (head := self._head(queue)) and taken < TURN:
            if not self._intake.has_room(History.of(head).source):
                break
            self._take(queue)
            taken += 1
        return taken

    def _head(self, queue: str) -> Message | None:
        if self._intake.is_closed:
            return None
        if self._losses != self._sender.losses:
            self._heads.clear()
            self._losses = self._sender.losses
        if queue not in self._heads and (message := self._sender.get(queue)):
            self._heads[queue] = message
        return self._heads.get(queue)

    def _take(self, queue: str) -> None:
        self._intake.take(self._heads[queue], self._sender, queue)
        self._sender.acknowledge(self._heads.pop(queue))


@contextmanager
def draining(intake: Intake, broker_url: str) -> Iterator[None]:
    """Retries have a thread to themselves, since one may wait half a minute for its server."""

    def repeat(step: Callable[[Drain], float]) -> None:
        drain = Drain(intake, stack.enter_context(closing(Sender(broker_url))))
        stack.enter_context(Repeater(lambda _: step(drain), IDLE_PAUSE))

    with ExitStack() as stack, closing(intake):
        for step in (Drain.release_deferred, Drain.retry, Drain.keep_leases):
            repeat(step)
        yield
