"""The routes that machines watch: health, readiness and Prometheus's metrics."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import sqlalchemy as sa
from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from whatsit.domain.choices import Scope
from whatsit.domain.errors import UnavailableError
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
    """200 while the store answers as well, and some worker takes frames. Else 503."""
    deployment = context.deployment
    with deployment.database.read() as db:
        if not any(worker["role"] == Role.FRAMES for worker in live_workers(db)):
            raise UnavailableError("no worker is taking frames")
    if deployment.store.get("markers", deployment.identity) is None:
        raise UnavailableError("the store is not there")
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
