"""The destination when this machine has the database."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import Event

from whatsit.domain.errors import BusyError
from whatsit.domain.frames import Frame
from whatsit.domain.reports import Report
from whatsit.ingest.ledger import FileLedger, Ledgers
from whatsit.services.intake import accept
from whatsit.services.sources import record_report
from whatsit.storage.database import now
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.queueing import count_failed, count_pending
from whatsit.storage.frames.taken_files import StoredLedger
from whatsit.storage.tracks.queue import count_queued
from whatsit.tasks.broker import Role
from whatsit.tasks.runner import Wake, open_runner


class Local:
    def __init__(self, deployment: Deployment, wake: Wake) -> None:
        self._deployment, self._wake = deployment, wake
        self._sources: set[str] = set()
        self._refused: Counter[str] = Counter()
        folder = deployment.settings.home / "ledgers" / deployment.identity[:16]
        self.ledgers = Ledgers(self._ledger, folder)
        with deployment.database.read() as db:
            self._started_at = now(db)

    def put(self, frame: Frame) -> None:
        ((_, error),) = accept(self._deployment, [frame])
        if isinstance(error, BusyError):
            raise error
        self._refused[frame.source] += bool(error)
        self._sources.add(frame.source)
        self._wake(Role.FRAMES)

    def report(self, source: str, report: Report) -> None:
        record_report(self._deployment.database, source, report)

    def _ledger(self, name: str) -> StoredLedger:
        """Revision 0001 kept each ledger in a file, which is moved into the database here."""
        stored = StoredLedger(self._deployment.database, name)
        path = self.ledgers.path / f"{name}.sqlite"
        if path.exists():
            with closing(FileLedger(path)) as file:
                stored.add_all(file.versions())
            path.unlink(missing_ok=True)
        return stored

    def unfinished(self) -> int:
        if self._deployment.settings.broker_url:
            return 0
        with self._deployment.database.read() as db:
            sources = list(self._sources)
            return count_pending(db, sources) or count_queued(db, sources)

    def failures(self) -> dict[str, int]:
        with self._deployment.database.read() as db:
            return self._refused + Counter(count_failed(db, list(self._sources), self._started_at))


@contextmanager
def local_destination(deployment: Deployment, stop: Event) -> Iterator[Local]:
    roles = [Role.FRAMES, Role.CORPUS] if deployment.settings.feedback else [Role.FRAMES]
    with open_runner(deployment, roles, stop) as runner:
        yield Local(deployment, runner.wake)
