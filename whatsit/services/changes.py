"""Changes that reach many frames. Each is recorded first, and then applied in short steps.

Whoever made a change applies it, after any earlier one that it must follow. If they stop, any
process that does upkeep goes on from there. Changes are stored by their class's name and fields,
so a migration must follow any that is renamed.
"""

import math
import time
from collections.abc import Callable, Collection
from datetime import timedelta
from threading import Event
from typing import ClassVar

import sqlalchemy as sa
from pydantic import BaseModel

from whatsit.domain.filters import Filters
from whatsit.language.lexicon import load_lexicon
from whatsit.services.naming.recount import apply_counts, count_stale
from whatsit.services.objects.removal import rename_objects, unmap_expired, unmap_frames
from whatsit.services.refresh import refresh, relabelling
from whatsit.services.sightings import regroup
from whatsit.services.tracks.removal import delete_outliving, detach_tracks, forget_details
from whatsit.services.tracks.summaries import reelect
from whatsit.storage.attributes.examples import cut_from, delete_examples, taken_within
from whatsit.storage.database import Database
from whatsit.storage.events.orphans import delete_events, orphans_within
from whatsit.storage.events.outbox import delete_events_from, delete_events_of, first_event
from whatsit.storage.frames import selection
from whatsit.storage.frames.claims import from_cards
from whatsit.storage.frames.derived import frames_changed
from whatsit.storage.frames.finished import HAS_TRACKER_INPUT
from whatsit.storage.frames.images import hand_over_images, release_images, unused_among
from whatsit.storage.frames.live import drop_live, expired_within
from whatsit.storage.frames.removal import latest_id, remove_frames
from whatsit.storage.frames.sealed_sightings import (
    delete_sealed,
    inside_period,
    sealed_sources,
    shrink_sealed,
)
from whatsit.storage.frames.search_index import erase_blocks
from whatsit.storage.frames.selection import Page
from whatsit.storage.frames.sightings import spots_of
from whatsit.storage.frames.sources import delete_source, move_times
from whatsit.storage.labels import votes
from whatsit.storage.labels.edits import corrections_of, delete_edit, delete_emptied
from whatsit.storage.labels.lessons import delete_lessons_from, take_origins
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.labels.taught_names import show_taught
from whatsit.storage.objects.objects import contested_objects, latest_object
from whatsit.storage.operations import changes
from whatsit.storage.things.heads import drop_fits_from
from whatsit.storage.tracks.queue import lock_following, requeue, retime
from whatsit.storage.tracks.shapes import delete_expired_passages
from whatsit.storage.tracks.summaries import (
    contested_tracks,
    delete_tracks,
    latest_track,
    sources_of,
)
from whatsit.storage.traps.review import drop_entries
from whatsit.storage.traps.scores import enqueue_pictures
from whatsit.system.progress import batched
from whatsit.system.steps import STEP_S, paced

PAGE, SLICE = 2000, 50  # Frames that are looked up at once, and that are changed at once.


_KINDS: dict[str, type["Change"]] = {}


class Change(BaseModel):
    slice: ClassVar[int] = SLICE
    after: int = 0  # The id of the last frame that was dealt with.
    last: int = 0  # Later frames came after the change was made.

    def __init_subclass__(cls) -> None:
        _KINDS[cls.__name__] = cls

    def select(self, db: sa.Connection, page: Page) -> list[int]:
        """Return the next frames' ids. No lock is held, so it may take its time."""
        return []

    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        raise NotImplementedError

    def finish(self, db: sa.Connection) -> bool:
        """Do what comes after the last frame. Return false to be called again."""
        return True

    @property
    def alters(self) -> list[str] | None:
        """The sources whose frames or votes it alters, where an empty list means any.

        None if it only refreshes what is derived from them, which can be done in any order.
        """
        return None

    def must_follow(self, earlier: "Change") -> bool:
        own, other = self.alters, earlier.alters
        if own is None or other is None:
            return False
        return not own or not other or not {*own}.isdisjoint(other)


class _OfPeriod(Change):
    filters: Filters

    @property
    def alters(self) -> list[str]:
        return [self.filters.source] if self.filters.source else []


class RegroupConcept(Change):
    concept_id: int

    def select(self, db: sa.Connection, page: Page) -> list[int]:
        return selection.ids_labelled(db, self.concept_id, page)

    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        regroup(db, changed=ids)
        drop_entries(db, ids)


class RefreshConcept(RegroupConcept):
    """For a label whose category on a camera trap has been changed by a merge."""

    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        refresh(db, ids)
        reclassify_later(db, ids)


class ShowTaught(Change):
    """Takes back the names that a lesson wrote, or restores them if it is in use again."""

    lesson_id: int

    def select(self, db: sa.Connection, page: Page) -> list[int]:
        return selection.ids_taught(db, self.lesson_id, page)

    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        with relabelling(db, {*ids}):
            show_taught(db, ids, load_lexicon().kinds_of)


