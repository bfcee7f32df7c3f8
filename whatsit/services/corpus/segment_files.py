"""Segments in the store. Nothing here needs an encoder, or imports torch."""

import uuid

from whatsit.domain.errors import DamagedError
from whatsit.language.entry import Entry
from whatsit.storage.corpus.captions import Caption
from whatsit.storage.corpus.segments import LiveSegment, StoredSegment
from whatsit.storage.store import Store
from whatsit.vision.retrieval.segment import Segment
from whatsit.vision.retrieval.segment_file import SegmentFile, segment_bytes

MIN_COMPRESSED = 32_768  # Captions. A smaller segment is searched exactly.


def put_segment(store: Store, segment: Segment) -> StoredSegment:
    """No two calls give the same file, so deleting an old one can never harm a live one."""
    count = len(segment.entries)
    data = segment_bytes(segment, sketched=count >= MIN_COMPRESSED, mark=uuid.uuid4().hex)
    return StoredSegment(store.put("segments", data), count)


def open_segment(store: Store, segment: LiveSegment) -> SegmentFile:
    file = store.open("segments", segment.file)
    if file is None:
        raise DamagedError(
            f"the corpus's segment {segment.file} is missing from the store, or damaged; "
            "run `whatsit corpus repair`"
        )
    return SegmentFile(file)


def caption_of(entry: Entry) -> Caption:
    """Return what the database keeps of an entry."""
    return Caption(entry.names[0], is_name=True) if entry.role == "name" else Caption(entry.caption)
