"""What whatsit knows of English: parts of speech, singulars, names, their aliases and kinds."""

import gzip
import json
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from enum import IntEnum
from functools import cache, cached_property, lru_cache
from itertools import chain
from pathlib import Path

from whatsit.domain.shipped import LEXICON
from whatsit.language.senses import KINDS

MAX_NAME_WORDS = 4


class Familiarity(IntEnum):
    """How readily people use a name."""

    OBSCURE = 0  # Only in the dictionary: "passerine".
    KNOWN = 1  # "hatchback"
    EVERYDAY = 2  # "car"


@dataclass(frozen=True)
class Lexicon:
    parts: dict[str, str]  # Only words whose main use is as a verb, adj or adv.
    singulars: dict[str, str]
    withheld: list[str]  # Never used as labels, unless a person gives one as a name.
    names: dict[str, str]  # From the `spelling_key` of a name or alias, to the name.
    kinds: dict[str, str]  # From a name to the next broader name.
    familiarity: dict[str, int]

    def listed_kinds(self, name: str) -> list[str] | None:
        """As `kinds_of`, but None for a name that is not listed."""
        return self.kinds_of(name) if spelling_key(name) in self.names else None

    def kinds_of(self, label: str) -> list[str]:
        """Return the label's broader kinds, nearest first.

        A label that is not listed is taken to be a kind of the name that it ends with.
        """
        spellings = [spelling_key(label).split(), self.standard(label).split()]
        if label.istitle() and label.endswith("s") and label.isalpha():  # "Socks" may be a cat.
            spellings.pop()
        endings = (" ".join(words[start:]) for words in spellings for start in range(len(words)))
        name = next(filter(None, (KINDS.get(x) or self.names.get(x) for x in endings)), None)
        kinds = []
        while name:
            kinds.append(name)
            name = self.kinds.get(name)
        return [kind for kind in kinds if kind != label]

    def is_texture(self, word: str) -> bool:
        """Such as "striped", which names a plain surface, but nothing in "a striped shirt"."""
        return self.kinds.get(word) == "texture"

    def singular(self, word: str) -> str:
        return "person" if word == "people" else self.singulars.get(word, word)

    def standard(self, typed: str) -> str:
        """Return the listed name that a person means, such as "hard hat" for "Hard_Hats".

        One that is not listed is only put in lower case and in the singular.
        """
        *words, last = spelling_key(typed.replace("_", " ")).split() or [typed]
        keys = " ".join([*words, last]), " ".join([*words, self.singular(last)])
        unspaced = (self._unspaced.get(x) for x in (keys[0], keys[0].removesuffix("s")))
        return next(filter(None, chain(map(self.names.get, keys), unspaced)), keys[1])

    @cached_property
    def _unspaced(self) -> dict[str, str]:
        return {key.replace(" ", ""): name for key, name in self.names.items() if " " in key}

    def save(self, path: Path) -> None:
        path.write_bytes(gzip.compress(json.dumps(asdict(self), sort_keys=True).encode(), mtime=0))


@lru_cache(2**16)
def spelling_key(name: str) -> str:
    """Fold the ways of writing one name: "Bird's-Nest" and "bird nest" have the same key."""
    return " ".join(re.sub(r"['\u2019]s\b|-", " ", name.lower()).split())


@cache
def load_lexicon() -> Lexicon:
    return Lexicon(**json.loads(gzip.decompress(LEXICON.read_bytes())))


@lru_cache(2**16)
def lineage(name: str) -> tuple[str, ...]:
    """The name, and then its broader kinds."""
    return name, *load_lexicon().kinds_of(name)


def broadest_kinds(names: Iterable[str]) -> Counter[str]:
    return Counter(lineage(name)[-1] for name in names)
