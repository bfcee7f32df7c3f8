"""Choosing the frames whose review would teach a source most."""

from typing import NamedTuple

import numpy as np

from whatsit.domain.errors import NotFoundError
from whatsit.storage.corpus.segments import current_encoder
from whatsit.storage.database import Database
from whatsit.storage.frames.finished import latest_searched
from whatsit.storage.frames.sources import has_source
from whatsit.storage.things.stored import named_in
from whatsit.storage.things.vocabularies import read_vocabulary

POOL = 1000  # The source's latest frames are chosen from.
UNSEEN_DOUBT = 0.25  # Any frame may hold a thing that was missed. It counts as one doubtful box.


class Suggestion(NamedTuple):
    frame_id: int
    things: int
    doubt: float  # The variance of the number of its boxes that are right.


def frames_to_review(database: Database, source: str, limit: int) -> list[Suggestion]:
    """The best has many doubtful boxes, and is unlike those that are complete or offered."""
    with database.read() as db:
        if not has_source(db, source):
            raise NotFoundError(f"there is no source {source!r}; see `whatsit sources list`")
        encoder, names = current_encoder(db) or "", {*read_vocabulary(db, source).names}
        frames = latest_searched(db, source, encoder, POOL, complete=False)
        complete = latest_searched(db, source, encoder, POOL, complete=True)
        things = named_in(db, [frame.id for frame in frames])
    if not frames:
        return []
    chances = [
        np.array([x.confidence for x in things.get(f.id, ()) if x.label in names or not names])
        for f in frames
    ]
    doubts = np.array([own @ (1 - own) for own in chances])
    vectors = np.stack([frame.embedding for frame in (*frames, *complete)])
    distances = 1 - vectors[: len(frames)] @ vectors.T
    nearest, chosen = distances[:, len(frames) :].min(axis=1, initial=1), []
    for _ in range(min(limit, len(frames))):
        best = int(np.argmax((doubts + UNSEEN_DOUBT) * nearest))
        chosen.append(
            Suggestion(frames[best].id, len(chances[best]), round(float(doubts[best]), 2))
        )
        nearest = np.minimum(nearest, distances[:, best].clip(0))
        nearest[best] = -np.inf
    return chosen
