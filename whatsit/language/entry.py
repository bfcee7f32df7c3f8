"""One caption of the corpus, with the labels that can be drawn from it."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal


@dataclass(frozen=True)
class Entry:
    caption: str
    words: list[str]  # The paper's candidates: single words, with their repeats.
    names: list[str]  # Whole names such as "golden retriever". The first is the caption's subject.
    # A "name" was given by a person, to be used as written. "nothing" describes a useless picture.
    role: Literal["caption", "name", "nothing"] = "caption"

    @cached_property
    def names_in_use(self) -> list[str]:
        """Those that someone wrote in a sentence. A name's own prompt does not count."""
        return [name for name in self.names if self.caption != prompt(name)]

    @classmethod
    def for_name(cls, name: str) -> "Entry":
        return cls(prompt(name), words=[name], names=[name], role="name")


def prompt(name: str) -> str:
    """Return the text that is embedded for a name. Stored segments hold it, so it cannot change."""
    return f"a photo of {'an' if name[0].lower() in 'aeiou' else 'a'} {name}"


def article(name: str) -> str:
    return "an" if re.match("(?!u[knrst][aeiou]|eu)[aeiou]", name.lower()) else "a"
