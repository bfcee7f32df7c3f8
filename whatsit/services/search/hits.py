"""The frames that a search found, less their repeats."""

from collections import defaultdict
from dataclasses import dataclass, field

import sqlalchemy as sa

from whatsit.domain.arrays import Floats
from whatsit.services.search.nearest import Match
from whatsit.storage.frames.sightings import sighting_ids
from whatsit.storage.things.queries import things_in
from whatsit.storage.tracks.summaries import track_ids_of
from whatsit.storage.views import Row
from whatsit.vision import calibration as tuned


@dataclass
class Hit:
    frame: Row
    thing_id: int | None
    vector: Floats
    score: float
    is_match: bool
    repeats: int = 0
    is_known: bool = False  # A text or an answer has decided whether it matches.
    features: dict[str, float] = field(default_factory=dict)  # That its score was weighed from.

    @classmethod
    def of(cls, frame: Row, match: Match) -> "Hit":
        is_match = match.cosine >= tuned.MIN_IMAGE_MATCH
        return cls(frame, match.thing_id, match.vector, match.cosine, is_match)


def without_repeats(db: sa.Connection, hits: list[Hit], limit: int) -> list[Hit]:
    """Keep only the best hit of each track, and of each sighting's near-duplicates.

    A folder of cats is one sighting too, but no sequence, so each is a hit of its own.
    """
    tracks = track_ids_of(db, [hit.thing_id for hit in hits if hit.thing_id])
    sightings = sighting_ids(db, [hit.frame["frame_id"] for hit in hits])
    by_track, by_sighting = dict[int, Hit](), defaultdict[int, list[Hit]](list)
    kept: list[Hit] = []
    for hit in hits:
        track, sighting = tracks.get(hit.thing_id or 0), sightings.get(hit.frame["frame_id"])
        alike = (
            other
            for other in (by_sighting[sighting] if sighting else ())
            if other.vector @ hit.vector >= tuned.MIN_REPEAT
            and not (track and tracks.get(other.thing_id or 0))  # Two tracks are two things.
        )
        if first := by_track.get(track or 0) or next(alike, None):
            first.repeats += 1
        elif len(kept) < limit:
            kept.append(first := hit)
            by_sighting[sighting or 0].append(hit)
        if track and first:
            by_track[track] = first
    return kept


def as_rows(db: sa.Connection, hits: list[Hit]) -> list[Row]:
    found = things_in(db, [hit.frame["frame_id"] for hit in hits])
    things = {thing["id"]: thing for each in found.values() for thing in each}
    return [
        {
            "score": round(hit.score, 4),
            "match": hit.is_match,
            **hit.frame,
            "thing": things.get(hit.thing_id),
            "repeats": hit.repeats,
        }
        for hit in hits
    ]
