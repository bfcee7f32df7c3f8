"""What names to find cost: `python benchmarks/finding.py PHOTOS`.

Sources with no names, with one, with 200 and with every everyday name take turns on one worker, on
a throwaway database. Each frame is timed up to its committed row. So are large frames, with and
without a name.
"""

import io
import time
from collections import defaultdict
from itertools import count
from pathlib import Path
from statistics import median

import typer
from PIL import Image

from whatsit.domain.frames import Frame, Priority
from whatsit.domain.reports import Report
from whatsit.domain.settings import load_settings
from whatsit.evaluation.trial import throwaway
from whatsit.services.sources import configure
from whatsit.system.process import tune_process
from whatsit.tasks.broker import Role
from whatsit.tasks.outcomes import label_frames
from whatsit.tasks.runner import open_runner
from whatsit.vision.things.open_vocabulary.queries import everyday_names

SOURCES = {
    "no names": Report(things=True),
    "1 name": Report(find=["hard hat"]),
    "200 names": Report(find=[*everyday_names()[::5][:200]]),
    "every everyday name": Report(find_everyday=True),
    "1080p, no names": Report(things=True),
    "1080p, 1 name": Report(find=["hard hat"]),
}


def enlarged(photo: Path) -> bytes:
    Image.open(photo).resize((1920, 1080)).save(file := io.BytesIO(), "JPEG", quality=90)
    return file.getvalue()


def main(photos: Path, frames: int = 16, turns: int = 3) -> None:
    tune_process()
    paths, keys, rates = sorted(photos.glob("*.jpg"))[:frames], count(), defaultdict(list)
    with throwaway(load_settings()) as deployment, open_runner(deployment, [Role.FRAMES]) as runner:

        def label(source: str, some: list[Path]) -> float:
            files = map(enlarged if "1080p" in source else Path.read_bytes, some)
            own = [Frame(source, x, str(next(keys)), priority=Priority.BACKFILL) for x in files]
            start = time.perf_counter()
            statuses = {
                row["status"] for _, row in label_frames(deployment, runner, enumerate(own))
            }
            assert statuses == {"done"}, statuses
            return len(own) / (time.perf_counter() - start)

        for source, report in SOURCES.items():
            configure(deployment.database, source, report)
            label(source, paths[-1:])
        for _ in range(turns):
            for source in SOURCES:
                rates[source].append(label(source, paths))
    for source, own in rates.items():
        plain = rates["1080p, no names" if "1080p" in source else "no names"]
        spread = f"{min(own):.2f} to {max(own):.2f}"
        rate, ratio = median(own), median(own) / median(plain)
        print(f"{source}: {rate:.2f} frames a second ({spread}), a ratio of {ratio:.2f}")


if __name__ == "__main__":
    typer.run(main)
