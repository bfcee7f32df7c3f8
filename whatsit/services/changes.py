"""Changes that reach many frames. Each is recorded first, and then applied in short steps.

Steps run one at a time, in the order that the changes were made. Whoever made a change applies it,
and if they stop, any process that does upkeep goes on from there. Changes are stored by their
class's name and fields, so a migration must follow any that is renamed.
"""

import math
import time
from abc import abstractmethod
from datetime import timedelta
from threading import Event
from typing import ClassVar

import sqlalchemy as sa
from pydantic import BaseModel

from whatsit.domain.filters import Filters
from whatsit.services.naming.recounting import apply_counts, count_stale
from whatsit.services.sightings import regroup
from whatsit.services.tracks.unfollowing import delete_outliving, unfollow, untell
from whatsit.services.traps.judging import CONTEXT, rejudge
from whatsit.storage.database import Database
from whatsit.storage.events.outbox import delete_events_from
from whatsit.storage.frames import selection
from whatsit.storage.frames.images import release_images, unused_among
from whatsit.storage.frames.removal import latest_id, remove_frames
from whatsit.storage.frames.sealing import delete_sealed, inside_period, shrink_sealed
from whatsit.storage.frames.selection import Page
from whatsit.storage.frames.sightings import spots_of
from whatsit.storage.frames.sources import delete_source, move_times
from whatsit.storage.labels import votes
from whatsit.storage.labels.edits import corrections_of, delete_edit, delete_emptied
from whatsit.storage.labels.lessons import delete_lessons_from
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.operations import changes
from whatsit.storage.tracks.queue import lock_following, requeue, retime
from whatsit.system.pacing import STEP_S, paced
from whatsit.system.progress import batched

PAGE, SLICE = 2000, 50  # Frames that are looked up at once, and that are changed at once.


class Change(BaseModel):
    slice: ClassVar[int] = SLICE
    after: int = 0  # The id of the last frame that was dealt with.
    last: int = 0  # Later frames came after the change was made.

    @abstractmethod
    def select(self, db: sa.Connection, page: Page) -> list[int]:
        """Return the next frames' ids. No lock is held, so it may take its time."""

    @abstractmethod
    def apply(self, db: sa.Connection, ids: list[int]) -> None: ...

    def finish(self, db: sa.Connection) -> bool:
        """Do what comes after the last frame. Return false to be called again."""
        return True


class RegroupConcept(Change):
    concept_id: int

    def select(self, db: sa.Connection, page: Page) -> list[int]:
        return selection.ids_labelled(db, self.concept_id, page)

    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        regroup(db, changed=ids)


class _OfSource(Change):
    source: str

    def select(self, db: sa.Connection, page: Page) -> list[int]:
        return selection.ids_where(db, selection.chosen(Filters(self.source)), page)


class RegroupSource(_OfSource):
    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        regroup(db, changed=ids)


class Rejudge(_OfSource):
    """Has a trap's pictures judged again, as when a person has verified a visit."""

    slice: ClassVar[int] = CONTEXT

    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        rejudge(db, self.source, ids, only_news=True)


class Refollow(_OfSource):
    """Has a source's frames followed again, as for a new zone or line."""

    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        lock_following(db, [self.source])
        requeue(db, ids)


class Shift(Change):
    filters: Filters
    by: timedelta

    def select(self, db: sa.Connection, page: Page) -> list[int]:
        return selection.ids_where(db, selection.timed_by_camera(self.filters), page)

    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        before = spots_of(db, ids)
        unfollow(db, ids)
        move_times(db, ids, self.by)
        retime(db, ids)
        requeue(db, ids)
        regroup(db, added=ids, removed=before)


class Forget(Change):
    filters: Filters
    edit_id: int

    def select(self, db: sa.Connection, page: Page) -> list[int]:
        return selection.ids_where(db, selection.voting(self.filters), page)

    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        votes.set_forgotten(db, ids, self.edit_id)


