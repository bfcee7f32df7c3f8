"""Pictures from whatever FFmpeg reads."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import IO, Any

import av
from av.container import InputContainer
from PIL import Image

from whatsit.domain.clocks import read_time
from whatsit.domain.errors import InputError
from whatsit.domain.limits import MAX_PIXELS

# PyAV 18, the last for Python 3.11, must be told to accept tags that are not UTF-8. Later versions
# always do, and refuse the argument.
_ANY_TAGS: dict[str, Any] = {"metadata_errors": "replace"} if av.__version__[:3] == "18." else {}


def open_video(source: str | IO[bytes], **arguments: Any) -> InputContainer:
    """`arguments` are those of `av.open`."""
    container: InputContainer = av.open(source, "r", **arguments, **_ANY_TAGS)
    return container


def pictures_of(container: InputContainer) -> Iterator[av.VideoFrame | None]:
    """Decode the first video stream. A packet that does not decode gives None."""
    for stream in container.streams.video[:1]:
        if not (codec := stream.codec_context):
            raise InputError("the video's codec is one that FFmpeg cannot decode")
        if codec.width * codec.height > MAX_PIXELS:
            raise InputError(f"the video has more than the limit of {MAX_PIXELS:,} pixels")
        for packet in container.demux(stream):
            try:
                yield from stream.decode(packet)
            except av.FFmpegError:
                yield None


def upright(picture: av.VideoFrame) -> Image.Image:
    image: Image.Image = picture.to_image()
    return image.rotate(picture.rotation, expand=True)


def frame_rate(container: InputContainer) -> float:
    return next((float(s.guessed_rate or 25) for s in container.streams.video), 25)


def start_of(container: InputContainer) -> datetime | None:
    """Return when its header says that it was recorded."""
    with suppress(InputError):
        return read_time(container.metadata.get("creation_time"))
    return None
