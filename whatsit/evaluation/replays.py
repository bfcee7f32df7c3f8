"""A set's video as the tracker is given it, so that it can be tracked many times with no model."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import repeat
from pathlib import Path
from statistics import fmean

import numpy as np
import sqlalchemy as sa

from whatsit.domain.frames import Box, Frame, Priority
from whatsit.domain.reports import GAP
from whatsit.domain.settings import Settings
from whatsit.evaluation.boxed import BoxedMoment, read_tracked, video_in
from whatsit.evaluation.idf1 import pair_boxes
from whatsit.evaluation.things import Judge
from whatsit.evaluation.tracks import Compared, moment_at, track_scores
from whatsit.evaluation.trial import run_on, throwaway
from whatsit.ingest.gating.sampling import Sampler, Sampling
from whatsit.ingest.readers.files import read_frames
from whatsit.scene.association import Scorer, association_logits
from whatsit.scene.tracker import Shot, Tracker
from whatsit.scene.tracker_input import TrackerInput
from whatsit.vision.pipeline import load_pipeline

RATES = 1, 2, 5  # Frames a second.
STARTS = 5  # The first frames, from each of which a sampling begins.

Links = Mapping[int, int]  # From a thing to its track.

_INPUTS = "SELECT id, offset_s, data FROM frames JOIN tracker_inputs ON frame_id = id ORDER BY 2"


@dataclass(frozen=True)
class Recording:
    shots: Sequence[Shot]
    truth: Mapping[int, BoxedMoment]  # By frame.
    judged: frozenset[int]  # The things whose labels are of the truth's classes.

    @cached_property
    def identities(self) -> dict[int, Hashable]:
        """Return the true track of each thing that is a true box."""
        return {
            i: identity
            for shot in self.shots
            for i, identity in zip(_ids(shot), self.identities_in(shot), strict=True)
            if i and identity is not None
        }

    def identities_in(self, shot: Shot) -> list[Hashable]:
        """Return each box's true track, or None. Things go before weak boxes."""
        boxes, ids = shot.tracker_input.detections["box"], np.array(_ids(shot))
        true, found = self.truth[shot.frame_id].things, dict[int, Hashable]()
        for rows in np.flatnonzero(np.isin(ids, [*self.judged])), np.flatnonzero(ids == 0):
            pairs = pair_boxes(boxes[rows], [each.box for each in true])
            found |= {rows[i]: true[j].track for i, j in pairs.items()}
            true = [each for j, each in enumerate(true) if j not in pairs.values()]
        return [found.get(row) for row in range(len(ids))]

    def sampled(self, fps: float, first: int = 0) -> "Recording":
        sampler, shots = Sampler(fps), self.shots[first:]
        return replace(self, shots=[x for x in shots if sampler.takes(x.at - shots[0].at + 1e-6)])

    def follow(self, score: Scorer = association_logits) -> Links:
        tracker = Tracker({}, GAP, score)
        return {i: track for shot in self.shots for i, track in tracker.follow(shot)[0].items()}

    def idf1(self, links: Links) -> float:
        """A track is of the truth's classes if most of its things are."""
        votes = Counter[int]()
        for i, track in links.items():
            votes[track] += 1 if i in self.judged else -1
        compared = []
        for shot in self.shots:
            boxes = zip(_ids(shot), shot.tracker_input.detections["box"].tolist(), strict=True)
            found: dict[Hashable, Box] = {
                links[i]: Box(*box) for i, box in boxes if i in links and votes[links[i]] > 0
            }
            compared.append(Compared.of(self.truth[shot.frame_id], found))
        return float(track_scores(compared)["idf1"])

    def idf1_by_rate(self, follow: Callable[["Recording"], Links]) -> dict[int, float]:
        """Each is a mean over several samplings, since one swap costs several points."""
        samplings = {fps: [self.sampled(fps, first) for first in range(STARTS)] for fps in RATES}
        return {
            fps: round(fmean(each.idf1(follow(each)) for each in own), 1)
            for fps, own in samplings.items()
        }


def record(settings: Settings, folder: Path) -> Recording:
    """Run the models on every frame, with no change gate."""
    truth, video = read_tracked(folder), video_in(folder)
    frames = read_frames(video, Frame("set", b"", priority=Priority.BACKFILL), Sampling(None, 0))
    with throwaway(settings, things=True) as deployment:
        run_on(deployment, load_pipeline(settings), frames, repeat(video))
        with deployment.database.read() as db:
            rows = db.execute(sa.text(_INPUTS)).all()
            labels = db.execute(sa.text("SELECT thing_id, label FROM things")).all()
    judge, moments = Judge(truth), {i: x for i, at, _ in rows if (x := moment_at(truth, at))}
    shots = [Shot(i, at, 0, True, TrackerInput.from_bytes(x)) for i, at, x in rows if i in moments]
    return Recording(shots, moments, frozenset(i for i, x in labels if judge.classes_of(x)))


def _ids(shot: Shot) -> list[int]:
    return [*shot.tracker_input.detections["thing_id"].tolist()]
