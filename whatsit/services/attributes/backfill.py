"""Putting today's questions to stored frames, and reading them."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from whatsit.domain.errors import InputError
from whatsit.domain.filters import Filters
from whatsit.media.decoding import decode, reduced
from whatsit.services.attributes.extractor import AttributeExtractor, Attributes
from whatsit.services.attributes.scenes import Scene, stored_things_of
from whatsit.services.attributes.settling import show_examples
from whatsit.services.attributes.text_lessons import name_stored_by_text
from whatsit.storage.attributes.answers import add_answers, delete_answers
from whatsit.storage.attributes.texts import add_texts, delete_texts
from whatsit.storage.attributes.versions import read_versions, write_versions
from whatsit.storage.frames.browse import source_names
from whatsit.storage.frames.claims import ClaimedFrame, as_claimed
from whatsit.storage.frames.finished import HAS_RESULT
from whatsit.storage.frames.images import read_image
from whatsit.storage.frames.live import measure_again
from whatsit.storage.frames.selection import ids_among, pages_of
from whatsit.storage.frames.sources import read_wants
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.tracks.queue import lock_following
from whatsit.system.progress import batched
from whatsit.vision.encoders.pictures import pictures_of

PAGE, BATCH = 256, 8


def extract_chosen(
    extractor: AttributeExtractor, filters: Filters, advance: Callable[[int], None]
) -> Counter[str]:
    with (database := extractor.deployment.database).read() as db:
        wants = read_wants(db, source_names(db))
    names = [x for x, own in wants.items() if own.get("questions") or own.get("reads")]
    pages = pages_of(database, replace(filters, sources=(*names,)), PAGE)
    return extract_stored(extractor, pages if names else (), advance)


def extract_stored(
    extractor: AttributeExtractor,
    pages: Iterable[Sequence[int]],
    advance: Callable[[int], None] = lambda _: None,
    *,
    reads: bool = True,
) -> Counter[str]:
    """Take frames' ids. One is passed over if nothing has changed for it, so this resumes."""
    deployment, counts, read = extractor.deployment, Counter[str](), []
    for ids in pages:
        with deployment.database.read() as db:
            frames, versions = as_claimed(db, ids), read_versions(db, ids)
        read += [frame.id for frame in frames if reads and frame.reads]
        due = (_still_due(extractor, x, *versions[x.id], reads=reads) for x in frames)
        for some in batched((x for x in due if x.has_attributes), BATCH):
            found = _extract(extractor, some)
            counts.update(answered=len(found.answered_by), read=len(found.read_by))
        advance(len(ids))
    name_stored_by_text(deployment.database, read)
    return counts


def _still_due(
    extractor: AttributeExtractor,
    frame: ClaimedFrame,
    answered_by: str,
    read_by: str,
    *,
    reads: bool,
) -> ClaimedFrame:
    return replace(
        frame,
        questions=None if answered_by == extractor.answered_by(frame) else frame.questions,
        reads=reads and frame.reads and read_by != extractor.reader.identity,
    )


def _extract(extractor: AttributeExtractor, due: list[ClaimedFrame]) -> Attributes:
    deployment, images = extractor.deployment, {}
    for frame in due:
        with suppress(InputError):  # Its image has expired.
            images[frame] = reduced(decode(read_image(deployment.store, frame)))
    if not images:
        return Attributes()
    with deployment.database.read() as db:
        things = stored_things_of(db, [frame.id for frame in images])
    scenes = [Scene(frame, row, things[frame.id]) for row, frame in enumerate(images)]
    found = extractor.extract(scenes, pictures_of([*images.values()], extractor.encoder.device))
    with deployment.database.write() as db:
        lock_memory(db)
        lock_following(db, {frame.source for frame in images})
        ids = ids_among(db, things, HAS_RESULT)  # Some may have been deleted meanwhile.
        lost = delete_answers(db, ids & found.answered_by.keys())
        lost |= delete_texts(db, ids & found.read_by.keys())
        add_answers(db, [each for each in found.answers if each.frame_id in ids])
        add_texts(db, [each for each in found.texts if each.frame_id in ids])
        write_versions(db, found.answered_by, found.read_by)
        show_examples(db, ids, lost)
        measure_again(db, ids)
    return found
