"""What a correction of a camera trap's pictures covers, and the values that it sets."""

from collections.abc import Sequence
from heapq import nlargest

import sqlalchemy as sa

from whatsit.domain.edits import FrameCorrection
from whatsit.domain.frames import EMPTY
from whatsit.domain.traps import ANIMAL, EVERY_TRAP
from whatsit.language.lexicon import load_lexicon, spelling_key
from whatsit.language.taxa import is_blank, load_taxa
from whatsit.services.traps.classification import CONTEXT, EXAMPLE_REACH
from whatsit.storage.frames.finished import StoredFrame
from whatsit.storage.labels.corrections import read_corrections
from whatsit.storage.labels.edits import latest_edits
from whatsit.storage.labels.name_lists import read_list
from whatsit.storage.traps.nearby import pictures_as_seen, visit_of
from whatsit.storage.traps.scores import pictures_round, scored_among
from whatsit.system.progress import batched
from whatsit.vision.retrieval.segment_file import segment_from

EXAMPLES = 3  # Of a verified visit's pictures, the clearest inform the rest of its site.
MIN_EXAMPLE_CLARITY = 0.1  # Every blur looks like every other.


def whole_visit(db: sa.Connection, frame: StoredFrame) -> list[int]:
    """Empty pictures are in no visit, so those that one edit marked as empty count as one."""
    if (ids := visit_of(db, frame.id)) or not frame.corrected_id:
        return ids or [frame.id]
    edited = (each.inverse.frames for each in latest_edits(db))
    marked = read_corrections(db, next((ids for ids in edited if frame.id in ids), [frame.id]))
    return sorted(i for i, each in marked.items() if each.concept_id == frame.corrected_id)


def visit_labels(db: sa.Connection, frame_id: int) -> dict[int, str]:
    """Return the label of each unverified visit that a decision on this picture may change."""
    seen = pictures_as_seen(db, pictures_round(db, frame_id, EXAMPLE_REACH))
    verified = {each.visit_id for each in seen if each.verified}
    return {
        x.visit_id: x.label for x in seen if x.category == ANIMAL and x.visit_id not in verified
    }


def picture_corrections(
    db: sa.Connection, ids: Sequence[int], concept_id: int, count: int | None, *, teaches: bool
) -> dict[int, FrameCorrection]:
    """With no `count`, an earlier one stays. So does a box that was chosen earlier."""
    clarity = {x.id: x.scores.clarity for x in scored_among(db, ids[:CONTEXT] if teaches else [])}
    clear = [i for i in clarity if clarity[i] > MIN_EXAMPLE_CLARITY]
    examples = nlargest(EXAMPLES, clear, key=clarity.__getitem__)
    earlier = read_corrections(db, ids)
    counts = _counts(db, ids, count) if count else {i: earlier[i].animals for i in earlier}
    return {
        i: FrameCorrection(concept_id, counts.get(i), i in examples, each.subject)
        for i, each in earlier.items()
    }


def _counts(db: sa.Connection, ids: Sequence[int], count: int) -> dict[int, int | None]:
    """The fullest picture gets a person's count, and no other keeps a higher one."""
    found = {
        each.id: each.shown.animals
        for some in batched(ids, CONTEXT)
        for each in scored_among(db, some)
    }
    fullest = max(found, key=found.__getitem__, default=ids[0])
    return {i: count for i in ids if i == fullest or found.get(i, 0) > count}


def trap_spelling(db: sa.Connection, source: str, label: str) -> str | None:
    """Spell a known name as the trap's list has it, or else in lower case."""
    data, key = read_list(db, source) or read_list(db, EVERY_TRAP), spelling_key(label)
    listed = {spelling_key(name): name for name in (segment_from(data).given_names if data else [])}
    is_common = key in load_lexicon().names or key in load_taxa().names
    return EMPTY if is_blank(label) else listed.get(key, label.lower() if is_common else None)
