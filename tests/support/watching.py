"""Frames with given labels, for tests that are not about the model."""

import uuid
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from threading import Event, Thread

import numpy as np

from tests.support.staging import stage
from whatsit.domain.frames import Frame
from whatsit.ingest.ingestion import Ingestion
from whatsit.ingest.local import Local
from whatsit.ingest.plan import Input
from whatsit.ingest.readers.choice import reader_for
from whatsit.services.intake import accept
from whatsit.services.retention.expiry import retain
from whatsit.storage.frames import claims
from whatsit.storage.tables import jobs
from whatsit.workers.frames import FrameWorker

MONDAY = datetime(2026, 3, 2, 12, tzinfo=UTC)


def stub(content=b""):
    """An image's header, which intake accepts, with too few pixels after it to decode."""
    return b"P5 64 64 255 " + content


def accept_one(deployment, frame):
    ((frame_id, error),) = accept(deployment, [frame])
    if error:
        raise error
    return frame_id


def with_settings(deployment, **changes):
    return replace(deployment, settings=deployment.settings.model_copy(update=changes))


def keep(deployment, **limits):
    """Apply retention now, with these `WHATSIT_KEEP_` settings."""
    with deployment.database.write() as db:
        db.execute(jobs.delete())
    retain(with_settings(deployment, **{f"keep_{name}": x for name, x in limits.items()}))


def arrive(deployment, source="gate", at=None, **fields):
    """`at` is a time, or seconds after noon on Monday."""
    at = MONDAY + timedelta(seconds=at) if isinstance(at, int | float) else at
    return accept_one(deployment, Frame(source, stub(), uuid.uuid4().hex, captured_at=at, **fields))


def arrive_all(deployment, source, seconds):
    times = [MONDAY + timedelta(seconds=second) for second in seconds]
    frames = [Frame(source, stub(), uuid.uuid4().hex, captured_at=time) for time in times]
    return [frame_id for frame_id, _ in accept(deployment, frames)]


def next_in_turn(deployment, count):
    with deployment.database.write() as db:
        return [frame.id for frame in claims.claim(db, count, 45).frames]


def finish(deployment, labels, confidence=0.6, caption=None):
    """Give labels to the frames whose turn it is, and return their ids."""
    ids = next_in_turn(deployment, len(labels))
    by_id = dict(zip(ids, labels, strict=True))
    stage(deployment, by_id, np.ones((len(ids), 2), np.float32), confidence, caption)
    return ids


def see(deployment, label, at=None, source="gate", confidence=0.6, caption=None, **fields):
    arrive(deployment, source, at, **fields)
    return finish(deployment, [label], confidence, caption)[0]


def stored(deployment, pipeline, photos):
    """Put photographs through the real models."""
    for photo in photos:
        accept_one(deployment, Frame("gate", photo.read_bytes(), path=photo.name))
    work = FrameWorker(deployment, pipeline).work
    while work():
        pass


@contextmanager
def following(destination, *sources):
    """What `whatsit ingest` does, less the workers. Yield its thread."""
    if not hasattr(destination, "put"):
        destination = Local(destination, wake=lambda role: None)
    inputs = [Input.model_validate(each | {"from": str(each["from"])}) for each in sources]
    run = Ingestion(destination, stop := Event()).run
    thread = Thread(
        target=run, args=[[(each, reader_for(each, inputs)) for each in inputs], lambda: None]
    )
    thread.start()
    try:
        yield thread
    finally:
        stop.set()
        thread.join()


def ingest(destination, place, **options):
    with following(destination, {"from": place, "once": True, **options}) as thread:
        thread.join()
