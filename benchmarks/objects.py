"""Objects on a map: a room's patrols, and the cost of a frame among many objects.

    python -m benchmarks.objects patrols FOLDER
    python -m benchmarks.objects scale          # It fills the empty database in the settings.

The folder has `frames.jsonl`, whose lines have `offset_s`, `image`, `depth` and `pose`, and
`objects.json`, with some objects' positions. The camera is that of 7-Scenes.
"""

import io
import json
import os
import shutil
import tempfile
import time
from datetime import timedelta
from functools import partial
from pathlib import Path

import numpy as np
import sqlalchemy as sa
import typer
from PIL import Image
from scipy.spatial.transform import Rotation

from tests.support.rooms import MUG, TABLE, patrol
from tests.support.watching import MONDAY
from whatsit.domain.filters import Filters
from whatsit.domain.frames import Frame, Priority
from whatsit.media.geometry_fields import with_geometry
from whatsit.scene.cells import cell_of
from whatsit.services import queries
from whatsit.services.connect import connect
from whatsit.services.intake import accept
from whatsit.services.models import Models
from whatsit.services.objects import step
from whatsit.services.tracks import stages
from whatsit.storage.bulk import insert_rows
from whatsit.storage.objects.tables import stored_objects
from whatsit.system.progress import batched
from whatsit.workers.frames import FrameWorker

COLOUR, DEPTH, CENTRE = 525, 585, (320, 240)
app, chance = typer.Typer(), np.random.default_rng(0)


def pose_error():
    turn, shift = (each / np.linalg.norm(each) for each in chance.normal(size=(2, 3)))
    error = np.eye(4)
    error[:3, :3], error[:3, 3] = (
        Rotation.from_rotvec(2 * turn, degrees=True).as_matrix(),
        shift / 20,
    )
    return error


def painted(pixels, focal, point, radius, cover=None):
    """Fill each row of a square round the point from both its sides, or with `cover`."""
    middle, half = point[:2] / point[2] * focal + CENTRE, radius * focal / point[2]
    (left, top), (right, bottom) = (
        np.clip(middle + x, 0, (639, 479)).astype(int) for x in (-half, half)
    )
    if point[2] > 0 and left < right:
        ends = pixels[top:bottom, [left, right]].astype(float)
        if (
            pixels.ndim == 2
        ):  # Depth is that of the farther side, since the other may be a neighbour.
            ends[:] = np.where(ends == 65535, 0, ends).max(axis=1, keepdims=True)
        between = np.linspace(ends[:, 0], ends[:, 1], right - left, axis=1)
        pixels[top:bottom, left:right] = between if cover is None else cover
    return pixels


def frame_of(folder, hour, line, error=lambda: np.eye(4), gone=None, is_hidden=False):
    pose, data = np.array(line["pose"]), (folder / line["image"]).read_bytes()
    depth = np.array(Image.open(folder / line["depth"]))
    if gone:
        point = (np.linalg.inv(pose) @ [*gone["position"], 1])[:3]
        radius = 0.1 if gone["label"] == "mug" else 0.2
        depth = painted(depth, DEPTH, point, radius, 600 * point[2] if is_hidden else None)
        colour = np.array(Image.open(io.BytesIO(data)))
        colour = painted(colour, COLOUR, point, radius, 90 if is_hidden else None)
        Image.fromarray(colour).save(file := io.BytesIO(), "JPEG", quality=92)
        data = file.getvalue()
    at = MONDAY + timedelta(hours=hour, seconds=line["offset_s"])
    fields = {"pose": pose @ error(), "intrinsics": [COLOUR, COLOUR, *CENTRE]}
    fields |= {"depth": depth, "depth_intrinsics": [DEPTH, DEPTH, *CENTRE]}
    return with_geometry(Frame("robot", data, captured_at=at, priority=Priority.BACKFILL), fields)


