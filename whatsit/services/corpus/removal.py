"""Taking appends back."""

from whatsit.domain.errors import InputError
from whatsit.services.corpus.appends import BATCHES_AT_ONCE, STARTER
from whatsit.services.corpus.compaction import compact
from whatsit.storage.corpus.appends import delete_batches, delete_emptied, find_appends
from whatsit.storage.deployment import Deployment


def remove(deployment: Deployment, which: str) -> int:
    """Delete the append of a version, else all from an origin. Return how many captions went.

    It stays listed until its captions have left their segments, so a killed call can be repeated.
    """
    database, removed = deployment.database, 0
    with database.read() as db:
        ids = find_appends(db, which)
    if not ids and which in ("1", STARTER):
        raise InputError("the starter corpus cannot be removed")
    if not ids:
        raise InputError(f"no append has version or origin {which!r}; see `whatsit corpus list`")
    while True:
        with database.write() as db:
            if not (count := delete_batches(db, ids, BATCHES_AT_ONCE)):
                break
        removed += count
    compact(deployment)
    with database.write() as db:
        delete_emptied(db, ids)
    return removed
