"""Animals' scientific names, and the kinds of the names that people list for them."""

import gzip
import json
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from whatsit.domain.frames import EMPTY
from whatsit.domain.shipped import SCIENTIFIC_NAMES
from whatsit.domain.trap_regions import Region, ranges
from whatsit.domain.traps import ANIMAL, CATEGORIES, PERSON, VEHICLE
from whatsit.language.lexicon import lineage, load_lexicon, spelling_key

# What lists of species and reviewers call a picture with no animal.
_HUMANS = frozenset({
    "human", "humans", "people", "homo sapiens", "human activity", "researcher", "staff", "ranger",
    "hunter", "field team", "setup",
})  # fmt: skip
_BLANKS = frozenset({
    "empty", "blank", "nothing", "none", "no animal", "false trigger", "false positive", "misfire",
    "vegetation",
})  # fmt: skip


@dataclass(frozen=True)
class Taxa:
    names: dict[str, str]  # From the `spelling_key` of a common name.
    ranks: dict[str, str]

    def scientific_name(self, name: str) -> str | None:
        """Only the whole name counts: a "sea lion" is no lion. It may be a scientific one."""
        key, written = spelling_key(name), " ".join(name.split()).capitalize()
        return self.names.get(key) or (written if written in self.ranks else None)

    def common_names(self, scientific_name: str) -> list[str]:
        return self._common_names.get(scientific_name, [])

    def has_genus(self, scientific_name: str) -> bool:
        return scientific_name.split()[0] in self._genera

    @cached_property
    def _genera(self) -> set[str]:
        return {name.split()[0] for name in self.ranks}

    @cached_property
    def _common_names(self) -> dict[str, list[str]]:
        names = defaultdict(list)
        for name, scientific_name in self.names.items():
            names[scientific_name].append(name)
        return names


@cache
def load_taxa() -> Taxa:
    return Taxa(**json.loads(gzip.decompress(SCIENTIFIC_NAMES.read_bytes())))


def is_blank(name: str) -> bool:
    return spelling_key(name) in _BLANKS


def is_known(name: str) -> bool:
    """Whether `trap_kinds` has more to go by than that it was seen on a trap."""
    has_kinds = trap_kinds(name) != [ANIMAL] or ANIMAL in load_lexicon().kinds_of(name)
    return has_kinds or name == ANIMAL or bool(load_taxa().scientific_name(name))


def synonyms(name: str, scientific_name: str | None = None) -> list[str]:
    """Return the lexicon's names for the same animal."""
    lexicon, taxa = load_lexicon(), load_taxa()
    taxon = scientific_name or taxa.scientific_name(name) or ""
    is_species = taxa.ranks.get(taxon) in ("species", "subspecies")
    keys = [*(taxa.common_names(taxon) if is_species else []), spelling_key(name)]
    known = dict.fromkeys(lexicon.names[key] for key in keys if key in lexicon.names)
    return [each for each in known if ANIMAL in lexicon.kinds_of(each)]


@lru_cache(2**14)
def lives_in(name: str, region: Region) -> bool:
    """Its range is its own or its nearest kind's, with those of the narrower names."""
    homes = ranges()
    own = next((homes[kind] for kind in (name, *trap_kinds(name)) if kind in homes), region)
    narrower = (home for each, home in homes.items() if name in lineage(each))
    return not region or not region.isdisjoint(own.union(*narrower))


@lru_cache(2**14)
def trap_kinds(label: str) -> list[str]:
    """As the lexicon's `kinds_of`, but on a trap a name that it lacks is that of an animal."""
    lexicon, key = load_lexicon(), spelling_key(label)
    if key in _HUMANS or is_blank(label):
        return [kind for kind in [PERSON if key in _HUMANS else EMPTY] if kind != label]
    for name in (label, *synonyms(label), *load_taxa().common_names(label.capitalize())):
        if ANIMAL in lineage(name):
            return [kind for kind in lineage(name) if kind != label]
    kinds = lexicon.kinds_of(label)
    return kinds if {PERSON, VEHICLE} & {label, *kinds} else [ANIMAL]


def category_of(label: str) -> str:
    return next((each for each in CATEGORIES if each in (label, *trap_kinds(label))), EMPTY)
