"""Whether a hit matches a search's text. `whatsit.training.search` fits the weights.

A cosine alone says little: a dull picture is near to every text, and nonsense to every picture.
So the text is weighed against the starter caption that is tenth nearest to each hit.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa

from whatsit.domain.arrays import Floats
from whatsit.domain.filters import Filters
from whatsit.domain.logistic import read_weights, weigh
from whatsit.domain.shipped import SEARCH_SCORES
from whatsit.language.lexicon import lineage, load_lexicon, spelling_key
from whatsit.language.phrases import JOINING_WORDS
from whatsit.services.search.hits import Hit
from whatsit.services.search.known import Verdict
from whatsit.storage.labels.concepts import labels_of_kind
from whatsit.storage.things.queries import things_in
from whatsit.vision.captioning.vocabulary import split_words
from whatsit.vision.retrieval.corpus import Corpus

RIVAL_RANK = 10


class Wanted(NamedTuple):
    text: str
    vector: Floats
    name: str  # The text as a label would have it.
    filters: Filters


def weighed(
    db: sa.Connection,
    wanted: Wanted,
    hits: list[Hit],
    rivals: Corpus,
    scale: float,
    verdicts: Mapping[int, Verdict],
) -> list[Hit]:
    """Score each by the log-odds of a match, and sort.

    A frame whose label, thing or caption says the text always matches, since a name such as FL-07
    means nothing to the encoder. A verdict outranks all.
    """
    labels, words = labels_of_kind(db, _names_for(wanted.name)), _words(wanted.text)
    frame_ids, weights = [hit.frame["frame_id"] for hit in hits], read_weights(SEARCH_SCORES)
    things = things_in(db, frame_ids, Filters(min_confidence=wanted.filters.min_confidence))
    found, is_nonsense = [], not any(map(_is_english, words))
    nearest = rivals.nearest(np.stack([hit.vector for hit in hits]), RIVAL_RANK)
    for hit, rival in zip(hits, nearest.vectors[:, -1].cpu().numpy(), strict=True):
        frame, thing_id, own = hit.frame, hit.thing_id, things[hit.frame["frame_id"]]
        labelled = [each["id"] for each in own if each["label"] in labels]
        verdict, caption = verdicts.get(frame["frame_id"]), _words(frame["caption"] or "")
        is_labelled = verdict.holds if verdict else bool(labelled) or frame["label"] in labels
        is_said = is_labelled or (
            bool(words) and f" {' '.join(words)} " in f" {' '.join(caption)} "
        )
        features = {
            "bias": 1.0,
            "cosine": scale * hit.score,
            "rival": scale * float(rival @ hit.vector),
            "is_thing": bool(thing_id),  # Among many things, one is more often near by chance.
            "is_nonsense": is_nonsense,
            "is_said": is_said,
            "words_said": _share_said(
                words, [frame["label"], *(x["label"] for x in own), *caption]
            ),
        }
        logit = float(weigh(weights["match"], features))
        score = max(logit, 0) if is_said else logit
        if is_labelled:
            thing_id = thing_id if thing_id in labelled else next(iter(labelled), None)
        is_match, thing_id = verdict or (score >= 0, thing_id)
        found.append(
            Hit(frame, thing_id, hit.vector, score, is_match, hit.repeats, bool(verdict), features)
        )
    return sorted(found, key=lambda hit: (not hit.is_match, -hit.score))


def _share_said(words: list[str], names: list[str | None]) -> float:
    said = {word for name in filter(None, names) for kind in lineage(name) for word in kind.split()}
    return sum(word in said for word in words) / max(len(words), 1)


def _words(text: str) -> list[str]:
    return [
        load_lexicon().singular(word) for word in split_words(text) if word not in JOINING_WORDS
    ]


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
