"""A person's word on a trap's pictures. The caller holds the memory's lock."""

from collections.abc import Sequence
from heapq import nlargest

import sqlalchemy as sa

from whatsit.domain.frames import EMPTY
from whatsit.domain.traps import EVERY_TRAP
from whatsit.language.lexicon import spelling_key
from whatsit.language.taxa import is_blank
from whatsit.services.sightings import regroup
from whatsit.services.traps.judging import CONTEXT, rejudge, trap_concepts
from whatsit.storage.labels.edits import record_edit
from whatsit.storage.labels.name_lists import read_list
from whatsit.storage.traps.clues import judged_among, set_examples
from whatsit.storage.traps.visits import corrections_in, write_corrections
from whatsit.system.progress import batched
from whatsit.vision.retrieval.segment_file import segment_from

EXAMPLES = 3  # Of a verified visit's pictures, the clearest inform the rest of its site.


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
    label = _as_listed(db, source, label)
    concept = trap_concepts(db, {label})[label]
    before = [row for some in batched(ids, CONTEXT) for row in corrections_in(db, some)]
    what = f"the visit of frame {ids[0]}" if len(ids) > 1 else f"frame {ids[0]}"
    record_edit(db, f"correct {what} to {label}", source=source, pictures=before)
    first = judged_among(db, ids[:CONTEXT])
    clearest = nlargest(EXAMPLES * teaches, first, key=lambda each: each.clues.clarity)
    set_examples(db, ids[:CONTEXT], [each.id for each in clearest])
    restore_pictures(db, source, [[i, concept.id, count or counted] for i, _, counted in before])
    return concept.label


def restore_pictures(db: sa.Connection, source: str, rows: Sequence[list[int | None]]) -> None:
    """Take each picture's id, its correction and its count."""
    for some in batched(rows, CONTEXT):
        write_corrections(db, some)
        regroup(db, changed=(ids := [row[0] for row in some if row[0]]))
        rejudge(db, source, ids)


def _as_listed(db: sa.Connection, source: str, label: str) -> str:
    """Otherwise "red fox" and the list's "Red Fox" would be two species."""
    if is_blank(label):
        return EMPTY
    data = read_list(db, source) or read_list(db, EVERY_TRAP)
    listed = segment_from(data).given_names if data else []
    return next((name for name in listed if spelling_key(name) == spelling_key(label)), label)
