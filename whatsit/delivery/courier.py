"""Taking the outbox's events to one receiver: in order, at least once, one process at a time."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event as Signal
from threading import Thread

from whatsit.domain.errors import UnavailableError, WhatsitError
from whatsit.domain.events import Event
from whatsit.storage.database import Database, now
from whatsit.storage.events.outbox import latest_event, read_events
from whatsit.storage.events.receivers import Receiver, end_lease, lease_receiver, read_receivers

log = logging.getLogger(__name__)

POLL_PAUSE = 0.15  # seconds
SEND_TIMEOUT, TURN_S = 10, 1  # Seconds for one event, and after which a turn takes on no more.
LEASE_S = SEND_TIMEOUT + 5 * TURN_S
PAGE = 200


class UndeliveredError(WhatsitError):
    """The receiver did not take an event."""


class GoneError(UndeliveredError):
    """And it wants no more."""


class RefusedError(WhatsitError):
    """The receiver will never take this event, though it may take others."""


Send = Callable[[Receiver, Event], None]


def deliver(database: Database, name: str, send: Send, max_rest_s: float) -> bool:
    """Take a turn if one is due, and return whether more events wait.

    After a failure the receiver rests, for twice as long each time. A refused event is set aside.
    """
    with database.read() as db:
        receiver = read_receivers(db, name).get(name)
        if not receiver or receiver.is_disabled or receiver.sent_to >= latest_event(db):
            return False
        if receiver.is_leased(now(db)):
            return False
    with database.write() as db:
        if not (lease := lease_receiver(db, name, LEASE_S)):
            return False
        receiver = read_receivers(db, name)[name]
        events, last = read_events(db, name, receiver.sent_to, PAGE)

    fault, deadline = None, time.monotonic() + TURN_S
    refused, cause = receiver.refused, receiver.error  # A cause shows until an event is taken.
    for number, event in enumerate(filter(receiver.watch.wants, events)):
        try:
            if number and time.monotonic() > deadline:
                last = event.id - 1
                break
            send(receiver, event)
            cause = None
        except RefusedError as error:
            log.warning("Event %d is set aside: %s", event.id, error)
            refused, cause = refused + 1, str(error)
        except UndeliveredError as error:
            fault, cause, last = error, str(error), event.id - 1
            break
    failures = 1 + receiver.failures * (last == receiver.sent_to) if fault else 0
    if fault and cause != receiver.error:
        log.warning("Events will wait: %s", fault)
    with database.write() as db:
        rest_s = min(2 ** min(failures - 1, 20), max_rest_s) if fault else 0
        outcome = {
            "failures": failures,
            "refused": refused,
            "error": cause,
            "is_disabled": isinstance(fault, GoneError),
        }
        end_lease(db, name, lease, rest_s, sent_to=last, **outcome)
        return not fault and last < latest_event(db)


@contextmanager
def polling(step: Callable[[], object], pause: float = POLL_PAUSE) -> Iterator[None]:
    """Repeat `step` in a thread, at once while it returns true. It gets a last turn at the end."""
    done = Signal()

    def repeat() -> None:
        fault, is_busy, is_last = "", False, False
        while not is_last:
            is_last, before, fault = done.wait(0 if is_busy else pause), fault, ""
            try:
                is_busy = bool(step())
            except Exception as error:
                is_busy, fault = False, str(error)
                if fault != before:
                    is_outage = isinstance(error, UnavailableError)
                    log.warning("Events will wait: %s", fault, exc_info=not is_outage)

    (thread := Thread(target=repeat, daemon=True)).start()
    try:
        yield
    finally:
        done.set()
        thread.join(LEASE_S)
