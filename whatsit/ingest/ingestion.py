"""Reading several sources at once, each in a thread, into one destination."""

import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import closing, suppress
from pathlib import Path
from threading import Event, Lock
from typing import Protocol, TypeVar

from whatsit.domain.clocks import has_suspect_time
from whatsit.domain.errors import BusyError, FullError, UnavailableError, WhatsitError
from whatsit.domain.frames import Frame, Priority, Refusal, Skip, Taken
from whatsit.domain.reports import GAP, VOCABULARY_FIELDS, Report, Unreadable
from whatsit.domain.text import printable, public_url
from whatsit.domain.traps import Summary
from whatsit.ingest.ledger import Ledgers
from whatsit.ingest.plan import Input
from whatsit.ingest.readers.choice import Reader
from whatsit.ingest.readers.listing import bag_files
from whatsit.ingest.readers.readings import LeftOut, Reading, SourceReport

log = logging.getLogger(__name__)
T = TypeVar("T")

COUNTED = ("queued", "skipped", "dropped", "failed", "passed_over", "with_suspect_times")
REPORT_EVERY = 1  # seconds
BUSY_PAUSE, UNAVAILABLE_PAUSE = 0.1, 2  # seconds
MAX_RETRY_PAUSE = 60  # seconds
FILE_TRIES = 3  # For a reader that would end by itself. Any other is retried for ever.
TRAP_GAP = 30 * 60  # Seconds: the usual interval between independent camera-trap records.


class Destination(Protocol):
    """`put` and `report` may raise `UnavailableError`, and `put` also `BusyError`."""

    ledgers: Ledgers

    def put(self, frame: Frame) -> Taken: ...
    def report(self, source: str, report: Report) -> None: ...

    def unfinished(self) -> int:
        """Return how much would be left undone if this process ended now."""

    def failures(self) -> Mapping[str, int]:
        """Return how many of each source's frames are known to have failed after `put`."""

    def summaries(self) -> Mapping[str, Summary]:
        """Return what is known of the pictures that came from cards, by source."""


class _StoppedError(Exception):
    """Leaves a reader where it is, so that it does not count its last frame as taken."""


class Ingestion:
    def __init__(self, destination: Destination, stop: Event) -> None:
        self._destination, self._stop = destination, stop
        self._lock = Lock()
        self._unsent: dict[str, Report] = {}
        self._errors: dict[str, str] = {}
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)

    def run(self, inputs: Sequence[tuple[Input, Reader]], tick: Callable[[], None]) -> None:
        """Return when every source has ended, or `stop` is set."""
        with ThreadPoolExecutor(len(inputs)) as pool:
            futures = [pool.submit(self._follow, *each) for each in inputs]
            while True:
                ended, running = wait(futures, REPORT_EVERY, FIRST_EXCEPTION)
                if not running or any(future.exception() for future in ended):
                    break
                self._send_reports()
                tick()
            if running:
                self._stop.set()
        self._send_reports()
        for future in futures:
            future.result()

    def _follow(self, given: Input, reader: Reader) -> None:
        """A reader that fails is started again, and the other sources go on meanwhile."""
        path = Path(given.place)
        would_end = given.once or given.camera_trap or path.is_file() or bool(bag_files(path))
        place, faults, pause = printable(public_url(given.place)), 0, float(UNAVAILABLE_PAUSE)
        earlier: set[str] = set()
        while True:
            known: set[str] = set()
            try:
                return self._read(given, reader, known, earlier)
            except FullError as error:
                cause, is_last, faults = str(error), would_end, faults + 1
            except UnavailableError as error:
                cause, is_last = str(error), False
            except WhatsitError:
                raise
            except Exception as error:
                log.exception("The reader of %s failed.", place)
                cause, faults = f"its reader failed: {type(error).__name__}", faults + 1
                is_last = would_end and faults == FILE_TRIES
            earlier |= known
            if not known:
                log.warning("%s: %s", place, cause)
            for source in known or filter(None, [given.name]):
                self._note(source, Report(error=cause))
            if is_last:
                self.counts[min(known, default=given.name or place[:200])]["failed"] += 1
            if is_last or self._stop.wait(pause):
                return None
            pause = min(2 * pause, MAX_RETRY_PAUSE) if faults else pause

    def _read(self, given: Input, reader: Reader, known: set[str], earlier: set[str]) -> None:
        """`known` collects the sources that it reads.

        Those of `earlier` tries have had their names, which a person may since have taken away.
        """
        usual = TRAP_GAP if given.camera_trap else max(GAP, 2 * given.heartbeat)
        first = given.settings.followed_by(Report(first_gap_s=usual, error=""))
        with (
            closing(reader(self._destination.ledgers, self._stop)) as readings,
            suppress(_StoppedError),
        ):
            for reading in readings:
                if (source := reading.source) not in known and not isinstance(reading, LeftOut):
                    settings = first.without(VOCABULARY_FIELDS) if source in earlier else first
                    self._retrying(self._destination.report, source, settings)
                    if self._errors.get(source):
                        self._note(source, Report(error=""))
                    known.add(source)
                self._take(reading)
                if self._stop.is_set():
                    return

    def _take(self, reading: Reading) -> None:
        source, counts = reading.source, self.counts[reading.source]
        match reading:
            case Frame(priority=Priority.LIVE, can_wait=False):
                try:
                    self._destination.put(reading)
                    counts["queued"] += 1
                except UnavailableError as error:
                    self._note(source, Report(dropped=1, error=str(error)))
                else:
                    self._note(source, Report(error=""))
            case Frame():
                counts[self._retrying(self._destination.put, reading)] += 1
                counts.update(with_suspect_times=int(has_suspect_time(reading)))
            case Refusal(_, name, reason):
                log.warning("%s", printable(f"{name}: {reason}"))
                report = Report(unreadable=[Unreadable(name=name, reason=reason)])
                self._retrying(self._destination.report, source, report)
                counts["failed"] += 1
            case Skip():
                self._note(source, Report(skipped=1))
            case LeftOut(_, count, message):
                log.warning("%s: %s", printable(source), message)
                counts["passed_over"] += count
            case SourceReport(_, report) if report.card_start:  # Later frames need its offset.
                self._retrying(self._destination.report, source, report)
            case SourceReport(_, report):
                self._note(source, report)

    def _retrying(self, send: Callable[..., T], *arguments: object) -> T:
        has_warned = False
        while True:
            try:
                return send(*arguments)
            except FullError:
                raise
            except BusyError:
                pause = BUSY_PAUSE
            except UnavailableError as error:
                if not has_warned:
                    log.warning("Will try again: %s", error)
                pause, has_warned = UNAVAILABLE_PAUSE, True
            if self._stop.wait(pause):
                raise _StoppedError

    def _note(self, source: str, report: Report) -> None:
        self.counts[source].update(skipped=report.skipped, dropped=report.dropped)
        if report.error is not None and report.error != self._errors.get(source, ""):
            self._errors[source] = report.error
            log.warning("%s", printable(f"{source}: {report.error or 'it is back'}"))
        with self._lock:
            self._unsent[source] = self._unsent.get(source, Report()).followed_by(report)

    def _send_reports(self) -> None:
        with self._lock:
            due, self._unsent = self._unsent, {}
        for source, report in due.items():
            try:
                self._destination.report(source, report)
            except UnavailableError:
                with self._lock:
                    self._unsent[source] = report.followed_by(self._unsent.get(source, Report()))
