"""A video's own time, which runs on where a recorder's timestamps step back, leap or restart."""

from contextlib import suppress
from typing import Any

import av
from av.format import Flags

from whatsit.media.video import frame_rate

MAX_REORDERED = 4  # Frames. A step back of so many is only B-frames in a container without times.
MAX_PAUSE = 10  # Seconds, as in FFmpeg. A longer one in a broadcast container is a leap.


class Timeline:
    def __init__(self, stream: av.VideoStream) -> None:
        self._period, kind = 1 / frame_rate(stream), stream.container.format
        # In an MP4 or an MKV a pause is real, as when a camera records only on motion.
        self.may_leap = Flags.ts_discont in Flags(kind.flags) or kind.name == "flv"
        self._max_pause = max(MAX_PAUSE, 2 * self._period) if self.may_leap else float("inf")
        self._start: float | None = None
        self._latest = -self._period

    def seconds_at(self, timestamp: float | None) -> float:
        """Take each frame's, in order. Raw H.264 has none. Return the time since the first."""
        seconds = self._latest + self._period
        if timestamp is not None:
            if self._start is None or not self._follows(timestamp - self._start):
                self._start = timestamp - seconds
            seconds = timestamp - self._start
        self._latest = max(self._latest, seconds)
        return self._latest

    def _follows(self, seconds: float) -> bool:
        return -MAX_REORDERED * self._period <= seconds - self._latest <= self._max_pause


def length_of(stream: av.VideoStream) -> float:
    """Return its seconds. Where the header cannot be believed, this reads the stream to its end."""
    container: Any = stream.container
    timeline = Timeline(stream)
    if container.duration and not timeline.may_leap:
        return float(container.duration / av.time_base)
    length = 0.0
    with suppress(av.FFmpegError):
        for packet in filter(lambda packet: packet.size, container.demux(stream)):
            time = None if packet.dts is None else float(packet.dts * packet.time_base)
            length = timeline.seconds_at(time) + 1 / frame_rate(stream)
    return length
