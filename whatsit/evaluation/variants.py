"""The ways of naming that can be compared: ours, the paper's, its baselines and its ablations."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import torch
from torch import Tensor

from whatsit.domain.arrays import Floats, padded
from whatsit.domain.settings import Settings
from whatsit.language.entry import Entry, prompt
from whatsit.language.lexicon import load_lexicon
from whatsit.language.parsing import Parser
from whatsit.vision.encoders.cache import embed_texts_cached
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.naming.candidates import Candidates
from whatsit.vision.naming.cased import PaperMethod
from whatsit.vision.pipeline import Method, choose_method
from whatsit.vision.retrieval.corpus import Corpus, Neighbours
from whatsit.vision.retrieval.exact import ExactIndex
from whatsit.vision.retrieval.segment import build_segment

SHORTLISTED_NAMES = 200  # Of a plain list. The rest have almost no probability.
BASELINES = ("closest-caption", "word-list", "true-names")
# Each is the paper's method with one change, and the number of filter groups that it applies.
ABLATIONS = {
    "paper": (PaperMethod(), 3),
    **{f"paper-filters-{n}": (PaperMethod(min_count=1), n) for n in (0, 1, 2)},
    **{f"paper-k-{k}": (PaperMethod(k=k), 3) for k in (1, 5, 20)},
    **{f"paper-alpha-{alpha}": (PaperMethod(alpha=alpha), 3) for alpha in (0, 1)},
}
VARIANTS = ("default", "no-memory", *BASELINES, *ABLATIONS)


class Variants:
    """`captions`, if given, take the starter corpus's place."""

    def __init__(self, settings: Settings, encoder: Encoder, captions: Sequence[str] = ()) -> None:
        self._settings = settings
        self._encoder = encoder
        self._embed = partial(embed_texts_cached, encoder, settings.cache)
        self._captions = captions
        self._index: ExactIndex | None = None

    def method(self, variant: str, classes: Sequence[str]) -> Method:
        if variant == "word-list":
            return ListOfNames(list(load_lexicon().familiarity))
        if variant == "true-names":
            return ListOfNames(classes, self._embed([prompt(name) for name in classes]))
        ours = ClosestCaption() if variant == "closest-caption" else choose_method(self._settings)
        method, groups = ABLATIONS.get(variant, (ours, 3))
        if not self._captions and groups == 3:
            return method
        if self._captions and self._index is None:
            entries = [Entry(caption, [], []) for caption in self._captions]
            segment = build_segment(entries, self._encoder.identity, self._embed)
            self._index = ExactIndex(segment, self._encoder.device)
        return ParsedLate(method, Parser(load_lexicon(), groups), self._embed, self._index)


class ClosestCaption:
    def candidates(self, vectors: Floats, corpus: Corpus, scale: float) -> Candidates:
        entries, captions = corpus.nearest(vectors, 1)
        return Candidates.of([[own[0].caption] for own in entries], captions, scale)


class ListOfNames:
    """Plain zero-shot classification. Without `vectors`, the corpus's own are used."""

    def __init__(self, names: Sequence[str], vectors: Floats | None = None) -> None:
        self._names = names
        self._vectors = vectors

    def candidates(self, vectors: Floats, corpus: Corpus, scale: float) -> Candidates:
        if self._vectors is None:
            self._names = [name for name in self._names if name in corpus]
            self._vectors = corpus.label_vectors(self._names)
        shortlists = np.argsort(-(vectors @ self._vectors.T), kind="stable")[:, :SHORTLISTED_NAMES]
        names = [[self._names[i] for i in rows] for rows in shortlists]
        return Candidates.of(names, torch.from_numpy(self._vectors[shortlists]), scale)


@dataclass(frozen=True)
class ParsedLate:
    """Parses and embeds candidates only once they are retrieved, as the paper's authors do.

    The result is what an append would give. It spares embedding every word of a large corpus again
    for each choice of filters.
    """

    method: Method
    parser: Parser
    embed: Callable[[Sequence[str]], Floats]
    index: ExactIndex | None

    def candidates(self, vectors: Floats, corpus: Corpus, scale: float) -> Candidates:
        searched = Corpus([self.index]) if self.index else corpus
        return self.method.candidates(vectors, _LateCorpus(searched, self), scale)


class _LateCorpus(Corpus):
    def __init__(self, searched: Corpus, late: ParsedLate) -> None:
        super().__init__([])
        self._searched, self._late = searched, late

    def nearest(self, queries: Floats, k: int) -> Neighbours:
        (entries, vectors), parse = self._searched.nearest(queries, k), self._late.parser.parse
        return Neighbours([[parse(e.caption) for e in own] for own in entries], vectors.cpu())

    def label_table(self, labels: Sequence[Sequence[str]]) -> Tensor:
        table = padded([[*map(prompt, own)] for own in labels], prompt("thing"), object)
        texts, rows = np.unique(table, return_inverse=True)
        return torch.from_numpy(self._late.embed(texts.tolist())[rows])
