"""Looking for things in frames that are stored already."""

from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress

import numpy as np

from whatsit.domain.errors import NotFoundError
from whatsit.domain.filters import Filters
from whatsit.media.decoding import decode_with_size, reduced
from whatsit.scene.boxes import overlaps
from whatsit.services.changes import Recount, apply_changes, record
from whatsit.services.naming.memory import Evidence
from whatsit.services.naming.namer import Namer, Taught
from whatsit.services.things.also import draw_also
from whatsit.services.things.committing import Findings, evidence_of, name_things, store_things
from whatsit.services.tracks.following import catch_up
from whatsit.services.tracks.removal import detach_tracks
from whatsit.services.traps.relabelling import search_traps_again
from whatsit.storage.frames.claims import from_cards
from whatsit.storage.frames.finished import StoredFrame, to_search
from whatsit.storage.frames.images import read_image
from whatsit.storage.frames.live import measure_again
from whatsit.storage.frames.selection import pages_of
from whatsit.storage.frames.sources import without_things
from whatsit.storage.labels.votes import mark_things_stale, remembered_sources
from whatsit.storage.things.stored import StoredThing, stored_in
from whatsit.storage.things.writing import NewThing, clear_things
from whatsit.storage.tracks.queue import enqueue
from whatsit.system.progress import batched
from whatsit.vision.calibration import SAME_BOX
from whatsit.vision.encoders.pictures import pictures_of
from whatsit.vision.lessons.things import Origin
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.things.finder import DetectionRequest, ThingFinder
from whatsit.vision.traps.scoring import trap_pictures

PAGE, BATCH = 256, 4
COUNTED = ("frames", "things", "passed_over", "without_an_image", "turned_off")


def find_in_stored(
    namer: Namer, finder: ThingFinder, filters: Filters, advance: Callable[[int], None]
) -> dict[str, int]:
    """Frames that these models and this corpus have searched are passed over, so it resumes."""
    database, counts = namer.deployment.database, Counter(dict.fromkeys(COUNTED, 0))
    sources = set()
    for ids in pages_of(database, filters, PAGE):
        with database.read() as db:
            due = to_search(db, ids, finder.version(namer.corpus.latest()))
            without = without_things(db, {frame.source for frame in due})
        wanted = [frame for frame in due if frame.source not in without]
        counts.update(passed_over=len(ids) - len(due), turned_off=len(due) - len(wanted))
        sources |= {frame.source for frame in wanted}
        advance(len(ids) - len(wanted))
        for frames in batched(wanted, BATCH):
            counts.update(_search(namer, finder, frames))
            advance(len(frames))
    with database.write() as db:
        change_id = record(db, Recount())
    apply_changes(database, change_id)
    catch_up(database, sources)
    return counts


def _search(namer: Namer, finder: ThingFinder, frames: list[StoredFrame]) -> dict[str, int]:
    namer.deployment.store.check()
    images, sizes = [], {}
    for frame in frames:
        with suppress(NotFoundError):
            image, sizes[frame.id] = decode_with_size(read_image(namer.deployment.store, frame))
            images.append(reduced(image))
    if not (shown := [frame for frame in frames if frame.id in sizes]):
        return {"without_an_image": len(frames)}
    pictures = pictures_of(images, finder.detector.device)
    requests = {f.id: DetectionRequest(row, f.box, f.source) for row, f in enumerate(shown)}
    with namer.deployment.database.read() as db:
        trapped = {frame_id: requests.pop(frame_id) for frame_id in from_cards(db, requests)}
    corpus, lists = namer.corpus.latest(), namer.corpus.name_lists([f.source for f in shown])
    found, things_by = finder.find(pictures, [*requests.values()], corpus), finder.version(corpus)
    things = namer.pipeline.thing_namer.pick(found.boxes, corpus, lists)
    findings = Findings.of(sizes, [f.embedding for f in shown], found, things, things_by)
    origins = {frame.id: Origin(frame.source, frame.image) for frame in frames}
    count = _replace(namer, findings, origins, corpus, things_by)
    if theirs := [frame for frame in frames if frame.id in trapped]:
        seen = trap_pictures(pictures, trapped, finder.detector, detected=trapped)
        count += search_traps_again(namer, theirs, seen, sizes, things_by)
    return {"frames": len(sizes), "things": count, "without_an_image": len(frames) - len(sizes)}


def _replace(
    namer: Namer, findings: Findings, origins: Mapping[int, Origin], corpus: Corpus, things_by: str
) -> int:
    """The new things vote in place of the old, unless the frame was forgotten."""
    things = findings.things

    def weigh(lessons: Taught) -> Evidence | None:
        return evidence_of(things, lessons.things, origins).evidence

    with namer.memory(corpus, weigh) as (db, memory, evidence):
        # Another process may have deleted or searched some of the frames meanwhile.
        ids = [frame.id for frame in to_search(db, findings.searched, things_by)]
        mark_things_stale(db, ids)
        detach_tracks(db, ids)
        measure_again(db, ids)
        clear_things(db, {frame_id: findings.sizes[frame_id] for frame_id in ids}, things_by)
        verified = stored_in(db, ids)
        voters = remembered_sources(db, {*ids} - {each.frame_id for each in verified})
        new = name_things(db, memory.things, things, evidence, voters)
        twins = [_twin_among(verified, each) for each in new]
        rows = [row for row, each in enumerate(new) if each.frame_id in ids and not twins[row]]
        added = store_things(db, new, rows, namer.pipeline.encoder.identity)
        # A verified thing stands for the first new box that is like it.
        thing_ids = [
            added[row] or twin * (twins.index(twin) == row) for row, twin in enumerate(twins)
        ]
        enqueue(db, ids, findings.snapshots_with(thing_ids), may_be_news=False)
        draw_also(db, ids)
    return len(rows)


def _twin_among(verified: list[StoredThing], new: NewThing) -> int:
    """Return the id of one that has much the same box, or 0."""
    others = [each for each in verified if each.frame_id == new.frame_id]
    table = overlaps(np.array([new.thing.box]), np.reshape([each.box for each in others], (-1, 4)))
    return others[table.argmax()].id if (table > SAME_BOX).any() else 0
