"""Applying the label memory's rule to the prototypes in the database."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import sqlalchemy as sa

from whatsit.language.lexicon import load_lexicon
from whatsit.storage.database import now
from whatsit.storage.labels.lessons import read_lessons
from whatsit.storage.labels.prototypes import Prototype, Tally
from whatsit.storage.labels.voting import Prototypes
from whatsit.vision.calibration import LOYALTY, MIN_AFFINITY
from whatsit.vision.naming.lessons import match
from whatsit.vision.naming.memory import affinity, elect, plausible_labels
from whatsit.vision.pipeline import Perception
from whatsit.vision.retrieval.corpus import Corpus


@dataclass(frozen=True)
class Naming:
    label: str | None = None
    confidence: float | None = None
    prototype_id: int | None = None
    from_region: bool = False


class Memory:
    """The label memory, for the length of one transaction that holds its lock."""

    def __init__(self, db: sa.Connection, corpus: Corpus, *, voting: bool) -> None:
        self._corpus = corpus
        self._voting = voting
        self._lessons = read_lessons(db)
        self._prototypes = Prototypes(db, now(db), load_lexicon().kinds_of)

    def name(self, frames: Iterable[tuple[str, Perception]]) -> list[Naming]:
        """Take sources and what they saw, in order. A frame that matches no lesson also votes."""
        namings = [self._name(source, seen) for source, seen in frames]
        self._prototypes.flush()
        return namings

    def _name(self, source: str, seen: Perception) -> Naming:
        if taught := self._taught(seen):
            return taught
        label, prototype_id = seen.verdict.label, None
        if label is None:
            return Naming()
        if self._voting and not seen.name_list:
            nearest = self._nearest(seen)
            label, prototype_id = (
                self._join(nearest, source, seen) if nearest else self._found(label, source, seen)
            )
        return Naming(label, seen.verdict.confidence[label], prototype_id)

    def recall(self, seen: Perception) -> Naming:
        """Return the label that a frame would get, and cast no vote."""
        if taught := self._taught(seen):
            return taught
        label = seen.verdict.label
        if label is None:
            return Naming()
        if self._voting and not seen.name_list and (nearest := self._nearest(seen)):
            label = self._elect(nearest, seen)
        return Naming(label, seen.verdict.confidence[label])

    def _taught(self, seen: Perception) -> Naming | None:
        matches = []
        for lesson in self._lessons:
            e = lesson.example
            if score := match(seen, e.vector, e.scene, e.least_match):
                label = seen.name_list.fold(lesson.label) if seen.name_list else lesson.label
                matches.append(Naming(label, score, from_region=e.scene is not None))
        return max(matches, key=lambda naming: naming.confidence or 0, default=None)

    def _nearest(self, seen: Perception) -> Prototype | None:
        costs = plausible_labels(seen.verdict, self._corpus.given_names)
        nearest, best = None, MIN_AFFINITY
        for prototype in self._prototypes.labelled(costs):
            cost = costs[prototype.label]
            if seen.vector @ prototype.mean - cost > best:  # An affinity is never above its cosine.
                score = affinity(seen.vector, seen.ballot, seen.verdict, prototype.mean) - cost
                if score > best:
                    nearest, best = prototype, score
        return nearest

    def _found(self, label: str, source: str, seen: Perception) -> tuple[str, int]:
        first = Tally(seen.vector, 1)
        return label, self._prototypes.found(label, source, first, self._corpus.version)

    def _join(self, prototype: Prototype, source: str, seen: Perception) -> tuple[str, int]:
        old = self._prototypes.tally(prototype, source)
        new = Tally(old.total + seen.vector, old.frames + 1)
        joined = prototype.with_tally(old, new)
        label = self._elect(joined, seen)
        joined = replace(joined, label=label, corpus_version=self._corpus.version)
        self._prototypes.replace(prototype, joined, source, new)
        return label, prototype.id

    def _elect(self, prototype: Prototype, seen: Perception) -> str:
        """A label that was chosen before an append never faced the new names."""
        loyalty = LOYALTY if prototype.corpus_version >= self._corpus.version else 0.0
        return elect(seen.ballot, prototype.mean, prototype.label, loyalty)
