"""Pictures from whatever FFmpeg reads."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from fractions import Fraction
from pathlib import Path
from typing import IO, Any

import av
from av.container import InputContainer
from av.stream import Disposition
from PIL import Image

from whatsit.domain.clocks import read_tagged_time
from whatsit.domain.errors import InputError
from whatsit.domain.limits import MAX_PIXELS
from whatsit.media.decoding import normalise
from whatsit.media.image_file import check_size
from whatsit.media.sidecars import sidecar_time
from whatsit.media.tones import tone_mapped

MAX_STRETCH = 4  # Of a pixel's width against its height. More is a fault in the header.
# The tags that say when it was shot. `creation_time` is set anew by each export.
_SHOT_AT = ("com.apple.quicktime.creationdate", "date_recorded", "datetimeoriginal", "date")

# PyAV 18, the last for Python 3.11, must be told to accept tags that are not UTF-8. Later versions
# always do, and refuse the argument.
_ANY_TAGS: dict[str, Any] = {"metadata_errors": "replace"} if av.__version__[:3] == "18." else {}


@contextmanager
def open_video(source: str | IO[bytes], **arguments: Any) -> Iterator[av.VideoStream]:
    """Give its moving stream. `arguments` are those of `av.open`."""
    with av.open(source, "r", **arguments, **_ANY_TAGS) as container:
        yield _moving_stream(container)


@contextmanager
def open_video_file(path: Path) -> Iterator[av.VideoStream]:
    """A playlist that is named as a video may not send FFmpeg to other files, or to the network."""
    with path.open("rb") as file:
        file.seek(0)  # A pipe fails here, since a video is opened more than once.
        try:
            with open_video(file, options={"protocol_whitelist": "none"}) as stream:
                yield stream
        except (av.FFmpegError, OverflowError) as error:
            cause = getattr(error, "strerror", error)
            raise InputError(f"the video is damaged: {cause}") from error


def _moving_stream(container: InputContainer) -> av.VideoStream:
    """Cover art is a video stream too, and may come first."""
    streams = [x for x in container.streams.video if Disposition.attached_pic not in x.disposition]
    if not streams:
        raise InputError("it holds no video")

    def rank(stream: av.VideoStream) -> tuple[bool, ...]:
        codec = stream.codec_context
        is_still = stream.frames == 1 or 0 < stated_length(stream) * frame_rate(stream) < 1.5
        return bool(codec), not is_still, not (codec and codec.codec.intra_only)

    if not (codec := (best := max(streams, key=rank)).codec_context):
        raise InputError("the video's codec is one that FFmpeg cannot decode")
    check_size(codec.width, codec.height, "video")
    return best


def pictures_of(stream: av.VideoStream) -> Iterator[av.VideoFrame | None]:
    """A packet that does not decode gives None."""
    container: Any = stream.container
    for packet in container.demux(stream):
        try:
            yield from stream.decode(packet)
        except av.FFmpegError:
            yield None


def as_shown(picture: av.VideoFrame, pixel_aspect: Fraction | None = None) -> Image.Image:
    """Return it upright, in sRGB, and with square pixels."""
    first, *others = picture.format.components
    if not others and first.bits > 8:  # From a thermal or a depth camera.
        image = normalise(Image.fromarray(picture.to_ndarray(format="gray16le")), MAX_PIXELS)
    else:
        image = picture.to_image(src_color_range=picture.color_range)
        image = tone_mapped(image, picture.color_primaries, picture.color_trc)
    if pixel_aspect and 1 / MAX_STRETCH <= pixel_aspect <= MAX_STRETCH:
        check_size(*(size := (max(1, round(image.width * pixel_aspect)), image.height)), "video")
        image = image.resize(size)
    return image.rotate(picture.rotation, expand=True)


def frame_rate(stream: av.VideoStream) -> float:
    return float(stream.guessed_rate or 25)


def stated_length(stream: av.VideoStream) -> float:
    """Return the seconds that the header gives this stream, or 0. Matroska has them in a tag."""
    if clock := re.fullmatch(r"(\d+):(\d+):(\d+\.?\d*)", stream.metadata.get("DURATION", "")):
        return 3600 * int(clock[1]) + 60 * int(clock[2]) + float(clock[3])
    return float((stream.duration or 0) * (stream.time_base or 0))


def shot_at(stream: av.VideoStream, path: Path, *, is_utc_local: bool = False) -> datetime | None:
    """Return when it began, by its tags or sidecars. A trap writes its own clock as UTC."""
    own = {**stream.metadata, **stream.container.metadata}
    tags = {name.lower(): read_tagged_time(value) for name, value in own.items()}
    moment = next(filter(None, map(tags.get, _SHOT_AT)), None)
    if not moment and (beside := sidecar_time(path)):
        return beside
    moment = moment or tags.get("creation_time")
    if moment and moment.tzinfo and not moment.utcoffset() and moment is not tags.get(_SHOT_AT[0]):
        is_phones = "com.android.version" in tags
        return (
            moment.replace(tzinfo=None) if is_utc_local and not is_phones else moment.astimezone()
        )
    return moment
