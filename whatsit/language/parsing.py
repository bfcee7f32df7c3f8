"""Candidate labels from a caption. This runs when a caption is appended, never for a frame."""

import re
from collections.abc import Iterator
from itertools import groupby

import spacy

from whatsit.language.entry import Entry
from whatsit.language.lexicon import MAX_NAME_WORDS, Lexicon, spelling_key

# Words about the picture, and not about what is in it.
META_WORDS = frozenset({
    "image", "photo", "photograph", "photography", "picture", "pic", "thumbnail", "stock",
    "illustration", "vector", "clipart", "wallpaper", "background", "view", "closeup", "shot",
    "file", "jpg", "jpeg", "png", "royalty", "copyright", "kind", "type", "portrait", "snapshot",
})  # fmt: skip
MAX_WORD_LETTERS = 40

_MARKUP = re.compile(r"<[^<>]*>")
_EXTENSION = re.compile(r"\.(jpe?g|png|gif|webp|bmp|tiff?|svg|heic)\b", re.IGNORECASE)
_JOINERS = re.compile(r"[-_\u2010-\u2015]+")


class Parser:
    """spaCy splits the words and knows the stop words; the lexicon gives parts of speech.

    `groups` is how many of the three groups of filters in CaSED's Appendix A to apply.
    """

    def __init__(self, lexicon: Lexicon, groups: int = 3) -> None:
        self._english = spacy.blank("en")
        self._lexicon = lexicon
        self._withheld = frozenset(map(spelling_key, lexicon.withheld))
        self._groups = groups

    def parse(self, caption: str) -> Entry:
        tokens = list(self._tokens(caption))
        words = self._words(tokens) if self._groups else caption.split()
        return Entry(caption, words, list(dict.fromkeys(self._names(tokens))))

    def _tokens(self, caption: str) -> Iterator[str]:
        """Yield the words, with an empty string in place of each URL, number or symbol."""
        for token in self._english.tokenizer(_MARKUP.sub(" ; ", _EXTENSION.sub("", caption))):
            if token.like_url or token.like_email:
                yield ""
            elif token.lower_ not in ("'s", "\u2019s") and not token.is_space:
                for piece in filter(None, _JOINERS.split(token.text)):
                    yield piece if piece.isalpha() and len(piece) <= MAX_WORD_LETTERS else ""

    def _words(self, tokens: list[str]) -> list[str]:
        # Group 1: remove noise.
        words = [w for w in tokens if len(w) >= 3 and self._standard(w) not in META_WORDS]
        if self._groups >= 2:  # Group 2: standardise.
            words = [self._standard(word) for word in words]
        if self._groups >= 3:  # Group 3: filter. Its other half counts words across captions.
            words = [word for word in words if self._part_of_speech(word) in ("noun", "adj")]
        return [word for word in words if word.lower() not in self._withheld]

    def _names(self, tokens: list[str]) -> Iterator[str]:
        """Yield the names in the text. Nouns in a row are also offered as one new name."""
        chunks = self._chunks([token.lower() for token in tokens])
        for is_name, group in groupby(chunks, key=bool):
            if is_name:
                run = list(group)
                if len(run) > 1 and len(" ".join(run).split()) <= MAX_NAME_WORDS:
                    yield " ".join(run)
                yield from reversed(run)  # English puts the head of a compound last.

    def _chunks(self, words: list[str]) -> Iterator[str]:
        while words:
            length, name = self._first_name(words[:MAX_NAME_WORDS])
            yield name
            words = words[length:]

    def _first_name(self, words: list[str]) -> tuple[int, str]:
        """Return the longest listed name, else a noun, else an empty string, after its length."""
        for length in range(len(words), 0, -1):
            *before, last = words[:length]
            if not all(words[:length]) or (not before and self._is_modifier(last)):
                continue
            for ending in (last, self._standard(last)):
                if name := self._lexicon.names.get(" ".join([*before, ending])):
                    return length, name
        return 1, self._new_noun(words[0])

    def _new_noun(self, word: str) -> str:
        noun = self._standard(word)
        usable = len(noun) >= 3 and noun not in self._withheld and not self._is_empty_word(word)
        return noun if usable and self._part_of_speech(word) == "noun" else ""

    def _standard(self, word: str) -> str:
        return self._lexicon.singulars.get(word.lower(), word.lower())

    def _is_modifier(self, word: str) -> bool:
        """Tell "aerial" and "sitting", which are listed but seldom name a thing, from "rose"."""
        part = self._lexicon.parts.get(word)
        is_participle = bool(part and word.endswith("ing")) or self._lexicon.is_texture(word)
        return self._is_empty_word(word) or part == "adj" or is_participle

    def _is_empty_word(self, word: str) -> bool:
        return word in self._english.Defaults.stop_words or self._standard(word) in META_WORDS

    def _part_of_speech(self, word: str) -> str:
        """A word that the lexicon lacks is most likely the name of something new."""
        if self._is_empty_word(word):
            return "other"
        if word in self._lexicon.names and not self._is_modifier(word):
            return "noun"
        return self._lexicon.parts.get(word, "noun")
