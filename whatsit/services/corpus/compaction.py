"""Merging small segments into larger ones, and dropping the captions that were removed."""

import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import timedelta

import sqlalchemy as sa

from whatsit.domain.arrays import Floats
from whatsit.language.entry import Entry
from whatsit.services.corpus.segment_files import (
    MIN_COMPRESSED,
    caption_of,
    open_segment,
    put_segment,
)
from whatsit.storage.corpus import segments
from whatsit.storage.corpus.captions import captions_in_segment
from whatsit.storage.corpus.segments import LiveSegment, read_manifest, standing_captions
from whatsit.storage.deployment import Deployment
from whatsit.vision.retrieval.segment import Segment, reassemble

log = logging.getLogger(__name__)

# The segments of one size tier merge once their sum reaches that size. So a caption is rewritten
# only a few times, and a merge, which is held in memory, stays under twice the largest size.
SIZES = (8, 32, 128, 512, 2048, 8192, MIN_COMPRESSED, 4 * MIN_COMPRESSED)
STRAY_AGE = timedelta(hours=1)  # A younger file may be one that an appender is about to publish.
LOCK = "compaction"  # Held by whoever replaces segments.


def next_merge(db: sa.Connection) -> list[LiveSegment]:
    return choose(read_manifest(db).segments, standing_captions(db))


def choose(live: Sequence[LiveSegment], standing: Mapping[int, int]) -> list[LiveSegment]:
    """Return the segments to make one of: first any that holds removed captions, alone."""
    appended = [segment for segment in live if not segment.is_starter]
    if stale := [segment for segment in appended if segment.captions != standing.get(segment.id)]:
        return stale[:1]
    tiers = defaultdict(list)
    for segment in appended:
        if size := next((size for size in SIZES if segment.captions < size), None):
            tiers[size].append(segment)
            if sum(each.captions for each in tiers[size]) >= size:
                return tiers[size]
    return []


def compact(deployment: Deployment) -> None:
    """Merge until nothing is left to merge. Workers go on searching the old segments meanwhile."""
    database, store = deployment.database, deployment.store
    with database.exclusively(LOCK):
        while True:
            with database.read() as db:
                if not (group := next_merge(db)):
                    files = {segment.file for segment in read_manifest(db).segments}
                    break
            merged = _merge(deployment, group)
            stored = put_segment(store, merged) if merged else None
            with database.write() as db:
                segments.replace(db, group, stored)
            log.info("Compacted segments: %d.", len(group))
            for segment in group:
                store.delete("segments", segment.file)
        store.delete_strays("segments", files, STRAY_AGE)


def _merge(deployment: Deployment, group: Sequence[LiveSegment]) -> Segment | None:
    entries: list[Entry] = []
    vectors: dict[str, Floats] = {}
    for live in group:
        with deployment.database.read() as db:
            standing = set(captions_in_segment(db, live.id))
        if standing:
            segment = open_segment(deployment.store, live).whole()
            entries += [entry for entry in segment.entries if caption_of(entry) in standing]
            vectors |= segment.by_text()
    return reassemble(entries, segment.encoder, vectors) if entries else None
