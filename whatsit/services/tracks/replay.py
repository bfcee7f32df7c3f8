"""One step of following: from a checkpoint, through a sequence's next frames, into the tables.

A frame that comes in order goes on from the checkpoint of the frame before. A late one goes back
to an earlier checkpoint, and the frames after it are followed again until the tracker's state is
once more what it was. So the tracks do not depend on the order in which frames finish.
"""

import zlib
from bisect import bisect
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise, product

import sqlalchemy as sa

from whatsit.domain.shapes import Zone
from whatsit.scene.passages import Passage
from whatsit.scene.sightings import Place
from whatsit.scene.tracker import Checkpoint, Tracker
from whatsit.services.tracks.summaries import update_summaries
from whatsit.storage.tracks import queue, sequences, shapes, summaries
from whatsit.storage.tracks.sequences import StoredShot
from whatsit.storage.tracks.summaries import Member

STEP = 128  # Frames in one transaction.
CHECKPOINT_EVERY = 32  # Frames, on average.


@dataclass
class Replay:
    """What a step did."""

    # The tracker after each frame that emits events.
    kept: list[tuple[StoredShot, Tracker]] = field(default_factory=list)
    links: dict[int, int] = field(default_factory=dict)
    passages: list[tuple[StoredShot, Passage]] = field(default_factory=list)
    members: dict[int, Member] = field(default_factory=dict)
    unreported: dict[Place, list[Passage]] = field(default_factory=dict)  # By the emitting frame.


