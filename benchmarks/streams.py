"""Labels along videos, with the memory off and on: `python benchmarks/streams.py VIDEO...`."""

from itertools import groupby, pairwise
from pathlib import Path

import typer

from whatsit.domain.frames import Frame
from whatsit.domain.settings import load_settings
from whatsit.evaluation.trial import load_caching_pipeline, run_trial
from whatsit.ingest.gating.sampling import VIDEO_RATE, Sampling
from whatsit.ingest.readers.files import read_frames


def main(videos: list[Path], fps: float = VIDEO_RATE) -> None:
    settings = load_settings()
    pipeline = load_caching_pipeline(settings, captions=False)
    for video in videos:
        for memory in (False, True):
            frames = read_frames(video, Frame("camera", b""), Sampling(fps, heartbeat_s=0))
            outcomes = run_trial(settings, pipeline, frames, memory=memory)
            labels = [outcome["label"] for outcome in outcomes]
            flips = sum(before != after for before, after in pairwise(labels))
            print(f"{video.name}, memory {'on' if memory else 'off'}: {flips} flips")
            print("   ", ", ".join(f"{label} x{len(list(run))}" for label, run in groupby(labels)))


if __name__ == "__main__":
    typer.run(main)
