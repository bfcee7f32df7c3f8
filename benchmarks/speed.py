"""Frames a second on the CPU, beside the encoder alone. PHOTOS is a folder of JPEGs.

    python benchmarks/speed.py race PHOTOS     # Side by side, with latency and peak memory.
    python benchmarks/speed.py stages PHOTOS   # Where one core's time goes.
    python benchmarks/speed.py soak PHOTOS     # A worker's memory over 5,000 frames.

`race` and `soak` start a worker for the database and the broker that the settings name, which
should be empty and throwaway. Run each with WHATSIT_THINGS=false as well.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from statistics import median

import rivals
import typer
from celery import Celery
from fleet import count_rows, distinct_jpegs, memory_mb, send, wait_for_rows

from whatsit.domain.frames import Frame
from whatsit.domain.settings import Settings, load_settings
from whatsit.media.decoding import decode
from whatsit.services.connect import connect, connect_database
from whatsit.storage.deployment import open_deployment
from whatsit.storage.operations.status import read_status
from whatsit.system.process import tune_process
from whatsit.tasks import outcomes
from whatsit.tasks.broker import Role
from whatsit.tasks.runner import open_runner
from whatsit.vision.captioning.captioner import Captioner
from whatsit.vision.encoders import loaders, pictures, superpixels
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.loaders import ThreadLoader
from whatsit.vision.encoders.pictures import HostPictures
from whatsit.vision.int8 import session
from whatsit.vision.pipeline import Pipeline, load_pipeline
from whatsit.vision.retrieval.starter import starter_corpus
from whatsit.vision.things.box_names import BoxNamer
from whatsit.vision.things.detector import Detector
from whatsit.vision.things.naming import ThingNamer
from whatsit.workers import frames as frame_worker

ROUNDS, LONE_FRAMES, STAGED = 3, 3, 16
app, _process = typer.Typer(), {}


def embedded(settings: Settings) -> rivals.Contender:
    """As `whatsit label` does it."""
    tune_process()
    _process["home"] = home = tempfile.TemporaryDirectory()
    apart = dict.fromkeys(("database_url", "broker_url", "store_url"))
    settings = settings.model_copy(update={"home": Path(home.name), **apart})
    deployment = open_deployment(settings, connect_database(settings))
    _process["runner"] = opened = open_runner(deployment, [Role.FRAMES])
    runner = opened.__enter__()  # It lasts as long as the process.

    def label(jpegs: list[bytes]) -> None:
        frames = enumerate(Frame("speed", jpeg) for jpeg in jpegs)
        for _, outcome in outcomes.label_frames(deployment, runner, frames):
            assert outcome["status"] == "done", outcome

    return lambda jpegs: lambda: label(jpegs)


def through_celery(settings: Settings) -> rivals.Contender:
    """From `whatsit.image_arrived` messages."""
    deployment, celery = connect(), Celery(broker=settings.broker_url)

    def label(jpegs: list[bytes]) -> None:
        wanted = count_rows(deployment) + len(jpegs)
        send(celery, jpegs, "speed")
        wait_for_rows(deployment, wanted, pause_s=0.01 if len(jpegs) == 1 else 0.1)

    return lambda jpegs: lambda: label(jpegs)


def models_alone(settings: Settings) -> rivals.Contender:
    """A frame's compute time: JPEG bytes to a name and a caption, with nothing stored."""
    pipeline = load_pipeline(settings)
    corpus = starter_corpus(pipeline.encoder, settings.cache)

    def predict(jpegs: list[bytes]) -> None:
        for jpeg in jpegs:
            pipeline.predict([decode(jpeg)], corpus)

    return lambda jpegs: lambda: predict(jpegs)


# With the number of frames in each of its rounds.
WITHOUT_THINGS = {
    "The papers, plainly": (rivals.plain_papers, 1),
    "ONNX Runtime, fp32": (rivals.onnx_runtime, 8),
    "Our encoder alone": (rivals.own_encoder, 32),
    "Our models, a frame at a time": (models_alone, 8),
    "transformers, fp32": (rivals.plain_transformers, 16),
    "whatsit, embedded": (embedded, 64),
    "whatsit, through Celery": (through_celery, 64),
}
WITH_THINGS = {
    "Detector and crops, plainly": (rivals.plain_things, 4),
    "transformers, fp32": (rivals.plain_transformers, 16),
    "whatsit, embedded": (embedded, 32),
    "whatsit, through Celery": (through_celery, 32),
}
CONTENDERS = WITH_THINGS if load_settings().things else WITHOUT_THINGS


def _load(name: str) -> None:
    _process["contender"] = CONTENDERS[name][0](load_settings())


def _seconds_each(jpegs: list[bytes]) -> float:
    run, start = _process["contender"](jpegs), time.perf_counter()
    run()
    return (time.perf_counter() - start) / len(jpegs)


