"""Handing claimed frames back, even when the database is away at the time."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from whatsit.domain.errors import UnavailableError
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames import claims
from whatsit.storage.frames.claims import Claim
from whatsit.system.durable import private_folder, write_durably


class Returned(NamedTuple):
    lease: str
    ids: list[int]
    blameless: bool


class Returns:
    """An outage must not count as a frame's attempt. So what is owed outlasts the process too."""

    def __init__(self, deployment: Deployment) -> None:
        self._database, self._home = deployment.database, deployment.settings.home
        self._prefix = f"returns-{deployment.identity[:16]}"
        self._owed: list[Returned] = []
        with suppress(OSError):
            for path in self._home.glob(f"{self._prefix}-*.json"):
                self._owed.append(Returned(*json.loads(path.read_bytes())))

    def add(self, claim: Claim, *, blameless: bool) -> None:
        self._owed.append(Returned(claim.lease, [frame.id for frame in claim.frames], blameless))

    def settle(self) -> None:
        if not self._owed:
            return
        try:
            with self._database.write() as db:
                for owed in self._owed:
                    claims.release(db, owed.lease, owed.ids, blameless=owed.blameless)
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