class Recount(Change):
    """It changes no frame. Like any change, it ends by counting stale tallies afresh."""

    def select(self, db: sa.Connection, page: Page) -> list[int]:
        return []

    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        pass


class Undo(Change):
    """Restores the votes that an edit withdrew, if any, and then deletes the edit."""

    edit_id: int

    def select(self, db: sa.Connection, page: Page) -> list[int]:
        return selection.ids_forgotten(db, self.edit_id, page)

    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        votes.set_forgotten(db, ids, None)

    def finish(self, db: sa.Connection) -> bool:
        delete_edit(db, self.edit_id)
        return True


class Delete(Change):
    filters: Filters
    ids: list[int]
    locked_images: list[str] = []
    is_recounted: bool = False

    @property
    def whole_source(self) -> str | None:
        is_whole = not self.ids and self.filters == Filters(self.filters.source)
        return self.filters.source if is_whole else None

    def select(self, db: sa.Connection, page: Page) -> list[int]:
        return selection.ids_where(db, selection.chosen(self.filters, self.ids), page)

    def apply(self, db: sa.Connection, ids: list[int]) -> None:
        spots, corrections = spots_of(db, ids), corrections_of(db, ids)
        shrink_sealed(db, ids)
        votes.mark_stale(db, ids)
        unfollow(db, ids)
        untell(db, ids)
        digests = {*filter(None, remove_frames(db, ids))}
        regroup(db, removed=spots)
        delete_emptied(db, delete_lessons_from(db, digests) | corrections)
        self._release(db, digests)

    def _release(self, db: sa.Connection, digests: set[str]) -> None:
        """An image that a sender has locked just now is tried again."""
        release_images(db, wanted := digests | {*self.locked_images})
        self.locked_images = unused_among(db, wanted)

    def finish(self, db: sa.Connection) -> bool:
        """Sightings, tracks and votes can outlive frames that have expired."""
        self._release(db, set())
        if self.locked_images:
            return False
        if not self.ids and delete_sealed(db, inside_period(self.filters), PAGE):
            return False
        if not self.ids and delete_outliving(db, self.filters, PAGE):
            return False
        if source := self.whole_source:
            lock_following(db, [source])
            if delete_events_from(db, source, PAGE):
                return False
            if not self.is_recounted:
                votes.mark_source_stale(db, source)
                self.is_recounted = True
                return False
            delete_source(db, source)
        return True


_KINDS: dict[str, type[Change]] = {
    kind.__name__: kind for kind in (*Change.__subclasses__(), *_OfSource.__subclasses__())
}


def record(db: sa.Connection, change: Change) -> int:
    """Return its id. With no `last` of its own, it covers every frame that is there now."""
    bounded = change.model_copy(update={"last": change.last or latest_id(db)})
    return changes.add_change(db, type(change).__name__, bounded.model_dump(mode="json"))


def rejudge_later(db: sa.Connection, source: str) -> None:
    """Someone who reviews a card corrects faster than it is judged, so one pass serves many."""
    wanted = {"source": source, "after": 0, "last": latest_id(db)}
    if not any(wanted.items() <= x.items() for x in changes.waiting_states(db, Rejudge.__name__)):
        record(db, Rejudge(source=source))


def apply_changes(
    database: Database,
    up_to: float = math.inf,
    seconds: float = math.inf,
    stop: Event | None = None,
) -> None:
    """Work until the change `up_to` has ended, or leave the rest to upkeep after `seconds`."""
    for _ in paced(stop, seconds):
        if not _step(database, up_to):
            return


def _step(database: Database, up_to: float = math.inf) -> bool:
    """Return false if none is left. What was read is void if another process takes the step."""
    with database.read() as db:
        if not (first := changes.first_change(db)) or first[0] > up_to:
            return False
        change_id, change = first[0], _KINDS[first[1]].model_validate(first[2])
        ids = change.select(db, Page(change.after, change.last, PAGE))
        counts = [] if ids else count_stale(db)
    with database.write() as db:
        lock_memory(db)
        if changes.first_change(db) != first:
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
