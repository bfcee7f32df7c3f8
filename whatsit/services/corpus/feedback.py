"""Appending the captioner's own captions to the corpus."""

import numpy as np

from whatsit.services.corpus.appends import append
from whatsit.services.corpus.live import LiveCorpus
from whatsit.storage.corpus.captions import Caption, new_among
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.finished import mark_fed_back, not_fed_back
from whatsit.storage.operations.jobs import Job, claim_job
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.retrieval.novelty import worth_adding

ORIGIN = "supercap"
MAX_FRAMES = 500  # In a round, so that its cost does not grow with the number of cameras.


def feed_back_if_due(deployment: Deployment, encoder: Encoder) -> int:
    if not deployment.settings.feedback:
        return 0
    with deployment.database.write() as db:
        is_ours = claim_job(db, Job.FEEDBACK)
    return feed_back(deployment, encoder) if is_ours else 0


def feed_back(deployment: Deployment, encoder: Encoder) -> int:
    """Run one round on the latest frames, and return how many captions now wait to be embedded."""
    with deployment.database.read() as db:
        frames = not_fed_back(db, MAX_FRAMES)
        images = {Caption(f.caption or ""): f for f in frames if f.embedded_by == encoder.identity}
        new = new_among(db, images)
    chosen = []
    if new:
        vectors = encoder.embed_texts([caption.text for caption in new])
        embeddings = np.stack([images[caption].embedding for caption in new])
        chosen = worth_adding(vectors, embeddings, LiveCorpus(deployment, encoder).latest())
    added = append(deployment.database, [new[row] for row in chosen], ORIGIN).added
    if frames:
        with deployment.database.write() as db:
            mark_fed_back(db, frames[0].id)
    return added
