"""Periodic jobs, each run by one process at a time across the deployment."""

from datetime import timedelta
from enum import Enum

import sqlalchemy as sa

from whatsit.storage.database import now, upsert
from whatsit.storage.tables import jobs


class Job(Enum):
    PROBE = timedelta()  # Each claim writes, which is how /readyz tries the database.
    CHANGES = timedelta(seconds=2)
    SWEEP = timedelta(seconds=5)
    COMPACTION = timedelta(seconds=30)
    INDEX = timedelta(seconds=20)
    RETENTION = timedelta(minutes=1)
    FEEDBACK = timedelta(minutes=10)


def is_due(db: sa.Connection, job: Job) -> bool:
    return not db.scalar(sa.select(sa.exists().where(jobs.c.name == job.name, _ran(db, job))))


def claim_job(db: sa.Connection, job: Job, *, is_held: bool = False) -> bool:
    """Return true to one caller in each of the job's periods. Its holder may begin a new period."""
    ran = {"ran_at": now(db)}
    insert = upsert(db, jobs).values(name=job.name, **ran)
    is_due = None if is_held else ~_ran(db, job)
    claim = insert.on_conflict_do_update(index_elements=["name"], set_=ran, where=is_due)
    return db.scalar(claim.returning(jobs.c.name)) is not None


def _ran(db: sa.Connection, job: Job) -> sa.ColumnElement[bool]:
    """A time well in the future means that the clock was set back."""
    moment = now(db)
    return jobs.c.ran_at.between(moment - job.value, moment + job.value)
