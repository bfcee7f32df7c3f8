"""The exports' peak memory and time on a synthetic season: `python benchmarks/traps/exports.py`.

The pictures have rows and no images. Each size runs on a database of its own.
"""

import os
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import typer

from whatsit.domain.deployments import TrapDeployment
from whatsit.domain.settings import load_settings
from whatsit.evaluation.trial import throwaway
from whatsit.services.traps.deployments import add_deployments
from whatsit.services.traps.labels import trap_concepts
from whatsit.storage import tables
from whatsit.storage.database import Database
from whatsit.storage.frames.sources import lock_source
from whatsit.storage.traps.tables import card_frames
from whatsit.system.progress import batched

START = datetime(2025, 1, 1, tzinfo=UTC)
LABELS = ["empty", "red fox", "roe deer", "empty", "badger", "person", "empty"]
BURST = 5
BOX = {"box_left": 0.1, "box_top": 0.1, "box_right": 0.5, "box_bottom": 0.5}
FRAME = {"utc_offset_s": 0, "time_origin": "exif", "time_suspect": False, "metadata": {}}
FRAME |= {"pace": "backfill", "turn": 0, "state": "done", "image": "0" * 64}
RESULT = {"embedding": b"", "embedded_by": "", "encoder": "", "needs_image": True}
RESULT |= {"confidence": 0.8, "corpus_version": 1, "finished_at": START}


def fill(database: Database, pictures: int) -> None:
    """They are all of one source, which is the worst case."""
    with database.write() as db:
        lock_source(db, "north")
        known = trap_concepts(db, set(LABELS))
    for ids in batched(range(1, pictures + 1), 5000):
        frames, results, things, cards = [], [], [], []
        for i in ids:
            at, label = START + timedelta(seconds=i + 400 * (i // BURST)), LABELS[i // BURST % 7]
            own, concept = {"source": "north", "captured_at": at, "seen_at": at}, known[label].id
            named = {"id": i, "key": str(i), "path": f"/cards/north/{i}.jpg", "received_at": at}
            frames.append(FRAME | own | named | {"local_date": at.date()})
            results.append(RESULT | {"frame_id": i, "concept_id": concept})
            cards.append({"frame_id": i, "source": "north", "root": "/cards", "animals": 1})
            if label != "empty":
                thing = {"frame_id": i, "concept_id": concept, "named_id": concept}
                things.append(BOX | own | thing | {"confidence": 0.8, "raw_label": label})
        with database.write() as db:
            db.execute(tables.frames.insert(), frames)
            db.execute(tables.results.insert(), results)
            db.execute(tables.stored_things.insert(), things)
            db.execute(card_frames.insert(), cards)
    place = {"latitude": 60, "longitude": 10, "start": START, "end": at}
    add_deployments(database, [TrapDeployment(name="a", site="north", **place)], replace=True)


def measure(home: Path, *arguments: object) -> str:
    """`time` starts the command, since a child of this process would begin with its memory."""
    command = ["time", "-f", "%M", sys.executable, "-m", "whatsit", *map(str, arguments)]
    began, settings = time.monotonic(), os.environ | {"WHATSIT_HOME": str(home)}
    ended = subprocess.run(command, env=settings, capture_output=True, text=True)
    megabytes = int(ended.stderr.split()[-1]) >> 10
    return f"{time.monotonic() - began:.0f} s, {megabytes} MB: {ended.stdout.strip()}"


def main(sizes: list[int] | None = None) -> None:
    for size in sizes or [50_000, 500_000]:
        with throwaway(load_settings()) as deployment, tempfile.TemporaryDirectory() as out:
            fill(deployment.database, size)
            home = deployment.settings.home
            print(size, measure(home, "export", "megadetector", Path(out, "md.json")))
            print(size, measure(home, "export", "camtrap-dp", out, "--no-pictures"))
            print(size, measure(home, "sql", "--json", "SELECT count(*) FROM trap_events"))


if __name__ == "__main__":
    typer.run(main)
