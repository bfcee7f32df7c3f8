"""Labels along videos, with the memory off and on: `python benchmarks/streams.py VIDEO...`."""

from itertools import groupby
from pathlib import Path

import typer

from whatsit.evaluation.metrics import flips
from whatsit.evaluation.trial import load_caching_pipeline, run_trial
from whatsit.settings import load_settings
from whatsit.sources.files import VIDEO_RATE, read_frames


def main(videos: list[Path], fps: float = VIDEO_RATE) -> None:
    settings = load_settings()
    pipeline = load_caching_pipeline(settings, captions=False)
    for video in videos:
        for memory in (False, True):
            outcomes = run_trial(
                settings, pipeline, read_frames(video, "camera", fps), memory=memory
            )
            labels = [outcome["label"] for outcome in outcomes]
            print(f"{video.name}, memory {'on' if memory else 'off'}: {flips(labels)} flips")
            print("   ", ", ".join(f"{label} x{len(list(run))}" for label, run in groupby(labels)))


if __name__ == "__main__":
    typer.run(main)
