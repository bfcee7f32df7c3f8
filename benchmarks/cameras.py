"""How many such cameras this machine could follow: `python benchmarks/cameras.py VIDEO...`.

Each video is decoded, sampled, gated, named, captioned and followed as fast as it will go, on a
throwaway database. The answer is its length over the time that this takes.
"""

import time
from itertools import islice
from pathlib import Path

import typer

from whatsit.domain.frames import Frame, Priority
from whatsit.domain.settings import load_settings
from whatsit.evaluation.trial import throwaway
from whatsit.ingest.gating.sampling import VIDEO_RATE, Sampling
from whatsit.ingest.readers.files import read_frames
from whatsit.system.process import tune_process
from whatsit.tasks.broker import Role
from whatsit.tasks.outcomes import label_frames
from whatsit.tasks.runner import open_runner


def main(videos: list[Path], fps: float = VIDEO_RATE) -> None:
    tune_process()
    with throwaway(load_settings()) as deployment, open_runner(deployment, [Role.FRAMES]) as runner:

        def label(video: Path, source: str, count: int | None = None) -> list[str]:
            frames = read_frames(
                video, Frame(source, b"", priority=Priority.BACKFILL), Sampling(fps)
            )
            rows = label_frames(deployment, runner, enumerate(islice(frames, count)))
            return [outcome["status"] for _, outcome in rows]

        label(videos[0], "warming up", 1)
        for video in videos:
            start, statuses = time.perf_counter(), label(video, video.name)
            cameras = len(statuses) / fps / (time.perf_counter() - start)
            named = f"{statuses.count('done')} of {len(statuses)} frames were named"
            print(f"{video.name}: {cameras:.1f} cameras; {named}", flush=True)


if __name__ == "__main__":
    typer.run(main)
