"""What is derived from frames' and things' labels. The caller holds the memory's lock."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from whatsit.domain.frames import EMPTY, OTHER
from whatsit.language.lexicon import load_lexicon
from whatsit.services.sightings import regroup
from whatsit.services.tracks.summaries import update_summaries
from whatsit.services.traps.labels import label_trap_things
from whatsit.storage.frames.results import OtherLabel, replace_also, subjects_of_searched
from whatsit.storage.things.stored import named_in
from whatsit.storage.tracks.queue import lock_following
from whatsit.storage.tracks.summaries import members_in, sources_of


def refresh(db: sa.Connection, changed: Collection[int], added: Collection[int] = ()) -> None:
    """Bring sightings, a trap's things and `also` up to date with these frames' labels."""
    regroup(db, added=added, changed=changed)
    label_trap_things(db, [*added, *changed])
    draw_also(db, [*added, *changed])


@contextmanager
def relabelling(db: sa.Connection, frame_ids: Collection[int]) -> Iterator[None]:
    """Change the labels of these frames or their things inside this. Their tracks follow too."""
    sources = sources_of(db, frame_ids)
    lock_following(db, {*sources.values()})
    old = members_in(db, frame_ids)
    yield
    update_summaries(db, sources, old, members_in(db, frame_ids))
    refresh(db, frame_ids)


def draw_also(db: sa.Connection, frame_ids: Collection[int]) -> None:
    """Each label stands once, for its surest thing. The subject and its kinds are left out."""
    if not (subjects := subjects_of_searched(db, frame_ids)):
        return
    things, also = named_in(db, subjects), {}
    for frame_id, subject in subjects.items():
        left_out = {EMPTY, OTHER, subject, *load_lexicon().kinds_of(subject or "")}
        ranked = sorted(things.get(frame_id, []), key=lambda thing: thing.confidence)
        surest = {thing.label: thing for thing in ranked if thing.label not in left_out}
        also[frame_id] = [OtherLabel(t.label, t.confidence, t.box) for t in surest.values()]
    replace_also(db, also)
