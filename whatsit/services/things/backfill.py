"""Looking for things in frames that are stored already."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import numpy as np

from whatsit.domain.errors import NotFoundError
from whatsit.domain.filters import Filters
from whatsit.domain.frames import Box
from whatsit.media.decoding import decode_with_size, reduced
from whatsit.scene.boxes import overlaps
from whatsit.services.changes import Recount, apply_changes, record
from whatsit.services.naming.findings import Findings, encode, findings_of, version_of
from whatsit.services.naming.memory import Evidence
from whatsit.services.naming.namer import Namer, Taught
from whatsit.services.naming.things import evidence_of, name_things, store_things, with_thing_ids
from whatsit.services.refresh import refresh
from whatsit.services.tracks.removal import detach_tracks
from whatsit.services.tracks.retracking import retrack
from whatsit.services.tracks.stages import catch_up
from whatsit.storage.attributes.versions import forget_versions
from whatsit.storage.frames.claims import ClaimedFrame, as_claimed
from whatsit.storage.frames.finished import searchable
from whatsit.storage.frames.images import read_image
from whatsit.storage.frames.live import measure_again
from whatsit.storage.frames.selection import pages_of
from whatsit.storage.labels.votes import mark_things_stale, remembered_sources
from whatsit.storage.things.annotations import overruled_boxes
from whatsit.storage.things.stored import StoredThing, stored_in
from whatsit.storage.things.writes import clear_things
from whatsit.storage.tracks.queue import enqueue
from whatsit.storage.traps.scores import write_scores
from whatsit.storage.views import Row
from whatsit.system.progress import batched
from whatsit.vision.calibration import SAME_BOX
from whatsit.vision.encoders.pictures import pictures_of
from whatsit.vision.lessons.things import Origin
from whatsit.vision.retrieval.corpus import Corpus

PAGE, BATCH = 256, 4
COUNTED = ("frames", "things", "passed_over", "without_an_image", "turned_off")


def find_in_stored(
    namer: Namer, filters: Filters, advance: Callable[[int], None], only: Sequence[int] = ()
) -> dict[str, int]:
    """A frame is passed over if nothing has changed since it was searched, so this resumes.

    `namer` must have a finder. `only` has frames' ids, to search in place of the filters' choice.
    """
    database, counts = namer.deployment.database, Counter(dict.fromkeys(COUNTED, 0))
    finder = namer.pipeline.finder
    assert finder
    sources = set()
    for ids in batched(only, PAGE) if only else pages_of(database, filters, PAGE):
        with database.read() as db:
            stored = searchable(db, ids)
            frames = as_claimed(db, [frame.id for frame in stored])
        corpus, lists = namer.corpus.latest(), namer.corpus.name_lists([x.source for x in stored])
        versions = map(partial(version_of, finder, corpus), lists, namer.learner.models_for(frames))
        triples = zip(frames, stored, versions, strict=True)
        due = [frame for frame, old, version in triples if old.detector_version != version]
        wanted = [frame for frame in due if frame.wants_things]
        counts.update(passed_over=len(ids) - len(due), turned_off=len(due) - len(wanted))
        sources |= {frame.source for frame in wanted}
        advance(len(ids) - len(wanted))
        for frames in batched(wanted, BATCH):
            counts.update(_search(namer, frames))
            advance(len(frames))
    with database.write() as db:
        change_id = record(db, Recount())
    apply_changes(database, change_id)
    catch_up(database, sources)
    return counts


def _search(namer: Namer, stored: list[ClaimedFrame]) -> dict[str, int]:
    namer.deployment.store.check()
    images, sizes = [], {}
    for frame in stored:
        with suppress(NotFoundError):
            image, sizes[frame.id] = decode_with_size(read_image(namer.deployment.store, frame))
            images.append(reduced(image))
    if images:
        frames = [frame for frame in stored if frame.id in sizes]
        pictures, corpus = pictures_of(images, namer.pipeline.encoder.device), namer.corpus.latest()
        encoded = encode(namer, frames, pictures, corpus)
        count = _replace(namer, findings_of(namer, frames, sizes, encoded, corpus), corpus)
        return {"frames": len(sizes), "things": count, "without_an_image": len(stored) - len(sizes)}
    return {"without_an_image": len(stored)}


def _replace(namer: Namer, findings: Findings, corpus: Corpus) -> int:
    """Return how many things are new. They vote in place of the old, unless that was forgotten."""
    things, encoder = findings.things, namer.pipeline.encoder.identity
    origins = {frame.id: Origin(frame.source, frame.image) for frame in findings.frames}

    def weigh(lessons: Taught) -> Evidence | None:
        return evidence_of(things, lessons.things, origins).evidence

    with namer.memory(corpus, weigh) as (db, memory, evidence):
        # Another process may have deleted or searched some of the frames meanwhile.
        ids = [
            x.id
            for x in searchable(db, origins)
            if x.detector_version != findings.detector_version[x.id]
        ]
        mark_things_stale(db, ids)
        detach_tracks(db, ids)
        measure_again(db, ids)
        clear_things(db, {i: (findings.sizes[i], findings.detector_version[i]) for i in ids})
        forget_versions(db, ids)
        verified = stored_in(db, ids)
        voters = remembered_sources(db, {*ids} - {each.frame_id for each in verified})
        named = name_things(db, memory.things, things, evidence, voters) if evidence else []
        twins = [_twin_among(verified, each) for each in named]
        overruled = overruled_boxes(db, ids)
        new = {
            row: x
            for row, x in enumerate(named)
            if x["frame_id"] in ids
            and not twins[row]
            and _same_box(x["box"], overruled.get(x["frame_id"], [])) is None
        }
        # A verified thing stands for the first new box that is like it.
        thing_ids = {twins.index(twin): twin for twin in twins} | store_things(db, new, encoder)
        enqueue(
            db,
            ids,
            with_thing_ids(findings.tracker_inputs, things, thing_ids),
            may_emit_events=False,
        )
        retrack(db, {each.frame_id for each in verified})
        write_scores(db, {i: each for i, each in findings.traps.items() if i in ids}, encoder)
        refresh(db, ids)
        return len(stored_in(db, ids)) - len(verified)


def _twin_among(verified: list[StoredThing], new: Row) -> int:
    """Return the id of one that has much the same box, or 0."""
    others = [each for each in verified if each.frame_id == new["frame_id"]]
    row = _same_box(new["box"], [each.box for each in others])
    return 0 if row is None else others[row].id


def _same_box(box: Box, others: list[Box]) -> int | None:
    table = overlaps(np.array([box]), np.reshape(others, (-1, 4)))
    return int(table.argmax()) if (table > SAME_BOX).any() else None
