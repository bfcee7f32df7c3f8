"""The models at work on trap pictures, with each source's list of species."""

from collections.abc import Callable
from weakref import ref

from torch import Tensor

from whatsit.domain.arrays import Floats
from whatsit.domain.traps import EVERY_TRAP, TrapScores
from whatsit.services.corpus.live import LiveCorpus
from whatsit.storage.database import Database
from whatsit.storage.traps.taxa import users_names
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.naming.name_list import NameList
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.traps.scoring import TrapPicture, TrapScorer
from whatsit.vision.traps.species import Categories, Species

MAX_LISTS = 16  # Kept ready. Each holds a few megabytes.


class TrapModels:
    """They are made when the first trap picture comes, and again when the corpus changes."""

    def __init__(self, database: Database, corpus: LiveCorpus, encoder: Encoder) -> None:
        self._database, self._corpus, self._encoder = database, corpus, encoder
        self._made_from: Callable[[], Corpus | None] = lambda: None  # It must not keep one alive.
        self._scorer: TrapScorer | None = None
        self._species: dict[NameList | None, Species] = {}

    def score(
        self, source: str, picture: TrapPicture, whole: Floats, patches: Tensor | None
    ) -> TrapScores:
        species, scale = self.species(source), self._encoder.logit_scale
        if self._scorer is None:
            self._scorer = TrapScorer(self._encoder, Categories(self._corpus.latest(), scale))
        return self._scorer.score(picture, whole, patches, species)

    def species(self, source: str) -> Species:
        corpus = self._corpus.latest()
        if corpus is not self._made_from() or len(self._species) > MAX_LISTS:
            self._made_from, self._scorer, self._species = ref(corpus), None, {}
        names = next(filter(None, self._corpus.name_lists([source, EVERY_TRAP])), None)
        if names not in self._species:
            with self._database.read() as db:
                listed = users_names(db, source, names.names if names else [])
            searched = names.added_to(corpus) if names else corpus
            self._species[names] = Species(searched, self._encoder.logit_scale, listed)
        return self._species[names]