@dataclass(frozen=True)
class Step:
    db: sa.Connection
    source: str
    sequence: int
    tracker: Tracker
    barrier: Place | None  # Live frames from here on wait for one that a worker still has.

    def run(self, target: Place) -> Replay:
        """Follow the frame at `target`, or get nearer to it, and as many after it as need be."""
        start, shots, old = self._begin(target)
        waiting = {thing for things in self.tracker.waiting.values() for thing in things}
        unseen = self._unseen_sides()
        replay, done, new = Replay(), [], dict[Place, Checkpoint]()
        for each, following in zip(shots[:STEP], [*shots[1:], None], strict=False):
            self._follow(each, replay)
            done.append(each)
            is_last = len(done) == STEP or not following or self._must_wait(following)
            is_cut_off = following is not None and self.tracker.is_after_gap(following.shot)
            if _is_lasting(each.place) or each.place in old or (is_last and not is_cut_off):
                new[each.place] = self.tracker.checkpoint()
            is_settled = is_cut_off or (each.place in old and old[each.place] == new[each.place])
            if following and is_last and not is_settled:
                queue.requeue(self.db, [following.shot.frame_id])
            is_wanted = each.place < target or (following and following.is_queued)
            if is_last or (is_settled and not is_wanted):
                break
        # A checkpoint that only marked where a step ended is replaced by that of this step.
        new = {p: c for p, c in new.items() if _is_lasting(p) or p == done[-1].place}
        passed = [i for _, i in old.keys() & {each.place for each in done}]
        passed += [start[1]] if start and not _is_lasting(start) else []
        sequences.replace_checkpoints(self.db, self.source, self.sequence, passed, new)
        self._write(replay, done, waiting, unseen)
        return replay

    def _begin(
        self, target: Place
    ) -> tuple[Place | None, list[StoredShot], dict[Place, Checkpoint]]:
        """Resume the tracker. Return its place, the next frames, and their checkpoints."""
        found = sequences.checkpoint_before(self.db, self.sequence, target)
        start, checkpoint = found or (None, None)
        shots = sequences.shots_from(self.db, self.sequence, start, STEP + 2)
        if start and checkpoint:
            own = shots.pop(0).shot.tracker_input if shots[0].place == start else None
            self.tracker.resume(checkpoint, start[0].timestamp(), own)
            start = start if own else None  # It cannot be made again, so it must stay.
        for row, (one, other) in reversed([*enumerate(pairwise(shots), 1)]):
            if other.place <= target and other.shot.is_after_gap(one.shot.at, self.tracker.gap_s):
                if not any(each.is_queued for each in shots[:row]):  # Nothing before it matters.
                    self.tracker.forget()
                    start = None
                    shots = sequences.shots_from(self.db, self.sequence, other.place, STEP + 1)
                break
        old = sequences.checkpoints_within(self.db, self.sequence, shots[0].place, shots[-1].place)
        # Stop at a checkpoint whose frame has expired: replay cannot rebuild it.
        expired = min(old.keys() - {each.place for each in shots}, default=None)
        return start, [each for each in shots if not expired or each.place < expired], old

    def _unseen_sides(self) -> set[tuple[int, int]]:
        """Pair each resumed track with each shape that was drawn since its checkpoint."""
        tracks = self.tracker.tracks["id"].tolist()
        return {*product(tracks, self.tracker.shapes)} - self.tracker.sides.keys()

    def _must_wait(self, shot: StoredShot) -> bool:
        return shot.emits_events and self.barrier is not None and shot.place > self.barrier

    def _follow(self, each: StoredShot, replay: Replay) -> None:
        links, passages = self.tracker.follow(each.shot)
        replay.links |= links
        replay.passages += [(each, passage) for passage in passages]
        if each.emits_events:
            replay.kept.append((each, self.tracker.copy()))

    def _write(
        self,
        replay: Replay,
        done: list[StoredShot],
        waiting: set[int],
        unseen: set[tuple[int, int]],
    ) -> None:
        db, ids = self.db, [each.shot.frame_id for each in done]
        replay.members = summaries.members_in(db, ids) | summaries.members_among(db, waiting)
        # A later step decides on the things of tracks that are not yet confirmed.
        undecided = {thing for things in self.tracker.waiting.values() for thing in things}
        old = {i: each for i, each in replay.members.items() if i not in undecided}
        new = {i: each._replace(track_id=replay.links.get(i)) for i, each in old.items()}
        counted_as = shapes.counted_as(db, self.tracker.shapes)
        # A removed shape's passages stay, and so do those begun before a moved shape saw the track.
        moved = [(track, counted_as[i]) for track, i in unseen if counted_as[i] != i]
        recountable = shapes.recountable([*counted_as.values()], moved, done[0].place[0])
        reported = Counter(shapes.take_passages(db, ids, recountable))
        update_summaries(db, {each.frame_id: self.source for each in old.values()}, old, new)
        stored = summaries.read_summaries(db, {each.track_id for _, each in replay.passages})
        passages = [(shot, each) for shot, each in replay.passages if each.track_id in stored]
        self._add_passages(passages, counted_as)
        queue.dequeue(db, ids)

        # A late frame may only bring forward a passage that a later one had shown.
        live = [each.place for each in done if each.emits_events]
        for shot, each in sorted(passages, key=lambda pair: pair[0].emits_events):
            reported[kind := (counted_as[each.shape_id], each.direction)] -= 1
            if reported[kind] < 0 and (count := bisect(live, shot.place)):
                replay.unreported.setdefault(live[count - 1], []).append(each)

    def _add_passages(
        self, passages: list[tuple[StoredShot, Passage]], counted_as: dict[int, int]
    ) -> None:
        """A visit that was under way when its zone was moved goes on as the same visit."""
        plain = []
        for shot, each in passages:
            stored = each._replace(shape_id=counted_as[each.shape_id])
            if stored == each or not isinstance(self.tracker.shapes[each.shape_id], Zone):
                plain.append((shot.shot.frame_id, stored))
                continue
            since = shapes.open_visit(self.db, each.track_id, stored.shape_id, each.at)
            if not (since and each.direction == "in"):
                stored = stored._replace(entered_at=since.timestamp() if since else each.entered_at)
                shapes.add_passages(self.db, [(shot.shot.frame_id, stored)])
        shapes.add_passages(self.db, plain)


def _is_lasting(place: Place) -> bool:
    """Every run keeps checkpoints at the same frames, so that it can compare them."""
    return zlib.crc32(place[1].to_bytes(8)) % CHECKPOINT_EVERY == 0
