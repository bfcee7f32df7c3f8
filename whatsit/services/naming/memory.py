"""The label memory at work: the one path from a frame's or a thing's scores to its label."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa

from whatsit.domain.arrays import Floats, unit
from whatsit.domain.memory import Prototype, Tally
from whatsit.language.lexicon import load_lexicon
from whatsit.storage.database import now
from whatsit.storage.labels.prototype_cache import PrototypeCache
from whatsit.storage.labels.taught_names import TaughtName
from whatsit.vision.lessons.frames import is_partial
from whatsit.vision.lessons.matcher import Match
from whatsit.vision.naming import prototypes as rule
from whatsit.vision.naming.candidates import Candidates
from whatsit.vision.naming.choice import choose
from whatsit.vision.naming.tallies import founded, with_vote
from whatsit.vision.predictions import Predictions
from whatsit.vision.retrieval.corpus import Corpus


class Naming(NamedTuple):
    label: str | None = None
    confidence: float | None = None
    prototype_id: int | None = None  # Where the frame voted.
    taught: TaughtName | None = None  # A lesson's name, which is shown in place of `label`.


@dataclass(frozen=True)
class Evidence:
    """All that the memory needs of a batch. It is worked out before the memory's lock is taken."""

    predictions: Predictions
    settled: list[Naming | None]  # Where the prototypes have no say, as when a lesson matches.
    pointed: Container[int] = ()  # The rows whose sender drew a box, to ask about one thing.
    matches: Sequence[Match | None] = ()

    @classmethod
    def of(
        cls, predictions: Predictions, matches: Sequence[Match | None], pointed: Container[int] = ()
    ) -> "Evidence":
        settled: list[Naming | None] = [None] * len(predictions)
        scores = predictions.scores
        for row, match in enumerate(matches):
            if match:
                (lesson, _, confidence), names = match, predictions.name_lists[row]
                label = names.fold(lesson.label) if names else lesson.label
                taught, own = (
                    TaughtName(lesson.id, label, confidence, is_partial(match)),
                    scores[row].label,
                )
                settled[row] = Naming(own, scores[row].confidence.get(own or ""), taught=taught)
        return cls(predictions, settled, pointed, matches)


class _Row(NamedTuple):
    """A row that the prototypes have a say in."""

    row: int
    label: str
    vector: Floats
    costs: dict[str, float]  # Of the labels that it could accept.
    source: str | None  # None if it does not vote.


class _Vote(NamedTuple):
    """A row's prototype and its source's tally, as they stand once it has voted."""

    prototype: Prototype
    tally: Tally


MIN_ROUND = 8  # Rows. A round takes twice as many as the one before it got through.
_NO_VOTES = Tally(np.zeros(1, np.float32), 0)


class Memory:
    """The prototypes of frames or of things, for one transaction that holds the memory's lock.

    A batch is named in rounds, each of which scores its rows together. A round ends early where
    one row changes the prototypes in a way that may matter to the next.
    """

    def __init__(self, db: sa.Connection, corpus: Corpus, *, is_on: bool, of_things: bool) -> None:
        self._corpus, self._version, self._is_on = corpus, corpus.version, is_on
        self._prototypes = PrototypeCache(db, now(db), load_lexicon().kinds_of, of_things=of_things)

    def name(self, evidence: Evidence, voters: Mapping[int, str] = {}) -> list[Naming]:
        """Each frame sees the votes of those before it.

        `voters` has the source of each row that may vote. One that is settled does not.
        """
        batch, namings, waiting = evidence.predictions, {}, []
        for row, (settled, scores) in enumerate(zip(evidence.settled, batch.scores, strict=True)):
            if settled or scores.label is None:
                namings[row] = settled or Naming()
            elif not self._is_on or batch.name_lists[row]:
                namings[row] = Naming(scores.label, scores.confidence[scores.label])
            else:
                costs = rule.plausible_labels(scores, self._corpus.given_names)
                if row in evidence.pointed:  # Its scene is like that of the whole picture's name.
                    costs = {scores.label: 0}
                waiting.append(_Row(row, scores.label, batch.vectors[row], costs, voters.get(row)))
        size = len(waiting)
        while waiting:
            named = self._round(batch.candidates, waiting[:size])
            for each, (label, prototype_id) in zip(waiting, named, strict=False):
                confidence = batch.scores[each.row].confidence[label]
                namings[each.row] = Naming(label, confidence, prototype_id)
            waiting, size = waiting[len(named) :], max(MIN_ROUND, 2 * len(named))
        self._prototypes.flush()
        return [namings[row] for row in range(len(batch))]

    def _round(self, candidates: Candidates, rows: list[_Row]) -> list[tuple[str, int | None]]:
        """Name one or more of the first rows. Each has its label, and where it voted."""
        known = self._prototypes.labelled({label for each in rows for label in each.costs})
        vectors, costs = np.stack([each.vector for each in rows]), [each.costs for each in rows]
        nearest = rule.nearest(candidates[[each.row for each in rows]], vectors, known, costs)
        votes = self._cast(rows, nearest)
        theirs = candidates[[each.row for each in rows[: len(votes)]]]
        means = np.stack([vote.prototype.mean for vote in votes])
        chosen = choose(theirs, unit(means)) if any(nearest) else []

        named: list[tuple[str, int | None]] = []
        for i, (each, (prototype, tally)) in enumerate(zip(rows, votes, strict=False)):
            label, prototype_id, is_last = prototype.label, None, False
            if nearest[i]:
                label = rule.elect(
                    chosen[i], prototype, self._version, backs_off=theirs.backs_off[i]
                )
            if each.source and nearest[i]:
                prototype_id, is_last = prototype.id, label != prototype.label
                self._prototypes.update(prototype, label, self._version, each.source, tally)
            elif each.source:
                prototype_id, is_last = self._prototypes.found(prototype, each.source, tally)
            named.append((label, prototype_id))
            if is_last:
                break
        return named

    def _cast(self, rows: list[_Row], nearest: list[Prototype | None]) -> list[_Vote]:
        """Stop at a row that might join what the votes before it have founded or moved."""
        pairs, votes = list(zip(rows, nearest, strict=True)), []
        tallies = self._prototypes.tallies({(p.id, r.source) for r, p in pairs if p and r.source})
        moved: dict[int, Prototype] = {}
        new: list[Prototype] = []
        for each, found in pairs:
            unweighed = new if found else [*new, *moved.values()]
            if any(rule.may_join(each.vector, other, each.costs) for other in unweighed):
                break
            if not found:
                vote = _Vote(*founded(each.label, each.vector, self._version))
                new += [vote.prototype] if each.source else []
            elif each.source:
                key, before = (found.id, each.source), moved.get(found.id, found)
                vote = _Vote(*with_vote(before, tallies.get(key, _NO_VOTES), each.vector))
                moved[found.id] = replace(vote.prototype, corpus_version=self._version)
                tallies[key] = vote.tally
            else:
                vote = _Vote(moved.get(found.id, found), _NO_VOTES)
            votes.append(vote)
        return votes
