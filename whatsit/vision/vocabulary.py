"""The captioner's words."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

PAD, START, END, UNKNOWN = range(4)
_MARKERS = ("<pad>", "<start>", "<end>", "<unknown>")


def split_words(caption: str) -> list[str]:
    """Lower-case a caption and drop its punctuation."""
    return re.findall(r"[a-z0-9]+(?:'[a-z]+)?", caption.lower().replace(" 's", "'s"))


class Vocabulary:
    def __init__(self, words: Sequence[str]) -> None:
        self.words = list(words)
        self.ids = {word: i for i, word in enumerate(words)}

    @classmethod
    def from_captions(cls, captions: Iterable[str], least_count: int) -> "Vocabulary":
        counts = Counter(word for caption in captions for word in split_words(caption))
        return cls([*_MARKERS, *sorted(word for word in counts if counts[word] >= least_count)])

    def encode(self, caption: str) -> list[int]:
        return [START, *(self.ids.get(word, UNKNOWN) for word in split_words(caption)), END]

    def decode(self, ids: Iterable[int]) -> str:
        return " ".join(self.words[i] for i in ids if i >= len(_MARKERS))
