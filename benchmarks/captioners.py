"""A frame's time with each set of weights: `python benchmarks/captioners.py PHOTOS WEIGHTS...`."""

import time
from itertools import islice
from pathlib import Path

import typer

from whatsit.domain.settings import load_settings
from whatsit.ingest.readers.listing import find_files
from whatsit.media.decoding import decode
from whatsit.vision.pipeline import load_pipeline
from whatsit.vision.retrieval.starter import starter_corpus

FRAMES = 8


def main(photos: Path, weights: list[Path]) -> None:
    images = [decode(path.read_bytes()) for path in islice(find_files([photos]), FRAMES)]
    times = []
    for path in weights:
        pipeline = load_pipeline(settings := load_settings(captioner=path))
        corpus = starter_corpus(pipeline.encoder, settings.cache)
        for batch in (images[:1], images):  # The first only warms up.
            start = time.perf_counter()
            pipeline.predict(batch, corpus)
        times.append(time.perf_counter() - start)
        print(f"{path.name}: {times[-1] / times[0]:.2f} times the first")


if __name__ == "__main__":
    typer.run(main)
