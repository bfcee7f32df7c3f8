"""The CaSED paper's three measures of labels, from 0 to 100. A missing label scores 0 on each."""

import re
from collections import Counter
from collections.abc import Sequence

import torch
import transformers

from whatsit.domain.arrays import Floats, unit
from whatsit.evaluation.idf1 import best_matching
from whatsit.language.lexicon import load_lexicon, spelling_key
from whatsit.system.progress import batched

SENTENCE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
Labels = Sequence[str | None]


def cluster_accuracy(labels: Labels, truths: Sequence[str]) -> float:
    """Match labels to true classes one to one, as well as they can be matched."""
    pairs = Counter((label, truth) for label, truth in zip(labels, truths, strict=True) if label)
    return 100 * best_matching(pairs) / len(truths) if pairs else 0.0


def word_iou(label: str | None, truth: str) -> float:
    ours, theirs = _words(label or ""), _words(truth)
    return 100 * len(ours & theirs) / max(1, len(ours | theirs))


def is_true_name(label: str | None, truth: str) -> bool:
    """Accept the class, an alias, or a narrower or broader kind.

    For a name that the lexicon lacks, words may be added or left out instead.
    """
    if not label:
        return False
    lexicon = load_lexicon()
    ours, theirs = (lexicon.names.get(spelling_key(text), text) for text in (label, truth))
    if ours in (theirs, *lexicon.kinds_of(theirs)) or theirs in lexicon.kinds_of(ours):
        return True
    listed = ours in lexicon.familiarity and theirs in lexicon.familiarity
    return not listed and (_words(label) <= _words(truth) or _words(truth) <= _words(label))


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.lower()))


class Similarity:
    """The cosine between a label and the true class, by Sentence-BERT."""

    def __init__(self) -> None:
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(SENTENCE_MODEL)
        self._model = transformers.AutoModel.from_pretrained(SENTENCE_MODEL).eval()
        self._vectors: dict[str, Floats] = {}

    def __call__(self, labels: Labels, truths: Sequence[str]) -> list[float]:
        new = {text for text in (*labels, *truths) if text and text not in self._vectors}
        for batch in batched(sorted(new, key=len), 64):
            self._vectors.update(zip(batch, self._embed(batch), strict=True))
        return [
            100 * float(self._vectors[label] @ self._vectors[truth]) if label else 0.0
            for label, truth in zip(labels, truths, strict=True)
        ]

    @torch.inference_mode()
    def _embed(self, texts: list[str]) -> Floats:
        tokens = self._tokenizer(texts, padding=True, truncation=True, return_tensors="pt")
        states = self._model(**tokens).last_hidden_state * tokens.attention_mask[..., None]
        return unit(states.sum(dim=1).numpy())
