"""Taking the outbox's events to one receiver: in order, at least once, one process at a time."""

import logging
import time
from collections.abc import Callable

from whatsit.domain.errors import WhatsitError
from whatsit.domain.events import Event
from whatsit.storage.database import Database
from whatsit.storage.events.outbox import latest_event, read_events
from whatsit.storage.events.receivers import Receiver, end_lease, lease_receiver, read_receivers
from whatsit.system.threads import Repeater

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

    Failures back off exponentially, up to `max_rest_s`. A refused event is set aside.
    """
    with database.read() as db:
        receiver = read_receivers(db, name).get(name)
        if not (receiver and receiver.is_due(db)):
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


def polling(step: Callable[[], object], pause: float = POLL_PAUSE) -> Repeater:
    """Repeat `step` in a thread, at once while it returns true. It gets a last turn at the end."""
    return Repeater(lambda _: 0 if step() else None, pause, grace=LEASE_S, flush=True)
