"""scikit-image's sample photographs, and ways to save them."""

import io
from importlib.resources import files
from pathlib import Path

import av
from PIL import ExifTags, Image

from whatsit.domain.frames import Box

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


def dated(image, time, offset=None):
    """A JPEG whose EXIF says when it was taken."""
    exif = Image.Exif()
    tags = exif.get_ifd(ExifTags.IFD.Exif)
    tags[ExifTags.Base.DateTimeOriginal] = time
    if offset:
        tags[ExifTags.Base.OffsetTimeOriginal] = offset
    return saved(image, "JPEG", exif=exif, quality=90)


def write_video(path, images, rate=4, rotation=0, created=None):
    with av.open(path, "w") as container:
        container.metadata.update({"creation_time": created} if created else {})
        stream = container.add_stream("mpeg4", rate, width=images[0].width, height=images[0].height)
        stream.codec_context.bit_rate = 4_000_000
        stream.set_display_rotation(rotation)
        for image in images:
            container.mux(stream.encode(av.VideoFrame.from_image(image)))
        container.mux(stream.encode())
    return path


GROUND = picture(SAMPLES / "gravel.png").resize((320, 240)).point(lambda value: 70 + value // 6)
PLACE = Box(0.5, 0.25, 0.9, 0.75)
VISITED = inset(GROUND, picture(MOTORCYCLE), PLACE)