@contextmanager
def worker() -> Iterator[int]:
    """Run `whatsit worker`, and give the id of the process that holds the models."""
    deployment = connect()
    with subprocess.Popen([sys.executable, "-m", "whatsit", "worker"]) as process:
        try:
            names = []
            while not names and process.poll() is None:
                time.sleep(1)
                with deployment.database.read() as db:
                    names = [w["name"] for w in read_status(db).workers if w["role"] == Role.FRAMES]
            yield int(names[0].rpartition(":")[2])
        finally:
            process.terminate()


@app.command()
def race(photos: Path) -> None:
    """Each has a process of its own. They take turns, so a busy spell falls on all alike."""
    jpegs, spawn = distinct_jpegs(photos), multiprocessing.get_context("spawn")
    with ExitStack() as stack:
        worker_id, times = stack.enter_context(worker()), defaultdict(list)
        pools = {
            n: stack.enter_context(ProcessPoolExecutor(1, spawn, _load, (n,))) for n in CONTENDERS
        }

        def timed(name: str, count: int) -> float:
            time.sleep(0.5)  # The last one's threads stop spinning, and its wake-ups run out.
            return pools[name].submit(_seconds_each, list(islice(jpegs, count))).result()

        for name, (_, count) in CONTENDERS.items():
            timed(name, min(count, 16))
        for _ in range(ROUNDS):
            for name, (_, count) in CONTENDERS.items():
                times[name].append(timed(name, count))
        plain = median(times["transformers, fp32"])
        print(f"{'':30}  frames/s (range)  against fp32  lone frame, ms  peak MB")
        for name, (contender, count) in CONTENDERS.items():
            each, rates = median(times[name]), sorted(1 / s for s in times[name])
            lone = each if count == 1 else median(timed(name, 1) for _ in range(LONE_FRAMES))
            holder = worker_id if contender is through_celery else "self"
            peak = pools[name].submit(memory_mb, holder).result()
            rate = f"{1 / each:.2f} ({rates[0]:.2f}-{rates[-1]:.2f})"
            print(f"{name:30}  {rate:16}  {plain / each:12.2f}  {1000 * lone:14.0f}  {peak:7.0f}")


STAGES = {
    "Encoder": [(Encoder, "encode")],
    "Intake": [(outcomes, "accept")],
    "Reading, decoding and resizing": [(ThreadLoader, "decode"), (HostPictures, "cut")],
    "Superpixels": [(superpixels, "superpixel_masks")],
    "Pooling the regions": [(Encoder, "pool_regions")],
    "Retrieval and names": [(Pipeline, "name")],
    "Detector and proposer": [(Detector, "detect")],
    "Naming things": [(ThingNamer, "pick"), (BoxNamer, "name")],
    "Captions": [(Captioner, "caption")],
    "Memory and commit": [(frame_worker, "commit")],
}


@app.command()
def stages(photos: Path) -> None:
    """Run it with OMP_NUM_THREADS=1, so that a stage's work is all done by the thread it is in."""
    if os.environ.get("OMP_NUM_THREADS") != "1":
        raise typer.BadParameter("set OMP_NUM_THREADS=1")
    settings, jpegs, spent = load_settings(), distinct_jpegs(photos), Counter()

    nested = threading.local()

    def counted(stage: str, function: Callable) -> Callable:
        def run(*arguments, **options):
            start, outer = time.thread_time(), getattr(nested, "seconds", 0)
            nested.seconds = 0
            result = function(*arguments, **options)
            seconds = time.thread_time() - start
            spent[stage] += seconds - nested.seconds
            nested.seconds = outer + seconds
            return result

        return run

    # With the threads' work done in place, it counts for the stage that asked for it.
    for module in (loaders, pictures, session):
        module.across_cores = lambda function, items: [*map(function, items)]
    for stage, places in STAGES.items():
        for owner, name in places:
            setattr(owner, name, counted(stage, getattr(owner, name)))
    contenders = {rivals.plain_transformers(settings): 4, embedded(settings): STAGED}
    for contender in contenders:
        contender(list(islice(jpegs, 8)))()
    spent.clear()
    totals = Counter()
    for _ in range(ROUNDS):
        for contender, count in contenders.items():
            run, start = contender(list(islice(jpegs, count))), time.process_time()
            run()
            totals[contender] += (time.process_time() - start) / count / ROUNDS
    plain, whole = totals.values()
    rows = {stage: spent[stage] / STAGED / ROUNDS for stage in STAGES}
    rows["The rest"] = whole - sum(rows.values())
    rows |= {"All but the encoder": whole - rows["Encoder"], "transformers, fp32": plain}
    for stage, seconds in rows.items():
        print(f"{stage:32} {1000 * seconds:6.1f} ms  {seconds / plain:6.1%}")


@app.command()
def soak(photos: Path, frames: int = 5000, step: int = 250) -> None:
    label, jpegs = through_celery(load_settings()), distinct_jpegs(photos)
    with worker() as worker_id:
        for done in range(step, frames + 1, step):
            label(list(islice(jpegs, step)))()
            now, peak = memory_mb(worker_id, "VmRSS"), memory_mb(worker_id)
            print(f"{done:,} frames: {now:.0f} MB, and at most {peak:.0f}", flush=True)


if __name__ == "__main__":
    app()
