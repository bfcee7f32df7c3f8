"""The routes that machines watch: health, readiness and Prometheus's metrics."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from tempfile import TemporaryFile

import sqlalchemy as sa
from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from whatsit.domain.clocks import MAX_AHEAD
from whatsit.domain.errors import UnavailableError
from whatsit.domain.tokens import Scope
from whatsit.services.retention.expiry import MIN_FREE_BYTES
from whatsit.storage.corpus.segments import read_manifest
from whatsit.storage.database import now
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.claims import oldest_waiting
from whatsit.storage.frames.results import last_committed_at
from whatsit.storage.operations.jobs import Job, claim_job
from whatsit.storage.operations.status import Status, live_workers, read_status
from whatsit.tasks.broker import Role
from whatsit.web.access import needs
from whatsit.web.context import Context

router = APIRouter()

# The fields of each source and of each receiver that are metrics.
_OF_SOURCES = {
    "accepted": (CounterMetricFamily, "frames_accepted", "Frames taken in."),
    "skipped": (CounterMetricFamily, "frames_skipped", "Frames in which nothing changed."),
    "dropped": (CounterMetricFamily, "frames_dropped", "Live frames that waited too long."),
    "failed": (GaugeMetricFamily, "frames_failed", "Rows of the failures view."),
    "waiting": (GaugeMetricFamily, "frames_waiting", "Frames that wait for a worker."),
    "lag_s": (GaugeMetricFamily, "lag_seconds", "The age of the oldest waiting frame."),
    "silent_s": (GaugeMetricFamily, "silent_seconds", "The time since the last frame."),
    "clock_skew_s": (GaugeMetricFamily, "clock_skew_seconds", "How far a wrong clock is ahead."),
}
_OF_RECEIVERS = {
    "behind": (GaugeMetricFamily, "events_waiting", "Events that it has yet to take."),
    "lag_s": (GaugeMetricFamily, "event_lag_seconds", "The age of the oldest of those."),
    "refused": (CounterMetricFamily, "events_refused", "Events that it would not take."),
    "lost": (CounterMetricFamily, "events_lost", "Events that expired before it took them."),
}


@router.get("/healthz")
def health(context: Context) -> dict[str, str]:
    """200 while the database answers, else 503."""
    with context.deployment.database.read() as db:
        db.execute(sa.select(1))
    return {"status": "ok"}


@router.get("/readyz")
def readiness(context: Context) -> dict[str, str]:
    """200 while frames can be stored, and those that wait are being finished. Else 503."""
    deployment, store = context.deployment, context.deployment.store
    with deployment.database.read() as db:
        has_worker = any(worker["role"] == Role.FRAMES for worker in live_workers(db))
        moment, oldest, segments = now(db), oldest_waiting(db), read_manifest(db).segments
        committed_at = last_committed_at(db)
    # A time in the future is from a clock that has since been set back.
    progress = [committed_at] if committed_at and committed_at < moment + MAX_AHEAD else []
    stalled_s = (moment - max([oldest, *progress])).total_seconds() if oldest else 0
    store.check()
    if store.free_bytes() < MIN_FREE_BYTES:
        raise UnavailableError("the store's disk is full")
    _try_writing(deployment)
    if not all(store.has("segments", segment.file) for segment in segments):
        raise UnavailableError("a segment of the corpus is missing; run `whatsit corpus repair`")
    if not has_worker:
        raise UnavailableError("no worker is taking frames")
    if stalled_s > deployment.settings.lease_s:
        raise UnavailableError(f"frames are waiting, and none has finished for {stalled_s:.0f} s")
    return {"status": "ready"}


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


@router.get("/metrics", dependencies=[needs(Scope.READ)], response_class=Response)
def metrics(context: Context) -> Response:
    """The whole deployment's figures, in Prometheus's format."""
    with context.deployment.database.read() as db:
        return Response(generate_latest(_Metrics(read_status(db))), media_type=CONTENT_TYPE_LATEST)


@dataclass(frozen=True)
class _Metrics:
    status: Status

    def collect(self) -> Iterator[Metric]:
        status = self.status
        for label, rows, columns in (
            ("source", status.sources, _OF_SOURCES),
            ("receiver", status.receivers, _OF_RECEIVERS),
        ):
            for column, (kind, name, meaning) in columns.items():
                family = kind(f"whatsit_{name}", meaning, labels=[label])
                for row in rows:
                    if row[column] is not None:
                        family.add_metric([row[label]], row[column])
                yield family
        workers = GaugeMetricFamily("whatsit_workers", "Live processes.", labels=["role"])
        counts = Counter(worker["role"] for worker in status.workers)
        for role in Role:
            workers.add_metric([role], counts[role])
        yield workers
        yield GaugeMetricFamily("whatsit_corpus_version", "The latest.", status.corpus_version)
        yield GaugeMetricFamily("whatsit_captions_waiting", "To embed.", status.captions_waiting)
        yield GaugeMetricFamily("whatsit_image_bytes", "In the store.", status.image_bytes)
        yield GaugeMetricFamily("whatsit_live_bytes", "Within the budget.", status.live_bytes)
        yield CounterMetricFamily("whatsit_frames_thinned", "By retention.", status.thinned_frames)
        yield CounterMetricFamily("whatsit_images_expired", "By retention.", status.expired_images)
        yield CounterMetricFamily(
            "whatsit_image_bytes_expired", "Their size.", status.expired_bytes
        )
        yield CounterMetricFamily("whatsit_frames_expired", "By retention.", status.expired_frames)
        yield GaugeMetricFamily(
            "whatsit_images_undeletable", "See the log.", status.undeletable_images
        )
        yield GaugeMetricFamily(
            "whatsit_changes_waiting", "Edits under way.", status.changes_waiting
        )
        yield GaugeMetricFamily("whatsit_tracking_waiting", "Frames.", status.tracking_waiting)
