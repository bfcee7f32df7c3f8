"""Limiting labels to a list. The rest of the corpus still competes, and wins as "other"."""

from collections import defaultdict

from whatsit.language.lexicon import Lexicon, spelling_key
from whatsit.vision.arrays import Floats
from whatsit.vision.naming.candidates import EMPTY_BALLOT, Ballot
from whatsit.vision.retrieval.corpus import Corpus, Index

OTHER = "other"


class NameList:
    def __init__(self, index: Index, lexicon: Lexicon) -> None:
        self._index, self._lexicon = index, lexicon
        self._listed = {self._key(name): name for name in index.given_names}
        self._broader = {kind for name in index.given_names for kind in lexicon.kinds_of(name)}

    def added_to(self, corpus: Corpus) -> Corpus:
        return Corpus([*corpus.indexes, self._index], corpus.version)

    def fold(self, label: str) -> str:
        """Return the listed name that the label is, or is a kind of."""
        if label in self._index.rows:
            return label
        keys = map(self._key, [label, *self._lexicon.kinds_of(label)])
        return next((self._listed[key] for key in keys if key in self._listed), OTHER)

    def limit(self, ballot: Ballot) -> Ballot:
        def score(image: Floats) -> dict[str, float]:
            folded: dict[str, float] = defaultdict(float)
            every = ballot.score(image)
            scores = {label: p for label, p in every.items() if not self._is_unsure(label)} or every
            vague = {label for label in scores.keys() & self._broader if self.fold(label) == OTHER}
            shares = {label: p for label, p in scores.items() if label not in vague}
            # "Bird" speaks for neither side, so it is shared among the birds.
            for kind in vague:
                theirs = [label for label in shares if kind in self._lexicon.kinds_of(label)]
                together = sum(scores[label] for label in theirs) or 1
                for label in theirs:
                    shares[label] += scores[kind] * scores[label] / together
            for label, share in shares.items():
                folded[self.fold(label)] += share
            total = sum(folded.values())
            return {name: probability / total for name, probability in folded.items() if total}

        return ballot if ballot is EMPTY_BALLOT else Ballot(score, nearest=ballot.nearest)

    def _is_unsure(self, label: str) -> bool:
        """A new name like "zebra herd" or "zebra printer" leaves it to the known ones to say."""
        if spelling_key(label) in self._lexicon.names:
            return False
        words = label.split()
        starts = (" ".join(words[:end]) for end in range(1, len(words)))
        return self.fold(label) == OTHER and any(self.fold(start) != OTHER for start in starts)

    def _key(self, name: str) -> str:
        """Aliases have the same key."""
        return self._lexicon.names.get(spelling_key(name), spelling_key(name))
