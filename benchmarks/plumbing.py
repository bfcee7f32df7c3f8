"""What Celery, Redis and Postgres carry when the models cost nothing.

    WHATSIT_THINGS=false WHATSIT_BATCH_SIZE=128 python benchmarks/plumbing.py

It uses the database and the broker that the settings name, which should be empty and throwaway.
Frames are tiny JPEGs, which intake stores and no worker reads. Each gets the same name and caption,
votes in the memory, and extends its source's sighting.
"""

import io
import multiprocessing
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import numpy as np
import torch
import typer
from celery import Celery
from fleet import count_rows, send, wait_for_rows, without_backlog
from PIL import Image

from whatsit.cli.connect import connect
from whatsit.domain.shipped import STARTER_CORPUS
from whatsit.storage.tables import frames
from whatsit.system.tuning import tune_process
from whatsit.tasks.broker import Role
from whatsit.tasks.consumer import Consumer
from whatsit.vision.encoders.features import ImageFeatures, PreparedImage
from whatsit.vision.naming.candidates import Candidates
from whatsit.vision.predictions import Predictions
from whatsit.vision.retrieval.segment_file import segment_from
from whatsit.workers.encoding import Loaded
from whatsit.workers.frames import FrameWorker


def constant_pipeline() -> SimpleNamespace:
    starter = segment_from(STARTER_CORPUS.read_bytes())
    names, biases = ["forklift", "truck"], np.log([0.9, 0.1])
    image = Candidates.of_image(names, 0 * starter.vectors[:2], 1, biases=biases)

    @cache
    def predictions(count: int) -> Predictions:
        vectors = np.tile(starter.vectors[0], (count, 1))
        named = Predictions.of_vectors(vectors, Candidates.join([image] * count))
        return replace(named, captions=["a forklift"] * count)

    return SimpleNamespace(
        encoder=SimpleNamespace(
            identity=starter.encoder, device=torch.device("cpu"), runs_on="nothing"
        ),
        extractor=SimpleNamespace(extract=lambda images: ImageFeatures(images, None, [])),
        interpret=lambda features, *_: predictions(len(features.vectors)),
        captioner=None,
    )


def serve(role: Role, go: multiprocessing.Barrier) -> None:
    tune_process()
    deployment = without_backlog(connect())
    consumer = Consumer(deployment, deployment.settings.broker_url)
    if role is Role.FRAMES:
        picture = PreparedImage(np.zeros((1, 1, 3), np.uint8), None)
        consumer._frame_worker = FrameWorker(deployment, constant_pipeline())
        consumer._frame_worker._batches._load = lambda _: Loaded(picture, (1, 1), None)
    go.wait()
    consumer.serve(role)


@contextmanager
def workers(role: Role, count: int) -> Iterator[None]:
    spawn = multiprocessing.get_context("spawn")
    go = spawn.Barrier(count + 1)
    processes = [spawn.Process(target=serve, args=(role, go)) for _ in range(count)]
    for process in processes:
        process.start()
    go.wait()
    yield
    for process in processes:
        process.terminate()
        process.join()


def main(count: int = 6000, sources: int = 4) -> None:
    deployment, file = connect(), io.BytesIO()
    celery = Celery(broker=deployment.settings.broker_url)
    Image.new("RGB", (16, 16)).save(file, "JPEG")
    for size in (1, 2, 4):
        before, rates = count_rows(deployment), []
        for number in range(count):
            send(celery, [file.getvalue() + uuid.uuid4().bytes], f"camera {number % sources}")
        for role, table in ((Role.INTAKE, {"table": frames}), (Role.FRAMES, {})):
            with workers(role, size):
                wait_for_rows(deployment, before + 1, pause_s=0.02, **table)
                start, done = time.perf_counter(), count_rows(deployment, **table)
                wait_for_rows(deployment, before + count, **table)
                rates.append((before + count - done) / (time.perf_counter() - start))
        print(f"{size} workers: intake {rates[0]:.0f}, claim to commit {rates[1]:.0f} frames/s")


if __name__ == "__main__":
    typer.run(main)
