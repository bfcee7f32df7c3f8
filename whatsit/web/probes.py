"""The routes that machines watch: health, readiness and Prometheus's metrics."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from whatsit.services.status import check_database, check_ready, whole_status
from whatsit.tasks.broker import Role
from whatsit.web.access import READ
from whatsit.web.context import Context, Db

router = APIRouter()

# The fields of the status, of each source and of each receiver that are metrics.
_OF_DEPLOYMENT = {
    "waiting": (GaugeMetricFamily, "backlog", "Frames of all sources that are not yet finished."),
    "corpus_version": (GaugeMetricFamily, "corpus_version", "The latest."),
    "captions_waiting": (GaugeMetricFamily, "captions_waiting", "To embed."),
    "image_bytes": (GaugeMetricFamily, "image_bytes", "In the store."),
    "live_bytes": (GaugeMetricFamily, "live_bytes", "Within the budget."),
    "thinned_frames": (CounterMetricFamily, "frames_thinned", "By retention."),
    "expired_images": (CounterMetricFamily, "images_expired", "By retention."),
    "expired_bytes": (CounterMetricFamily, "image_bytes_expired", "Their size."),
    "expired_frames": (CounterMetricFamily, "frames_expired", "By retention."),
    "undeletable_images": (GaugeMetricFamily, "images_undeletable", "See the log."),
    "changes_waiting": (GaugeMetricFamily, "changes_waiting", "Edits under way."),
    "tracking_waiting": (GaugeMetricFamily, "tracking_waiting", "Frames."),
}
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
def health(database: Db) -> dict[str, str]:
    """200 while the database answers, else 503."""
    check_database(database)
    return {"status": "ok"}


@router.get("/readyz")
def readiness(context: Context) -> dict[str, str]:
    """200 while frames can be stored, and those that wait are being finished. Else 503."""
    check_ready(context.deployment)
    return {"status": "ready"}


@router.get("/metrics", dependencies=READ, response_class=Response)
def metrics(database: Db) -> Response:
    """The whole deployment's figures, in Prometheus's format."""
    text = generate_latest(_Metrics(whole_status(database)))
    return Response(text, media_type=CONTENT_TYPE_LATEST)


@dataclass(frozen=True)
class _Metrics:
    status: dict[str, Any]

    def collect(self) -> Iterator[Metric]:
        for label, columns in (("source", _OF_SOURCES), ("receiver", _OF_RECEIVERS)):
            for column, (kind, name, meaning) in columns.items():
                family = kind(f"whatsit_{name}", meaning, labels=[label])
                for row in self.status[f"{label}s"]:
                    if row[column] is not None:
                        family.add_metric([row[label]], row[column])
                yield family
        workers = GaugeMetricFamily("whatsit_workers", "Live processes.", labels=["role"])
        for role in Role:
            workers.add_metric([role], sum(x["role"] == role for x in self.status["workers"]))
        yield workers
        for field, (kind, name, meaning) in _OF_DEPLOYMENT.items():
            yield kind(f"whatsit_{name}", meaning, self.status[field])
