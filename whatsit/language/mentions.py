"""The names that a caption mentions, found by the lexicon alone."""

from collections.abc import Sequence
from typing import NamedTuple

from whatsit.language.lexicon import MAX_NAME_WORDS, Familiarity, Lexicon


class Mention(NamedTuple):
    name: str
    start: int
    end: int
    plural: bool


def find_mentions(words: Sequence[str], lexicon: Lexicon) -> list[Mention]:
    """Return the longest names that people use, from left to right."""
    mentions, start = [], 0
    while start < len(words):
        ends = range(min(len(words), start + MAX_NAME_WORDS), start, -1)
        found = next(filter(None, (_mention(words, start, end, lexicon) for end in ends)), None)
        mentions += [found] if found else []
        start = found.end if found else start + 1
    return mentions


def _mention(words: Sequence[str], start: int, end: int, lexicon: Lexicon) -> Mention | None:
    *before, last = words[start:end]
    if not before and lexicon.is_texture(last):
        return None
    for ending in (last, lexicon.singular(last)):
        name = lexicon.names.get(" ".join([*before, ending]))
        if name and lexicon.familiarity[name] > Familiarity.OBSCURE:
            return Mention(name, start, end, plural=ending != last)
    return None
