"""Small videos in any container and codec."""

import io
from fractions import Fraction

import av
import numpy as np

from tests.support.photos import CAT, COFFEE, picture

SIZE = 224, 144
KITTEN, CUP = (picture(each).resize(SIZE) for each in (CAT, COFFEE))
_QUICK = {codec: {"deadline": "realtime", "cpu-used": "8"} for codec in ("libvpx", "libvpx-vp9")}


def distance(image, expected):
    return np.abs(np.asarray(image.resize(expected.size), float) - expected).mean()


def add_clip(container, images, codec="libx264", seconds=None, pix_fmt=None, **options):
    """Return its packets. Frames are a tenth of a second apart, unless `seconds` says."""
    stream = container.add_stream(
        codec, 10, {"bf": "0", "g": "5", **_QUICK.get(codec, {}), **options}
    )
    stream.width, stream.height, stream.bit_rate = *SIZE, 2_000_000
    stream.pix_fmt = pix_fmt or ("yuvj420p" if codec == "mjpeg" else "yuv420p")
    packets = []
    for number, image in enumerate(images):
        frame = image if isinstance(image, av.VideoFrame) else av.VideoFrame.from_image(image)
        frame.pts = round(10 * seconds[number]) if seconds else number
        frame.time_base = Fraction(1, 10)
        packets += stream.encode(frame)
    return packets + stream.encode(None)


def clip(kind, images, tags=None, **options):
    own = {"movflags": "use_metadata_tags"} if kind == "mov" else {}
    with av.open(file := io.BytesIO(), "w", kind, own) as container:
        container.metadata.update(tags or {})
        container.mux(add_clip(container, images, **options))
    return file.getvalue()