@app.command()
def patrols(folder: Path) -> None:
    lines = [*map(json.loads, (folder / "frames.jsonl").read_text().splitlines())]
    truth, pipeline = json.loads((folder / "objects.json").read_text()), None

    def run(home, frames, after=None):
        nonlocal pipeline
        if after:
            shutil.copytree(after, home, dirs_exist_ok=True)
        os.environ.update(WHATSIT_HOME=str(home), WHATSIT_CAPTIONS="false")
        deployment = connect()
        pipeline = pipeline or Models(deployment).pipeline
        accept(deployment, frames)
        work = FrameWorker(deployment, pipeline).work
        while work():
            pass
        stages.catch_up(deployment.database)
        listed = queries.objects(deployment.database, Filters())
        deployment.database.engine.dispose()
        return listed

    def distance(one, known):
        return np.linalg.norm(np.subtract([one[axis] for axis in "xyz"], known["position"]))

    with tempfile.TemporaryDirectory() as root:
        whole, half, second = (Path(root, name) for name in ("whole", "half", "second"))
        listed = run(whole, [frame_of(folder, 0, line) for line in lines])
        print(f"One patrol: {len(listed)} objects:", *sorted(x["label"] for x in listed), sep=" | ")
        for known in truth:
            nearest = min(listed, key=partial(distance, known=known))
            print(
                f"{known['label']}: {nearest['label']}, {100 * distance(nearest, known):.0f} cm off"
            )
        starts = {
            half: len(run(half, [frame_of(folder, 0, x) for x in lines[::2]])),
            whole: len(listed),
        }
        errors = {"exact": lambda: np.eye(4), "off by one error": partial(np.array, pose_error())}
        errors["each off by its own"] = pose_error
        cases = [(f"Poses {how}", x, {"error": errors[how]}) for how in errors for x in starts]
        cases += [(f"No {each['label']}", whole, {"gone": each}) for each in truth]
        cases += [("A hidden mug", whole, {"gone": truth[0], "is_hidden": True})]
        for title, start, change in cases:
            shutil.rmtree(second, ignore_errors=True)
            listed = run(second, [frame_of(folder, 1, x, **change) for x in lines[1::2]], start)
            missing, moved = (
                [x["label"] for x in listed if x[key]] for key in ("missing_since", "moved_at")
            )
            print(
                f"{title}: {starts[start]} objects, then {len(listed)}; {missing=}, {moved=}",
                flush=True,
            )


@app.command()
def scale() -> None:
    """The others stand one to a square metre, round the room that is patrolled."""
    deployment, spent, stored = connect(), [], 0

    def timed(db, maps):
        began, count = time.perf_counter(), step.map_step(db, maps)
        spent.append(time.perf_counter() - began)
        return count

    stages.map_step = timed
    patrol(deployment, 0, TABLE, MUG)
    with deployment.database.read() as db:
        model = db.execute(sa.select(stored_objects).limit(1)).one()._asdict()
    del model["id"]
    squares = [np.array([x + 3.0, y - 158, 0]) for x in range(317) for y in range(317)]
    squares.sort(key=np.linalg.norm)
    for hour, count in enumerate((1000, 100_000), 1):
        for some in batched(squares[stored:count], 2000):
            places = (
                {
                    "x": p[0],
                    "y": p[1],
                    "cell": cell_of(p),
                    "extent": [p.tolist(), (p + 0.2).tolist()],
                }
                for p in some
            )
            with deployment.database.write() as db:
                insert_rows(db, stored_objects, [model | place for place in places])
        with deployment.database.engine.begin() as db:
            db.exec_driver_sql("ANALYZE")
        spent.clear()
        frames, stored = (
            sum(len(patrol(deployment, 10 * hour + n, TABLE, MUG)) for n in range(8)),
            count,
        )
        print(f"Among {count:,} objects: {1000 * sum(spent) / frames:.1f} ms a frame")


if __name__ == "__main__":
    app()
