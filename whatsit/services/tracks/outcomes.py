"""Storing what replays found: the things of each track, and passages."""

from bisect import bisect
from collections import Counter
from collections.abc import Mapping, Sequence

import sqlalchemy as sa

from whatsit.domain.shapes import Zone
from whatsit.scene.passages import Passage
from whatsit.services.tracks.replay import Replay
from whatsit.services.tracks.summaries import update_summaries
from whatsit.storage.tracks import queue, shapes, summaries
from whatsit.storage.tracks.summaries import Member


def write_outcomes(db: sa.Connection, replays: Sequence[Replay]) -> dict[int, Member]:
    """Return the things that they dealt with, as those were before."""
    if not (by_frame := {shot.place[1]: each for each in replays for shot in each.done}):
        return {}
    earlier = summaries.members_among(db, [i for each in replays for i in each.waiting])
    members = summaries.members_in(db, by_frame) | earlier
    sources = {i: each.source for i, each in by_frame.items()}
    sources |= {earlier[i].frame_id: x.source for x in replays for i in x.waiting & earlier.keys()}
    links = {thing: track for each in replays for thing, track in each.links.items()}
    # A later step decides on the things of tracks that are not yet confirmed.
    undecided = {i for each in replays for things in each.tracker.waiting.values() for i in things}
    old = {i: each for i, each in members.items() if i not in undecided}
    new = {i: Member(i, links.get(i), *each[2:]) for i, each in old.items()}

    counted_as = shapes.counted_as(db, [i for each in replays for i in each.tracker.shapes])
    reported = _take_passages(db, by_frame, counted_as) if counted_as else Counter()
    update_summaries(db, sources, old, new)
    stored = summaries.read_summaries(
        db, {x.track_id for each in replays for _, x in each.passages}
    )
    for each in replays:
        each.passages = [pair for pair in each.passages if pair[1].track_id in stored]
        _note_unreported(each, reported, counted_as)
    _add_passages(db, replays, counted_as)
    queue.dequeue(db, by_frame)
    return members


def _take_passages(
    db: sa.Connection, by_frame: Mapping[int, Replay], counted_as: Mapping[int, int]
) -> Counter[tuple[int, str]]:
    """Delete those that have been counted again. Return their numbers, by shape and direction.

    A removed shape's passages stay, and so do those begun before a moved shape saw the track.
    """
    shape_ids, taken = {first: i for i, first in counted_as.items()}, []
    for row in shapes.passages_at(db, by_frame):
        replay, shape_id = by_frame[row.frame_id], shape_ids.get(row.shape_id)
        is_unseen = shape_id != row.shape_id and (row.track_id, shape_id) in replay.unseen
        if shape_id and not (is_unseen and row.passed_at <= replay.done[0].place[0]):
            taken.append(row)
    shapes.delete_passages(db, [row.id for row in taken])
    return Counter((row.shape_id, row.direction) for row in taken)


def _note_unreported(
    replay: Replay, reported: Counter[tuple[int, str]], counted_as: Mapping[int, int]
) -> None:
    """A late frame may only bring forward a passage that a later one had shown."""
    live = [each.place for each in replay.done if each.emits_events]
    for shot, each in sorted(replay.passages, key=lambda pair: pair[0].emits_events):
        reported[kind := (counted_as[each.shape_id], each.direction)] -= 1
        if reported[kind] < 0 and (count := bisect(live, shot.place)):
            replay.unreported.setdefault(live[count - 1], []).append(each)


def _add_passages(
    db: sa.Connection, replays: Sequence[Replay], counted_as: Mapping[int, int]
) -> None:
    """A visit that was under way when its zone was moved goes on as the same visit."""
    plain: list[tuple[int, Passage]] = []
    for replay in replays:
        for shot, each in replay.passages:
            stored = each._replace(shape_id=counted_as[each.shape_id])
            if stored == each or not isinstance(replay.tracker.shapes[each.shape_id], Zone):
                plain.append((shot.shot.frame_id, stored))
                continue
            since = shapes.open_visit(db, each.track_id, stored.shape_id, each.at)
            if not (since and each.direction == "in"):
                stored = stored._replace(entered_at=since.timestamp() if since else each.entered_at)
                shapes.add_passages(db, [(shot.shot.frame_id, stored)])
    shapes.add_passages(db, plain)
