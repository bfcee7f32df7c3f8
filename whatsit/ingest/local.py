"""The destination when this machine has the database."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event

from whatsit.domain.errors import BusyError
from whatsit.domain.frames import Box, Frame, Taken
from whatsit.domain.reports import Report
from whatsit.domain.traps import Summary
from whatsit.ingest.ledger import FileLedger, Ledgers
from whatsit.services.intake import accept
from whatsit.services.sources import check_settings, record_report
from whatsit.services.traps.repeats import reread
from whatsit.services.traps.summary import summarise
from whatsit.storage.database import now
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.lanes import count_failed, count_pending
from whatsit.storage.frames.sources import read_source
from whatsit.storage.frames.taken_files import StoredLedger
from whatsit.storage.objects.geometries import count_unmapped
from whatsit.storage.tracks.queue import count_queued
from whatsit.storage.traps.cards import find_shots, latest_masks
from whatsit.storage.traps.scores import queued_traps
from whatsit.storage.traps.visits import roots_of
from whatsit.tasks.broker import Role
from whatsit.tasks.runner import Wake, open_runner


class StoredLedgers(Ledgers):
    def __init__(self, deployment: Deployment) -> None:
        self.path: Path = deployment.settings.home / "ledgers" / deployment.identity[:16]
        self._database = deployment.database

    def of_folder(self, name: str) -> StoredLedger:
        """Revision 0001 kept each ledger in a file, which is moved into the database here."""
        stored = StoredLedger(self._database, name)
        if (path := self.path / f"{name}.sqlite").exists():
            with closing(FileLedger(path)) as file:
                stored.add(*file.versions())
            path.unlink(missing_ok=True)
        return stored

    def source_of(self, frame: Frame) -> str | None:
        with self._database.read() as db:
            return next((each.source for each in find_shots(db, frame, None)), None)

    def may_hold(self, source: str) -> bool:
        with self._database.read() as db:
            return bool((state := read_source(db, source)) and state.accepted)

    def roots_of(self, source: str) -> list[str]:
        with self._database.read() as db:
            return roots_of(db, source)

    def masks_of(self, source: str) -> tuple[Box, ...]:
        with self._database.read() as db:
            return latest_masks(db, source)


class Local:
    def __init__(self, deployment: Deployment, wake: Wake) -> None:
        self._deployment, self._wake = deployment, wake
        self._sources: set[str] = set()
        self._on_cards: dict[str, set[int]] = defaultdict(set)
        self._refused: Counter[str] = Counter()
        self.ledgers: Ledgers = StoredLedgers(deployment)
        with deployment.database.read() as db:
            self._started_at = now(db)

    def put(self, frame: Frame) -> Taken:
        if known := frame.card and reread(self._deployment, frame):
            frame_id, taken = known
        else:
            ((new_id, error),) = accept(self._deployment, [frame])
            if isinstance(error, BusyError):
                raise error
            self._refused[frame.source] += bool(error)
            frame_id, taken = new_id or 0, "queued"
        if frame.card:
            self._on_cards[frame.source].add(frame_id)
        self._sources.add(frame.source)
        self._wake(Role.FRAMES)
        return taken

    def summaries(self) -> dict[str, Summary]:
        return {
            source: summarise(self._deployment, source, ids)
            for source, ids in self._on_cards.items()
        }

    def report(self, source: str, report: Report) -> None:
        check_settings(self._deployment, source, report)
        record_report(self._deployment.database, source, report)

    def unfinished(self) -> int:
        if self._deployment.settings.broker_url:
            return 0
        with self._deployment.database.read() as db:
            sources = list(self._sources)
            return (
                count_pending(db, sources)
                or count_queued(db, sources)
                or count_unmapped(db, sources)
                or len(queued_traps(db) & {*sources})
            )

    def failures(self) -> dict[str, int]:
        with self._deployment.database.read() as db:
            return self._refused + Counter(count_failed(db, list(self._sources), self._started_at))


@contextmanager
def local_destination(deployment: Deployment, stop: Event) -> Iterator[Local]:
    roles = [Role.FRAMES, Role.CORPUS] if deployment.settings.feedback else [Role.FRAMES]
    with open_runner(deployment, roles, stop) as runner:
        yield Local(deployment, runner.wake)
