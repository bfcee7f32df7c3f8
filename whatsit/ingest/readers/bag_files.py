"""The pictures and poses in a ROS bag's files. It needs neither its index nor metadata.yaml."""

import re
import shlex
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import zstandard
from mcap.reader import NonSeekingReader
from rosbags import rosbag1

from whatsit.domain.errors import InputError
from whatsit.domain.limits import MAX_IMAGE_BYTES
from whatsit.media.ros_messages import GEOMETRY_KINDS

# The message types that hold pictures.
_PICTURES = re.compile(r".*((?<!Disparity)Image|Video|FFMPEGPacket)|theora.*Packet")
_ZSTD = b"\x28\xb5\x2f\xfd"


class Record(NamedTuple):
    topic: str
    kind: str
    encoding: str  # Such as ros1, cdr or protobuf.
    logged_ns: int
    data: bytes

    def plain_data(self) -> bytes:
        """ROS 2 may have compressed each message."""
        if self.encoding != "cdr" or not self.data.startswith(_ZSTD):
            return self.data
        with zstandard.ZstdDecompressor().stream_reader(self.data) as reader:
            return reader.read(MAX_IMAGE_BYTES)


def _is_wanted(kind: str) -> bool:
    return kind in GEOMETRY_KINDS or bool(_PICTURES.fullmatch(kind))


def records_in(path: Path) -> Iterator[Record]:
    """After the last that can be read, an `InputError` says what is wrong with the rest."""
    try:
        yield from _records(path)
    except Exception as error:  # SQLite's errors and the decompressors' come through as they are.
        cause = getattr(error, "strerror", None) or str(error) or "it ends too soon"
        if path.suffix in (".bag", ".active"):
            repair = shlex.join(["rosbag", "reindex", str(path)])
            cause += f". If its recording was cut off, run `{repair}`"
        raise InputError(f"the bag cannot be read to its end: {cause}") from error


def _records(path: Path) -> Iterator[Record]:
    if path.suffix in (".zstd", ".zst"):
        with tempfile.TemporaryDirectory() as folder:
            plain = Path(folder, path.stem)
            with zstandard.open(path) as packed, plain.open("wb") as to:
                shutil.copyfileobj(packed, to)
            yield from _records(plain)
    else:
        yield from {".mcap": _of_mcap, ".db3": _of_sqlite}.get(path.suffix, _of_ros1)(path)


def _of_mcap(path: Path) -> Iterator[Record]:
    """Read in file order, which needs no index: a robot that lost power wrote none."""
    with path.open("rb") as file:
        for schema, channel, message in NonSeekingReader(file).iter_messages(log_time_order=False):
            kind = schema.name.replace("/msg/", "/").replace("/", "/msg/") if schema else ""
            if _is_wanted(kind):
                encoding = channel.message_encoding
                yield Record(channel.topic, kind, encoding, message.log_time, message.data)


def _of_sqlite(path: Path) -> Iterator[Record]:
    """After a power cut the last messages are in the write-ahead log, which rosbags ignores."""
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?{mode}", uri=True)) as db:
        db.execute("PRAGMA writable_schema = ON")  # Or a file that was cut short gives no rows.
        db.create_function("is_wanted", 1, _is_wanted)
        rows = db.execute("""
            SELECT name, type, serialization_format, timestamp, data
            FROM messages CROSS JOIN topics ON topics.id = topic_id
            WHERE topic_id IN (SELECT id FROM topics WHERE is_wanted(type)) ORDER BY messages.id
        """)
        yield from map(Record._make, rows)


def _of_ros1(path: Path) -> Iterator[Record]:
    with rosbag1.Reader(path) as bag:
        if wanted := [each for each in bag.connections if _is_wanted(each.msgtype)]:
            for connection, logged_ns, data in bag.messages(wanted):
                yield Record(connection.topic, connection.msgtype, "ros1", logged_ns, data)
