"""Directions between kinds of names, which tell what sort of scene a picture is."""

from functools import lru_cache

import numpy as np

from whatsit.domain.arrays import Floats
from whatsit.language.lexicon import Familiarity, lineage, load_lexicon
from whatsit.vision.retrieval.corpus import Corpus, cached_on_corpus

SURFACES = frozenset({"material", "pattern"})


@cached_on_corpus
def towards(
    corpus: Corpus, kinds: frozenset[str], others: frozenset[str] | None = None
) -> Floats | None:
    """Return the direction (D,) to the names of `kinds` from those of `others`, or from all."""
    ends = [[name for name in _names_of(each) if name in corpus] for each in (kinds, others)]
    if not all(ends):
        return None
    end, start = (corpus.label_vectors(names).mean(axis=0) for names in ends)
    return np.asarray(end - start)


@lru_cache
def _names_of(kinds: frozenset[str] | None) -> list[str]:
    known = (name for name, how in load_lexicon().familiarity.items() if how > Familiarity.OBSCURE)
    return [name for name in known if kinds is None or not kinds.isdisjoint(lineage(name)[1:])]
