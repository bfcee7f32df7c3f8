"""Building the search index. It needs no model, and all of it can be built again.

A block is a sketch of the vectors of a run of frames. Its rows that repeat no other come first.
"""

from collections.abc import Sequence
from datetime import timedelta
from itertools import pairwise
from threading import Event

import numpy as np
import safetensors.numpy
import sqlalchemy as sa

from whatsit.domain.arrays import Floats
from whatsit.domain.filters import Filters
from whatsit.services.corpus.segment_files import open_segment
from whatsit.storage.corpus.segments import current_encoder, read_manifest
from whatsit.storage.database import now
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames import embeddings, search_index
from whatsit.storage.frames.embeddings import KEY, Keys
from whatsit.storage.frames.search_index import StoredBlock
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.operations.jobs import Job, claim_job
from whatsit.storage.store import Store
from whatsit.system.steps import paced
from whatsit.vision.retrieval.repeats import are_repeats
from whatsit.vision.retrieval.sketch import Sketch, sketch_of

MIN_BLOCK, MAX_BLOCK = 4096, 65_536  # Vectors. Fewer than the first are quick to read whole.
SHAPE = 80, 2  # A sketch's parts, at half a byte each, and the axes in each part.
QUERIES = 4096  # Of the corpus's captions, so many stand for what people search for.
MAX_CHANGES, MAX_AGE = 1024, timedelta(hours=1)  # Of those that wait to be indexed.


def keep_indexed(deployment: Deployment, stop: Event | None = None) -> None:
    """Do what is due, unless another process is at it."""
    database = deployment.database
    with database.read() as db:
        if not (_has_new_frames(db) or _due(db)):
            return
    with database.write() as db:
        is_ours = claim_job(db, Job.INDEX)
    for _ in paced(stop) if is_ours else ():
        if not index_step(deployment):
            return


def index_step(deployment: Deployment) -> bool:
    """Build one block. Return false if none is due."""
    database = deployment.database
    with database.read() as db:
        is_behind = not _due(db) and _has_new_frames(db)
    if is_behind:
        with database.write() as db:
            lock_memory(db)  # So every later commit sees that its frames have a block.
            if _has_new_frames(db):
                search_index.add_block(db, _indexed_to(db), embeddings.latest_finished(db))
    with database.read() as db:
        if not (old := _due(db)):
            return False
        after, last, encoder = old[0].after, old[-1].last, current_encoder(db) or ""
        changes = search_index.changes_within(db, after, last)
        end, keys, data = _build(db, encoder, after, last, _captions(db, deployment.store))
    with database.write() as db:
        lock_memory(db)
        claim_job(db, Job.INDEX, is_held=True)
        if search_index.take_blocks(db, old):
            search_index.add_block(db, after, end, encoder, keys, data)
            if end < last:
                search_index.add_block(db, end, last)
            search_index.delete_changes(db, changes)
    return True


def parts_of(data: bytes) -> list[tuple[Keys, Sketch]]:
    """Return a block's rows that repeat no other, and its repeats."""
    arrays = safetensors.numpy.load(data)
    keys, firsts = arrays.pop("keys").view(KEY), int(arrays.pop("firsts")[0])
    whole = Sketch(**arrays)
    spans = slice(firsts), slice(firsts, None)
    return [(keys[span], whole._replace(codes=whole.codes[span])) for span in spans]


def _indexed_to(db: sa.Connection) -> int:
    return max((each.last for each in search_index.read_blocks(db)), default=0)


def _has_new_frames(db: sa.Connection) -> bool:
    return embeddings.count_after(db, _indexed_to(db), MIN_BLOCK) >= MIN_BLOCK


def _due(db: sa.Connection) -> Sequence[StoredBlock]:
    """Return a block that is unbuilt or out of date, or else two neighbours that can be one."""
    blocks, encoder = search_index.read_blocks(db), current_encoder(db) or ""
    if unbuilt := [each for each in blocks if each.encoder != encoder]:
        return unbuilt[:1]
    changed = search_index.count_changed(db)
    if sum(count for count, _ in changed.values()) < MAX_CHANGES:
        changed = {i: each for i, each in changed.items() if now(db) - each[1] > MAX_AGE}
    if stale := [each for each in blocks if each.id in changed]:
        return [max(stale, key=lambda each: changed[each.id])]
    # As in a binary counter, each vector is written again only a few times.
    pairs = ((a, b) for a, b in pairwise(blocks) if a.vectors <= 2 * b.vectors)
    return next(((a, b) for a, b in pairs if a.vectors + b.vectors <= MAX_BLOCK), ())


def _captions(db: sa.Connection, store: Store) -> Floats | None:
    for segment in read_manifest(db).segments[:1]:
        rows = range(0, segment.captions, 1 + segment.captions // QUERIES)
        return open_segment(store, segment).vectors(rows)
    return None


def _build(
    db: sa.Connection, encoder: str, after: int, last: int, queries: Floats | None
) -> tuple[int, int, bytes | None]:
    """Return the last frame that fits in the block, the number of its vectors, and its bytes."""
    read, end = list[embeddings.Embeddings](), after
    for ids in embeddings.finished_frames(db, after, last):
        new = [*embeddings.of_frames(db, encoder, Filters(), ids)]
        if read and sum(len(each.keys) for each in [*read, *new]) > MAX_BLOCK:
            last = end
            break
        read, end = [*read, *new], ids[-1]
    if not read:
        return last, 0, None
    keys, vectors = map(np.concatenate, zip(*read, strict=True))
    del read
    by_kind = np.argsort(keys["thing_id"] > 0, kind="stable")
    is_repeat = np.empty(len(keys), bool)
    is_repeat[by_kind] = are_repeats(vectors[by_kind], keys["source"][by_kind])
    order, firsts = np.argsort(is_repeat, kind="stable"), int((~is_repeat).sum())
    # What is rare is what people search for, so it weighs as much in the fit as all the repeats.
    fitted = [*order[:firsts], *order[firsts :: 1 + (len(keys) - firsts) // max(firsts, MIN_BLOCK)]]
    sketch = sketch_of(vectors, SHAPE, fitted, queries)
    arrays = sketch._replace(codes=sketch.codes[order])._asdict()
    arrays |= {"keys": keys[order].view(np.uint8), "firsts": np.array([firsts])}
    return last, len(keys), safetensors.numpy.save(arrays)