class Reelect(Change):
    """Names again the tracks that have votes for these concepts. Its ids are those of tracks."""

    concept_ids: list[int]

    def select(self, db: sa.Connection, page: Page) -> list[int]:
        return contested_tracks(db, self.concept_ids, page)

    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        reelect(db, ids)


class ReelectObjects(Reelect):
    """The same for objects, whose ids it has."""

    def select(self, db: sa.Connection, page: Page) -> list[int]:
        return contested_objects(db, self.concept_ids, page)

    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        rename_objects(db, ids)


class _OfSource(Change):
    source: str

    def select(self, db: sa.Connection, page: Page) -> list[int]:
        return selection.ids_where(db, selection.chosen(Filters(self.source)), page)


class RegroupSource(_OfSource):
    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        regroup(db, changed=ids)
        drop_entries(db, ids)


class Reclassify(_OfSource):
    """Has all of a trap's pictures classified again."""

    slice: ClassVar[int] = PAGE

    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        enqueue_pictures(db, ids)


class Refollow(_OfSource):
    """Has a source's frames tracked again, as for a new zone or line."""

    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        lock_following(db, [self.source])
        requeue(db, ids)


class Shift(_OfPeriod):
    by: timedelta

    def select(self, db: sa.Connection, page: Page) -> list[int]:
        return selection.ids_where(db, selection.timed_by_camera(self.filters), page)

    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        before = spots_of(db, ids)
        detach_tracks(db, selection.ids_among(db, ids, HAS_TRACKER_INPUT))  # The rest are final.
        move_times(db, ids, self.by)
        retime(db, ids)
        requeue(db, ids)
        regroup(db, added=ids, removed=before)
        frames_changed(db, ids)


class Forget(_OfPeriod):
    edit_id: int

    def select(self, db: sa.Connection, page: Page) -> list[int]:
        return selection.ids_where(db, selection.voting(self.filters), page)

    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        votes.set_forgotten(db, ids, self.edit_id)


class Recount(Change):
    """It changes no frame. Like all that alter votes, it ends by counting stale tallies afresh."""

    @property
    def alters(self) -> list[str]:
        return []


class Undo(Recount):
    """Restores the votes that an edit withdrew, if any, and then deletes the edit."""

    edit_id: int

    def select(self, db: sa.Connection, page: Page) -> list[int]:
        return selection.ids_forgotten(db, self.edit_id, page)

    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        votes.set_forgotten(db, ids, None)

    def finish(self, db: sa.Connection) -> bool:
        delete_edit(db, self.edit_id)
        return True


class Delete(_OfPeriod):
    ids: list[int]
    sources: list[str] = []  # Those of `ids`.
    tracks: list[int] = []  # Those wholly in `ids`. A thinned one would outlast its things.
    last_event: int = 0  # Later events came after the change was made.
    events_after: int = 0
    locked_images: list[str] = []
    is_recounted: bool = False

    @property
    def alters(self) -> list[str]:
        return self.sources or super().alters

    @property
    def whole_source(self) -> str | None:
        is_whole = not self.ids and self.filters == Filters(self.filters.source)
        return self.filters.source if is_whole else None

    def select(self, db: sa.Connection, page: Page) -> list[int]:
        return selection.ids_where(db, selection.seen_within(self.filters, self.ids), page)

    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        spots, corrections = spots_of(db, ids), corrections_of(db, ids)
        shrink_sealed(db, ids)
        votes.mark_stale(db, ids)
        detach_tracks(db, ids)
        unmap_frames(db, ids)
        delete_events_of(db, ids)
        drop_live(db, ids)
        erase_blocks(db, ids)
        digests = {*filter(None, remove_frames(db, ids))}
        regroup(db, removed=spots)
        delete_examples(db, cut_from(digests))
        delete_emptied(db, _delete_lessons(db, digests) | corrections)
        self._release(db, digests)

    def _release(self, db: sa.Connection, digests: set[str]) -> None:
        """An image that a sender has locked just now is tried again."""
        release_images(db, wanted := digests | {*self.locked_images})
        self.locked_images = unused_among(db, wanted)

    def finish(self, db: sa.Connection) -> bool:
        self._release(db, set())
        if self.locked_images or (not self.ids and self._delete_outliving(db)):
            return False
        forget_details(db, self.alters)
        delete_tracks(db, self.tracks)
        if source := self.whole_source:
            if delete_events_from(db, source, PAGE) or hand_over_images(db, source, SLICE):
                return False
            return delete_source(db, source)
        return True

    def _delete_outliving(self, db: sa.Connection) -> bool:
        """Delete some of what the period's expired frames left. Return false at the end."""
        period = self.filters
        if not self.is_recounted:  # Which prototypes an expired frame voted for is not kept.
            whole = [self.whole_source] if self.whole_source else sealed_sources(db, period)
            votes.mark_sources_stale(db, whole)
            self.is_recounted = True
            return True
        if digests := take_origins(db, period):
            delete_emptied(db, _delete_lessons(db, digests))
            self._release(db, digests)
            return True
        if (after := max(self.events_after, first_event(db) - 1)) < self.last_event:
            self.events_after = min(after + PAGE, self.last_event)
            delete_events(db, [*orphans_within(db, period, after, self.events_after)])
            return True
        return bool(
            delete_sealed(db, inside_period(period), PAGE)
            or delete_expired_passages(db, period, PAGE)
            or delete_outliving(db, period, PAGE)
            or unmap_expired(db, period)
            or delete_examples(db, taken_within(period))
            or drop_live(db, expired_within(db, period, PAGE))
        )


