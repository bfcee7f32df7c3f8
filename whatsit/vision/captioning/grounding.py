"""Grounding: a penalty on each word that the picture gives no evidence for.

Shapes: B images, V words, and D the size of a vector.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from whatsit.domain.arrays import Bools, Floats
from whatsit.domain.things import Inventory
from whatsit.language.lexicon import lineage, load_lexicon
from whatsit.vision.calibration import MIN_CLAIMING, MIN_INDOORS, UNGROUNDED_PENALTY
from whatsit.vision.captioning.vocabulary import Vocabulary
from whatsit.vision.naming.directions import towards
from whatsit.vision.predictions import Predictions
from whatsit.vision.retrieval.corpus import Corpus

CLAIMS = "satellite", "aerial", "drone", "cartoon", "illustration"  # Of the kind of picture.
NUMBERS = "two", "three", "four", "five", "six"
INTERIORS = frozenset({"room", "building"})
COLOURS = frozenset({"orange"})  # They are names too.
SEEN_FROM_OUTSIDE = frozenset({"building", "house"})


class _Gate(NamedTuple):
    """Words that may be said only if a name that opens them is seen."""

    closed: Bools  # (V,)
    opened_by: dict[str, list[int]]

    def shut_for(self, seen: Sequence[str]) -> Bools:
        shut = self.closed.copy()
        for name in seen:
            for key in (*lineage(name), name.rpartition(" ")[2]):  # A teddy bear is a "bear".
                shut[self.opened_by.get(key, [])] = False
        return shut


def doubts_about(
    vocabulary: Vocabulary,
    named: Predictions,
    inventories: Sequence[Inventory | None],
    corpus: Corpus,
) -> Floats:
    """Return what each word costs in each image's caption (B, V), in nats."""
    ids, penalties = vocabulary.ids, np.zeros((len(named), len(vocabulary.words)), np.float32)
    indoors = towards(corpus, frozenset({"room"}), frozenset({"place"}))
    margins = None if indoors is None else named.candidates.scales * (named.vectors @ indoors)
    for row, (scores, inventory) in enumerate(zip(named.scores, inventories, strict=True)):
        subject = [scores.label] if scores.label else []
        if inventory:
            gate = _of_classes(vocabulary, inventory.classes)
            penalties[row, gate.shut_for([*subject, *inventory.seen])] = UNGROUNDED_PENALTY
            too_many = NUMBERS[max(0, inventory.most - 1) :] if inventory.most else ()
            penalties[row, [ids[word] for word in too_many if word in ids]] = UNGROUNDED_PENALTY
        if margins is not None and margins[row] < MIN_INDOORS:
            penalties[row, _of_interiors(vocabulary).shut_for(subject)] = UNGROUNDED_PENALTY
        # The decoder learnt these from text alone, and says them of any dull landscape.
        nearest = " ".join(named.candidates.texts[row])
        for word in CLAIMS:
            if word in ids and word not in subject and nearest.count(word) < MIN_CLAIMING:
                penalties[row, ids[word]] = np.inf
    return penalties


@lru_cache(2)
def _of_classes(vocabulary: Vocabulary, classes: frozenset[str]) -> _Gate:
    """A word is gated by the classes that it is a kind of. "Table" is short for "dining table"."""

    def openers(word: str, name: str) -> set[str]:
        is_alias = not word.startswith(name[:-1])
        shortened = {
            each
            for each in classes
            if each.endswith(f" {word}") and (is_alias or name in lineage(each)[1:2])
        }
        return set(classes.intersection(lineage(name))) or shortened

    return _gate(vocabulary, openers)


@lru_cache(2)
def _of_interiors(vocabulary: Vocabulary) -> _Gate:
    def openers(_: str, name: str) -> set[str]:
        is_interior = name not in SEEN_FROM_OUTSIDE and not INTERIORS.isdisjoint(lineage(name))
        return {name} if is_interior else set()

    return _gate(vocabulary, openers)


def _gate(vocabulary: Vocabulary, openers: Callable[[str, str], set[str]]) -> _Gate:
    lexicon, opened_by = load_lexicon(), defaultdict(list)
    closed = np.zeros(len(vocabulary.words), bool)
    for word, own in vocabulary.ids.items():
        singular = lexicon.singular(word)
        name = lexicon.names.get(singular) or lexicon.names.get(word)
        is_noun = word not in lexicon.parts and word not in COLOURS
        if name and is_noun and (keys := openers(singular, name)):
            closed[own] = True
            for key in (name, *keys):
                opened_by[key].append(own)
    return _Gate(closed, dict(opened_by))
