"""What is derived from frames' and things' labels. The caller holds the memory's lock."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager

import sqlalchemy as sa

from whatsit.domain.frames import EMPTY, OTHER
from whatsit.language.lexicon import load_lexicon
from whatsit.scene.parts import assign_parts
from whatsit.services.sightings import regroup
from whatsit.services.tracks.summaries import update_summaries
from whatsit.services.traps.labels import label_trap_things
from whatsit.storage.frames.derived import frames_changed
from whatsit.storage.frames.results import OtherLabel, replace_also, subjects_of_searched
from whatsit.storage.things.parts import PlacedThing, placed_in, write_wholes
from whatsit.storage.tracks.queue import lock_following
from whatsit.storage.tracks.summaries import members_in, sources_of


def refresh(db: sa.Connection, changed: Collection[int], added: Collection[int] = ()) -> None:
    """Bring sightings, a trap's things and all of `refresh_things` up to date with these frames."""
    regroup(db, added=added, changed=changed)
    label_trap_things(db, [*added, *changed])
    refresh_things(db, [*added, *changed])


@contextmanager
def relabelling(db: sa.Connection, frame_ids: Collection[int]) -> Iterator[None]:
    """Change the labels of these frames or their things inside this. Their tracks follow too."""
    sources = sources_of(db, frame_ids)
    lock_following(db, {*sources.values()})
    old = members_in(db, frame_ids)
    yield
    update_summaries(db, sources, old, members_in(db, frame_ids))
    refresh(db, frame_ids)


def refresh_things(db: sa.Connection, frame_ids: Collection[int]) -> None:
    """Bring `also`, `part_of` and the caches up to date with the things of these frames."""
    frames_changed(db, frame_ids)
    if subjects := subjects_of_searched(db, frame_ids):
        things = placed_in(db, subjects)
        replace_also(db, {i: _also(subject, things[i]) for i, subject in subjects.items()})
        write_wholes(db, _changed_wholes(things))


def _also(subject: str | None, things: Sequence[PlacedThing]) -> list[OtherLabel]:
    """Each label stands once, for its surest thing. The subject and its kinds are left out."""
    left_out = {EMPTY, OTHER, subject, *load_lexicon().kinds_of(subject or "")}
    ranked = sorted(things, key=lambda thing: thing.confidence)
    surest = {thing.label: thing for thing in ranked if thing.label not in left_out}
    return [OtherLabel(t.label, t.confidence, t.box) for t in surest.values()]


def _changed_wholes(by_frame: Mapping[int, Sequence[PlacedThing]]) -> dict[int, int | None]:
    changed = {}
    for things in by_frame.values():
        wholes = assign_parts(
            [t.label for t in things], [t.box for t in things], [t.kinds for t in things]
        )
        for thing, whole in zip(things, wholes, strict=True):
            if (whole_id := None if whole is None else things[whole].id) != thing.part_of:
                changed[thing.id] = whole_id
    return changed
