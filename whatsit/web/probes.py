"""The routes that machines watch: health, readiness and Prometheus's metrics."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import sqlalchemy as sa
from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from whatsit.domain.clocks import MAX_AHEAD
from whatsit.domain.errors import UnavailableError
from whatsit.domain.tokens import Scope
from whatsit.services.retention import MIN_FREE_BYTES
from whatsit.storage.corpus.segments import read_manifest
from whatsit.storage.database import now
from whatsit.storage.frames.claims import oldest_waiting
from whatsit.storage.frames.results import last_committed_at
from whatsit.storage.operations.status import Status, live_workers, read_status
from whatsit.tasks.broker import Role
from whatsit.web.access import needs
from whatsit.web.context import Context

router = APIRouter()

# Each column of the `sources` view that is a metric.
_OF_SOURCES = {
    "accepted": (CounterMetricFamily, "frames_accepted", "Frames taken in."),
    "skipped": (CounterMetricFamily, "frames_skipped", "Frames in which nothing changed."),
    "dropped": (CounterMetricFamily, "frames_dropped", "Live frames that waited too long."),
    "failed": (GaugeMetricFamily, "frames_failed", "Rows of the failures view."),
    "waiting": (GaugeMetricFamily, "frames_waiting", "Frames that wait for a worker."),
    "lag_s": (GaugeMetricFamily, "lag_seconds", "The age of the oldest waiting frame."),
    "silent_s": (GaugeMetricFamily, "silent_seconds", "The time since the last frame."),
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
    if not all(store.has("segments", segment.file) for segment in segments):
        raise UnavailableError("a segment of the corpus is missing; run `whatsit corpus repair`")
    if not has_worker:
        raise UnavailableError("no worker is taking frames")
    if stalled_s > deployment.settings.lease_s:
        raise UnavailableError(f"frames are waiting, and none has finished for {stalled_s:.0f} s")
    return {"status": "ready"}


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
        for column, (kind, name, meaning) in _OF_SOURCES.items():
            family = kind(f"whatsit_{name}", meaning, labels=["source"])
            for source in status.sources:
                if source[column] is not None:
                    family.add_metric([source["source"]], source[column])
            yield family
        workers = GaugeMetricFamily("whatsit_workers", "Live processes.", labels=["role"])
        counts = Counter(worker["role"] for worker in status.workers)
        for role in Role:
            workers.add_metric([role], counts[role])
        yield workers
        yield GaugeMetricFamily("whatsit_corpus_version", "The latest.", status.corpus_version)
        yield GaugeMetricFamily("whatsit_captions_waiting", "To embed.", status.captions_waiting)
        yield GaugeMetricFamily("whatsit_image_bytes", "In the store.", status.image_bytes)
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
