"""Scoring a trap picture's species, with its source's list."""

from collections.abc import Mapping
from dataclasses import replace
from weakref import WeakKeyDictionary

from whatsit.domain.traps import EVERY_TRAP, TrapScores
from whatsit.services.corpus.live import LiveCorpus
from whatsit.storage.database import Database
from whatsit.storage.traps.taxa import users_names
from whatsit.vision.naming.name_list import NameList
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.traps.species import Species

MAX_LISTS = 16  # Kept ready. Each holds a few megabytes.


class SpeciesScorer:
    def __init__(self, database: Database, corpus: LiveCorpus, scale: float) -> None:
        self._database, self._corpus, self._scale = database, corpus, scale
        self._ready = WeakKeyDictionary[Corpus, dict[NameList | None, Species]]()

    def score(
        self, pictures: Mapping[int, TrapScores], sources: Mapping[int, str]
    ) -> dict[int, TrapScores]:
        """Return the pictures with their `species` filled in. Both are by the frame's id."""
        species = {source: self._species(source) for source in {sources[i] for i in pictures}}
        return {i: replace(x, species=species[sources[i]].scores(x)) for i, x in pictures.items()}

    def _species(self, source: str) -> Species:
        ready = self._ready.setdefault(corpus := self._corpus.latest(), {})
        names = next(filter(None, self._corpus.name_lists([source, EVERY_TRAP])), None)
        if names not in ready:
            if len(ready) >= MAX_LISTS:
                ready.clear()
            with self._database.read() as db:
                listed = users_names(db, source, names.names if names else [])
            ready[names] = Species(names.added_to(corpus) if names else corpus, self._scale, listed)
        return ready[names]
