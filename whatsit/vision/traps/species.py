"""Naming among animals alone. Shapes: N names, L labels, and D the size of a vector."""

import tomllib
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

import numpy as np
from scipy.special import logsumexp, softmax

from whatsit.domain.arrays import Doubles, Floats
from whatsit.domain.frames import OTHER
from whatsit.domain.shipped import TRAP_ANIMALS
from whatsit.domain.trap_regions import Region, ranges
from whatsit.domain.traps import ANIMAL, PERSON, VEHICLE, TrapScores
from whatsit.language.lexicon import Familiarity, lineage, load_lexicon, spelling_key
from whatsit.language.taxa import lives_in, synonyms, trap_kinds
from whatsit.scene.boxes import areas
from whatsit.vision.retrieval.corpus import Corpus

KEPT = 32  # Of a picture's labels, the likeliest.
CLASSES = frozenset({"mammal", "bird", "reptile", "amphibian"})
# Close to the lens, a person is a sleeve and a vehicle is a wheel.
SIGNS = ({ANIMAL}, {PERSON, "clothing", "body part"}, {VEHICLE, "vehicle part"})
_NO_SPECIES = frozenset({OTHER, ANIMAL, "unknown", "unidentified", "unidentifiable"})

# Priors, in nats.
EVERYDAY_ANIMAL_PRIOR, USUAL_ANIMAL_PRIOR, FREQUENT_ANIMAL_PRIOR, LISTED_PRIOR = 0.5, 3.5, 0.8, 2.0
FOREIGN_PRIOR = -5.0  # A clear picture can outweigh it, since the region may be a wrong guess.
COLD_BLOODED_PRIOR = -4.0  # They seldom trip a heat sensor, and sleeves look like snakes.
SMALL_ANIMAL_AREA, SIZE_PRIORS = 0.04, (-1.5, 1.0)  # For a small kind, in a larger or smaller box.
PROPOSED_SPECIES_WEIGHT = 0.8
HEIRS_SHARE = 0.8  # Of a broad name's probability, which goes to the narrower names.


def category_of(name: str) -> int | None:
    """Return its place in `CATEGORIES`."""
    return next((i for i, signs in enumerate(SIGNS) if not signs.isdisjoint(lineage(name))), None)


class Categories:
    """The encoder's own opinion, from every name that people commonly use."""

    def __init__(self, corpus: Corpus, scale: float) -> None:
        names = _known_names(corpus)
        self._vectors = scale * corpus.label_vectors(names)
        self._members = [np.array([category_of(n) == i for n in names]) for i in (0, 1, 2, None)]

    def logits(self, vectors: Floats) -> Doubles:
        """Return (B, 3): of an animal, a person and a vehicle, each against anything else."""
        logits = vectors @ self._vectors.T
        *totals, rest = (logsumexp(logits[:, rows], axis=1).clip(-1e3) for rows in self._members)
        return np.asarray(np.stack(totals, axis=1) - rest[:, None], np.float64)


