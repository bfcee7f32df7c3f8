"""A GPU's frames a second, from JPEG bytes of 640 by 480 to names, captions and things.

    PYTHONPATH=. python benchmarks/gpu.py [--random] [--photos FOLDER]

It runs from a clone with only torch, transformers and scikit-image, and stores nothing. It prints
the bare models' ceilings, each stage, a lone frame's delay, and parity with the CPU. `--random`
downloads nothing: the models have random weights of the usual shapes, and the boxes are made up.
It exits with 1 if the device and the CPU disagree.
"""

import argparse
import io
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import numpy as np
import skimage.data
import torch
from device_path import Checkpoints, Models, Named, files_of
from PIL import Image

from whatsit.scene.boxes import overlaps
from whatsit.system.process import tune_process
from whatsit.vision.calibration import MAX_CROPS
from whatsit.vision.device import usual_batch_size
from whatsit.vision.encoders.loaders import Loader, ProcessLoader, ThreadLoader
from whatsit.vision.encoders.superpixels import encode_regions

MIN_COSINE, MIN_OVERLAP = 0.99, 0.8
PARITY_FRAMES = 8


def read_jpegs(folder: Path | None) -> Iterator[bytes]:
    samples = ("astronaut.png", "chelsea.png", "coffee.png", "rocket.jpg")
    bundled = [Path(skimage.data.data_dir, name) for name in samples]
    for path in sorted(folder.glob("*.jpg")) if folder else bundled:
        Image.open(path).convert("RGB").resize((640, 480)).save(file := io.BytesIO(), "JPEG")
        yield file.getvalue()


def seconds(work: Callable[[], object], tries: int) -> float:
    """Return the median, after one try to warm up."""
    times = []
    for _ in range(1 + tries):
        start = time.perf_counter()
        work()
        if torch.cuda.is_initialized():
            torch.accelerator.synchronize()
        times.append(time.perf_counter() - start)
    return median(times[1:])


@torch.inference_mode()
def bare_models(models: Models, count: int, *, things: bool) -> None:
    """Run the networks that a frame needs on pixels that are on the device already."""
    noise = partial(torch.rand, device=models.encoder.device)
    models.encoder.encode(noise(count, models.encoder.side, models.encoder.side, 3))
    if things:
        side = models.encoder.calibration.crop_side or models.encoder.side
        models.encoder.encode(noise(MAX_CROPS * count, side, side, 3))
        pixels = noise(count, 480, 640, 3).permute(0, 3, 1, 2)
        next(models.detector.network([pixels]))


def stages(
    models: Models, loader: Loader, jpegs: list[bytes], *, things: bool
) -> dict[str, Callable]:
    encoder, pipeline, corpus, rows = (
        models.encoder,
        models.pipeline,
        models.corpus,
        range(len(jpegs)),
    )
    pictures = loader.load(files_of(jpegs)).pictures
    pixels = encoder.views(pictures, torch.arange(len(jpegs)).numpy())
    passed, (features, found, _) = encoder.encode(pixels), models.encode(pictures, things=things)
    work = {
        "Decoding, and the copy to the device": lambda: loader.load(files_of(jpegs)),
        "Resizing": lambda: encoder.views(pictures, torch.arange(len(jpegs)).numpy()),
        "Encoder": lambda: encoder.encode(pixels),
        "Superpixels and pooling": lambda: encode_regions(encoder, pixels, passed),
        "Retrieval and names": lambda: pipeline.name(features.vectors, corpus),
        "The same, with captions": lambda: pipeline.describe(features, corpus),
    }
    if things:
        work |= {
            "Detector": lambda: models.detector.detect(pictures, rows),
            "All of encoding, with boxes and crops": lambda: models.encode(pictures, things=True),
            "Naming things": lambda: pipeline.thing_namer.pick(found.boxes, corpus),
        }
    return work


