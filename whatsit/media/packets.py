"""Video that comes a packet to a message, as robots record it."""

import re
from collections.abc import Iterator
from typing import Any, Generic, TypeVar

import av

from whatsit.domain.limits import MAX_PIXELS

Tag = TypeVar("Tag")
MAX_DELAY = 64  # Packets that a decoder may take before it gives the first one's picture.
_DECODERS = {
    r"[hx]\.?264|avc": "h264",
    r"[hx]\.?265|hevc": "hevc",
    "vp8": "vp8",
    "vp9": "vp9",
    "av1": "libdav1d",
}


def decoder_for(given: str) -> str | None:
    """Take a message's format, such as "h264" or "bgr8; hevc_nvenc". An image's gives None."""
    return next(
        (name for known, name in _DECODERS.items() if re.search(known, given.lower())), None
    )


class PacketDecoder(Generic[Tag]):
    """Give it every packet in order. Each picture comes back with its own packet's tag."""

    def __init__(self, name: str) -> None:
        self._codec = av.CodecContext.create(name, "r")
        self._codec.options = {"max_pixels": str(MAX_PIXELS)}
        self._tags: dict[int, Tag] = {}
        self.packets = self.pictures = self.damaged = 0

    def decode(self, data: bytes, tag: Tag) -> Iterator[tuple[Tag, av.VideoFrame]]:
        if data:  # An empty packet would end the stream.
            packet, self.packets = av.Packet(data), self.packets + 1
            packet.pts, self._tags[self.packets] = self.packets, tag
            self._tags.pop(self.packets - MAX_DELAY, None)
            yield from self._pictures(packet)

    def flush(self) -> Iterator[tuple[Tag, av.VideoFrame]]:
        return self._pictures(None)

    def _pictures(self, packet: Any) -> Iterator[tuple[Tag, av.VideoFrame]]:
        try:
            pictures = self._codec.decode(packet)  # type: ignore[attr-defined]
        except av.FFmpegError:
            self.damaged += self.pictures > 0  # Packets before the first key frame are no loss.
            return
        for picture in pictures:
            self.pictures += 1
            if picture.pts in self._tags:
                yield self._tags[picture.pts], picture
