"""One caption of the corpus, with the labels that can be drawn from it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Entry:
    caption: str
    words: list[str]  # The paper's candidates: single words, with their repeats.
    names: list[str]  # Whole names such as "golden retriever", in the caption's order.
    exact: bool = False  # A person gave this as a name, to be used as written.

    @classmethod
    def for_name(cls, name: str) -> "Entry":
        return cls(prompt(name), words=[name], names=[name], exact=True)


def prompt(name: str) -> str:
    """Return the text that is embedded for a name."""
    return f"a photo of {'an' if name[0].lower() in 'aeiou' else 'a'} {name}"
