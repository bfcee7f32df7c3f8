"""One connection to a camera."""

import multiprocessing
import signal
import time
from collections.abc import Generator
from contextlib import closing, suppress
from multiprocessing.connection import Connection
from typing import NamedTuple

import av
from PIL import Image

from whatsit.domain.errors import InputError
from whatsit.ingest.gating.sampling import Sampler
from whatsit.ingest.readers.http_camera import ForFfmpegError, check_certificate, http_images
from whatsit.media.decoding import decode_whole
from whatsit.media.formats import is_webcam
from whatsit.media.timeline import Timeline
from whatsit.media.video import as_shown, open_video, pictures_of

TIMEOUT = 10  # Seconds of silence that end a connection.
WEBCAM_FORMAT = "v4l2"
_OPTIONS = {
    "rtsp_transport": "tcp",  # Over UDP, a lost packet smears the picture until the next key frame.
    "analyzeduration": "1000000",
    "live_start_index": "-1",  # HLS starts with its newest segment.
}


class Arrival(NamedTuple):
    """A picture or a damaged packet. Only a picture that was sampled has an `image`."""

    is_damaged: bool
    image: Image.Image | None = None
    at: float = 0  # By `time.monotonic`.


def arrivals_from(place: str, sampler: Sampler, *, is_insecure: bool = False) -> Generator[Arrival]:
    """Raise `InputError` if the camera fails or falls silent."""
    if is_webcam(place):
        return _from_webcam(place, sampler)
    if place.startswith(("http://", "https://")):
        return _from_http(place, sampler, is_insecure)
    return _from_ffmpeg(place, None, sampler, is_insecure)


def _from_http(place: str, sampler: Sampler, is_insecure: bool) -> Generator[Arrival]:
    is_up = False  # Until a picture decodes, even those that are not sampled are tried.
    try:
        with closing(http_images(place, TIMEOUT, is_insecure=is_insecure)) as images:
            for data in images:
                is_sampled, image = sampler.takes(now := time.monotonic()), None
                try:
                    image, is_up = decode_whole(data) if is_sampled or not is_up else None, True
                except InputError:
                    is_up = False
                yield Arrival(not is_up, image if is_sampled else None, now)
    except ForFfmpegError:
        yield from _from_ffmpeg(place, None, sampler, is_insecure)
    except TimeoutError:
        raise _silence() from None


def _from_ffmpeg(
    place: str, kind: str | None, sampler: Sampler, is_insecure: bool = False
) -> Generator[Arrival]:
    options = _OPTIONS | {"tls_verify": str(int(not is_insecure))}
    try:
        with open_video(place, format=kind, options=options, timeout=TIMEOUT) as stream:
            timeline, began = Timeline(stream), time.monotonic()
            is_segmented = stream.container.format.name in ("hls", "dash")
            for picture in pictures_of(stream):
                at = time.monotonic()
                if picture and is_segmented:  # Seconds of it come at once. Play them in time.
                    at = began + timeline.seconds_at(picture.time)
                    time.sleep(min(max(0, at - time.monotonic()), TIMEOUT))
                if picture and sampler.takes(at):
                    yield Arrival(False, as_shown(picture, stream.sample_aspect_ratio), at)
                else:
                    yield Arrival(is_damaged=not picture)
    except av.ExitError:
        raise _silence() from None
    except av.HTTPUnauthorizedError:
        raise InputError(
            "the camera answered 401; check the user and password, and that it offers Basic or "
            "MD5 Digest, since FFmpeg lacks SHA-256"
        ) from None
    except av.FFmpegError as fault:  # Its message as a whole quotes the URL, password and all.
        check_certificate(place, TIMEOUT, is_insecure=is_insecure)
        raise InputError(f"cannot read the camera: {fault.strerror}") from None


def _from_webcam(place: str, sampler: Sampler) -> Generator[Arrival]:
    """A process reads it, because a thread could not be got out of a stall.

    FFmpeg waits for a webcam inside the kernel, where its timeout does not apply, and closing the
    container from another thread would free memory that is in use.
    """
    context = multiprocessing.get_context("spawn")
    pipe, other_end = context.Pipe(duplex=False)
    arguments = (place, WEBCAM_FORMAT, sampler, other_end)
    reader = context.Process(target=_relay, args=arguments, name="webcam", daemon=True)
    with other_end:
        reader.start()
    try:
        pipe.recv()  # The time that the process takes to start is not the camera's silence.
        while pipe.poll(TIMEOUT):
            if isinstance(arrival := pipe.recv(), InputError):
                raise arrival
            yield arrival
        raise _silence()
    except (EOFError, OSError):
        raise InputError("the webcam's pictures ended") from None
    finally:
        reader.kill()
        reader.join(TIMEOUT)  # A wedged driver can hold even a killed process.
        pipe.close()


def _relay(place: str, kind: str, sampler: Sampler, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends this.
    with suppress(BrokenPipeError):
        pipe.send(None)
        try:
            for arrival in _from_ffmpeg(place, kind, sampler):
                pipe.send(arrival)
        except InputError as error:
            pipe.send(error)


def _silence() -> InputError:
    return InputError(f"the camera was silent for {TIMEOUT} s")
