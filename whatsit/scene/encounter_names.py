"""Naming the species in a camera trap's pictures of animals.

An encounter is a run of pictures that are best explained by one species, and it is named as a
whole. Logits and costs are in nats. Shapes: P pictures, E encounters and L labels.
"""

from collections.abc import Sequence
from itertools import compress

import numpy as np
from scipy.special import expit, softmax

from whatsit.domain.arrays import Doubles, Floats, unit
from whatsit.domain.traps import ANIMAL, Picture, Prediction
from whatsit.language.lexicon import spelling_key
from whatsit.language.taxa import trap_kinds
from whatsit.scene.viterbi import best_path

MAX_EVIDENCE = 6.0  # Of one picture, against a species.
POOLING = 0.5  # The power of the mean of its pictures' probabilities.
MAX_POOLED = 4.0  # Its pictures are much alike, so many count as no more than this.
MIN_CLARITY = 0.05  # In all its pictures together. With less, it is only an animal.
SITE_WEIGHT, SITE_ROUNDS, SITE_PRIOR = 1.0, 3, 0.2
VERIFIED_VISITS = 1.0  # A species that a person has verified counts as so many encounters.
SIMILARITY, SIMILARITY_SPREAD, SIMILARITY_LEAD = 0.92, 0.015, 3.0
AGREEMENT_WEIGHT = 0.15  # Similarity lost for each nat by which two pictures disagree on names.
MIN_CONFIDENCE, MIN_CLASS_CONFIDENCE = 0.4, 0.8  # The second is for "mammal" and the like.
SURE = 0.9  # A name that has this confidence without any verified picture stays.
MIN_RUNNER_UP, RUNNERS_UP = 0.05, 3


def name_encounters(
    animals: Sequence[Picture],
    costs: Doubles,
    verified: Sequence[Picture],
    *,
    is_one_site: bool,
) -> list[Prediction]:
    """Verified pictures may narrow a sure name, but never overturn it."""
    plain = _name(animals, costs, (), is_one_site)
    informed = _name(animals, costs, verified, is_one_site) if verified else plain
    return [
        new if own.confidence < SURE or own.label in (new.label, *trap_kinds(new.label)) else own
        for own, new in zip(plain, informed, strict=True)
    ]


def _name(
    animals: Sequence[Picture], costs: Doubles, verified: Sequence[Picture], is_one_site: bool
) -> list[Prediction]:
    mentioned = [
        *(label for each in animals for label in each.scores.species),
        *(label for each in verified for label in (each.corrected, *each.scores.species) if label),
    ]
    labels = list(dict.fromkeys(mentioned))
    scores = _table([each.scores.species for each in animals], labels)  # (P, L)
    weights = np.array([each.scores.clarity for each in animals]).clip(1e-3)
    path = best_path(weights[:, None] * scores.clip(-MAX_EVIDENCE), costs)
    begins = (np.diff(path, prepend=-1) != 0) | (costs == 0)
    owners = np.cumsum(begins) - 1

    shares = (owners == np.arange(owners[-1] + 1)[:, None]) * weights  # (E, P)
    clarity = shares.sum(axis=1)
    sharpness = np.sqrt(clarity.clip(0.3, MAX_POOLED))
    # A mean of logarithms would favour a name that always comes second, such as "wolf".
    means = (shares / clarity[:, None]) @ np.exp(POOLING * scores)
    alone = np.log(means) / POOLING * sharpness[:, None]
    is_verified = np.isin(labels, [each.corrected or "" for each in verified])
    logits = _with_site(
        alone, np.minimum(clarity, 1) * is_one_site, np.where(is_verified, VERIFIED_VISITS, 0)
    )
    if verified:
        theirs = softmax(_table([each.scores.species for each in verified], labels), axis=1)
        agreement = np.sqrt(softmax(np.log(means) / POOLING, axis=1)) @ np.sqrt(theirs).T
        similarity = _cosines(animals, shares, verified) + AGREEMENT_WEIGHT * np.log(agreement)
        logits, alone = (_with_verified(x, labels, similarity, verified) for x in (logits, alone))

    predictions = []
    for row, first in enumerate(compress(animals, begins)):
        leaning, own = (
            dict(zip(labels, softmax(x[row]).tolist(), strict=True)) for x in (logits, alone)
        )
        named = name_among(leaning, is_clear=clarity[row] > MIN_CLARITY)
        # The site's other names may all share one mistake, so they give half of the confidence.
        confidence = (named.confidence + _chance_of(named.label, own)) / 2
        predictions.append(named._replace(confidence=confidence, encounter=first.id))
    return [predictions[owner] for owner in owners]


