"""An object on a map, and what its views add up to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import pairwise

import numpy as np

from whatsit.domain.arrays import Doubles, Floats, unit
from whatsit.domain.frames import Box
from whatsit.domain.things import NO_APPEARANCE, Appearance
from whatsit.scene.positions import Position, is_whole, tolerance
from whatsit.scene.track_names import VERIFIED, Named, elect, merit_of, vote_of

LIVING = frozenset({"animal", "person"})  # They and what they carry are passers-by.
WINDOW = 32  # An object's latest views, which give its place and its looks.
MIN_VIEWS = 3
MIN_EVIDENCE = 0.9  # The confidences of those that give its name add up to one sure view.
CUT_SHARE = 0.25  # Of a vote, for a view that the picture's edge cuts.
USUAL_SHARE = 0.25  # Of its votes, for a name that it goes by.
VISIT_GAP = timedelta(seconds=75)  # Longer than a still camera's heartbeat.
MIN_STANDING = timedelta(seconds=2)  # For which a vehicle must be seen to stand still.


@dataclass
class Looks:
    vector: Floats | None = None
    embedded_by: str = ""
    appearance: Appearance = field(default_factory=NO_APPEARANCE.copy)

    def cosine(self, other: "Looks") -> float | None:
        if self.vector is None or other.vector is None or self.embedded_by != other.embedded_by:
            return None
        return float(self.vector @ other.vector)


@dataclass
class View:
    """One thing, at its position."""

    thing_id: int | None  # None once it has expired.
    frame_id: int
    source: str
    seen_at: datetime
    position: Position
    origin: Doubles  # Where the camera was.
    box: Box
    concept_id: int
    confidence: float
    verified_by: int | None
    looks: Looks = field(default_factory=Looks)
    object_id: int | None = None
    place_id: int | None = None  # The first thing that was seen where its object then stood.
    id: int = 0

    @property
    def vote(self) -> int:
        weight = self.confidence * (1 if self.is_whole else CUT_SHARE)
        return vote_of(self.box, weight, is_verified=self.verified_by is not None)

    @property
    def names(self) -> set[int]:
        return {self.concept_id}

    @property
    def is_whole(self) -> bool:
        return is_whole(self.box)

    @property
    def tolerance(self) -> float:
        return tolerance(float(np.linalg.norm(self.position.centre - self.origin)))


@dataclass
class MapObject:
    id: int
    concept_id: int
    position: Position
    first_seen: datetime
    last_seen: datetime
    place_id: int | None
    is_whole: bool = False  # Some view has shown all of it.
    confidence: float = 0
    views: int = 0
    votes: Counter[int] = field(default_factory=Counter)
    best_thing_id: int | None = None
    best_merit: float = -1
    looks: Looks = field(default_factory=Looks)
    is_listed: bool = False
    missing_since: datetime | None = None
    moved_at: datetime | None = None

    @classmethod
    def begun_by(cls, view: View) -> "MapObject":
        return cls(0, view.concept_id, view.position, view.seen_at, view.seen_at, view.thing_id)

    @property
    def arrived_at(self) -> datetime:
        return self.moved_at or self.first_seen

    @property
    def is_verified(self) -> bool:
        return any(votes >= VERIFIED for votes in self.votes.values())

    @property
    def names(self) -> set[int]:
        """Its concept, and those that the models often give it."""
        own = {concept: votes % VERIFIED for concept, votes in self.votes.items()}
        return {self.concept_id, *(x for x in own if own[x] >= USUAL_SHARE * sum(own.values()))}

    def add(self, view: View) -> None:
        self.views += 1
        self.votes[view.concept_id] += view.vote
        self.first_seen = min(self.first_seen, view.seen_at)

    def remove(self, view: View, *, is_for_good: bool) -> None:
        """If not, it has been added again under another name or time."""
        self.views -= 1
        self.votes -= Counter({view.concept_id: view.vote})
        self.is_listed &= self.views >= MIN_VIEWS
        if is_for_good:
            self.looks, self.is_whole = Looks(), True  # So that no extent is carried over.
        if is_for_good and view.thing_id == self.best_thing_id:
            self.best_thing_id, self.best_merit = None, -1

    def absorb(self, other: "MapObject") -> None:
        self.views, self.votes = self.views + other.views, self.votes + other.votes
        self.first_seen = min(self.first_seen, other.first_seen)
        self.is_listed |= other.is_listed
        if other.best_merit > self.best_merit:
            self.best_thing_id, self.best_merit = other.best_thing_id, other.best_merit

    def settle(
        self, latest: Sequence[View], names: Mapping[int, Named], verified: int | None
    ) -> None:
        """Take its latest views, the latest first, and the concept that a person gave it last."""
        self.concept_id = verified or elect(self.votes, names)
        label, kinds = names[self.concept_id]
        named = [each for each in latest if label in names[each.concept_id].kinds]
        self.confidence = 1 if verified else round(_evidence(named) / len(latest), 4)
        here = [each for each in latest if each.place_id == latest[0].place_id]
        has_stayed = not self.is_whole and self.place_id == here[0].place_id
        self.last_seen, self.place_id = here[0].seen_at, here[0].place_id
        self._place(here, keeps_extent=has_stayed and len(here) == WINDOW)
        self.looks = _mean_looks(latest) or self.looks
        for view in (each for each in here if each.thing_id):
            if (merit := self._merit_of(view)) > self.best_merit:
                self.best_thing_id, self.best_merit = view.thing_id, merit
        is_confirmed = verified or _is_confirmed(here, named, is_vehicle="vehicle" in kinds)
        self.is_listed = bool(self.is_listed or is_confirmed) and not kinds & LIVING

    def _merit_of(self, view: View) -> float:
        """A box that takes in much more than the object, or much less, shows it badly."""
        smaller, larger = sorted((view.position.size, self.position.size))
        return merit_of(view.box, view.confidence) * (smaller / (larger or 1)) ** 2

    def _place(self, views: Sequence[View], *, keeps_extent: bool) -> None:
        """A table that never fits in the picture is as large as all that has been seen of it."""
        whole = [each.position for each in views if each.is_whole]
        self.is_whole = 4 * len(whole) >= len(views)
        if self.is_whole:
            self.position = Position(*(np.median(x, axis=0) for x in zip(*whole, strict=True)))
            return
        lows, highs = np.array([each.position.extent for each in views]).swapaxes(0, 1)
        corners = [np.quantile(lows, 0.1, axis=0), np.quantile(highs, 0.9, axis=0)]
        corners += [*self.position.extent] if keeps_extent else []
        extent = np.stack([np.min(corners, axis=0), np.max(corners, axis=0)])
        self.position = Position(extent.mean(axis=0), extent)


def _mean_looks(views: Sequence[View]) -> Looks | None:
    if not (known := [each.looks for each in views if each.looks.vector is not None]):
        return None
    vectors = np.array([each.vector for each in known if each.embedded_by == known[0].embedded_by])
    appearance = np.mean([each.appearance for each in known], axis=0).round().astype(np.int8)
    return Looks(unit(vectors.mean(axis=0)), known[0].embedded_by, appearance)


def _evidence(views: Sequence[View]) -> float:
    return sum(each.confidence for each in views)


def _is_confirmed(views: Sequence[View], named: Sequence[View], *, is_vehicle: bool) -> bool:
    """A false box recurs on every patrol, so what one visit left in doubt needs more later."""
    if len({each.frame_id for each in views}) < MIN_VIEWS or (is_vehicle and not _has_stood(views)):
        return False
    starts = [a.seen_at for a, b in pairwise(views) if a.seen_at - b.seen_at > VISIT_GAP]
    lately = [each for each in named if starts and each.seen_at >= starts[0]]
    is_clear_now = len(lately) >= MIN_VIEWS and _evidence(lately) >= 2 * MIN_EVIDENCE
    return is_clear_now or _evidence(named) >= MIN_EVIDENCE * (1 + 2 * len(starts))


def _has_stood(views: Sequence[View]) -> bool:
    return any(
        MIN_STANDING <= later.seen_at - earlier.seen_at <= VISIT_GAP
        and np.linalg.norm(later.position.centre - earlier.position.centre) <= 2 * later.tolerance
        for later in views
        for earlier in views
    )
