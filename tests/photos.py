"""scikit-image's sample photographs, and ways to save them."""

import io
from importlib.resources import files
from pathlib import Path

from PIL import Image

SAMPLES = Path(str(files("skimage") / "data"))
ASTRONAUT = SAMPLES / "astronaut.png"
CAT = SAMPLES / "chelsea.png"
COFFEE = SAMPLES / "coffee.png"
MOTORCYCLE = SAMPLES / "motorcycle_left.png"
ROCKET = SAMPLES / "rocket.jpg"


def picture(path):
    with Image.open(path) as image:
        return image.convert("RGB")


def saved(image, format="PNG", **options):
    buffer = io.BytesIO()
    image.save(buffer, format, **options)
    return buffer.getvalue()


def inset(scene, thing, box):
    left, top, right, bottom = (
        round(edge * side) for edge, side in zip(box, scene.size * 2, strict=True)
    )
    scene = scene.copy()
    scene.paste(thing.resize((right - left, bottom - top)), (left, top))
    return scene
