"""What history costs, in time and in disk. With a Postgres URL, it makes its databases there.

    python -m benchmarks.ageing steps FOLDER [--frames 1000000] [--postgres URL]

One deployment is aged by a simulated year, and another by a tenth of that, in instalments. Each
instalment ends with retention and edits, while live frames pass. Routine steps are then timed on
the two in turns. It writes about 4 GB. It exits with 1 if a step costs over twice as much, or a
frame waited over a second. The frames must be a multiple of 100,000.

    python -m benchmarks.ageing year FOLDER [--days 365] [--postgres URL]

Four cameras write about 1.6 GB on default settings. Put the folder, and Postgres's data, on a disk
with about 200 MB free. It exits with 1 if intake stops, or a count or a quiet camera's frame goes.
"""

import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, timedelta
from functools import partial
from pathlib import Path

import numpy as np
import sqlalchemy as sa
import typer

from benchmarks.history import (
    DIMENSION,
    IMAGE_BYTES,
    PICTURED,
    ConstantNamer,
    History,
    label,
)
from benchmarks.year import run_year
from whatsit.domain.arrays import unit
from whatsit.domain.filters import Filters
from whatsit.domain.lessons import Example, Lesson
from whatsit.domain.reports import Report
from whatsit.domain.settings import load_settings
from whatsit.ingest.readers.watch import Watch
from whatsit.migrations import migrate
from whatsit.services import corrections, deletion, edit_history, label_edits, sources
from whatsit.services.naming.relabel import relabel
from whatsit.services.retention.expiry import retain
from whatsit.storage import tables
from whatsit.storage.database import Database
from whatsit.storage.deployment import Deployment, open_deployment
from whatsit.storage.frames import browse
from whatsit.storage.labels.edits import record_edit
from whatsit.storage.labels.lessons import add_lesson
from whatsit.storage.operations.status import read_status

YEAR, INSTALMENTS, ROUNDS = timedelta(days=365), 10, 15
MAX_RATIO, MAX_WAIT_S = 2, 1
FILES, LESSONS = 20, 1000  # A watched file for every so many frames, and a lesson.

app = typer.Typer()


def new_deployment(folder: Path, name: str, postgres: str | None) -> Deployment:
    url = None
    if postgres:
        server = Database(load_settings(database_url=postgres))
        with server.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as db:
            db.exec_driver_sql(f"CREATE DATABASE ageing_{name}")
        url = server.url.set(database=f"ageing_{name}").render_as_string(hide_password=False)
    apart = {"database_url": url, "broker_url": None, "store_url": None}
    settings = load_settings(home=folder / name).model_copy(update=apart)
    migrate(database := Database(settings))
    return open_deployment(settings, database)


def retain_with(deployment: Deployment, **limits: float) -> None:
    with deployment.database.write() as db:
        db.execute(tables.jobs.delete())
    retain(replace(deployment, settings=deployment.settings.model_copy(update=limits)))


