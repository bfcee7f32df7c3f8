"""The label memory at work: the one path from a frame's or a thing's scores to its label."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import sqlalchemy as sa

from whatsit.language.lexicon import load_lexicon
from whatsit.storage.database import now
from whatsit.storage.labels.prototype_cache import PrototypeCache
from whatsit.vision.naming import prototypes as rule
from whatsit.vision.naming.lessons import Lessons
from whatsit.vision.predictions import Predictions
from whatsit.vision.retrieval.corpus import Corpus


@dataclass(frozen=True)
class Naming:
    label: str | None = None
    confidence: float | None = None
    prototype_id: int | None = None  # Where the frame voted.
    from_region: bool = False


@dataclass(frozen=True)
class Evidence:
    """All that the memory needs of a batch. It is worked out before the memory's lock is taken."""

    predictions: Predictions
    settled: list[Naming | None]  # Where the prototypes have no say, as when a lesson matches.

    @classmethod
    def of(cls, predictions: Predictions, lessons: Lessons) -> "Evidence":
        settled: list[Naming | None] = [None] * len(predictions)
        for row, match in enumerate(lessons.match(predictions)):
            if match:
                (lesson, fit), names = match, predictions.name_lists[row]
                label = names.fold(lesson.label) if names else lesson.label
                settled[row] = Naming(label, fit, from_region=lesson.example.scene is not None)
        return cls(predictions, settled)


class Memory:
    """The prototypes of frames or of things, for one transaction that holds the memory's lock."""

    def __init__(self, db: sa.Connection, corpus: Corpus, *, is_on: bool, of_things: bool) -> None:
        self._corpus, self._is_on = corpus, is_on
        self._prototypes = PrototypeCache(db, now(db), load_lexicon().kinds_of, of_things=of_things)

    def name(self, evidence: Evidence, voters: Mapping[int, str] = {}) -> list[Naming]:
        """Name a batch in order, so that each frame sees the votes of those before it.

        `voters` has the source of each row that may vote. One that is settled does not.
        """
        namings = [
            settled or self._name(evidence.predictions, row, voters.get(row))
            for row, settled in enumerate(evidence.settled)
        ]
        self._prototypes.flush()
        return namings

    def _name(self, batch: Predictions, row: int, source: str | None) -> Naming:
        scores, candidates, vector = batch.scores[row], batch.candidates[row], batch.vectors[row]
        if (label := scores.label) is None:
            return Naming()
        if not self._is_on or batch.name_lists[row]:
            return Naming(label, scores.confidence[label])

        version, prototype_id = self._corpus.version, None
        costs = rule.plausible_labels(scores, self._corpus.given_names)
        nearest = rule.nearest(candidates, vector, self._prototypes.labelled(costs), costs)
        if nearest and source:
            joined, tally = rule.with_vote(nearest, self._prototypes.tally(nearest, source), vector)
            label, prototype_id = rule.elect(candidates, joined, version), nearest.id
            elected = replace(joined, label=label, corpus_version=version)
            self._prototypes.replace(nearest, elected, source, tally)
        elif nearest:
            label = rule.elect(candidates, nearest, version)
        elif source:
            first, tally = rule.founded(label, vector, version)
            prototype_id = self._prototypes.found(first, source, tally)
        return Naming(label, scores.confidence[label], prototype_id)
