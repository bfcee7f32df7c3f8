"""The real commit, for frames and things whose labels a test gives in place of the models."""

import uuid
from contextlib import contextmanager
from types import SimpleNamespace

import numpy as np
import torch

from whatsit.domain.things import NO_APPEARANCE, DetectionScores
from whatsit.services.naming.commit import commit
from whatsit.services.naming.findings import Findings
from whatsit.services.naming.memory import Memory
from whatsit.services.naming.namer import Memories, Namer, Taught
from whatsit.storage.frames.claims import Claim, ClaimedFrame
from whatsit.storage.labels.prototypes import share_memory
from whatsit.storage.tables import frames
from whatsit.vision.naming.candidates import Candidates
from whatsit.vision.naming.choice import LabelScores
from whatsit.vision.predictions import Predictions
from whatsit.vision.things.detections import BoxName, Detections


class _PlainNamer(Namer):
    """It has no prototypes and no lessons, and fits a deployment with any encoder."""

    def __init__(self, deployment):
        self.deployment = deployment
        self.pipeline = SimpleNamespace(encoder=SimpleNamespace(identity="none"), captioner=None)

    @contextmanager
    def memory(self, corpus, weigh, sources):
        with self.deployment.database.write() as db:
            share_memory(db, sources)
            memory = Memory(db, corpus, is_on=False, of_things=False)
            yield db, Memories(memory, memory), weigh(Taught.of([]))


def _no_candidates(vectors):
    return Candidates.of([[]] * len(vectors), torch.zeros(len(vectors), 0, vectors.shape[1]), 1)


def detections(things, vectors):
    """Take pairs of a frame's id and a `Thing`."""
    return Detections(
        images=np.array([frame_id for frame_id, _ in things], int),
        boxes=np.reshape([thing.box for _, thing in things], (-1, 4)),
        scores=[DetectionScores(3, {}, False, 100)] * len(things),
        vectors=vectors,
        appearances=np.tile(NO_APPEARANCE, (len(things), 1)),
        candidates=_no_candidates(vectors),
        names=[BoxName.fixed(thing.label, thing.confidence, 100) for _, thing in things],
    )


def stage(deployment, labels, vectors, confidence=0.6, caption=None, size=None, **found):
    """Commit frames with these labels, by their ids. With a `size`, they count as searched."""
    with deployment.database.write() as db:
        theirs = frames.update().where(frames.c.id.in_(labels)).values(lease=uuid.uuid4().hex)
        rows = {row.id: row for row in db.execute(theirs.returning(frames))}
    claimed = [ClaimedFrame(i, rows[i].source, rows[i].image, None) for i in labels]
    scores = [LabelScores(x, {}, {x: confidence}) for x in labels.values()]
    predictions = Predictions.of_vectors(vectors, _no_candidates(vectors), scores=scores)
    predictions.captions[:] = [caption] * len(labels)
    if size:
        found |= {
            "sizes": dict.fromkeys(labels, size),
            "detector_version": dict.fromkeys(labels, "none"),
        }
    claim, corpus = Claim(rows[claimed[0].id].lease, claimed), SimpleNamespace(version=0)
    commit(_PlainNamer(deployment), claim, Findings(claimed, predictions, **found), corpus)
