"""A year of four cameras on a small disk, with things, tracks and events. See `ageing.py`.

The clock is simulated and the models are left out. Intake, following and retention are real.
"""

import shutil
import sys
from collections import Counter
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from tests.support import scenes
from tests.support.watching import keep
from whatsit.domain.errors import UnavailableError
from whatsit.domain.shapes import Line, Zone
from whatsit.services.tracks.shapes import set_shape
from whatsit.storage import database as databases
from whatsit.storage.deployment import Deployment
from whatsit.storage.usage import IMAGE_TIERS, Tier, bytes_in, live_only, read_usage

IMAGE_BYTES = 30_000
# The people in view, the seconds that it films, and the days from one such time to the next.
CAMERAS = {"street": (10, 60, 2), "door": (2, 10, 1), "yard": (1, 10, 3), "shed": (1, 5, 30)}
OUTLASTING = ("tracks", "crossings", "zone_visits", "sightings")


class Clock:
    """It stands in for the database's, in every module that has imported that."""

    def __init__(self) -> None:
        self.time, real = datetime.now(UTC), databases.now
        for module in [*sys.modules.values()]:
            if vars(module).get("now") is real:
                module.now = lambda _: self.time


def film_day(deployment: Deployment, clock: Clock, day: int) -> Counter[str]:
    sent = Counter[str]()
    for source, (people, seconds, every) in CAMERAS.items():
        if day % every == 0:
            start, clock.time = clock.time, clock.time + timedelta(seconds=seconds)
            shown = scenes.crowd(7 * day, seconds, people).items()
            timed = {start + timedelta(seconds=at - 7 * day): figures for at, figures in shown}
            scenes.film(deployment, timed, source, has_motion_box=True, image_bytes=IMAGE_BYTES)
            sent[source] += len(timed)
    return sent


def run_year(deployment: Deployment, days: int) -> bool:
    """Return whether intake never stopped, and no count and no frame of the shed was lost."""
    database, home = deployment.database, deployment.settings.home

    def ask(sql: str) -> int:
        with database.read() as db:
            return db.scalar(sa.text(sql)) or 0

    def counts() -> Counter[str]:
        return Counter({view: ask(f"SELECT count(*) FROM {view}") for view in OUTLASTING})

    for source in CAMERAS:
        set_shape(database, Line(source=source, name="mid", points=[(0.5, 0), (0.5, 1)]))
        set_shape(database, Zone(source=source, name="bay", points=[(0.6, 0), (1, 0), (0.8, 1)]))
    clock, sent, lost, least_free = Clock(), Counter[str](), Counter[str](), float("inf")
    start, empty = clock.time, database_bytes(deployment)
    print(f"Room at the start: {shutil.disk_usage(home).free / 1e6:.0f} MB")
    print("Day, frames sent and kept, events, and MB: images, rows as counted, database, free")
    for day in range(days):
        clock.time = start + timedelta(day)
        try:
            sent += film_day(deployment, clock, day)
        except UnavailableError as error:
            print(f"Intake stopped on day {day}: {error}")
            return False
        least_free, before = min(least_free, shutil.disk_usage(home).free), counts()
        keep(deployment)
        lost += before - counts()
        if not database.is_embedded:  # As autovacuum would have, in a day.
            with database.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as db:
                db.exec_driver_sql("VACUUM ANALYZE")
        if day % 30 == 29 or day == days - 1:
            with database.read() as db:
                held = live_only(read_usage(db))
            pictures, free = bytes_in(held, *IMAGE_TIERS), shutil.disk_usage(home).free
            sizes = pictures, held.total() - pictures, database_bytes(deployment) - empty, free
            rows = (ask(f"SELECT count(*) FROM {table}") for table in ("frames", "events"))
            figures = day + 1, sent.total(), *rows, *(round(size / 1e6) for size in sizes)
            print(*(f"{figure:8,}" for figure in figures), flush=True)

    thinned = f"FROM live_frames WHERE source = 'street' AND tier = {Tier.THINNED.value}"
    shed = ask(
        "SELECT count(*) FROM frames JOIN images ON digest = image WHERE frames.source = 'shed'"
    )
    print(f"The least that was free: {least_free / 1e6:.0f} MB")
    print(f"A thinned frame of the street, as counted: {ask(f'SELECT avg(bytes) {thinned}'):.0f} B")
    print(f"Kept: {dict(counts())}. Lost: {dict(lost)}")
    print(f"The shed has {shed} of its {sent['shed']} frames, with their images")
    return not lost and shed == sent["shed"]


def database_bytes(deployment: Deployment) -> int:
    if file := deployment.database.file:
        return file.path.stat().st_size
    with deployment.database.read() as db:
        return db.scalar(sa.text("SELECT pg_database_size(current_database())"))