def measure(
    models: Models, loader: Loader, batch: list[bytes], tries: int, *, things: bool
) -> None:
    print(f"\n{'With' if things else 'Without'} things, in batches of {len(batch)}")
    for stage, work in stages(models, loader, batch, things=things).items():
        print(f"  {stage:40} {1000 * seconds(work, tries) / len(batch):8.3f} ms a frame")
    ceiling = len(batch) / seconds(partial(bare_models, models, len(batch), things=things), tries)
    run = partial(models.run, loader, things=things)
    lone = seconds(lambda: [*run([batch[:1]])], tries)
    [*run([batch])]
    counts, start = Counter(), time.perf_counter()
    for frames, found in run([batch] * 4 * tries):
        counts.update(frames=len(frames), things=len(found))
        counts.update(captioned=sum(caption is not None for caption in frames.captions))
    rate = counts["frames"] / (time.perf_counter() - start)
    print(f"  The bare models: {ceiling:.1f} frames/s")
    print(f"  End to end: {rate:.1f} frames/s, which is {rate / ceiling:.0%} of that")
    print("  {captioned} of {frames} frames were captioned, with {things} things".format(**counts))
    print(f"  A lone frame: {1000 * lone:.0f} ms")


def same_things(ours: Named, exact: Named) -> tuple[int, int]:
    """Return how many of the CPU's things the device found too, and how many there are."""
    same = total = 0
    for image in range(len(exact.frames)):
        found, wanted = (x.things.in_image(image) for x in (ours, exact))
        for thing in wanted:
            boxes = np.reshape([each.box for each in found if each.label == thing.label], (-1, 4))
            same += bool((overlaps(np.array([thing.box]), boxes) > MIN_OVERLAP).any())
        total += len(wanted)
    return same, total


def agrees(ours: Named, exact: Named, min_same: float) -> bool:
    cosine = float((ours.frames.vectors * exact.frames.vectors).sum(axis=-1).min())
    regions = [each.frames.regions.cpu() for each in (ours, exact)]
    # Superpixels are ordered by size, so two may swap places.
    fits = (regions[1] @ regions[0].mT).amax(dim=-1)[regions[1].any(dim=-1)]
    labels = sum(
        a.label == b.label for a, b in zip(ours.frames.scores, exact.frames.scores, strict=True)
    )
    captions = sum(a == b for a, b in zip(ours.frames.captions, exact.frames.captions, strict=True))
    count, (same, wanted) = len(exact.frames), same_things(ours, exact)
    print(
        f"  The least cosine of a frame is {cosine:.4f}, and a region's mean is {fits.mean():.4f}"
    )
    print(f"  Of {count} frames, {labels} have the same label, and {captions} the same caption")
    print(f"  Of {wanted} things, {same} are found with the same label and box")
    shares = labels / count, captions / count, same / wanted if wanted else 1
    return min(cosine, fits.mean()) >= MIN_COSINE and min(shares) >= min_same


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda")
    parser.add_argument("--precision", default="auto", choices=("auto", "fp32"))
    parser.add_argument("--random", action="store_true")
    parser.add_argument("--layers", type=int, default=12, help="of the random models")
    parser.add_argument("--photos", type=Path, help="by default, four of scikit-image's")
    parser.add_argument("--batch", type=int, help="by default, a worker's")
    parser.add_argument("--tries", type=int, default=5, help="with 0, only parity is checked")
    options = parser.parse_args()
    tune_process()
    jpegs = [*read_jpegs(options.photos)]
    with tempfile.TemporaryDirectory() as folder:
        weights = (
            Checkpoints.random(Path(folder), options.layers) if options.random else Checkpoints()
        )
        models, on_cpu = (
            Models(weights, options.device, options.precision),
            Models(weights, "cpu", "fp32"),
        )
        # Half precision may tip a close call, and with random weights every call is close.
        checks = [(models, 0.75 if options.precision == "fp32" else 0 if options.random else 0.4)]
        if options.precision != "fp32":
            checks.append((Models(weights, options.device, "fp32"), 0.75))
    device, few = models.encoder.device, [jpegs[:PARITY_FRAMES]]
    sizes = {on: options.batch or usual_batch_size(device, things=on) for on in (False, True)}
    with closing(ProcessLoader(device, max(PARITY_FRAMES, *sizes.values()))) as loader:
        (exact,), is_sound = on_cpu.run(ThreadLoader(torch.device("cpu")), few, things=True), True
        for each, min_same in checks:
            print(f"{each.encoder.runs_on}, against the CPU's own path in float32")
            is_sound &= agrees(*each.run(loader, few, things=True), exact, min_same)
        for things, size in sizes.items() if options.tries else ():
            measure(models, loader, [*islice(cycle(jpegs), size)], options.tries, things=things)
    sys.exit(not is_sound)


if __name__ == "__main__":
    main()
