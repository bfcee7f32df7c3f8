"""How much of an empty scene is skipped: `python benchmarks/skipping.py VIDEO 0-3.7 9.2-12.9`.

The spans are the seconds in which nothing is in view.
"""

from itertools import groupby
from pathlib import Path

import typer

from whatsit.domain.frames import Frame, Skip
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.readers.files import read_frames


def main(video: Path, spans: list[str], fps: float = 5) -> None:
    readings = list(read_frames(video, Frame("camera", b""), Sampling(fps)))
    ends = [tuple(map(float, span.split("-"))) for span in spans]
    empty = [r for r in readings if any(start <= r.offset_s <= end for start, end in ends)]
    print(f"Skipped: {sum(isinstance(r, Skip) for r in empty)} of {len(empty)} empty frames")
    for is_boxed, run in groupby(readings, lambda r: isinstance(r, Frame) and bool(r.box)):
        if is_boxed:
            offsets = [frame.offset_s for frame in run]
            print(f"Boxed: {offsets[0]} to {offsets[-1]} s")


if __name__ == "__main__":
    typer.run(main)
