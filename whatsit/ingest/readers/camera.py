"""One connection to a camera."""

import multiprocessing
import re
import signal
import time
from collections.abc import Generator
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import NamedTuple

import av
from PIL import Image

from whatsit.domain.errors import InputError
from whatsit.ingest.gating.sampling import Sampler
from whatsit.media.video import open_video, pictures_of, upright

TIMEOUT = 10  # Seconds of silence that end a connection.
MAX_DAMAGED_IN_A_ROW = 250  # Packets. So many end it too, since the codec may have changed.
WEBCAM_FORMAT = "v4l2"


class Arrival(NamedTuple):
    """A picture or a damaged packet. Only a picture that was sampled has an `image`."""

    is_damaged: bool
    image: Image.Image | None = None


def is_webcam(place: str) -> bool:
    return bool(re.match(r"/dev/(video|v4l/)", place))


def arrivals_from(place: str, sampler: Sampler) -> Generator[Arrival]:
    """Raise `InputError` if the camera fails or falls silent."""
    return _from_webcam(place, sampler) if is_webcam(place) else _arrivals(place, None, sampler)


def _arrivals(place: str, kind: str | None, sampler: Sampler) -> Generator[Arrival]:
    # Over UDP, a lost packet smears the picture until the next key frame.
    options, damaged = {"rtsp_transport": "tcp", "analyzeduration": "1000000"}, 0
    try:
        with open_video(place, format=kind, options=options, timeout=TIMEOUT) as container:
            for picture in pictures_of(container):
                damaged = 0 if picture else damaged + 1
                if damaged > MAX_DAMAGED_IN_A_ROW:
                    raise InputError("the camera's pictures do not decode")
                if picture and sampler.takes(time.monotonic()):
                    yield Arrival(is_damaged=False, image=upright(picture))
                else:
                    yield Arrival(is_damaged=not picture)
    except av.ExitError:
        raise _silence() from None
    except av.FFmpegError as fault:  # Its message as a whole quotes the URL, password and all.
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
            for arrival in _arrivals(place, kind, sampler):
                pipe.send(arrival)
        except InputError as error:
            pipe.send(error)


def _silence() -> InputError:
    return InputError(f"the camera was silent for {TIMEOUT} s")
