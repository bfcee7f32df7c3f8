"""Renewing leases, and handing frames back even when the database is away at the time."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Lock
from typing import NamedTuple

from whatsit.domain.errors import UnavailableError
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames import claims
from whatsit.storage.frames.claims import Claim
from whatsit.system.durable import private_folder, write_durably
from whatsit.system.threads import Repeater

RENEWALS = 10  # In the length of a lease.


@contextmanager
def renewing(
    deployment: Deployment, held: Sequence[Claim], progress: Event, on_progress: Callable[[], None]
) -> Iterator[None]:
    """Renew the leases that are `held` for as long as `progress` keeps being set."""
    lease_s, lock = deployment.settings.lease_s, Lock()

    def renew(done: Event) -> None:
        with lock:  # `on_progress` may start a watchdog, so it must not come after the end.
            if done.is_set() or not progress.is_set():
                return
            progress.clear()
            on_progress()
        with deployment.database.write() as db:
            for claim in [*held]:
                claims.renew(db, claim, lease_s)

    renewer = Repeater(renew, lease_s / RENEWALS, delay=lease_s / RENEWALS, grace=0)
    try:
        yield
    finally:
        with lock:
            renewer.close()


class Returned(NamedTuple):
    lease: str
    ids: list[int]
    blameless: bool
    alone: bool = False


class Returns:
    """Frames to hand back. They are saved to a file while the database is away.

    So an outage does not count as a frame's attempt, even if the process ends during it.
    """

    def __init__(self, deployment: Deployment) -> None:
        self._database, self._home = deployment.database, deployment.settings.home
        self._prefix = f"returns-{deployment.identity[:16]}"
        self._owed: list[Returned] = []
        with suppress(OSError):
            for path in self._home.glob(f"{self._prefix}-*.json"):
                self._owed.append(Returned(*json.loads(path.read_bytes())))

    def add(self, claim: Claim, *, blameless: bool, alone: bool) -> None:
        ids = [frame.id for frame in claim.frames]
        self._owed.append(Returned(claim.lease, ids, blameless, alone))

    def settle(self) -> None:
        if not self._owed:
            return
        try:
            with self._database.write() as db:
                for lease, ids, blameless, alone in self._owed:
                    claims.release(db, lease, ids, blameless=blameless, alone=alone)
        except UnavailableError:
            with suppress(OSError):  # The outage may be a full disk.
                mode = private_folder(self._home)
                for owed in self._owed:
                    write_durably(self._path(owed), json.dumps(owed).encode(), mode)
            raise
        settled, self._owed = self._owed, []
        for owed in settled:
            with suppress(OSError):
                self._path(owed).unlink()

    def _path(self, owed: Returned) -> Path:
        return self._home / f"{self._prefix}-{owed.lease}.json"
