"""Search's accuracy and speed: `python benchmarks/search.py FOLDER`, as for `whatsit eval labels`.

It fills the deployment that the settings name, which must be empty: first with the folder's images,
then up to 100,000 frames with copies of their rows.
"""

import statistics
import time
from pathlib import Path

import sqlalchemy as sa
import typer
from fleet import without_backlog

from whatsit.domain.filters import Filters
from whatsit.domain.frames import Frame
from whatsit.evaluation.labelled import read_labelled
from whatsit.services.connect import connect
from whatsit.services.intake import accept
from whatsit.services.models import Models
from whatsit.storage.tables import frames, results
from whatsit.workers.frames import FrameWorker

FRAMES, TOP = 100_000, 3


def double(db: sa.Connection, count: int) -> None:
    for table, key in ((frames, frames.c.id), (results, results.c.frame_id)):
        fresh = {key.name: key + count, "key": sa.cast(key + count, sa.Text)}
        copies = sa.select(*(fresh.get(column.name, column) for column in table.c))
        db.execute(table.insert().from_select(table.c.keys(), copies.where(key + count <= FRAMES)))


def main(folder: Path) -> None:
    deployment, images = without_backlog(connect()), read_labelled(folder)
    models = Models(deployment)
    receipts = accept(deployment, [Frame("set", image.path.read_bytes()) for image in images])
    truth = {r.frame_id: image.truth for r, image in zip(receipts, images, strict=True)}
    work = FrameWorker(deployment, models.pipeline).work
    while work():
        pass
    classes = sorted(set(truth.values()))
    hits = [(c, hit) for c in classes for hit in models.frames.search(c, Filters(), TOP)]
    right = statistics.mean(truth[hit["frame_id"]] == name for name, hit in hits)
    print(f"Right among the top {TOP}, for {len(classes)} names: {right:.1%}")

    with deployment.database.write() as db:
        while (count := db.scalar(sa.select(sa.func.max(frames.c.id)))) < FRAMES:
            double(db, count)
    search = Models(deployment, models.pipeline).frames
    for filters in (Filters(), Filters(source="set"), Filters(kind="bird"), Filters(kind="animal")):
        times = []
        for name in classes[:31]:
            start = time.perf_counter()
            search.search(name, filters, 10)
            times.append(1000 * (time.perf_counter() - start))
        first, *rest = times
        print(f"{filters}: first {first:.0f} ms, then a median of {statistics.median(rest):.0f}")


if __name__ == "__main__":
    typer.run(main)
