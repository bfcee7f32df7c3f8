"""Parsing and embedding captions, to make a segment of them."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from whatsit.domain.arrays import Floats
from whatsit.language.entry import Entry, prompt
from whatsit.language.lexicon import load_lexicon
from whatsit.language.parsing import Parser
from whatsit.services.corpus.live import check_encoder, seed_corpus
from whatsit.services.corpus.segment_files import open_segment
from whatsit.storage.corpus.captions import Caption
from whatsit.storage.corpus.segments import read_manifest
from whatsit.storage.deployment import Deployment
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.retrieval.segment import Segment, labels_in, reassemble

MAX_LABELS_KEPT = 50_000


class CaptionEmbedder:
    def __init__(self, deployment: Deployment, encoder: Encoder | None = None) -> None:
        settings = deployment.settings
        self._deployment = deployment
        self.encoder = encoder or Encoder.of(settings)
        self._parser = Parser(load_lexicon())
        seed_corpus(deployment, self.encoder)
        with deployment.database.read() as db:
            check_encoder(db, self.encoder)

    def parse(self, caption: Caption) -> Entry:
        return Entry.for_name(caption.text) if caption.is_name else self._parser.parse(caption.text)

    def embed(self, entries: Sequence[Entry], ready: Mapping[str, Floats] = {}) -> Segment:
        """`ready` has the vectors of any captions that need no embedding."""
        known, prompts = self._label_vectors, [prompt(label) for label in labels_in(entries)]
        texts = dict.fromkeys([*(entry.caption for entry in entries), *prompts])
        missing = [text for text in texts if text not in ready and text not in known]
        fresh = dict(zip(missing, self.encoder.embed_texts(missing), strict=True))
        if len(known) < MAX_LABELS_KEPT:
            known |= {text: np.copy(fresh[text]) for text in prompts if text in fresh}
        return reassemble(entries, self.encoder.identity, {**known, **fresh, **ready})

    def has_vector(self, label: str) -> bool:
        return prompt(label) in self._label_vectors

    @cached_property
    def _label_vectors(self) -> dict[str, Floats]:
        """By their prompts. Most labels are in the starter corpus, or have come before."""
        with self._deployment.database.read() as db:
            starter = open_segment(self._deployment.store, read_manifest(db).segments[0])
        vectors = starter.vectors(starter.rows.values())
        return dict(zip(map(prompt, starter.rows), vectors, strict=True))
