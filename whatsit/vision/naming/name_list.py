"""Limiting labels to a list. The rest of the corpus still competes, and wins as "other"."""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from weakref import WeakKeyDictionary

import numpy as np

from whatsit.domain.arrays import Bools
from whatsit.domain.frames import OTHER
from whatsit.language.lexicon import Lexicon, lineage, spelling_key
from whatsit.vision.naming.candidates import NOWHERE, Candidates, numbered
from whatsit.vision.retrieval.corpus import Corpus, Index


class NameList:
    def __init__(self, index: Index, lexicon: Lexicon) -> None:
        self._index, self._lexicon = index, lexicon
        self.names = index.given_names
        self.identity = f"{zlib.crc32(json.dumps(sorted(self.names)).encode()):x}"
        self._listed = {self._key(name): name for name in index.given_names}
        self._broader = {kind for name in index.given_names for kind in lexicon.kinds_of(name)}
        self._added = WeakKeyDictionary[Corpus, Corpus]()

    def added_to(self, corpus: Corpus) -> Corpus:
        """The result lasts as long as `corpus`, so that what is cached on it serves every batch."""
        if corpus not in self._added:
            self._added[corpus] = Corpus([*corpus.indexes, self._index], corpus.version)
        return self._added[corpus]

    def fold(self, label: str) -> str:
        """Return the listed name that the label is, or is a kind of."""
        if label in self._index.rows:
            return label
        keys = map(self._key, lineage(label))
        return next((self._listed[key] for key in keys if key in self._listed), OTHER)

    def limit(self, candidates: Candidates) -> Candidates:
        """Make the candidates count for the listed names."""
        theirs = np.take_along_axis(candidates.labels, candidates.label_of, axis=1)
        theirs[candidates.label_of == NOWHERE] = ""
        inherits = np.zeros_like(candidates.inherits)
        labels, label_of = numbered([*map(self._listed_for, theirs.tolist(), inherits)])
        never = np.zeros_like(candidates.backs_off)
        return replace(
            candidates, labels=labels, label_of=label_of, inherits=inherits, backs_off=never
        )

    def _listed_for(self, own: list[str], inherits: Bools) -> list[str]:
        """Return what each of an image's candidates counts for, if anything. Fill `inherits`."""
        present = set(own) - {""}
        counted = {label for label in present if not self._is_ambiguous(label)} or present
        # "Bird" is neither a listed bird nor "other", so its probability is shared among the birds.
        vague = {label for label in counted & self._broader if self.fold(label) == OTHER}
        listed = {label: self.fold(label) for label in counted - vague}
        for row, label in enumerate(own):
            if label in listed and (kinds := vague.intersection(self._lexicon.kinds_of(label))):
                inherits[row] = [other in kinds for other in own]
        return [listed.get(label, "") for label in own]

    def _is_ambiguous(self, label: str) -> bool:
        """A new name that starts with a listed one is ambiguous: "zebra herd", "zebra printer"."""
        if spelling_key(label) in self._lexicon.names:
            return False
        words = label.split()
        starts = (" ".join(words[:end]) for end in range(1, len(words)))
        return self.fold(label) == OTHER and any(self.fold(start) != OTHER for start in starts)

    def _key(self, name: str) -> str:
        """Aliases have the same key."""
        return self._lexicon.names.get(spelling_key(name), spelling_key(name))


def rows_by_list(lists: Iterable[NameList | None]) -> dict[NameList | None, list[int]]:
    """Those that have the same list of names, or none, are searched for together."""
    groups = defaultdict(list)
    for row, names in enumerate(lists):
        groups[names].append(row)
    return groups
