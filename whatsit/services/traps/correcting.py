"""A person's word on a trap's pictures. The caller holds the memory's lock."""

from collections.abc import Sequence
from heapq import nlargest

import sqlalchemy as sa

from whatsit.domain.frames import EMPTY
from whatsit.domain.traps import ANIMAL, EVERY_TRAP, PERSON, VEHICLE, Correction
from whatsit.language.lexicon import load_lexicon, spelling_key
from whatsit.language.taxa import is_blank, is_known, load_taxa
from whatsit.services.sightings import regroup
from whatsit.services.traps.judging import CONTEXT, rejudge, trap_concepts
from whatsit.storage.labels.concepts import Concept, ensure_concepts
from whatsit.storage.labels.edits import record_edit
from whatsit.storage.labels.name_lists import read_list
from whatsit.storage.traps.clues import judged_among, set_examples
from whatsit.storage.traps.visits import corrections_in, write_corrections
from whatsit.system.progress import batched
from whatsit.vision.retrieval.segment_file import segment_from

EXAMPLES = 3  # Of a verified visit's pictures, the clearest inform the rest of its site.
MIN_EXAMPLE_CLARITY = 0.1  # Every blur looks like every other.


def correct_pictures(
    db: sa.Connection,
    source: str,
    ids: Sequence[int],
    label: str,
    count: int | None,
    *,
    teaches: bool,
) -> str:
    """Return how the label is shown."""
    first = judged_among(db, ids[:CONTEXT])
    concept = _concept_for(db, source, label, first[0].label if first else None)
    before = [row for some in batched(ids, CONTEXT) for row in corrections_in(db, some)]
    what = f"the visit of frame {ids[0]}" if len(ids) > 1 else f"frame {ids[0]}"
    record_edit(db, f"correct {what} to {concept.label}", source=source, pictures=before)

    clear = [each for each in first if teaches and each.clues.clarity > MIN_EXAMPLE_CLARITY]
    examples = nlargest(EXAMPLES, clear, key=lambda each: each.clues.clarity)
    set_examples(db, ids[:CONTEXT], [each.id for each in examples])
    counts = (
        _counts(db, ids, count)
        if count
        else {old.frame_id: old.animals for old in before if old.concept_id == concept.id}
    )
    restore_pictures(db, source, [Correction(i, concept.id, counts.get(i)) for i in ids])
    return concept.label


def restore_pictures(db: sa.Connection, source: str, corrections: Sequence[Correction]) -> None:
    for some in batched(corrections, CONTEXT):
        write_corrections(db, some)
        regroup(db, changed=(ids := [each.frame_id for each in some]))
        rejudge(db, source, ids)


def _counts(db: sa.Connection, ids: Sequence[int], count: int) -> dict[int, int | None]:
    """The fullest picture gets a person's count, and no other keeps a higher one."""
    found = {
        each.id: sum(mark.category == ANIMAL for mark in each.clues.marks)
        for some in batched(ids, CONTEXT)
        for each in judged_among(db, some)
    }
    fullest = max(found, key=found.__getitem__, default=ids[0])
    return {i: count for i in ids if i == fullest or found.get(i, 0) > count}


def _concept_for(db: sa.Connection, source: str, label: str, replaced: str | None) -> Concept:
    """A name is spelt as the list has it, or "red fox" and "Red Fox" would be two species.

    A word of the user's own is a species, unless the models saw a person or a vehicle.
    """
    data = read_list(db, source) or read_list(db, EVERY_TRAP)
    listed = {spelling_key(name): name for name in (segment_from(data).given_names if data else [])}
    if is_blank(label):
        label = EMPTY
    elif spelling_key(label) in listed:
        label = listed[spelling_key(label)]
    elif spelling_key(label) in load_lexicon().names or spelling_key(label) in load_taxa().names:
        label = label.lower()
    elif replaced in (PERSON, VEHICLE) and not is_known(label):
        ensure_concepts(db, {label}, lambda _: [replaced])
    return trap_concepts(db, {label})[label]
