"""Judging stored trap pictures again: from their scores, or from their images."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from whatsit.domain.filters import Filters
from whatsit.domain.frames import Size
from whatsit.services.naming.namer import Namer
from whatsit.services.traps.judging import CONTEXT, add_clues, rejudge
from whatsit.storage.frames.claims import from_cards
from whatsit.storage.frames.finished import StoredFrame
from whatsit.storage.frames.selection import pages_of
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.things.stored import named_in
from whatsit.storage.things.writing import clear_things
from whatsit.storage.traps.clues import judged_among, write_clues
from whatsit.storage.traps.visits import trap_sources
from whatsit.vision.traps.scoring import TrapPicture


def relabel_traps(namer: Namer, filters: Filters) -> tuple[int, int]:
    """Return how many pictures were judged, less the corrected ones, and how many of them changed.

    All are scored before any is judged, since a picture is judged with its neighbours.
    """
    database, judged, changed = namer.deployment.database, 0, 0
    with database.read() as db:
        sources = [
            each
            for each in trap_sources(db)
            if filters.source in (None, each) or each in filters.parts
        ]
    for source in sources:
        for ids in pages_of(database, own := replace(filters, source=source), CONTEXT):
            _rescore(namer, source, ids)
        for ids in pages_of(database, own, CONTEXT):
            with database.write() as db:
                lock_memory(db)
                judged += sum(not each.corrected for each in judged_among(db, ids))
                changed += len(rejudge(db, source, ids, only_news=True))
    return judged, min(changed, judged)


def _rescore(namer: Namer, source: str, ids: Collection[int]) -> None:
    """Score these pictures' species with today's corpus and lists."""
    database, encoder = namer.deployment.database, namer.pipeline.encoder.identity
    with database.read() as db:
        pictures = [each for each in judged_among(db, ids) if each.embedded_by == encoder]
    species = namer.traps.species(source)
    found = {}
    for each in pictures:
        scores = species.scores(each.clues.vectors[0], each.clues.classes, each.clues.marks[0].box)
        found[each.id] = replace(each.clues, species=scores)
    with database.write() as db:
        lock_memory(db)
        if left := from_cards(db, found):
            write_clues(db, {frame_id: found[frame_id] for frame_id in left}, encoder)


def search_traps_again(
    namer: Namer,
    frames: Sequence[StoredFrame],
    pictures: Mapping[int, TrapPicture],
    sizes: Mapping[int, Size],
    things_by: str,
) -> int:
    """Return how many things they have now."""
    encoder, found = namer.pipeline.encoder, {}
    for frame in frames:
        picture = pictures[frame.id]
        encoded = encoder.encode_images([encoder.prepare(picture.image)])
        found[frame.id] = namer.traps.score(
            frame.source, picture, encoded.vectors[0], encoded.patches
        )
    with namer.deployment.database.write() as db:
        lock_memory(db)
        left = {frame_id: found[frame_id] for frame_id in from_cards(db, found)}
        clear_things(db, {frame_id: sizes[frame_id] for frame_id in left}, things_by)
        add_clues(db, left, {frame.id: frame.source for frame in frames}, encoder.identity)
        return sum(map(len, named_in(db, left).values()))
