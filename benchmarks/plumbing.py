"""Claims and commits a second, with Celery, Redis and Postgres, when the models cost nothing.

    WHATSIT_THINGS=false WHATSIT_BATCH_SIZE=128 python benchmarks/plumbing.py --things 5

It uses the database and the broker that the settings name, which should be empty and throwaway.
Frames are tiny JPEGs, which no worker reads. Sources take turns among `--labels` labels. Each frame
gets its source's, votes in the memory, and extends a sighting. Its things vote too.
`--round-trip-ms` delays each of the workers' statements and commits, as a distant database would.
With that or with `--tracks`, a frame is done only once its things have been followed.
"""

import io
import multiprocessing
import time
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from functools import lru_cache
from types import SimpleNamespace

import numpy as np
import sqlalchemy as sa
import torch
import typer
from fleet import count_rows, wait_for_rows, without_backlog
from PIL import Image

from whatsit.domain.frames import Box, Frame, Size
from whatsit.domain.limits import MAX_GROUP
from whatsit.domain.shipped import STARTER_CORPUS
from whatsit.domain.things import NO_APPEARANCE, DetectionScores
from whatsit.scene.tracker_input import THUMBNAIL, TrackerInput
from whatsit.services.connect import connect
from whatsit.services.intake import accept
from whatsit.services.naming.findings import Findings
from whatsit.storage.frames.claims import ClaimedFrame
from whatsit.storage.tracks.tables import tracking_queue
from whatsit.system.process import tune_process
from whatsit.system.progress import batched
from whatsit.tasks import consumer as consumers
from whatsit.tasks import frame_role
from whatsit.tasks.broker import Role, Sender
from whatsit.vision.encoders.features import ImageFeatures
from whatsit.vision.encoders.loaders import Loaded
from whatsit.vision.naming.candidates import Candidates
from whatsit.vision.pipeline import Encoded
from whatsit.vision.predictions import Predictions
from whatsit.vision.retrieval.segment_file import segment_from
from whatsit.vision.things.detections import BoxName, Detections
from whatsit.vision.things.found import NOTHING_FOUND
from whatsit.workers import frames as frame_workers

Sizes = Mapping[int, Size]


def constant_pipeline(labels: int = 1) -> SimpleNamespace:
    starter = segment_from(STARTER_CORPUS.read_bytes())
    names, biases = [[f"forklift {n}", "truck"] for n in range(labels)], np.log([0.9, 0.1])
    vectors = torch.zeros(labels, 2, starter.vectors.shape[1])
    images = Candidates.of(names, vectors, 1, biases=biases)

    @lru_cache(256)
    def named(rows: tuple[int, ...]) -> Predictions:
        found = Predictions.of_vectors(starter.vectors[[*rows]], images[[*rows]])
        return replace(found, captions=["a forklift"] * len(rows))

    def predictions(frames: Sequence[ClaimedFrame], each: int = 1) -> Predictions:
        return named(tuple(int(x.source.split()[1]) % labels for x in frames for _ in range(each)))

    encoder = SimpleNamespace(
        identity=starter.encoder, logit_scale=1, device=torch.device("cpu"), runs_on="nothing"
    )
    return SimpleNamespace(
        encoder=encoder,
        extractor=SimpleNamespace(side_needed=lambda _: 1),
        encode=lambda images, *_: Encoded(ImageFeatures(images, None, []), NOTHING_FOUND, {}),
        finder=None,
        predictions=predictions,
        captioner=None,
    )


def constant_findings(pipeline: SimpleNamespace, count: int) -> Callable[..., Findings]:
    boxes = [Box(n / count, 0, (n + 1) / count, 1) for n in range(count)]
    shot = TrackerInput.of(
        np.zeros(THUMBNAIL[::-1], np.uint8),
        (64, 64),
        np.ones(1),
        np.array(boxes),
        [1] * count,
        [("vehicle", "vehicle")] * count,
        [NO_APPEARANCE] * count,
    )

    def findings(_: object, frames: list, sizes: Sizes, *__: object) -> Findings:
        if not count:
            return Findings(frames, pipeline.predictions(frames), sizes)
        named, rows = pipeline.predictions(frames, count), len(sizes) * count
        things = Detections(
            images=np.repeat([*sizes], count),
            boxes=np.array(boxes * len(sizes)),
            scores=[DetectionScores(3, {"truck": 0.9}, True, 200)] * rows,
            vectors=named.vectors,
            appearances=np.tile(NO_APPEARANCE, (rows, 1)),
            candidates=named.candidates,
            names=[BoxName(each.label, each, False, 10) for each in named.scores],
        )
        versions, shots = (dict.fromkeys(sizes, each) for each in ("constant", shot))
        return Findings(frames, pipeline.predictions(frames), sizes, versions, things, shots)

    return findings


def serve(
    things: int, labels: int, round_trip_ms: float, tracks: bool, go: multiprocessing.Barrier
) -> None:
    tune_process()
    deployment, pipeline = connect(), constant_pipeline(labels)
    consumer = consumers.Consumer(deployment, deployment.settings.broker_url)
    unread = SimpleNamespace(depth=1, load=lambda files: Loaded([(1, 1)] * len(files), files))
    unread.close = lambda: None
    frame_workers.loader_for = lambda *_: unread
    consumers.Models = lambda _: SimpleNamespace(pipeline=pipeline)
    for event in ("before_cursor_execute", "commit") if round_trip_ms else ():
        sa.event.listen(
            deployment.database.engine, event, lambda *_: time.sleep(round_trip_ms / 1000)
        )
    if not tracks:
        frame_role.following = lambda _: nullcontext(lambda: None)
    frame_workers.findings_of = constant_findings(pipeline, things)
    go.wait()
    consumer.serve(Role.FRAMES)


@contextmanager
def workers(count: int, *options: float) -> Iterator[None]:
    spawn = multiprocessing.get_context("spawn")
    go = spawn.Barrier(count + 1)
    processes = [spawn.Process(target=serve, args=(*options, go)) for _ in range(count)]
    for process in processes:
        process.start()
    go.wait()
    yield
    for process in processes:
        process.terminate()
        process.join()


def main(
    count: int | None = None,
    sources: int = 4,
    things: int = 0,
    labels: int = 16,
    round_trip_ms: float = 0,
    tracks: bool = False,
) -> None:
    """`count` frames are sent for each line. By default, enough for each worker to warm up."""
    deployment, file = without_backlog(connect()), io.BytesIO()
    sender = Sender(deployment.settings.broker_url)
    Image.new("RGB", (16, 16)).save(file, "JPEG")
    tracks = tracks or round_trip_ms > 0
    for size in (1, 2, 4, 8):
        before, total = count_rows(deployment), count or (512 * size if round_trip_ms else 6000)
        for some in batched(range(total), MAX_GROUP):
            sent = [(f"camera {n % sources}", file.getvalue() + uuid.uuid4().bytes) for n in some]
            accept(deployment, [Frame(source, jpeg) for source, jpeg in sent])
        with workers(size, things, labels, round_trip_ms, tracks):
            for _ in range(4 * size):
                sender.wake(Role.FRAMES)
            wait_for_rows(deployment, before + 1, pause_s=0.02)
            start, done = time.perf_counter(), count_rows(deployment)
            wait_for_rows(deployment, before + total)
            while tracks and count_rows(deployment, tracking_queue):
                time.sleep(0.1)
            rate = (before + total - done) / (time.perf_counter() - start)
        print(f"{size} workers: {rate:.{0 if rate >= 100 else 1}f} frames a second", flush=True)


if __name__ == "__main__":
    typer.run(main)
