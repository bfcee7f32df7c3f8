"""The names in training captions: which can be hints to the captioner, and their kinds."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from whatsit.domain.arrays import Floats, unit
from whatsit.language.lexicon import Familiarity, lineage, load_lexicon
from whatsit.language.mentions import Mention
from whatsit.vision.captioning.hints import UNSAID_KINDS
from whatsit.vision.retrieval.corpus import Corpus

PERSON_WEIGHT = 0.15  # People are most of the mentions, and are seldom the name that is hinted.


class Names:
    def __init__(self, corpus: Corpus) -> None:
        used = [n for n, rank in load_lexicon().familiarity.items() if rank > Familiarity.OBSCURE]
        vectors = corpus.label_vectors(used)
        self.mean: Floats = vectors.mean(axis=0)
        self.vectors: dict[str, Floats] = dict(zip(used, vectors, strict=True))
        self._narrower = defaultdict(list)
        for name in used:
            for kind in lineage(name)[1:]:
                self._narrower[kind].append(name)

    def gist(self, names: Sequence[str]) -> Floats:
        if not names:
            return np.zeros_like(self.mean)
        return unit(unit(np.stack([self.vectors[name] for name in names]) - self.mean).sum(axis=0))

    def pick(
        self, words: Sequence[str], mentions: Sequence[Mention], rng: np.random.Generator
    ) -> Mention | None:
        """Choose a mention of one thing, the earlier the likelier, that a name could replace."""
        starts, ends = {m.start for m in mentions}, {m.end for m in mentions}
        weights = np.zeros(len(mentions))
        for i, mention in enumerate(mentions):
            kinds = set(lineage(mention.name))
            in_compound = mention.start in ends or mention.end in starts  # "tennis ball"
            no_noun = words[mention.end - 1] in load_lexicon().parts  # "orange", "standing"
            if not (mention.plural or in_compound or no_noun or UNSAID_KINDS & kinds):
                weights[i] = (PERSON_WEIGHT if "person" in kinds else 1) / (1 + i) ** 2
        if not weights.any():
            return None
        return mentions[rng.choice(len(mentions), p=weights / weights.sum())]

    def narrower(self, name: str, rng: np.random.Generator) -> str:
        """Return some kind of `name`, or `name` if it has none."""
        choices = self._narrower.get(name, [name])
        return choices[rng.integers(len(choices))]
