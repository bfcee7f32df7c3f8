"""The parts of a caption: what each word claims, and where the sentence could end."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from whatsit.language.entry import article
from whatsit.language.lexicon import load_lexicon
from whatsit.language.mentions import find_mentions

# A sentence that ends on one of these has been cut off.
JOINING_WORDS = frozenset({
    "a", "an", "the", "and", "or", "of", "on", "in", "at", "to", "with", "by", "for", "from",
    "into", "onto", "near", "is", "are", "has", "its", "his", "their", "that", "while", "next",
    "two", "as",
})  # fmt: skip
NUMBERS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_DETERMINERS = frozenset({"a", "an", "the", "his", "her", "its", "their"})
_LINKS = frozenset(
    {
        "her",
        "it",
        "each",
        "other",
        "some",
        "inside",
        "outside",
        "past",
        "under",
        "behind",
        "across",
        "around",
    }
)


class Role(Enum):
    LINK = auto()  # It claims nothing by itself: "on", or "top" in "on top of".
    MODIFIER = auto()  # It can be left out.
    NOUN = auto()
    VERB = auto()


class Word(NamedTuple):
    text: str
    role: Role
    name: str = ""  # For a noun, in the lexicon's spelling. The words of one name share it.


def parse(words: Sequence[str], given: str | None = None) -> list[Word]:
    """`given` is a name that stands among the words as one."""
    lexicon, parsed = load_lexicon(), list[Word]()
    mentions = find_mentions(words, lexicon)
    long = {i: x.name for x in mentions if x.end > x.start + 1 for i in range(x.start, x.end)}
    for i, word in enumerate(words):
        after = words[i + 1] if i + 1 < len(words) else ""
        name = lexicon.names.get(word) or lexicon.names.get(lexicon.singular(word))
        is_name = bool(name) and not word.endswith(("ing", "ed", "s"))
        if word == given or i in long:
            parsed.append(Word(word, Role.NOUN, long.get(i, word)))
        else:
            role = _role(word, after, parsed[-1] if parsed else None, is_name=is_name)
            parsed.append(Word(word, role, (name or word) if role is Role.NOUN else ""))
    return parsed


def _role(word: str, after: str, before: Word | None, *, is_name: bool) -> Role:
    part = load_lexicon().parts.get(word)
    if word in NUMBERS or (word == "orange" and after and after not in JOINING_WORDS):
        return Role.MODIFIER
    if word in JOINING_WORDS or word in _LINKS or part == "adv" or after == "of":
        return Role.LINK
    if part == "adj" and after in ("up", "down"):  # "Low down" is no modifier.
        return Role.LINK
    if part == "adj":  # "In the dark" ends on one.
        is_last = not after or (after in JOINING_WORDS and after != "and")
        return Role.NOUN if is_last else Role.MODIFIER
    if part != "verb" or is_name:
        return Role.NOUN
    if (word, after) == ("close", "up"):
        return Role.LINK
    is_in_phrase = not before or before.text in _DETERMINERS or before.role is Role.MODIFIER
    return Role.NOUN if is_in_phrase else Role.VERB


def endings(words: Sequence[Word]) -> list[int]:
    """Return the lengths at which it is a whole phrase: after a noun that no other follows."""
    roles = [*(word.role for word in words), None]
    is_going_on = [Role.NOUN, Role.MODIFIER]
    ends = [
        i + 1 for i, x in enumerate(roles) if x is Role.NOUN and roles[i + 1] not in is_going_on
    ]
    return [*ends, len(words)]


def without(words: Sequence[Word], dropped: set[int]) -> str:
    """Leave out these modifiers. Of "black and white", both go or neither does."""
    for i in (i for i in range(1, len(words) - 1) if words[i].text == "and"):
        if words[i - 1].role is words[i + 1].role is Role.MODIFIER and dropped & {i - 1, i + 1}:
            dropped = dropped | {i - 1, i, i + 1}
    dropped = dropped | {i for i, x in enumerate(words) if x.text == "very" and i + 1 in dropped}
    kept = [i for i in range(len(words)) if i not in dropped]
    said = [words[i].text for i in kept]
    for place, i in enumerate(kept[:-1]):
        if said[place] in ("a", "an") and i + 1 in dropped:
            said[place] = article(said[place + 1])
    return " ".join(said)
