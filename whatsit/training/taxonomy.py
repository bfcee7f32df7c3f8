"""The names that whatsit starts with: everyday ones written for it, then WordNet's long tail."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from wordfreq import zipf_frequency

from whatsit.language.lexicon import Familiarity
from whatsit.training.starter_text import starter_lines
from whatsit.training.withheld import UNMARKED
from whatsit.training.wordnet import ANIMAL, ARTIFACT, FOOD, OBJECT, PLANT, WordNet

_VISIBLE_FIELDS = (ANIMAL, ARTIFACT, FOOD, OBJECT, PLANT)
_FIELDS_OF_ROOT = {
    "animal": [ANIMAL],
    "plant": [PLANT],
    "fungus": [PLANT],
    "food": [FOOD],
    "drink": [FOOD],
    "person": [],  # Otherwise shampoo is a kind of "cleaner".
}
_INVISIBLE_KINDS = ("drug", "microorganism", "elementary particle", "nutrient", "constellation")
# A WordNet name with more kinds than this ("instrumentality", "placental") is too abstract.
_MAX_DESCENDANTS = 40
# The encoder has hardly met a word that is rarer than this, on Zipf's scale.
_RAREST_WORD = 1.5


@dataclass
class Name:
    kind: str | None
    familiarity: Familiarity
    aliases: list[str] = field(default_factory=list)


def written_names() -> dict[str, Name]:
    """Read lines of `kind: name, everyday name*, name = alias = alias`."""
    names: dict[str, Name] = {}
    for line in starter_lines("names"):
        kind, _, entries = line.partition(": ")
        for entry in entries.split(", "):
            name, *aliases = entry.replace("*", "").split(" = ")
            if name in names:
                raise ValueError(f"{name!r} is listed under both {names[name].kind!r} and {kind!r}")
            familiarity = Familiarity.EVERYDAY if "*" in entry else Familiarity.KNOWN
            names[name] = Name(kind, familiarity, aliases)
    roots = sorted({name.kind for name in names.values() if name.kind} - names.keys())
    return names | {root: Name(None, Familiarity.KNOWN) for root in roots}


def add_wordnet_names(
    written: dict[str, Name], wordnet: WordNet, parts: Mapping[str, str], withheld: set[str]
) -> dict[str, Name]:
    """Add WordNet's visible things, each under its nearest ancestor that has a name."""
    names = dict(written)
    taken = {*names, *(alias for name in names.values() for alias in name.aliases)}
    name_of = _match_senses(written, wordnet)
    nouns = wordnet.senses["noun"]
    invisible = set().union(*(wordnet.descendants(nouns[kind][0]) for kind in _INVISIBLE_KINDS))
    added = []
    for offset, synset in wordnet.synsets.items():
        if synset.field not in _VISIBLE_FIELDS or synset.is_instance or offset in invisible:
            continue
        lemmas = [
            lemma
            for lemma in dict.fromkeys(map(str.lower, synset.lemmas))
            if nouns[lemma][0] == offset  # Otherwise people mean something else by it.
            and _is_usable(lemma)
            and not (lemma in taken or lemma in parts)
            and withheld.isdisjoint([lemma, *lemma.split()])
            and UNMARKED.isdisjoint(re.findall("[a-z]+", lemma))
        ]
        if offset in name_of:
            names[name_of[offset]].aliases += lemmas
        elif lemmas and _is_concrete(wordnet, offset) and UNMARKED.isdisjoint(synset.lemmas):
            name_of[offset] = lemmas[0]
            names[lemmas[0]] = Name(None, Familiarity.OBSCURE, lemmas[1:])
            added.append(offset)
        taken.update(lemmas)
    last_resort = {nouns["animal"][0]: "animal", nouns["plant life"][0]: "plant"}
    for offset in added:
        ancestors = list(wordnet.ancestors(offset))
        above = (known[a] for known in (name_of, last_resort) for a in ancestors if a in known)
        names[name_of[offset]].kind = next(above, None)
    return names


def _match_senses(written: Mapping[str, Name], wordnet: WordNet) -> dict[int, str]:
    """Find the synset that each written name stands for: "seal" the animal, not the stamp."""
    name_of: dict[int, str] = {}
    for name, entry in written.items():
        root = name
        while kind := written[root].kind:
            root = kind
        fields = _FIELDS_OF_ROOT.get(root, [ARTIFACT, OBJECT])
        senses = [
            offset
            for lemma in (name, *entry.aliases)
            for offset in wordnet.senses["noun"].get(lemma, [])
            if wordnet.synsets[offset].field in fields
        ]
        if senses:
            name_of.setdefault(senses[0], name)
    return name_of


def _is_usable(lemma: str) -> bool:
    return bool(re.fullmatch(r"[a-z][a-z' -]{2,}", lemma)) and all(
        zipf_frequency(word, "en") >= _RAREST_WORD for word in re.split("[ -]", lemma)
    )


def _is_concrete(wordnet: WordNet, offset: int) -> bool:
    """Genera and families share their files with living things, but are abstractions."""
    physical = wordnet.senses["noun"]["physical entity"][0]
    return (
        physical in wordnet.ancestors(offset)
        and len(wordnet.descendants(offset)) <= _MAX_DESCENDANTS
    )