def _delete_lessons(db: sa.Connection, digests: set[str]) -> set[int]:
    for lesson_id in (lesson_ids := delete_lessons_from(db, digests)):
        show_taught_later(db, lesson_id)
    drop_fits_from(db, digests)
    return lesson_ids


def record(db: sa.Connection, change: Change) -> int:
    """Return its id. With no `last` of its own, it covers every frame that is there now."""
    bounded = change.model_copy(update={"last": change.last or latest_id(db)})
    return changes.add_change(db, type(change).__name__, bounded.model_dump(mode="json"))


def show_taught_later(db: sa.Connection, lesson_id: int) -> None:
    if selection.ids_taught(db, lesson_id, Page(0, latest_id(db), 1)):
        record(db, ShowTaught(lesson_id=lesson_id))


def reelect_later(db: sa.Connection, concept_ids: list[int]) -> None:
    for kind, latest in ((Reelect, latest_track), (ReelectObjects, latest_object)):
        if concept_ids and (last := latest(db)):
            record(db, kind(concept_ids=concept_ids, last=last))


def reclassify_later(db: sa.Connection, frame_ids: Collection[int]) -> None:
    """Have the traps that these frames are from classified again. One pass serves many calls."""
    for source in sorted({*sources_of(db, from_cards(db, frame_ids)).values()}):
        change = Reclassify(source=source, last=latest_id(db))
        if change not in _waiting(db).values():
            record(db, change)


def apply_changes(
    database: Database,
    change_id: int | None = None,
    seconds: float = math.inf,
    stop: Event | None = None,
) -> None:
    """Work until that change has ended, or all have. After `seconds`, upkeep does the rest."""
    for _ in paced(stop, seconds):
        if not _step(database, change_id):
            return


def apply_chosen(database: Database, is_chosen: Callable[[Change], bool]) -> None:
    """Finish those of the waiting changes, and any that they must follow."""
    with database.read() as db:
        waiting = _waiting(db)
    for change_id, change in waiting.items():
        if is_chosen(change):
            apply_changes(database, change_id)


def is_being_followed(db: sa.Connection, source: str) -> bool:
    """Return whether its stored tracks are still being counted again."""
    return any(isinstance(x, Refollow) and x.source == source for x in _waiting(db).values())


def _waiting(db: sa.Connection) -> dict[int, Change]:
    stored = changes.read_changes(db).items()
    return {i: _KINDS[kind].model_validate(state) for i, (kind, state) in stored}


def _next_for(waiting: dict[int, Change], change_id: int) -> int:
    """Return the change itself, or the first of the chain that it must follow."""
    for earlier_id, earlier in waiting.items():
        if earlier_id < change_id and waiting[change_id].must_follow(earlier):
            return _next_for(waiting, earlier_id)
    return change_id


def _step(database: Database, wanted: int | None = None) -> bool:
    """Return false if none is left. What was read is void if another process takes the step."""
    with database.read() as db:
        waiting = _waiting(db)
        if (wanted := wanted or min(waiting, default=0)) not in waiting:
            return False
        change = waiting[change_id := _next_for(waiting, wanted)]
        ids = change.select(db, Page(change.after, change.last, PAGE))
    counts = [] if ids or change.alters is None else count_stale(database, change.alters)
    with database.write() as db:
        lock_memory(db)
        if _waiting(db).get(change_id) != change:
            return True
        apply_counts(db, counts)
        deadline = time.monotonic() + STEP_S
        for part in batched(ids, change.slice):
            change.apply(db, part)
            change.after = part[-1]
            if time.monotonic() > deadline:
                break
        else:
            if len(ids) < PAGE:  # The rest need not be searched again.
                change.after = change.last
        if not ids and not counts and change.finish(db):
            changes.end_change(db, change_id)
        else:
            changes.save_change(db, change_id, change.model_dump(mode="json"))
    return True
