"""A vocabulary as the models take it.

Shapes: N names, E everyday names, and C classes of the detector.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import numpy as np

from whatsit.domain.arrays import Bools, Floats
from whatsit.domain.vocabulary import Vocabulary
from whatsit.language.lexicon import Familiarity, lineage, load_lexicon, spelling_key
from whatsit.language.people import PERSON, is_worn
from whatsit.vision.things.kinds import NO_THINGS, is_a_person, is_a_thing, is_worth_reporting

# These are everyday names too, so that a patch of one is not taken for a thing.
SURFACES_AND_PARTS = frozenset({"ceiling", "floor", "roof", "vehicle part", "wall"})


@cache
def everyday_names() -> tuple[str, ...]:
    levels, left_out = load_lexicon().familiarity, NO_THINGS - SURFACES_AND_PARTS
    names = (name for name, level in levels.items() if level == Familiarity.EVERYDAY)
    return *(name for name in names if left_out.isdisjoint(lineage(name))), PERSON


def names_in(vocabulary: Vocabulary) -> tuple[list[str], list[str]]:
    """Return the typed names, one spelling of each, and the everyday ones that it adds."""
    typed: dict[str, str] = {}
    for name in vocabulary.names:
        typed.setdefault(_listed(name), name)
    more = [
        name
        for name in (everyday_names() if vocabulary.everyday else ())
        if name == PERSON or (is_a_thing(name) and is_worth_reporting(name))
        if name not in typed and (name == PERSON or not is_a_person(name))
    ]
    return [*typed.values()], more


def as_prompted(name: str) -> str:
    """A plural would ask for boxes round groups. An alias stays, as the user's own word."""
    return name.lower() if spelling_key(name) in load_lexicon().names else _listed(name)


@dataclass(frozen=True)
class Queries:
    names: Sequence[str]
    owl: Floats  # (N, D), their embeddings by the open-vocabulary detector
    encoder: Floats  # And by the encoder, which also has the everyday names':
    everyday: Floats
    detector_classes: Sequence[str]
    typed: int  # So many of the first names were typed, and the rest are everyday ones.

    @cached_property
    def narrower(self) -> Floats:
        """(E, N): 1 where the everyday name is the name, or a kind of it."""
        return _are_kinds(everyday_names(), self.names).astype(np.float32)

    @cached_property
    def unrelated(self) -> Floats:
        """(E, N): 1 where neither is a kind of the other."""
        return (1 - self.narrower) * ~_are_kinds(self.names, everyday_names()).T

    @cached_property
    def are_related(self) -> Bools:
        """(N, N): whether one is the other, or a kind of it."""
        kinds = _are_kinds(self.names, self.names)
        return np.asarray(kinds | kinds.T)

    @cached_property
    def rivals(self) -> Floats:
        """(N, N): 1 where the first competes with the second. No everyday name weakens a typed."""
        rivals = np.asarray(~self.are_related, np.float32)
        rivals[self.typed :, : self.typed] = 0
        return rivals

    @cached_property
    def detected(self) -> Floats:
        """(C, N): 1 where the detector's class is the name, or a kind of it."""
        return _are_kinds(self.detector_classes, self.names).astype(np.float32)

    @cached_property
    def are_worn(self) -> Bools:
        return np.array([*map(is_worn, map(_listed, self.names))])

    def column_of(self, label: str) -> int | None:
        """Return the place of the narrowest name that the label is, or is a kind of."""
        keys = spelling_key(label), *lineage(_listed(label))
        return next((self._columns[key] for key in keys if key in self._columns), None)

    def is_typed(self, label: str) -> bool:
        """Return whether the label is a name that was typed, or a kind of one."""
        return not self._typed.isdisjoint(lineage(_listed(label)))

    @cached_property
    def _typed(self) -> set[str]:
        return {*map(_listed, self.names[: self.typed])}

    @cached_property
    def _columns(self) -> dict[str, int]:
        places = [*enumerate(self.names)]
        return {_listed(x): i for i, x in places} | {spelling_key(x): i for i, x in places}


@lru_cache(2**12)
def _listed(name: str) -> str:
    return load_lexicon().standard(name)


def _are_kinds(names: Sequence[str], kinds: Sequence[str]) -> Bools:
    keys, lineages = [*map(_listed, kinds)], ({*lineage(_listed(name))} for name in names)
    return np.array([[key in own for key in keys] for own in lineages], bool)
