"""From the frames that are nearest to a search, to those that match it."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import sqlalchemy as sa

from whatsit.domain.arrays import Floats
from whatsit.domain.filters import Filters
from whatsit.language.lexicon import load_lexicon, spelling_key
from whatsit.services.search.known import Verdict
from whatsit.services.search.nearest import Match
from whatsit.storage.frames.sightings import sighting_ids
from whatsit.storage.labels.concepts import labels_of_kind
from whatsit.storage.things.queries import things_in
from whatsit.storage.tracks.summaries import track_ids_of
from whatsit.storage.views import Row
from whatsit.vision import calibration as tuned
from whatsit.vision.captioning.vocabulary import JOINING_WORDS, split_words
from whatsit.vision.retrieval.corpus import Corpus


@dataclass
class Hit:
    frame: Row
    thing_id: int | None
    vector: Floats
    score: float
    is_match: bool
    repeats: int = 0
    is_known: bool = False  # A text or an answer has decided whether it matches.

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


def reranked(
    db: sa.Connection,
    text: str,
    hits: list[Hit],
    rivals: Corpus,
    scale: float,
    min_confidence: float,
    verdicts: Mapping[int, Verdict],
    name: str,
) -> list[Hit]:
    """Score each by the text's margin over the corpus's captions for that image, and sort.

    A cosine alone says little: a dull picture is near to every text, and nonsense to every picture.
    `name` is the text as a label would have it.
    """
    vectors = np.stack([hit.vector for hit in hits])
    rival = rivals.nearest(vectors, tuned.RIVAL_RANK).vectors[:, -1].cpu().numpy()
    cosines = np.array([hit.score for hit in hits]) - tuned.RIVAL_WEIGHT * (rival * vectors).sum(1)
    labels = labels_of_kind(db, _names_for(name))
    words = set(split_words(text)) - JOINING_WORDS
    is_nonsense = not any(map(_is_english, words))
    frame_ids, found = [hit.frame["frame_id"] for hit in hits], []
    things = things_in(db, frame_ids, Filters(min_confidence=min_confidence))
    for hit, lead in zip(hits, (scale * cosines).tolist(), strict=True):
        thing_id, frame = hit.thing_id, hit.frame
        lead -= tuned.THING_PENALTY * bool(thing_id) + tuned.NONSENSE_PENALTY * is_nonsense
        labelled = [each["id"] for each in things[frame["frame_id"]] if each["label"] in labels]
        if words and words <= set(split_words(frame["caption"] or "")):
            lead += tuned.CAPTIONED_LEAD
        verdict = verdicts.get(frame["frame_id"])
        # A name such as FL-07 means nothing to the encoder.
        if verdict.holds if verdict else labelled or frame["label"] in labels:
            lead = max(lead + tuned.LABELLED_LEAD, tuned.MIN_SEARCH_LEAD)
            thing_id = thing_id if thing_id in labelled else next(iter(labelled), None)
        is_match, thing_id = verdict or (lead >= tuned.MIN_SEARCH_LEAD, thing_id)
        own = {"thing_id": thing_id, "score": lead / scale, "is_known": bool(verdict)}
        found.append(replace(hit, is_match=is_match, **own))
    return sorted(found, key=lambda hit: (not hit.is_match, -hit.score))


def _is_english(word: str) -> bool:
    lexicon = load_lexicon()
    return word in lexicon.parts or word in lexicon.singulars or word in _words_of_names()


@cache
def _words_of_names() -> set[str]:
    return {word for name in load_lexicon().names for word in name.split()}


def _names_for(text: str) -> set[str]:
    """Take "Bikes" for "bicycle" too."""
    lexicon, key = load_lexicon(), spelling_key(text)
    before, space, last = key.rpartition(" ")
    singular = before + space + lexicon.singular(last)
    return {text.lower(), key, lexicon.names.get(singular) or lexicon.names.get(key, key)}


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