class Species:
    """A list of species is a prior and a spelling. An animal that is plainly off it keeps its name.

    `listed` has the scientific name that the user gave for each, if any.
    """

    def __init__(
        self, corpus: Corpus, scale: float, listed: Mapping[str, str | None], region: Region
    ) -> None:
        own = [name for name in listed if _is_species(name)]
        meant = {each: name for name in reversed(own) for each in synonyms(name, listed[name])}
        given = [
            name
            for name in corpus.given_names
            if ANIMAL in lineage(name)[1:] and name not in listed
        ]
        names = [*filter(_may_be_trapped, _known_names(corpus)), *given, *meant, *own]
        names = [name for name in dict.fromkeys(names) if name in corpus]
        meant |= {name: name for name in own}

        labels = [next((meant[k] for k in lineage(n) if k in meant), _label_for(n)) for n in names]
        self._labels = list(dict.fromkeys(labels))
        self._label_of = np.array([*map({x: i for i, x in enumerate(self._labels)}.get, labels)])
        self._vectors = scale * corpus.label_vectors(names)

        self._lineages = [{name, *trap_kinds(name)} for name in names]
        is_frequent, is_usual = (
            np.isin([*map(_label_for, names)], [*_animals()[group]])
            for group in ("frequent", "usual")
        )
        is_native = np.array([lives_in(_label_for(name), region) for name in names], bool)
        # A region has few mammals of its own, so each of them is usual there.
        is_local = ["mammal" in own and not own.isdisjoint(ranges()) for own in self._lineages]
        is_usual |= is_frequent | (is_native & np.array(is_local, bool) & bool(region))
        # A listed "bird" does not lift each of hundreds of birds, or every blur would be one.
        is_listed = np.isin(names, [*meant]) | (is_usual & np.isin(labels, own))
        heirs = np.flatnonzero(is_listed | (is_usual & is_native))
        self._broad = [
            i for i, n in enumerate(names) if any(n in self._lineages[h] and h != i for h in heirs)
        ]
        self._heirs = np.zeros((len(self._broad), len(names)), bool)  # Of each broad name.
        for row, i in enumerate(self._broad):
            self._heirs[row, heirs] = [h != i and names[i] in self._lineages[h] for h in heirs]
        is_listed[self._broad] |= self._heirs @ is_listed

        familiarity = load_lexicon().familiarity
        is_everyday = np.array([familiarity.get(n) == Familiarity.EVERYDAY for n in names], bool)
        self._is_small = np.array([not _animals()["small"].isdisjoint(x) for x in self._lineages])
        is_cold = [own.isdisjoint({"mammal", "bird"}) for own in self._lineages]
        self._priors = (
            USUAL_ANIMAL_PRIOR * (is_usual | is_listed)
            + FREQUENT_ANIMAL_PRIOR * is_frequent
            + np.where(is_listed, LISTED_PRIOR, COLD_BLOODED_PRIOR * np.array(is_cold))
            + EVERYDAY_ANIMAL_PRIOR * is_everyday
            + FOREIGN_PRIOR * ~(is_native | is_listed)
        )

    def fill_in(self, picture: TrapScores) -> TrapScores:
        """Score the species of its first animal, and of each other whose crop was looked at."""
        detections = [
            each if each.clarity is None else each._replace(species=self.scores(picture.alone(row)))
            for row, each in enumerate(picture.detections)
        ]
        return replace(picture, species=self.scores(picture), detections=detections)

    def scores(self, picture: TrapScores) -> dict[str, float]:
        """Return the log-probabilities of the likeliest labels for the picture's animal."""
        vector, classes, box = picture.vectors[0], picture.classes, picture.detections[0].box
        if not self._labels:
            return {ANIMAL: 0.0}
        proposed = [sum(p for c, p in classes.items() if c in own) for own in self._lineages]
        evidence = PROPOSED_SPECIES_WEIGHT * np.log(np.add(proposed, 0.01))
        smallness = np.log(SMALL_ANIMAL_AREA / max(float(areas(np.array(box))), 1e-6))
        evidence += self._is_small * np.clip(smallness, *SIZE_PRIORS)
        shares = softmax(self._vectors @ vector + self._priors + evidence)
        # "Deer" is true of an elk too, so most of its share goes to the deer that are likely here.
        among = self._heirs * shares + self._heirs * 1e-30
        passed = HEIRS_SHARE * shares[self._broad]
        shares[self._broad] -= passed
        shares += passed @ (among / among.sum(axis=1, keepdims=True))
        totals = np.bincount(self._label_of, shares)
        best = np.argsort(-totals)[:KEPT]
        return {self._labels[i]: round(float(np.log(totals[i] + 1e-12)), 2) for i in best}


def _known_names(corpus: Corpus) -> list[str]:
    return [name for name, known in load_lexicon().familiarity.items() if known and name in corpus]


def _is_species(listed: str) -> bool:
    """Lists often have rows for people, vehicles and blanks too."""
    return ANIMAL in trap_kinds(listed) and spelling_key(listed) not in _NO_SPECIES


def _may_be_trapped(name: str) -> bool:
    kinds, is_everyday = lineage(name), load_lexicon().familiarity[name] == Familiarity.EVERYDAY
    is_breed = not is_everyday and not _animals()["domestic"].isdisjoint(kinds[1:])
    return not (CLASSES.isdisjoint(kinds[1:]) or is_breed) and _animals()["absent"].isdisjoint(
        kinds
    )


def _label_for(name: str) -> str:
    if name in _animals()["forms"]:
        return lineage(name)[1]
    return next((kind for kind in lineage(name) if kind in _animals()["domestic"]), name)


@cache
def _animals() -> dict[str, frozenset[str]]:
    groups = tomllib.loads(TRAP_ANIMALS.read_text(encoding="utf-8"))
    return {group: frozenset(names) for group, names in groups.items()}
