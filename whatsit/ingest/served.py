"""The network cameras that are added on the page, and that `whatsit serve` then reads."""

import uuid
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from functools import partial
from threading import Event
from urllib.parse import urlsplit

from whatsit.domain.errors import ConflictError, InputError, SettingError, UnavailableError
from whatsit.domain.limits import MAX_CAMERAS
from whatsit.domain.tokens import UNCLAIMED
from whatsit.domain.validation import checked
from whatsit.ingest.check import check
from whatsit.ingest.ingestion import Ingestion
from whatsit.ingest.local import Local
from whatsit.ingest.plan import Input
from whatsit.ingest.readers.choice import CAMERA_SCHEMES, reader_for
from whatsit.storage.database import Database
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.sources import lock_source, update_source
from whatsit.storage.operations import cameras
from whatsit.storage.operations.cameras import Camera
from whatsit.storage.traps.visits import trap_sources
from whatsit.system.threads import Repeater, in_thread
from whatsit.tasks.runner import Wake

POLL_S, GRACE_S = 2, 2


def add_camera(database: Database, source: str, url: str, *, is_insecure: bool = False) -> None:
    """It is stored only once it has sent a picture. A source's camera may get a new password."""
    if not url.strip().startswith(CAMERA_SCHEMES):
        raise InputError(f"a camera's address starts with one of {', '.join(CAMERA_SCHEMES)}")
    try:
        given = _as_input(Camera(source, url, is_insecure))
    except SettingError as refusal:
        raise InputError(str(refusal).removeprefix("from: ")) from None
    if error := check(given, lambda _: None)[0].error:
        raise InputError(error)
    with database.write() as db:
        known = cameras.read_cameras(db)
        if (old := known.pop(source, None)) and _unsigned(old.url) != _unsigned(given.place):
            raise ConflictError(f"{source!r} has another camera; remove that, or use a new name")
        if source in trap_sources(db):
            raise ConflictError(f"{source!r} is a camera trap; use a new name")
        if len(known) >= MAX_CAMERAS:
            raise InputError(f"there is the limit of {MAX_CAMERAS} cameras; run `whatsit ingest`")
        lock_source(db, source, UNCLAIMED)
        cameras.put_camera(db, Camera(source, given.place, is_insecure))


def remove_camera(database: Database, source: str) -> None:
    """The source keeps its frames and its settings."""
    with database.write() as db:
        cameras.delete_camera(db, source)


@contextmanager
def reading_cameras(deployment: Deployment, wake: Wake) -> Iterator[None]:
    database, lease = deployment.database, uuid.uuid4().hex
    readers: dict[Camera, tuple[Event, Future[None]]] = {}

    def read(camera: Camera, stop: Event) -> None:
        given = _as_input(camera)
        reader = reader_for(given, shown_as=_origin(camera.url))
        Ingestion(Local(deployment, wake), stop).run([(given, reader)], lambda: None)
        with database.write() as db:  # A camera that is no longer read is not down.
            update_source(db, camera.source, error=None)

    def step(_: Event) -> None:
        with database.read() as db:
            if not readers and not cameras.read_cameras(db):
                return
        with database.write() as db:
            ours = cameras.lease_cameras(db, lease)
        for camera in readers.keys() - ours:
            readers.pop(camera)[0].set()
        for camera in ours - readers.keys():
            readers[camera] = (stop := Event()), in_thread(partial(read, camera, stop))
        for camera in (each for each in ours if readers[each][1].done()):
            readers.pop(camera)[1].result()  # Its error is logged, and it starts again.

    try:
        with Repeater(step, POLL_S, grace=GRACE_S):
            yield
    finally:
        for stop, _ in readers.values():
            stop.set()
        if readers:
            wait([ended for _, ended in readers.values()], GRACE_S)
            with suppress(UnavailableError), database.write() as db:
                cameras.release_cameras(db, lease)


def _as_input(camera: Camera) -> Input:
    return checked(
        Input, {"from": camera.url, "name": camera.source, "insecure": camera.is_insecure}
    )


def _origin(url: str) -> str:
    """Return its scheme, host and port. Some cameras have their key in the path."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"


def _unsigned(url: str) -> tuple[str, str, str]:
    """Leave out the user and the password."""
    parts = urlsplit(url)
    return _origin(url), parts.path, parts.query