def long_edits(history: History, is_last: bool) -> dict[str, Callable[[], object]]:
    """The last instalment has those that reach a whole source, or its longest sighting."""
    deployment, database = history.deployment, history.deployment.database
    spared = Filters("camera 3", since=history.start + timedelta(days=1))
    edits = {
        "Retention of images": partial(
            retain_with, deployment, keep_images_gb=history.count / PICTURED * IMAGE_BYTES / 2e9
        ),
        "Rename": partial(label_edits.rename, database, label(1), "renamed"),
        "Undo a rename": partial(edit_history.undo, database),
        "Merge": partial(label_edits.merge, database, [label(41 if not is_last else 2)], label(1)),
        "Undo a merge": partial(edit_history.undo, database),
    }
    if not is_last:
        return edits
    with database.read() as db:
        middle = db.scalar(
            sa.select(tables.frames.c.id).filter_by(source="camera 0", key=str(history.count // 2))
        )
    return edits | {
        "Correct the middle of a long sighting": partial(
            corrections.correct, database, middle, "van"
        ),
        "Set a gap": partial(sources.configure, database, "camera 0", Report(gap_s=10**6)),
        "Shift a clock": partial(
            sources.shift_clock, database, "camera 3", spared, -timedelta(hours=7)
        ),
        "Forget": partial(label_edits.forget, database, Filters("live")),
        "Retention of frames": partial(
            retain_with, deployment, keep_frames=history.count * 99 // 100
        ),
        "Delete a source": lambda: deletion.delete(
            deployment, deletion.plan_deletion(database, Filters("camera 4"))
        ),
    }


def beside_live_frames(namer: ConstantNamer, edit: Callable[[], object]) -> tuple[float, float]:
    """Return the edit's seconds, and the longest that a frame took from intake to commit."""
    start, waits = time.perf_counter(), []
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(edit)
        while not waits or not wait([running], 0.1).done:
            waits.append(seconds(partial(namer.pass_frames, 1)))
        running.result()
    return time.perf_counter() - start, max(waits)


def aged(deployment: Deployment, frames: int, every: timedelta) -> tuple[ConstantNamer, float]:
    history, namer, worst = History(deployment, frames, every), ConstantNamer(deployment), {}
    chance = np.random.default_rng(1)
    for instalment in range(1, INSTALMENTS + 1):
        history.extend(frames // INSTALMENTS)
        vectors = unit(chance.normal(size=(max(1, frames // INSTALMENTS // LESSONS), DIMENSION)))
        with deployment.database.write() as db:
            examples = [Example("", None, vector, 0.9) for vector in vectors]
            add_lesson(db, Lesson(record_edit(db, "teach"), "", "individual", examples), 1)
            if db.dialect.name == "postgresql":
                db.exec_driver_sql("ANALYZE")  # As autovacuum would have.
        for name, edit in long_edits(history, instalment == INSTALMENTS).items():
            worst[name] = np.maximum(worst.get(name, 0), beside_live_frames(namer, edit))
    print(f"\nUp to {frames:,} frames: at most, seconds taken and a live frame's wait")
    for name, (taken, waited) in worst.items():
        print(f"{name:40} {taken:7.1f} {waited:6.2f}", flush=True)
    return namer, max(waited for _, waited in worst.values())


class _EnoughError(Exception):
    pass


def routine_steps(namer: ConstantNamer, frames: int) -> dict[str, Callable[[], object]]:
    deployment, database = namer.deployment, namer.deployment.database
    inbox = deployment.settings.home / "inbox"
    for number in range(frames // FILES):
        (inbox / f"{number // 100:04}").mkdir(parents=True, exist_ok=True)
        (inbox / f"{number // 100:04}" / f"{number}.jpg").touch()
    watch = Watch(inbox)

    def reading(read: Callable[[sa.Connection], object]) -> Callable[[], None]:
        def run() -> None:
            with database.read() as db:
                read(db)

        return run

    def stop(_: int) -> None:
        raise _EnoughError

    def relabel_a_batch(filters: Filters) -> None:
        with suppress(_EnoughError):
            relabel(namer, filters, stop)

    def correct_and_undo() -> None:
        corrections.correct(database, middle, "van")
        edit_history.undo(database)

    with database.read() as db:
        middle = db.scalar(
            sa.select(tables.frames.c.id).filter_by(source="camera 7", key=str(frames // 2 + 7))
        )
    everything, utc = Filters(), UTC
    return {
        "16 frames, intake to commit, with lessons": partial(namer.pass_frames, 16),
        "Status and metrics": reading(read_status),
        "The page's overview": reading(
            lambda db: (browse.plot_sightings(db, everything, utc), browse.choices(db))
        ),
        "The page's sightings": reading(lambda db: browse.latest_sightings(db, everything, 48)),
        "The page's labels": reading(browse.labels_in_use),
        "Polling a folder": watch.poll,
        "Retention with nothing due": partial(retain_with, deployment, keep_images_gb=1e6),
        "Relabelling 64 frames": partial(relabel_a_batch, Filters("camera 7")),
        "A correction and its undo": correct_and_undo,
    }


def seconds(run: Callable[[], object]) -> float:
    start = time.perf_counter()
    run()
    return time.perf_counter() - start


@app.command()
def year(folder: Path, days: int = 365, postgres: str | None = None) -> None:
    logging.disable(logging.WARNING)
    raise typer.Exit(int(not run_year(new_deployment(folder, "year", postgres), days)))


@app.command("steps")
def compare_steps(folder: Path, frames: int = 1_000_000, postgres: str | None = None) -> None:
    logging.disable(logging.WARNING)
    steps, waits = [], []
    for name, count in (("young", frames // 10), ("old", frames)):
        namer, waited = aged(new_deployment(folder, name, postgres), count, YEAR / frames)
        steps.append(routine_steps(namer, count))
        waits.append(waited)
    print(f"\nMedians in ms, at {frames // 10:,} and {frames:,} frames, and their ratio")
    ratios = []
    for name in steps[0]:
        young, old = np.median(
            [[seconds(each[name]) for each in steps] for _ in range(ROUNDS)], axis=0
        )
        ratios.append(old / young)
        print(f"{name:42} {1000 * young:7.1f} {1000 * old:7.1f} {old / young:5.1f}", flush=True)
    raise typer.Exit(int(max(ratios) > MAX_RATIO or max(waits) > MAX_WAIT_S))


if __name__ == "__main__":
    app()
