"""Whether a taught name is that of a class, or of an individual such as a cat called Tiger."""

from collections.abc import Sequence

from whatsit.language.lexicon import Familiarity, lineage, load_lexicon, spelling_key

_VAGUE = frozenset({"animal", "mammal"})
MIN_PICTURES = 3  # For "Persian" to be short for "Persian cat", as "Ginger" may be too.


def class_meant(label: str, seen: Sequence[str]) -> str | None:
    """Return the lexicon's name for it, if it is a class. `seen` has each picture's own name."""
    key, is_plain = spelling_key(label), label.islower()
    kinds = {kind for name in seen for kind in lineage(name)}
    longer = [name for name in map(spelling_key, seen) if name.startswith(f"{key} ")]
    longer += [f"{key} {kind}" for kind in sorted(kinds)]
    spellings = [key, *longer] if is_plain or len(seen) >= MIN_PICTURES else [key]
    fitting = (name for name in _known(spellings) if kinds.intersection(lineage(name)) - _VAGUE)
    return next(fitting, next(iter(_known([key])), None) if is_plain else None)


def _known(spellings: Sequence[str]) -> list[str]:
    lexicon = load_lexicon()
    names = filter(None, map(lexicon.names.get, spellings))
    return [name for name in names if lexicon.familiarity[name] > Familiarity.OBSCURE]
