"""A quiet camera's delay beside a bulk import: `python benchmarks/backlog.py PHOTOS`.

It uses the deployment that the settings name, which should be a throwaway one. With a broker set,
start a `whatsit worker` first.
"""

import random
import time
import uuid
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from threading import Event

import typer
from fleet import without_backlog

from whatsit.domain.frames import Frame, Priority
from whatsit.ingest.readers.listing import find_files
from whatsit.services.connect import connect
from whatsit.services.intake import accept
from whatsit.storage.frames.lanes import count_pending
from whatsit.storage.frames.results import read_outcomes
from whatsit.tasks.broker import Role
from whatsit.tasks.runner import open_runner

BACKLOG, ROUNDS = 5000, 15


def main(photos: Path) -> None:
    deployment, images = (
        without_backlog(connect()),
        cycle([path.read_bytes() for path in find_files([photos])]),
    )

    def delay() -> float:
        time.sleep(random.uniform(0, 2))  # So that it arrives at any point of a batch.
        start = time.perf_counter()
        frame = Frame("quiet", next(images), uuid.uuid4().hex, priority=Priority.LIVE)
        ((frame_id, _),) = accept(deployment, [frame])
        runner.wake(Role.FRAMES)
        while True:
            with deployment.database.read() as db:
                if read_outcomes(db, [frame_id])[frame_id]["status"] == "done":
                    return time.perf_counter() - start
            time.sleep(0.02)

    def waiting() -> int:
        with deployment.database.read() as db:
            return count_pending(db, ["import"])

    with open_runner(deployment, [Role.FRAMES], Event()) as runner:
        _, *alone = (delay() for _ in range(1 + ROUNDS))
        while (short := BACKLOG - waiting()) > 0:
            for data in islice(images, short + 200):
                accept(
                    deployment,
                    [Frame("import", data, uuid.uuid4().hex, priority=Priority.BACKFILL)],
                )
        runner.wake(Role.FRAMES)
        before, start = waiting(), time.perf_counter()
        beside = [delay() for _ in range(ROUNDS)]
        rate = (before - waiting()) / (time.perf_counter() - start)
    print(f"Alone: a median of {median(alone):.2f} s, at most {max(alone):.2f} s")
    print(f"Beside {before:,}: a median of {median(beside):.2f} s, at most {max(beside):.2f} s")
    print(f"In order of arrival it would have waited {before / rate:.0f} s")


if __name__ == "__main__":
    typer.run(main)
