"""What following costs a frame as history grows, and how soon an event reaches MQTT.

    python -m benchmarks.following [FRAMES]

It fills the empty database that the settings name with one camera's frames, each with 20 things:
ten that stand and ten that walk, through a zone and over a line. Then 200 cameras each have one
frame waiting at a time. It needs Mosquitto.
"""

import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from itertools import product
from pathlib import Path
from statistics import median

import numpy as np

from tests.support.receivers import subscribed
from tests.support.scenes import Watched, commit, finish, person, send, send_all
from tests.support.servers import eventually, free_port, mqtt_server
from whatsit.delivery.rule import Rule
from whatsit.delivery.topics import alerting
from whatsit.domain.frames import Priority
from whatsit.domain.shapes import Line, Zone
from whatsit.scene.tracker import Tracker
from whatsit.services.connect import connect
from whatsit.services.tracks.shapes import set_shape
from whatsit.services.tracks.stages import follow
from whatsit.workers.stages import following

SHAPES = (
    Line(source="gate", name="door", points=[(0.5, 0), (0.5, 1)]),
    Zone(source="gate", name="bay", points=[(0.6, 0.4), (0.9, 0.4), (0.9, 1), (0.6, 1)]),
)
SMALL = {"width": 0.04, "height": 0.1}
STEP_S, chance = 0.1, np.random.default_rng(0)


def figures(number):
    standing = [person(0.05 + n / 10 + chance.normal(0, 0.001), y=0.2, **SMALL) for n in range(10)]
    walking = [
        person((number / 100 + n / 10) % 1, y=0.4 + n / 17, colour=(25 * n, 90, 0), **SMALL)
        for n in range(10)
    ]
    return standing + walking


def cost_ms(deployment, start, first, frames, batch, **fields):
    """Commit frames in batches, and return the time that following took for each frame."""
    spent = 0
    for at in range(first, first + frames, batch):
        numbers = range(at, at + batch)
        ids = send_all(
            deployment, [start + timedelta(seconds=STEP_S * n) for n in numbers], **fields
        )
        commit(deployment, dict(zip(ids, map(figures, numbers), strict=True)))
        began = time.perf_counter()
        follow(deployment.database)
        spent += time.perf_counter() - began
    assert not follow(deployment.database), "a step was left over, and so not timed"
    return 1000 * spent / frames


def fleet_ms(deployment, things, **fields):
    """The first rounds confirm the tracks, and are not counted."""
    sources, spent = [f"{things} {len(fields)} {n}" for n in range(200)], []
    for source, shape in product(sources, SHAPES):
        set_shape(deployment.database, shape.model_copy(update={"source": source}))
    start = datetime.now(UTC) - timedelta(seconds=30)
    for number in range(10):
        at, shown = start + timedelta(seconds=number / 2), figures(5 * number)[:: 20 // things]
        ids = [send(deployment, at, source, **fields) for source in sources]
        commit(deployment, dict.fromkeys(ids, shown))
        began = time.perf_counter()
        assert follow(deployment.database) == len(sources)
        spent.append(time.perf_counter() - began)
    return 1000 * median(spent[3:]) / len(sources)


def tracker_ms():
    camera, spent, plain = Watched(*SHAPES), [], Tracker.follow

    def timed(shot):
        began, found = time.perf_counter(), plain(camera.tracker, shot)
        spent.append(time.perf_counter() - began)
        return found

    camera.tracker.follow = timed
    for number in range(500):
        camera.show(STEP_S * number, *figures(number))
    return 1000 * median(spent)


def latencies(deployment):
    """Nothing wakes the tracker here, as when another process has committed the frame."""
    with (
        tempfile.TemporaryDirectory() as folder,
        mqtt_server(Path(folder), free_port()) as url,
        subscribed(url := f"{url}/alerts") as messages,
        alerting(deployment.database, [Rule(to=url)]),
        following(deployment.database),
    ):
        for number in range(30):
            time.sleep(chance.uniform(0.2, 0.7))
            finish(deployment, send(deployment, None, f"door {number}"), subject="fox")
            began = time.monotonic()
            eventually(lambda number=number: len(messages) > number, pause=0.002)
            yield time.monotonic() - began


def main(history):
    deployment, now, batches = connect(), datetime.now(UTC), (128, 16, 1)
    print(f"Without the database: {tracker_ms():.2f} ms a frame")
    for shape in SHAPES:
        set_shape(deployment.database, shape)
    past = {"priority": Priority.BACKFILL}
    for days, filled in ((2, 256), (1, history)):
        start = now - timedelta(days)
        cost_ms(deployment, start, 0, filled, 128, **past)
        costs = [
            cost_ms(deployment, start, filled + 256 * n, 256, batch, **past)
            for n, batch in enumerate(batches)
        ]
        print(
            f"After {filled:,} frames, in batches of {batches}:", *(f"{x:.2f}" for x in costs), "ms"
        )
    start = datetime.now(UTC) - timedelta(minutes=2)
    costs = [cost_ms(deployment, start, 256 * n, 256, batch) for n, batch in enumerate(batches)]
    print("Live, with events:", *(f"{x:.2f}" for x in costs), "ms")
    for things in (5, 20):
        costs = fleet_ms(deployment, things, **past), fleet_ms(deployment, things)
        print(f"200 sources of {things} things, old and live:", *(f"{x:.2f}" for x in costs), "ms")
    waits = list(latencies(deployment))
    print(f"From commit to MQTT: median {median(waits):.2f} s, longest {max(waits):.2f} s")


if __name__ == "__main__":
    main(128 * (int(sys.argv[1]) // 128) if sys.argv[1:] else 12_800)
