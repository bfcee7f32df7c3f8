"""A stand-in for the models, for tests of the memory's own rules.

A frame is a vector. Its first three numbers are how well each name fits; the rest is its scene.
"""

import uuid
from types import SimpleNamespace

import numpy as np
import torch

from tests.support.watching import accept_one, stub
from whatsit.domain.arrays import unit
from whatsit.domain.frames import Frame
from whatsit.services.naming.commit import commit, settle_votes
from whatsit.services.naming.findings import Findings
from whatsit.services.naming.namer import Namer
from whatsit.storage import tables
from whatsit.storage.frames import claims
from whatsit.vision.naming.candidates import Candidates
from whatsit.vision.naming.choice import choose
from whatsit.vision.predictions import Predictions

NAMES = ("fox", "dog", "cobweb")
SCALE, DIMENSION = 100, 16


def candidates_of(names, vectors, scale, count=1, captions=None, **options):
    """Return a batch in which every image has the same candidates."""
    vectors, captions = (
        torch.tensor(np.asarray(each), dtype=torch.float32).expand(count, -1, -1)
        for each in (vectors, vectors[:0] if captions is None else captions)
    )
    return Candidates.of([list(names)] * count, vectors, scale, captions=captions, **options)


def scoring(probabilities, **options):
    """Return one image's candidates, which have these probabilities whatever the vector."""
    vectors = np.zeros((len(probabilities), DIMENSION), np.float32)
    biases = np.log(list(probabilities.values()))
    return candidates_of(probabilities, vectors, SCALE, biases=biases, **options)


def chosen(candidates):
    return choose(candidates, np.zeros((1, DIMENSION), np.float32))[0]


def vector_of(scene=0, **nats):
    vector = np.zeros(DIMENSION, np.float32)
    vector[:3] = [nats.get(name, -10) / SCALE for name in NAMES]
    vector[3 + scene] = 1
    return unit(vector)


class ToyNamer(Namer):
    """The real memory and commit, around the toy's three names."""

    def __init__(self, deployment):
        self.deployment = deployment
        self.pipeline = SimpleNamespace(encoder=SimpleNamespace(identity="toy"), captioner=None)
        with deployment.database.write() as db:
            db.execute(tables.deployment.update().values(encoder="toy"))

    def predict(self, groups, corpus):
        return predictions_of([group.mean for group in groups])


def predictions_of(vectors):
    candidates = candidates_of(NAMES, np.eye(3, DIMENSION), SCALE, len(vectors))
    return Predictions.of_vectors(np.stack(vectors), candidates)


def send(deployment, source="gate", **fields):
    return accept_one(deployment, Frame(source, stub(uuid.uuid4().bytes), **fields))


def finish(namer, vectors, given=(), version=1):
    """Give these vectors to the frames whose turn it is, and return their labels."""
    with namer.deployment.database.write() as db:
        claim = claims.claim(db, len(vectors), 45)
    corpus = SimpleNamespace(version=version, given_names=given)
    results = commit(namer, claim, Findings(claim.frames, predictions_of(vectors)), corpus)
    settle_votes(namer.deployment.database)
    return [(result.taught or result).label for result in results]


def arrive(deployment, source="gate", scene=0, captured_at=None, given=(), version=1, **nats):
    """Finish one frame whose names have these scores, and return its label."""
    send(deployment, source, captured_at=captured_at)
    return finish(ToyNamer(deployment), [vector_of(scene, **nats)], given, version)[0]
