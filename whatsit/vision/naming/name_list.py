"""Limiting labels to a list. The rest of the corpus still competes, and wins as "other"."""

from dataclasses import replace

import numpy as np

from whatsit.domain.frames import OTHER
from whatsit.language.lexicon import Lexicon, spelling_key
from whatsit.vision.naming.candidates import NOWHERE, Candidates
from whatsit.vision.retrieval.corpus import Corpus, Index


class NameList:
    def __init__(self, index: Index, lexicon: Lexicon) -> None:
        self._index, self._lexicon = index, lexicon
        self.names = index.given_names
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

    def limit(self, candidates: Candidates) -> Candidates:
        """Make one image's candidates count for the listed names."""
        own = [candidates.labels[0, i] if i != NOWHERE else "" for i in candidates.label_of[0]]
        present = set(own) - {""}
        heard = {label for label in present if not self._is_unsure(label)} or present
        # "Bird" speaks for neither side, so it is shared among the birds.
        vague = {label for label in heard & self._broader if self.fold(label) == OTHER}
        listed = {label: self.fold(label) for label in own if label in heard and label not in vague}
        labels = list(dict.fromkeys(listed.values()))
        inherits = np.zeros_like(candidates.inherits)
        for row, label in enumerate(own):
            if label in listed and (kinds := vague.intersection(self._lexicon.kinds_of(label))):
                inherits[0, row] = [other in kinds for other in own]
        label_of = [labels.index(listed[label]) if label in listed else NOWHERE for label in own]
        return replace(
            candidates,
            labels=np.array([labels], object),
            label_of=np.array([label_of], np.int64),
            inherits=inherits,
            backs_off=np.array([False]),
        )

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
