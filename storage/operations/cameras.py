"""The network cameras that were added on the page. One server at a time reads each."""

from dataclasses import asdict, dataclass, field
from datetime import timedelta

import sqlalchemy as sa

from whatsit.storage.database import now, upsert
from whatsit.storage.tables import cameras

LEASE = timedelta(seconds=30)
_FIELDS = cameras.c["source", "url", "is_insecure"]


@dataclass(frozen=True)
class Camera:
    source: str
    url: str = field(repr=False)
    is_insecure: bool = False


def read_cameras(db: sa.Connection) -> dict[str, Camera]:
    return {row.source: Camera(*row) for row in db.execute(sa.select(*_FIELDS))}


def put_camera(db: sa.Connection, camera: Camera) -> None:
    insert = upsert(db, cameras).values(asdict(camera))
    db.execute(insert.on_conflict_do_update(index_elements=["source"], set_=asdict(camera)))


def delete_camera(db: sa.Connection, source: str) -> None:
    db.execute(cameras.delete().filter_by(source=source))


def lease_cameras(db: sa.Connection, lease: str) -> set[Camera]:
    """Renew those that have this lease, and take the free ones. Return both."""
    moment, until = now(db), cameras.c.leased_until
    # One that ends much later is from a clock that has been set back.
    is_free = until.is_(None) | ~until.between(moment, moment + 2 * LEASE)
    ours = cameras.update().where((cameras.c.lease == lease) | is_free)
    renewed = ours.values(lease=lease, leased_until=moment + LEASE).returning(*_FIELDS)
    return {Camera(*row) for row in db.execute(renewed)}


def release_cameras(db: sa.Connection, lease: str) -> None:
    db.execute(cameras.update().filter_by(lease=lease).values(lease=None, leased_until=None))
