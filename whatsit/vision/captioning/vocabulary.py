"""The captioner's words."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from whatsit.language.entry import article

# NAME stands for a name that the captioner is handed, which need not be among its words.
PAD, START, END, UNKNOWN, NAME = range(5)
MARKERS = ("<pad>", "<start>", "<end>", "<unknown>", "<name>")


def split_words(caption: str) -> list[str]:
    """Lower-case a caption and drop its punctuation."""
    text = caption.lower().replace("\u2019", "'").replace(" 's", "'s")
    return re.findall(r"[^\W_]+(?:'[a-z]+)?", text)


class Vocabulary:
    def __init__(self, words: Sequence[str]) -> None:
        self.words = list(words)
        self.ids = {word: i for i, word in enumerate(words)}

    @classmethod
    def from_captions(cls, captions: Iterable[Sequence[str]], min_count: int) -> "Vocabulary":
        counts = Counter(word for caption in captions for word in caption)
        return cls([*MARKERS, *sorted(word for word in counts if counts[word] >= min_count)])

    def encode(self, words: Iterable[str]) -> list[int]:
        return [START, *(self.ids.get(word, UNKNOWN) for word in words), END]

    def words_of(self, ids: Iterable[int], name: str = MARKERS[NAME]) -> list[str]:
        """The name counts as one word."""
        words: list[str] = []
        for i in ids:
            if i == NAME and words[-1:] in (["a"], ["an"]):
                words[-1] = article(name)
            if i >= NAME:
                words.append(name if i == NAME else self.words[i])
        return words

    def decode(self, ids: Iterable[int], name: str = MARKERS[NAME]) -> str:
        return " ".join(self.words_of(ids, name))
