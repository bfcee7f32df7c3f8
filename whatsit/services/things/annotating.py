"""People's decisions about boxes: reject, add, move and verify. Each is one edit."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain

import sqlalchemy as sa

from whatsit.domain.annotations import Annotation
from whatsit.domain.edits import Edit, ThingBox, ThingStatus
from whatsit.domain.errors import InputError, NotFoundError
from whatsit.domain.frames import EMPTY, OTHER, Box
from whatsit.language.lexicon import load_lexicon, spelling_key
from whatsit.services.corrections import spelling_in_use
from whatsit.services.edits import editing, make_edit
from whatsit.services.kinds import inherited_kinds
from whatsit.storage.database import Database
from whatsit.storage.frames.claims import from_cards
from whatsit.storage.frames.finished import HAS_RESULT, IS_THINNED
from whatsit.storage.frames.images import HAS_IMAGE
from whatsit.storage.frames.selection import ids_among
from whatsit.storage.labels.concepts import Concept, ensure_concepts
from whatsit.storage.labels.corrections import CHUNK
from whatsit.storage.labels.edits import record_edit
from whatsit.storage.things.annotations import is_rejected
from whatsit.storage.things.decisions import draft_things, read_complete
from whatsit.storage.things.queries import read_thing, whole_things_in
from whatsit.storage.things.stored import StoredThing, stored_by_frame, stored_thing
from whatsit.storage.things.vocabularies import add_names, read_vocabulary
from whatsit.storage.tracks.summaries import sources_of
from whatsit.storage.views import Row
from whatsit.system.progress import batched

MAX_DESCRIBED = 10  # Ids in an edit's description.


def reject(database: Database, thing_ids: Iterable[int], seconds: float = math.inf) -> Row:
    """Take false boxes away. Return the `edit_id` and the `thing_ids`."""
    ids = sorted({*thing_ids})
    listed = ", ".join(map(str, ids)) if len(ids) <= MAX_DESCRIBED else f"{ids[0]} to {ids[-1]}"
    what = f"thing {listed}" if len(ids) == 1 else f"{len(ids)} things, {listed}"
    with editing(database, seconds) as db:
        statuses = {i: ThingStatus(_shown_thing(db, i).frame_id, "rejected") for i in ids}
        _check_no_trap(db, {each.frame_id for each in statuses.values()})
        make_edit(db, edit_id := record_edit(db, f"reject {what}"), Edit(statuses=statuses))
    return {"edit_id": edit_id, "thing_ids": ids}


def add(database: Database, frame_id: int, new: Annotation, seconds: float = math.inf) -> Row:
    """Box a thing that was missed, and look for its label. Return it, with the `edit_id`."""
    if new.label == EMPTY:
        raise InputError(f"a thing cannot be {EMPTY!r}; `whatsit things reject` removes a box")
    with editing(database, seconds) as db:
        source = _editable_sources(db, [frame_id])[frame_id]
        concepts = _concepts_of(db, [new.label])
        edit_id = record_edit(db, f"add {concepts[new.label].label} to frame {frame_id}")
        add_names(db, source, _names_to_find(concepts.values()), edit_id)
        _add_things(db, edit := Edit(), {frame_id: [new]}, concepts)
        make_edit(db, edit_id, edit)
    return _thing_after(database, min(edit.statuses), edit_id)


def move(database: Database, thing_id: int, box: Box, seconds: float = math.inf) -> Row:
    """Give a thing another box. Return it, with the `edit_id`."""
    with editing(database, seconds) as db:
        _editable_sources(db, [frame_id := _shown_thing(db, thing_id).frame_id])
        edit = Edit(boxes={thing_id: ThingBox(frame_id, box)})
        make_edit(db, edit_id := record_edit(db, f"move thing {thing_id}"), edit)
    return _thing_after(database, thing_id, edit_id)


def verify(database: Database, frame_id: int, seconds: float = math.inf) -> Row:
    """Mark a frame as complete for its source's vocabulary of today, and for its things' labels.

    Return the `edit_id`, the `frame_id`, its `thing_ids`, and the labels as `complete_for`.
    """
    with editing(database, seconds) as db:
        source = _editable_sources(db, [frame_id])[frame_id]
        if ids_among(db, [frame_id], IS_THINNED):
            raise InputError(f"retention has thinned frame {frame_id}, so it lacks some boxes")
        things = whole_things_in(db, frame_id)
        own = {thing["label"] for thing in things} - {EMPTY, OTHER}
        labels = sorted({*read_vocabulary(db, source).names, *own})
        edit = Edit(complete_for={frame_id: labels})
        make_edit(db, edit_id := record_edit(db, f"verify frame {frame_id}"), edit)
    ids = sorted(thing["id"] for thing in things)
    return {"edit_id": edit_id, "frame_id": frame_id, "thing_ids": ids, "complete_for": labels}


def set_boxes(
    database: Database,
    boxes: Mapping[int, Sequence[Annotation]],
    complete_for: Mapping[int, Sequence[str]],
    description: str,
) -> int | None:
    """Replace frames' things, and mark each frame as complete for its labels. Both are by frame.

    The things that go do not count as rejected. The sources look for all of the labels.
    Return the edit's id, or None if every frame was like that already.
    """
    labels = [*chain(*complete_for.values()), *(x.label for x in chain(*boxes.values()))]
    with editing(database) as db:
        sources, concepts = _editable_sources(db, boxes), _concepts_of(db, labels)
        edit = Edit()
        for ids in batched(boxes, CHUNK):
            completed, things = read_complete(db, ids), stored_by_frame(db, ids)
            for i in ids:
                names = _names_to_find(concepts[label] for label in complete_for[i])
                old = [(thing.corrected_id, thing.box) for thing in things[i]]
                new = [(concepts[label].id, box) for label, box in boxes[i]]
                if (completed.get(i), old) != (names, new):
                    edit.complete_for[i] = names
                    edit.statuses |= {x.id: ThingStatus(i, "removed") for x in things[i]}
        if not edit.complete_for:
            return None
        edit_id = record_edit(db, description)
        for source in sorted({*sources.values()}):
            add_names(db, source, _names_to_find(concepts.values()), edit_id)
        _add_things(db, edit, {i: boxes[i] for i in edit.complete_for}, concepts)
        make_edit(db, edit_id, edit)
    return edit_id


def _concepts_of(db: sa.Connection, labels: Iterable[str]) -> dict[str, Concept]:
    """Of new labels that differ only in spelling, the first stands for all."""
    first: dict[str, str] = {}
    spelt = {
        label: spelling_in_use(db, first.setdefault(spelling_key(label), label))
        for label in dict.fromkeys(labels)
    }
    concepts = ensure_concepts(db, {*spelt.values()}, load_lexicon().kinds_of)
    return {label: concepts[name] for label, name in spelt.items()}


def _names_to_find(concepts: Iterable[Concept]) -> list[str]:
    return sorted({each.label for each in concepts} - {EMPTY, OTHER})


def _add_things(
    db: sa.Connection,
    edit: Edit,
    boxes: Mapping[int, Sequence[Annotation]],
    concepts: Mapping[str, Concept],
) -> None:
    """Draft these things, and have the edit show them."""
    new = [
        (frame_id, concepts[label].id, concepts[label].label, box)
        for frame_id, theirs in boxes.items()
        for label, box in theirs
    ]
    for thing_id, (frame_id, *_) in zip(draft_things(db, new), new, strict=True):
        edit.statuses[thing_id] = ThingStatus(frame_id, "shown")
    for concept in concepts.values():
        edit.kinds |= inherited_kinds(db, concept, ())


def _thing_after(database: Database, thing_id: int, edit_id: int) -> Row:
    """It is read once the edit has ended, so that it has its track."""
    with database.read() as db:
        return read_thing(db, thing_id) | {"edit_id": edit_id}


def _shown_thing(db: sa.Connection, thing_id: int) -> StoredThing:
    if is_rejected(db, thing_id):
        raise NotFoundError(f"thing {thing_id} has been rejected; see `whatsit labels history`")
    return stored_thing(db, thing_id)


def _editable_sources(db: sa.Connection, frame_ids: Collection[int]) -> dict[int, str]:
    """Return the frames' sources. Refuse a frame whose boxes cannot be drawn or learnt from."""
    sources: dict[int, str] = {}
    for ids in batched(frame_ids, CHUNK):
        if absent := {*ids} - ids_among(db, ids, HAS_RESULT):
            raise NotFoundError(f"there is no observation with the frame_id {min(absent)}")
        _check_no_trap(db, ids)
        if expired := ids_among(db, ids, ~HAS_IMAGE):
            raise InputError(f"the image of frame {min(expired)} is no longer kept")
        sources |= sources_of(db, ids)
    return sources


def _check_no_trap(db: sa.Connection, frame_ids: Collection[int]) -> None:
    if pictures := from_cards(db, frame_ids):
        raise InputError(
            f"frame {min(pictures)} is from a camera trap, where boxes follow the picture's label; "
            "use `whatsit labels correct`"
        )
