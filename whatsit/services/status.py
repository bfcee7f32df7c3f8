"""How a deployment is doing, for `whatsit status`, the probes and the page."""

from tempfile import TemporaryFile

from whatsit.domain.clocks import MAX_AHEAD
from whatsit.domain.errors import UnavailableError
from whatsit.domain.events import receiver_label
from whatsit.domain.tokens import Token
from whatsit.services.retention.expiry import MIN_FREE_BYTES
from whatsit.storage.corpus.segments import read_manifest
from whatsit.storage.database import Database, now
from whatsit.storage.deployment import Deployment
from whatsit.storage.events.receivers import read_receivers
from whatsit.storage.frames.browse import earliest_times
from whatsit.storage.frames.claims import oldest_waiting
from whatsit.storage.frames.results import last_committed_at
from whatsit.storage.operations import status as rows
from whatsit.storage.operations.jobs import Job, claim_job
from whatsit.storage.totals import Total, read_totals
from whatsit.storage.usage import Tier, read_usage
from whatsit.storage.views import Row


def whole_status(database: Database) -> Row:
    with database.read() as db:
        return vars(rows.read_status(db))


def sources_status(database: Database, token: Token) -> Row:
    with database.read() as db:
        sources = [each for each in rows.source_health(db) if token.may_use(each["source"])]
        workers, usage, earliest = rows.count_frame_workers(db), read_usage(db), earliest_times(db)
        receivers = () if token.sources else read_receivers(db).values()
    for each in sources:
        each["stored_bytes"] = sum(usage[each["source"], tier] for tier in Tier)
        each["earliest"] = earliest.get(each["source"])
    return {
        "sources": sources,
        "waiting": sum(x["waiting"] for x in sources),
        "workers": workers,
        "stored_bytes": None if token.sources else usage.total(),
        "failing": [
            receiver_label(x.name) for x in receivers if x.url and (x.failures or x.is_disabled)
        ],
    }


def failures(database: Database, limit: int, before: int | None) -> Row:
    with database.read() as db:
        (total,) = read_totals(db, Total.FAILED)
        return {"rows": rows.latest_failures(db, limit, before), "total": total}


def check_database(database: Database) -> None:
    with database.read() as db:
        db.exec_driver_sql("SELECT 1")


def check_ready(deployment: Deployment) -> None:
    """Raise `UnavailableError`, unless frames can be stored and those that wait are finished."""
    store = deployment.store
    with deployment.database.read() as db:
        workers, committed_at = rows.count_frame_workers(db), last_committed_at(db)
        moment, oldest, segments = now(db), oldest_waiting(db), read_manifest(db).segments
    # A time in the future is from a clock that has since been set back.
    progress = [committed_at] if committed_at and committed_at < moment + MAX_AHEAD else []
    stalled_s = (moment - max([oldest, *progress])).total_seconds() if oldest else 0
    store.check()
    if store.free_bytes() < MIN_FREE_BYTES:
        raise UnavailableError("the store's disk is full")
    _try_writing(deployment)
    if not all(store.has("segments", segment.file) for segment in segments):
        raise UnavailableError("a segment of the corpus is missing; run `whatsit corpus repair`")
    if not workers:
        raise UnavailableError("no worker is taking frames")
    if stalled_s > deployment.settings.lease_s:
        raise UnavailableError(f"frames are waiting, and none has finished for {stalled_s:.0f} s")


def _try_writing(deployment: Deployment) -> None:
    """Write wherever a frame is written. What is read-only or full still answers reads."""
    with deployment.database.write() as db:
        claim_job(db, Job.PROBE)
    deployment.store.delete("images", deployment.store.put("images", b"readyz"))
    try:
        with TemporaryFile(buffering=0) as upload:
            upload.write(b"readyz")
    except OSError as error:
        raise UnavailableError(f"cannot store uploads in TMPDIR: {error.strerror}") from None
