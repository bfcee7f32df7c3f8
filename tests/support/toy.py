"""A stand-in for the models, for tests of the memory's own rules.

A frame is a vector. Its first three numbers are how well each name fits; the rest is its scene.
"""

from types import SimpleNamespace

import numpy as np
from scipy.special import softmax

from whatsit.domain.frames import Frame
from whatsit.language.lexicon import load_lexicon
from whatsit.services.naming.memory import Memory
from whatsit.services.naming.results import result_of
from whatsit.storage.frames import claims
from whatsit.storage.frames.intake import accept
from whatsit.storage.frames.results import Provenance, write_results
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.vision.arrays import unit
from whatsit.vision.naming.candidates import Ballot
from whatsit.vision.pipeline import Perception

NAMES = ("fox", "dog", "cobweb")
SCALE = 100
BALLOT = Ballot(lambda v: dict(zip(NAMES, softmax(SCALE * v[:3]).tolist(), strict=True)))


def arrive(deployment, source="gate", scene=0, captured_at=None, given=(), version=1, **nats):
    """Finish one frame whose names have these scores, and return its label."""
    vector = np.zeros(16, np.float32)
    vector[:3] = [nats.get(name, -10) / SCALE for name in NAMES]
    vector[3 + scene] = 1
    vector = unit(vector)
    seen = Perception(vector, vector[None], BALLOT, BALLOT.decide(vector), [], None)
    accept(deployment, Frame(source, np.random.default_rng().bytes(8), captured_at=captured_at))
    with deployment.database.write() as db:
        claim = claims.claim(db, 1, 45)
        (frame_id,) = claims.finish(db, claim, [claim.frames[0].id])
        lock_memory(db)
        corpus = SimpleNamespace(version=version, given_names=given)
        (naming,) = Memory(db, corpus, voting=True).name([(source, seen)])
        result = result_of(frame_id, None, seen, naming)
        write_results(db, [result], Provenance("toy", None, version), load_lexicon().kinds_of)
    return naming.label
