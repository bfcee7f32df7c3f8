"""Storing attributes, and settling a zone's state and a track's vote from them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from heapq import nlargest

import sqlalchemy as sa

from whatsit.domain.frames import Box
from whatsit.domain.texts import PRINTED
from whatsit.scene.answer_states import HIDDEN_HOLD, Look, with_hindsight
from whatsit.scene.texts import Reading, voted
from whatsit.storage.attributes import answers, texts
from whatsit.storage.attributes.answers import NewAnswer, Settled, Stored
from whatsit.storage.attributes.examples import taught_in
from whatsit.storage.attributes.links import link_attributes

BEST_VIEWS = 5  # Of a track, which decide its answer.
UNSURE_WEIGHT = 0.5  # Of a view with no answer, against one that has.


def settle_zones(db: sa.Connection, frame_ids: Collection[int]) -> None:
    """Work out the states round these frames again. The caller holds their sources' locks."""
    times = defaultdict[str, list[datetime]](list)
    for row in answers.stored_in(db, frame_ids):
        times[row.source] += [row.seen_at] if row.zone and row.seen_at else []
    for source, own in times.items():
        for first, last in _spans(sorted(own)):
            rows = answers.of_zones_between(db, source, first - HIDDEN_HOLD, last + 2 * HIDDEN_HOLD)
            for group in _grouped((row.question_id, row) for row in rows):
                settled = zip(group, _states(group, first), strict=True)
                _write(db, [x for x in settled if x[0].seen_at <= last + HIDDEN_HOLD])


def _spans(times: Sequence[datetime]) -> Iterator[tuple[datetime, datetime]]:
    starts = [i for i, at in enumerate(times) if not i or at - times[i - 1] > 3 * HIDDEN_HOLD]
    for start, end in zip(starts, [*starts[1:], len(times)], strict=False):
        yield times[start], times[end - 1]


def _states(rows: Sequence[Stored], changed_at: datetime) -> list[Settled]:
    """A first row that is earlier than any change has its state already."""
    looks = [Look(x.seen_at, x.taught or x.raw_answer, x.is_hidden and not x.taught) for x in rows]
    first = rows[0].answer if rows[0].seen_at < changed_at else looks[0].answer
    settled, confidence = [], rows[0].confidence
    for row, state in zip(rows, with_hindsight(first, looks), strict=True):
        own = _own(row)
        confidence = own.confidence if own.answer == state else confidence
        settled.append(own if row.taught else Settled(state, confidence))
    return settled


def _own(row: Stored) -> Settled:
    if row.taught:
        return Settled(row.taught, 1, is_verified=True)
    return Settled(row.raw_answer, max(row.shares.values(), default=0))


def settle_tracks(
    db: sa.Connection, frame_ids: Collection[int], also: Collection[int] = ()
) -> None:
    """Hold the votes of the tracks of these frames' things, and `also` of some others.

    The caller holds their sources' following locks.
    """
    track_ids = link_attributes(db, frame_ids).union(also)
    alone = [x for x in answers.stored_in(db, frame_ids) if x.thing_id and not x.track_id]
    _write(db, [(row, _own(row)) for row in alone])
    texts.unvote(db, frame_ids)
    for rows in _grouped(
        ((x.track_id, x.question_id), x) for x in answers.stored_on(db, track_ids)
    ):
        elected = _elected(rows)
        _write(db, [(row, elected) for row in rows])
    lines = (x for x in texts.stored_on(db, track_ids) if x.format == PRINTED)
    for rows in _grouped((x.track_id, x) for x in lines):
        spelt = voted([Reading(x.frame_id, x.raw_text, x.confidence, Box(*x.place)) for x in rows])
        texts.respell(db, {x.id: new for x, new in zip(rows, spelt, strict=True) if new != x.text})


def _elected(rows: Sequence[Stored]) -> Settled:
    """Where people disagree, the latest wins."""
    if taught := [row for row in rows if row.taught]:
        return _own(max(taught, key=lambda row: row.taught_by))
    best = nlargest(BEST_VIEWS, rows, key=lambda row: row.merit)
    votes, shares = defaultdict[str | None, float](float), Counter[str]()
    for row in best:
        votes[row.raw_answer] += row.merit * (1 if row.raw_answer else UNSURE_WEIGHT)
        shares.update({name: row.merit * share for name, share in row.shares.items()})
    answer, total = max(votes, key=votes.__getitem__), sum(row.merit for row in best) or 1
    return Settled(answer, round((shares[answer] if answer else max(shares.values())) / total, 4))


def show_examples(
    db: sa.Connection, frame_ids: Collection[int], also: Collection[int] = ()
) -> None:
    """Have these frames' answers follow people's examples, and settle them."""
    taught, rows = taught_in(db, frame_ids), answers.stored_in(db, frame_ids)
    unasked = taught.keys() - {(row.frame_id, row.thing_id, row.question_id) for row in rows}
    answers.add_answers(db, [NewAnswer(f, q, t, None, {}, merit=0) for f, t, q in unasked])
    values, emptied = {}, []
    for row in answers.stored_in(db, frame_ids):
        answer, edit_id = taught.get((row.frame_id, row.thing_id, row.question_id), (None, None))
        emptied += [] if answer or row.shares else [row]
        values[row.id] = {"taught": answer, "taught_by": edit_id}
    answers.update_answers(db, values)
    answers.delete_among(db, [row.id for row in emptied])
    _write(db, [(row, _own(row)) for row in answers.stored_in(db, frame_ids) if not row.thing_id])
    settle_zones(db, frame_ids)
    settle_tracks(db, frame_ids, {*also, *(row.track_id for row in emptied if row.track_id)})


def _grouped(pairs: Iterable[tuple[object, Stored]]) -> Iterable[list[Stored]]:
    groups: Mapping[object, list[Stored]] = defaultdict(list)
    for key, row in pairs:
        groups[key].append(row)
    return groups.values()


def _write(db: sa.Connection, pairs: Iterable[tuple[Stored, Settled]]) -> None:
    changed = ((x, new) for x, new in pairs if new != (x.answer, x.confidence, x.is_verified))
    answers.update_answers(db, {row.id: new._asdict() for row, new in changed})
