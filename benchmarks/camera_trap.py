"""Errors on simulated camera-trap cards: `python benchmarks/camera_trap.py SCENES ANIMALS`.

Each photograph in SCENES is one camera's view. Its bursts of three are by day or by infrared, under
changing light, with patches of sun, wind, shake, noise and a banner. In a third of them, an oval
cut from one of ANIMALS crosses the view.
"""

import tempfile
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import fmean

import numpy as np
import typer
from PIL import ExifTags, Image, ImageDraw, ImageFilter
from scipy import ndimage

from whatsit.domain.frames import Box, Frame
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.readers.card import card_frames
from whatsit.ingest.readers.files import find_files
from whatsit.media.decoding import decode

WIDTH, HEIGHT, BURSTS = 400, 300, 40
BANNER = Box(0, 0.93, 1, 1)
ANIMAL_WIDTHS = (0.08, 0.15, 0.3)  # Of the picture.
Chance = np.random.Generator


def blotches(chance: Chance, across: int) -> np.ndarray:
    coarse = Image.fromarray(chance.standard_normal((across * 3 // 4, across), np.float32))
    return np.asarray(coarse.resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC))


def with_animal(scene: Image.Image, animal: Image.Image, x: float, y: float) -> Image.Image:
    oval, scene = Image.new("L", animal.size), scene.copy()
    ImageDraw.Draw(oval).ellipse((0, 0, *animal.size), 255)
    corner = round(x * (WIDTH - animal.width)), round(y * (0.9 * HEIGHT - animal.height))
    scene.paste(animal, corner, oval.filter(ImageFilter.GaussianBlur(1)))
    return scene


def lighting(chance: Chance, weather: str) -> np.ndarray:
    if weather == "night":  # The flash reaches the near ground only.
        return np.linspace(0.2, 0.8, HEIGHT)[:, None] * chance.uniform(0.8, 1.2)
    light = chance.uniform(0.6, 1.2) * np.exp(0.15 * blotches(chance, 4))
    sun = 0.4 * np.clip(4 * (blotches(chance, 16) - 0.7), 0, 1) if weather == "sun" else 0
    return light * (1 + sun)


def photograph(scene: Image.Image, light: np.ndarray, chance: Chance, night: bool) -> Image.Image:
    pixels = np.asarray(scene.convert("L" if night else "RGB"), np.float32).reshape(
        HEIGHT, WIDTH, -1
    )
    wind = np.array([1.5 * blotches(chance, 12) + chance.normal(0, 0.5) for _ in "yx"])
    places = np.mgrid[:HEIGHT, :WIDTH] + wind
    planes = [
        ndimage.map_coordinates(p, places, order=1, mode="nearest")
        for p in pixels.transpose(2, 0, 1)
    ]
    lit = np.dstack(planes) * light[..., None] + chance.normal(0, 6 if night else 2, pixels.shape)
    lit[round(BANNER.top * HEIGHT) :] = 255 * (blotches(chance, 80)[:21, :, None] > 0)
    return Image.fromarray(lit.clip(0, 255).astype(np.uint8).squeeze()).convert("RGB")


def write_card(folder: Path, scene: Path, animals: list[Path], chance: Chance) -> list[tuple]:
    """Return each burst's weather, and the width of its animal or 0."""
    view, truths = decode(scene.read_bytes()).resize((WIDTH, HEIGHT)), []
    for burst in range(BURSTS):
        weather = chance.choice(["cloud", "sun", "night"], p=[0.3, 0.3, 0.4])
        width = chance.choice(ANIMAL_WIDTHS) if chance.random() < 1 / 3 else 0
        animal, light = decode(chance.choice(animals).read_bytes()), lighting(chance, weather)
        size = round(width * WIDTH), round(width * HEIGHT)
        xs, y = np.linspace(*chance.random(2), 3), chance.uniform(0.4, 1)
        for second, x in enumerate(xs):
            shown = with_animal(view, animal.resize(size), x, y) if width else view
            time = datetime(2026, 3, 1, tzinfo=UTC) + timedelta(hours=burst, seconds=second)
            exif = Image.Exif()
            exif[ExifTags.Base.DateTime] = f"{time:%Y:%m:%d %H:%M:%S}"
            image = photograph(shown, light, chance, weather == "night")
            image.save(folder / f"{burst:02}-{second}.jpg", exif=exif)
        truths.append((str(weather), float(width)))
    return truths


def main(scenes: Path, animals: Path, seed: int = 0) -> None:
    chance, wrong = np.random.default_rng(seed), defaultdict(list)
    for scene in find_files([scenes]):
        with tempfile.TemporaryDirectory() as folder:
            truths = write_card(Path(folder), scene, list(find_files([animals])), chance)
            sampling = Sampling(masks=(BANNER,))
            frames = card_frames(Path(folder), Frame("", b""), sampling, background=True)
            empty = np.reshape([frame.is_empty for frame in frames], (-1, 3)).all(axis=1)
        for truth, is_empty in zip(truths, empty, strict=True):
            wrong[truth].append(is_empty == bool(truth[1]))
    for (weather, width), bursts in sorted(wrong.items()):
        what = f"missed at a width of {width:.0%}" if width else "false alarms"
        print(f"{weather}, {what}: {sum(bursts)} of {len(bursts)} bursts ({fmean(bursts):.0%})")


if __name__ == "__main__":
    typer.run(main)