def _table(scores: Sequence[dict[str, float]], labels: Sequence[str]) -> Doubles:
    """A label that a picture did not keep is a little less likely than the last that it did."""
    columns = {label: i for i, label in enumerate(labels)}
    table = np.empty((len(scores), len(labels)))
    for row, own in zip(table, scores, strict=True):
        row[:] = min(own.values()) - 1
        row[[columns[label] for label in own]] = list(own.values())
    return table


def _with_site(logits: Doubles, weights: Doubles, known: Doubles) -> Doubles:
    """A site has few species, so each encounter leans to those that the others seem to show."""
    adapted = logits
    for _ in range(SITE_ROUNDS):
        votes = weights[:, None] * softmax(adapted, axis=1)
        adapted = logits + SITE_WEIGHT * np.log1p((votes.sum(axis=0) - votes + known) / SITE_PRIOR)
    return adapted


def _cosines(animals: Sequence[Picture], shares: Doubles, verified: Sequence[Picture]) -> Doubles:
    """Return each encounter's cosine to each verified picture."""
    examples: Floats = np.stack([each.scores.vectors[0] for each in verified])
    nothing = np.zeros_like(examples[0])
    vectors = np.stack(
        [each.scores.vectors[0] if each.is_comparable else nothing for each in animals]
    )
    return np.asarray(unit((shares @ vectors).astype(np.float32)) @ examples.T, np.float64)


def _with_verified(
    logits: Doubles, labels: list[str], similarity: Doubles, verified: Sequence[Picture]
) -> Doubles:
    """The nearest verified picture lifts its species towards the lead, or past it if close."""
    rows, nearest = np.arange(len(logits)), similarity.argmax(axis=1)
    columns = [labels.index(verified[i].corrected or "") for i in nearest]
    pull = expit((similarity[rows, nearest] - SIMILARITY) / SIMILARITY_SPREAD)
    lifted, lead = logits.copy(), logits.max(axis=1) + SIMILARITY_LEAD
    lifted[rows, columns] += pull * (lead - logits[rows, columns])
    return lifted


def name_among(probabilities: dict[str, float], *, is_clear: bool) -> Prediction:
    """Go up from the likeliest species until a kind is sure enough."""
    ranked = sorted(probabilities, key=probabilities.__getitem__, reverse=True)
    spelt = {spelling_key(x): x for x in ranked[::-1]}
    lineage = [ranked[0], *(spelt.get(kind, kind) for kind in trap_kinds(ranked[0]))]
    classes = lineage[1:][-2:]  # Such as "mammal" and "animal".
    sure = (
        kind
        for kind in lineage
        if _chance_of(kind, probabilities)
        >= (MIN_CLASS_CONFIDENCE if kind in classes else MIN_CONFIDENCE)
    )
    label = next(sure, ANIMAL) if is_clear else ANIMAL
    others = [x for x in ranked if x != label and probabilities[x] >= MIN_RUNNER_UP][:RUNNERS_UP]
    runners_up = tuple((each, round(probabilities[each], 4)) for each in others)
    return Prediction(ANIMAL, label, _chance_of(label, probabilities), runners_up)


def _chance_of(kind: str, probabilities: dict[str, float]) -> float:
    """Add up the labels that are of that kind, however a list of species spells it."""
    spellings = {kind, spelling_key(kind)}
    theirs = (p for x, p in probabilities.items() if x == kind or spellings & {*trap_kinds(x)})
    return min(sum(theirs), 1.0)
