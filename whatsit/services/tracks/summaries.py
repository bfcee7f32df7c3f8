"""Keeping each track's name, span and best picture in step with its things.

A track's row is a sum that things are added to and taken from, so a change costs the same however
long the track is.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from itertools import chain

import sqlalchemy as sa

from whatsit.scene.track_names import VERIFIED, elect, merit_of, vote_of
from whatsit.services.attributes.settling import settle_tracks
from whatsit.storage.labels.concepts import read_names
from whatsit.storage.labels.lessons import named_by_text
from whatsit.storage.tracks import summaries as rows
from whatsit.storage.tracks.queue import lock_following
from whatsit.storage.tracks.summaries import Member, Summary

TEXT_SHARE = 0.25  # Of a track's votes, for the name that its text gives to win.


def update_summaries(
    db: sa.Connection,
    sources: Mapping[int, str],
    old: Mapping[int, Member],
    new: Mapping[int, Member],
) -> None:
    """Take things as they were and as they are to be, and their frames' sources."""
    removed = [each for i, each in old.items() if each.track_id and each != new.get(i)]
    added = [each for i, each in new.items() if each.track_id and each != old.get(i)]
    rows.relink(db, removed, added)
    if frame_ids := {each.frame_id for each in (*removed, *added) if each.has_attributes}:
        settle_tracks(db, frame_ids)
    changes: dict[int, tuple[list[Member], list[Member]]] = defaultdict(lambda: ([], []))
    for side, members in enumerate((removed, added)):
        for each in members:
            changes[each.track_id or 0][side].append(each)

    summaries = rows.read_summaries(db, changes)
    begun = [
        _blank(i, gained[0], sources)
        for i, (_, gained) in changes.items()
        if i not in summaries and gained
    ]
    summaries |= {each.id: each for each in begun}
    for summary in summaries.values():
        _count(summary, *changes[summary.id])
        _mend(db, summary, *changes[summary.id])
    kept = [summary for summary in summaries.values() if summary.frames > 0]
    _name(db, kept)
    rows.write_summaries(db, kept, begun)
    rows.delete_tracks(db, summaries.keys() - {each.id for each in kept})


def reelect(db: sa.Connection, track_ids: Collection[int]) -> None:
    """Name these tracks again, after their labels were merged or got other kinds."""
    lock_following(db, {each.source for each in rows.read_summaries(db, track_ids).values()})
    summaries = [*rows.read_summaries(db, track_ids).values()]  # They may have grown meanwhile.
    _name(db, summaries)
    rows.write_summaries(db, summaries, [])


def _name(db: sa.Connection, summaries: Collection[Summary]) -> None:
    """Where people's corrections disagree, the latest wins. After those comes a name by text."""
    names = read_names(db, {i for each in summaries if len(each.votes) > 1 for i in each.votes})
    by_text = named_by_text(db) if names else set()
    for each in summaries:
        if len(each.votes) <= 1:
            each.concept_id = min(each.votes, default=each.concept_id)
        else:
            is_disputed = sum(votes >= VERIFIED for votes in each.votes.values()) > 1
            latest = rows.latest_correction(db, each.id) if is_disputed else None
            each.concept_id = latest or _by_text(each.votes, by_text) or elect(each.votes, names)


def _by_text(votes: Counter[int], concept_ids: set[int]) -> int | None:
    """Its first views may be too far off to be read."""
    least = TEXT_SHARE * votes.total()
    return next(
        (i for i, count in votes.most_common() if i in concept_ids and count >= least), None
    )


def _blank(track_id: int, first: Member, sources: Mapping[int, str]) -> Summary:
    source, at = sources[first.frame_id], first.seen_at
    return Summary(track_id, source, first.concept_id, at, at, 0, first.id, -1, at, Counter())


def _count(summary: Summary, lost: list[Member], gained: list[Member]) -> None:
    summary.frames += len(gained) - len(lost)
    for sign, members in ((-1, lost), (1, gained)):
        for each in members:
            vote = vote_of(each.box, each.confidence, is_verified=each.is_verified)
            summary.votes[each.concept_id] += sign * vote
    summary.votes = +summary.votes
    if gained:
        times = [summary.first_seen, summary.last_seen, *(each.seen_at for each in gained)]
        summary.first_seen, summary.last_seen = min(times), max(times)
        _offer_best(summary, gained)


def _mend(db: sa.Connection, summary: Summary, lost: list[Member], gained: list[Member]) -> None:
    """An end or a best picture cannot be subtracted, so one that is lost is looked for."""
    if not lost or summary.frames <= 0:
        return
    times = {each.seen_at for each in lost} - {each.seen_at for each in gained}
    if {summary.first_seen, summary.last_seen} & times:
        first, last = rows.span_of(db, summary.id)
        if summary.first_seen in times:
            summary.first_seen = first or summary.first_seen
        if summary.last_seen in times:
            summary.last_seen = last or summary.first_seen
    if any(each.id == summary.best_thing_id for each in lost):
        summary.best_merit = -1
        _offer_best(summary, rows.members_of(db, summary.id))


def _offer_best(summary: Summary, members: Iterable[Member]) -> None:
    """Of equals, the latest wins."""
    best = summary.best_merit, summary.best_seen_at, summary.best_thing_id
    offers = ((merit_of(each.box, each.confidence), each.seen_at, each.id) for each in members)
    summary.best_merit, summary.best_seen_at, summary.best_thing_id = max(chain([best], offers))
