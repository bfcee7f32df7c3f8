"""Following a sequence's next frames, from a checkpoint.

A frame that comes in order goes on from the checkpoint of the frame before. A late one goes back
to an earlier checkpoint, and the frames after it are followed again until the tracker's state is
once more what it was. So the tracks do not depend on the order in which frames finish.
"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise, product

import sqlalchemy as sa

from whatsit.scene.passages import Passage
from whatsit.scene.sightings import BEFORE_ALL, Place
from whatsit.scene.tracker import Checkpoint, Tracker
from whatsit.storage.tracks import queue, sequences
from whatsit.storage.tracks.sequences import StoredShot

STEP = 128  # Of a sequence's frames, in one transaction.
CHECKPOINT_EVERY = 32  # Frames, on average.


@dataclass
class Replay:
    """It follows the frame at `target`, or gets nearer to it, and as many after it as need be."""

    source: str
    sequence: int
    target: Place
    tracker: Tracker
    barrier: Place | None  # Live frames from here on wait for one that a worker still has.

    start: Place | None = None  # Of the checkpoint that it resumed, if that can be made again.
    waiting: set[int] = field(default_factory=set)  # The things of its unconfirmed tracks.
    unseen: set[tuple[int, int]] = field(default_factory=set)  # Its tracks, with newer shapes.
    done: list[StoredShot] = field(default_factory=list)
    unsettled: int | None = None  # The frame that a later step must go on with.
    checkpoints: dict[Place, Checkpoint] = field(default_factory=dict)
    links: dict[int, int] = field(default_factory=dict)
    passages: list[tuple[StoredShot, Passage]] = field(default_factory=list)
    # The tracker after each frame that emits events, and the new passages that the frame reports.
    kept: list[tuple[StoredShot, Tracker]] = field(default_factory=list)
    unreported: dict[Place, list[Passage]] = field(default_factory=dict)

    def resume(
        self, db: sa.Connection, found: tuple[Place, Checkpoint] | None, shots: list[StoredShot]
    ) -> list[StoredShot]:
        """Take the frames from the checkpoint's on, and return those to follow."""
        if found:
            own = shots.pop(0).shot.tracker_input if shots[0].place == found[0] else None
            self.tracker.resume(found[1], found[0][0].timestamp(), own)
            self.start = found[0] if own else None
        for row, (one, other) in reversed([*enumerate(pairwise(shots), 1)]):
            is_after_gap = other.shot.is_after_gap(one.shot.at, self.tracker.gap_s)
            if other.place <= self.target and is_after_gap:
                if not any(each.is_queued for each in shots[:row]):  # Nothing before it matters.
                    self.tracker.forget()
                    self.start = None
                    (shots,) = sequences.shots_from(db, [(self.sequence, other.place)], STEP + 1)
                break
        tracker = self.tracker
        self.waiting = {thing for things in tracker.waiting.values() for thing in things}
        self.unseen = {*product(tracker.tracks["id"].tolist(), tracker.shapes)} - {*tracker.sides}
        return shots

    def run(self, shots: list[StoredShot], old: dict[Place, Checkpoint]) -> None:
        """`old` has the stored checkpoints among these frames."""
        # Stop at a checkpoint whose frame has expired: replay cannot rebuild it.
        expired = min(old.keys() - {each.place for each in shots}, default=None)
        shots, new = [x for x in shots if not expired or x.place < expired], self.checkpoints
        for each, following in zip(shots[:STEP], [*shots[1:], None], strict=False):
            self._follow(each)
            is_last = len(self.done) == STEP or not following or self._must_wait(following)
            is_cut_off = following is not None and self.tracker.is_after_gap(following.shot)
            if _is_lasting(each.place) or each.place in old or (is_last and not is_cut_off):
                new[each.place] = self.tracker.checkpoint()
            is_settled = is_cut_off or (each.place in old and old[each.place] == new[each.place])
            if following and is_last and not is_settled:
                self.unsettled = following.shot.frame_id
            is_wanted = each.place < self.target or (following and following.is_queued)
            if is_last or (is_settled and not is_wanted):
                break
        # A checkpoint that only marked where a step ended is replaced by that of this step.
        last = self.done[-1].place
        self.checkpoints = {p: each for p, each in new.items() if _is_lasting(p) or p == last}

    def _must_wait(self, shot: StoredShot) -> bool:
        return shot.emits_events and self.barrier is not None and shot.place > self.barrier

    def _follow(self, each: StoredShot) -> None:
        links, passages = self.tracker.follow(each.shot)
        self.done.append(each)
        self.links |= links
        self.passages += [(each, passage) for passage in passages]
        if each.emits_events:
            self.kept.append((each, self.tracker.copy()))


def run_replays(db: sa.Connection, replays: Sequence[Replay]) -> None:
    """Run them, and store their checkpoints."""
    found = sequences.checkpoints_before(db, [(each.sequence, each.target) for each in replays])
    starts = [
        (each.sequence, own[0] if own else BEFORE_ALL)
        for each, own in zip(replays, found, strict=True)
    ]
    read = zip(replays, found, sequences.shots_from(db, starts, STEP + 2), strict=True)
    pairs = [(each, each.resume(db, own, shots)) for each, own, shots in read]
    spans = [(each.sequence, shots[0].place, shots[-1].place) for each, shots in pairs]
    passed = []
    for (each, shots), old in zip(pairs, sequences.checkpoints_within(db, spans), strict=True):
        each.run(shots, old)
        passed += [shot.place[1] for shot in each.done if shot.place in old]
        passed += [each.start[1]] if each.start and not _is_lasting(each.start) else []
    new = [(x.source, x.sequence, *pair) for x in replays for pair in x.checkpoints.items()]
    sequences.replace_checkpoints(db, passed, new)
    queue.requeue(db, [each.unsettled for each in replays if each.unsettled])


def _is_lasting(place: Place) -> bool:
    """Every run keeps checkpoints at the same frames, so that it can compare them."""
    return zlib.crc32(place[1].to_bytes(8)) % CHECKPOINT_EVERY == 0
