"""The destination when this machine has the database."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event

from whatsit.domain.errors import KeyConflictError
from whatsit.domain.frames import Frame, Refusal
from whatsit.domain.reports import Report
from whatsit.storage.database import now
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.intake import accept, record_refusal, record_report
from whatsit.storage.frames.queueing import count_failed, count_pending
from whatsit.tasks.broker import Role
from whatsit.tasks.runner import Announce, working


class Local:
    def __init__(self, deployment: Deployment, announce: Announce) -> None:
        self._deployment, self._announce = deployment, announce
        self._sources: set[str] = set()
        self.ledgers = deployment.settings.home / "ledgers" / deployment.identity[:16]
        with deployment.database.read() as db:
            self._started_at = now(db)

    def put(self, frame: Frame) -> None:
        try:
            accept(self._deployment, frame, backlog=self._deployment.settings.backlog)
        except KeyConflictError as error:
            if not frame.path:  # Else it is the same file, under another mask.
                refusal = Refusal(frame.source, frame.key, str(error))
                record_refusal(self._deployment, refusal, occasion=frame.digest)
        self._sources.add(frame.source)
        self._announce(Role.FRAMES)

    def report(self, source: str, report: Report) -> None:
        record_report(self._deployment, source, report)

    def unfinished(self) -> int:
        if self._deployment.settings.broker_url:
            return 0
        with self._deployment.database.read() as db:
            return count_pending(db, list(self._sources))

    def failures(self) -> dict[str, int]:
        with self._deployment.database.read() as db:
            return count_failed(db, list(self._sources), self._started_at)


@contextmanager
def local_destination(deployment: Deployment, stop: Event) -> Iterator[Local]:
    roles = [Role.FRAMES, Role.CORPUS] if deployment.settings.feedback else [Role.FRAMES]
    with working(deployment, roles, stop) as announce:
        yield Local(deployment, announce)
