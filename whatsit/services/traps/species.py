"""Scoring a trap picture's species, with its source's list and region."""

from collections.abc import Mapping
from weakref import WeakKeyDictionary

from whatsit.domain.trap_regions import Region
from whatsit.domain.traps import EVERY_TRAP, TrapScores
from whatsit.services.corpus.live import LiveCorpus
from whatsit.services.traps.regions import region_of
from whatsit.storage.deployment import Deployment
from whatsit.storage.traps.taxa import users_names
from whatsit.vision.naming.name_list import NameList
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.traps.species import Species

MAX_LISTS = 16  # Kept ready. Each holds a few megabytes.


class SpeciesScorer:
    def __init__(self, deployment: Deployment, corpus: LiveCorpus, scale: float) -> None:
        self._deployment, self._corpus, self._scale = deployment, corpus, scale
        self._ready = WeakKeyDictionary[Corpus, dict[tuple[NameList | None, Region], Species]]()

    def score(
        self, pictures: Mapping[int, TrapScores], sources: Mapping[int, str]
    ) -> dict[int, TrapScores]:
        """Return the pictures with their `species` filled in. Both are by the frame's id."""
        species = {source: self._species(source) for source in {sources[i] for i in pictures}}
        return {i: species[sources[i]].fill_in(each) for i, each in pictures.items()}

    def _species(self, source: str) -> Species:
        ready = self._ready.setdefault(corpus := self._corpus.latest(), {})
        names = next(filter(None, self._corpus.name_lists([source, EVERY_TRAP])), None)
        with self._deployment.database.read() as db:
            key = names, region_of(db, source, self._deployment.settings.region)
            listed = users_names(db, source, names.names if names and key not in ready else [])
        if key not in ready:
            if len(ready) >= MAX_LISTS:
                ready.clear()
            searched = names.added_to(corpus) if names else corpus
            ready[key] = Species(searched, self._scale, listed, key[1])
        return ready[key]
