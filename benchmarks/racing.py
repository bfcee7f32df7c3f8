"""What the label memory gains with one worker and with eight: `python -m benchmarks.racing SET...`.

The sets are as for `whatsit eval labels`. Their images come from 16 cameras, in three orders. The
workers are threads on a Postgres of its own, and the images' vectors are cached, so they race hard.
"""

import tempfile
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import fmean

import numpy as np
import psycopg2
import sqlalchemy as sa
import typer

from tests.support.servers import postgres_server
from whatsit.domain.frames import Frame
from whatsit.domain.settings import load_settings
from whatsit.evaluation.labelled import LabelledImage, read_labelled
from whatsit.evaluation.metrics import cluster_accuracy
from whatsit.evaluation.trial import load_caching_pipeline
from whatsit.migrations import migrate
from whatsit.services.intake import accept
from whatsit.storage.database import Database
from whatsit.storage.deployment import open_deployment
from whatsit.system.progress import batched
from whatsit.vision.pipeline import Pipeline
from whatsit.workers.frames import FrameWorker

CAMERAS, ORDERS, BATCH = 16, 3, 16
LABELS = sa.text("SELECT key, raw_label, arrival_label FROM observations")


def work(worker: FrameWorker) -> None:
    with closing(worker):
        while worker.work():
            pass


def gain(server: str, pipeline: Pipeline, images: list[LabelledImage], workers: int) -> float:
    with closing(psycopg2.connect(f"{server}postgres")) as admin:
        admin.autocommit = True
        admin.cursor().execute(f"CREATE DATABASE {(name := f'run_{uuid.uuid4().hex}')}")
    with tempfile.TemporaryDirectory() as home:
        own = {"database_url": server + name, "home": Path(home), "store_url": None}
        own |= {"things": False, "batch_size": BATCH, "backlog": 2**31}
        migrate(database := Database(settings := load_settings(**own)))
        deployment = open_deployment(settings, database)
        for some in batched(enumerate(images), 100):
            sent = ((f"camera {n % CAMERAS}", x.path.read_bytes(), str(n)) for n, x in some)
            accept(deployment, [Frame(*each) for each in sent])
        apart = [open_deployment(settings, Database(settings)) for _ in range(workers)]
        with ThreadPoolExecutor(workers) as threads:
            list(threads.map(work, [FrameWorker(each, pipeline) for each in apart]))
        with database.read() as db:
            keys, alone, remembered = zip(*db.execute(LABELS), strict=True)
        for each in (deployment, *apart):
            each.database.engine.dispose()
    truths = [images[int(key)].truth for key in keys]
    assert len(truths) == len(images)
    return cluster_accuracy(remembered, truths) - cluster_accuracy(alone, truths)


def main(sets: list[Path]) -> None:
    pipeline = load_caching_pipeline(load_settings(), captions=False)
    with postgres_server() as server:
        for folder in sets:
            images, seeds = read_labelled(folder), map(np.random.default_rng, range(ORDERS))
            orders = [[images[i] for i in each.permutation(len(images))] for each in seeds]
            for workers in (1, 8):
                gains = [gain(server.url, pipeline, order, workers) for order in orders]
                each = ", ".join(f"{x:.1f}" for x in gains)
                print(f"{folder.name}, {workers} workers: {fmean(gains):.1f} ({each})", flush=True)


if __name__ == "__main__":
    typer.run(main)
