"""Classifying a camera trap's pictures together: which are empty, and which species the rest show.

An encounter is a run of pictures that are best explained by one species, and it is named as a
whole. Logits and costs are in nats. Shapes: P pictures, E encounters and L labels.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import compress

import numpy as np
from scipy.special import expit, softmax

from whatsit.domain.arrays import Bools, Doubles, Floats, Ints, unit
from whatsit.domain.frames import EMPTY
from whatsit.domain.traps import ANIMAL, PERSON, VEHICLE, Picture, Prediction
from whatsit.language.lexicon import spelling_key
from whatsit.language.taxa import trap_kinds
from whatsit.scene.boxes import overlaps

# Whether anything is there.
USUAL_FOREGROUND, FOREGROUND_WEIGHT, MAX_DOUBT = 1.0, 3.5, 1.5
COVERED_FOREGROUND = 1.7  # For a picture that is like no other of its site: something fills it.
SURE_LOGIT, BURST_BONUS = 3.0, 0.5  # The bonus is added when a neighbour's logit is above sure.
STILL_FOREGROUND, SAME_PLACE, MIN_RETURNS, PLAIN_CLARITY = 1.3, 0.8, 3, 0.8  # See `_is_fixture`.
UNTIMED_TRIGGER = 10  # Pictures with no times that are taken to share one trigger.

# What it costs for a picture to show something else than the one before.
SWITCH_AT_ONCE, SWITCH_SOON, SWITCH_LATER = 8.0, 2.5, 1.0
AT_ONCE_S, SOON_SHOTS = 60, 5
MAX_EVIDENCE = 6.0  # Of one picture: against a species, or between animal and human.

# Naming an encounter.
POOLING = 0.5  # The power of the mean of its pictures' probabilities.
MAX_POOLED = 4.0  # Its pictures are much alike, so many count as no more than this.
MIN_CLARITY = 0.05  # In all its pictures together. With less, it is only an animal.
SITE_WEIGHT, SITE_ROUNDS, SITE_PRIOR = 1.0, 3, 0.2
VERIFIED_VISITS = 1.0  # A species that a person has verified counts as so many encounters.
SIMILARITY, SIMILARITY_SPREAD, SIMILARITY_LEAD = 0.87, 0.015, 3.0
AGREEMENT_WEIGHT = 0.15  # Similarity lost for each nat by which two pictures disagree on names.
MIN_CONFIDENCE, MIN_CLASS_CONFIDENCE = 0.35, 0.8  # The second is for "mammal" and the like.
MIN_RUNNER_UP, RUNNERS_UP = 0.05, 3


def classify_sequence(
    pictures: Sequence[Picture], gap_s: float, verified: Sequence[Picture] = ()
) -> list[Prediction]:
    """Take one camera's pictures in the order of shooting, and examples that people verified."""
    logits = _objectness_logits(pictures, gap_s)
    predictions = [Prediction(EMPTY, EMPTY, round(float(expit(-each)), 4)) for each in logits]
    if not (rows := np.flatnonzero(logits > 0).tolist()):
        return predictions

    sides = np.clip([pictures[row].scores.human_logit for row in rows], -MAX_EVIDENCE, MAX_EVIDENCE)
    # People walk dogs, so this may change far more readily than a species.
    costs = _switch_costs(pictures, rows, gap_s) / 2
    is_human = _best_path(np.stack([np.zeros_like(sides), sides], axis=1), costs) == 1
    for row in compress(rows, is_human):
        category = PERSON if pictures[row].scores.person_logit > 0 else VEHICLE
        chance = expit(logits[row]) * expit(abs(pictures[row].scores.person_logit))
        predictions[row] = Prediction(category, category, round(float(chance), 4))

    if rows := [*compress(rows, ~is_human)]:
        animals = [pictures[row] for row in rows]
        costs = _switch_costs(pictures, rows, gap_s)
        named = _name(animals, costs, verified, is_one_site=_is_one_site(pictures))
        for row, prediction in zip(rows, named, strict=True):
            chance = round(float(expit(logits[row])) * prediction.confidence, 4)
            predictions[row] = prediction._replace(confidence=chance)
    return predictions


def _objectness_logits(pictures: Sequence[Picture], gap_s: float) -> Doubles:
    """The background can raise a logit without limit, but lower it little: animals lie still."""
    unknown = COVERED_FOREGROUND if _is_one_site(pictures) else USUAL_FOREGROUND
    foreground_score = np.array(
        [unknown if p.foreground_score is None else p.foreground_score for p in pictures]
    )
    gain = FOREGROUND_WEIGHT * np.log(foreground_score.clip(1e-3) / USUAL_FOREGROUND)
    logits = np.array([each.scores.logit for each in pictures]) + gain.clip(-MAX_DOUBT)
    logits[_is_fixture(pictures, gap_s) & (logits > 0)] = -BURST_BONUS

    follows = _switch_costs(pictures, range(len(pictures)), gap_s)[1:] == SWITCH_AT_ONCE
    is_beside = np.zeros(len(pictures), bool)
    is_beside[1:] |= follows & (logits[:-1] > SURE_LOGIT)
    is_beside[:-1] |= follows & (logits[1:] > SURE_LOGIT)
    return np.asarray(logits + BURST_BONUS * is_beside)


def _is_fixture(pictures: Sequence[Picture], gap_s: float) -> Bools:
    """A stump that looks like a bear is in the same place at each trigger, and never moves."""
    is_still = np.array(
        [
            p.foreground_score is not None
            and p.foreground_score < STILL_FOREGROUND
            and p.scores.human_logit < 0
            and p.scores.clarity < PLAIN_CLARITY
            for p in pictures
        ]
    )
    rows = np.flatnonzero(is_still & [each.scores.logit > 0 for each in pictures]).tolist()
    boxes = np.reshape([pictures[row].scores.detections[0].box for row in rows], (-1, 4))
    triggers = np.array(
        [r // UNTIMED_TRIGGER if (at := pictures[r].at) is None else at // gap_s for r in rows]
    )
    is_fixture = np.zeros(len(pictures), bool)
    for row, is_there in zip(rows, overlaps(boxes, boxes) > SAME_PLACE, strict=True):
        is_fixture[row] = len(np.unique(triggers[is_there])) > MIN_RETURNS
    return is_fixture


def _switch_costs(pictures: Sequence[Picture], rows: Sequence[int], gap_s: float) -> Doubles:
    """Return the cost before each of `rows`. It is 0 where a visit cannot go on."""
    costs, is_one_site = np.zeros(len(rows)), _is_one_site(pictures)
    for i in range(1, len(rows)):
        before, after = pictures[rows[i - 1]].at, pictures[rows[i]].at
        if before is not None and after is not None:
            pause = abs(after - before)
            costs[i] = 0 if pause > gap_s else SWITCH_SOON if pause > AT_ONCE_S else SWITCH_AT_ONCE
        elif is_one_site:
            shots = rows[i] - rows[i - 1]
            costs[i] = (
                SWITCH_AT_ONCE
                if shots == 1
                else SWITCH_SOON
                if shots <= SOON_SHOTS
                else SWITCH_LATER
            )
    return costs


def _is_one_site(pictures: Sequence[Picture]) -> bool:
    """Whether most of them share a background. If not, they may be from anywhere."""
    return 2 * sum(each.foreground_score is not None for each in pictures) > len(pictures)


def _best_path(scores: Doubles, costs: Doubles) -> Ints:
    """Viterbi's algorithm. Return each picture's column of `scores` (P, L)."""
    totals, steps = scores[0], []
    for own, cost in zip(scores[1:], costs[1:], strict=True):
        best = totals.argmax()
        steps.append((best, totals < totals[best] - cost))
        totals = np.maximum(totals, totals[best] - cost) + own
    path = [totals.argmax()]
    for best, has_switched in reversed(steps):
        path.append(best if has_switched[path[-1]] else path[-1])
    return np.array(path[::-1])


def _name(
    animals: Sequence[Picture],
    costs: Doubles,
    verified: Sequence[Picture],
    *,
    is_one_site: bool,
) -> list[Prediction]:
    named = [
        *(label for each in animals for label in each.scores.species),
        *(label for each in verified for label in (each.corrected, *each.scores.species) if label),
    ]
    labels = list(dict.fromkeys(named))
    scores = _table([each.scores.species for each in animals], labels)  # (P, L)
    weights = np.array([each.scores.clarity for each in animals]).clip(1e-3)
    path = _best_path(weights[:, None] * scores.clip(-MAX_EVIDENCE), costs)
    begins = (np.diff(path, prepend=-1) != 0) | (costs == 0)
    owners = np.cumsum(begins) - 1

    shares = (owners == np.arange(owners[-1] + 1)[:, None]) * weights  # (E, P)
    clarity = shares.sum(axis=1)
    sharpness = np.sqrt(clarity.clip(0.3, MAX_POOLED))
    # A mean of logarithms would favour a name that always comes second, such as "wolf".
    means = (shares / clarity[:, None]) @ np.exp(POOLING * scores)
    logits = np.log(means) / POOLING * sharpness[:, None]
    is_verified = np.isin(labels, [each.corrected or "" for each in verified])
    logits = _with_site(
        logits, np.minimum(clarity, 1) * is_one_site, np.where(is_verified, VERIFIED_VISITS, 0)
    )
    if verified:
        theirs = softmax(_table([each.scores.species for each in verified], labels), axis=1)
        agreement = np.sqrt(softmax(np.log(means) / POOLING, axis=1)) @ np.sqrt(theirs).T
        similarity = _cosines(animals, shares, verified) + AGREEMENT_WEIGHT * np.log(agreement)
        logits = _with_verified(logits, labels, similarity, verified)

    firsts = [each.id for each in compress(animals, begins)]
    predictions = [
        _prediction(dict(zip(labels, row, strict=True)), own > MIN_CLARITY)._replace(
            encounter=first
        )
        for row, own, first in zip(softmax(logits, axis=1).tolist(), clarity, firsts, strict=True)
    ]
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


def _prediction(probabilities: dict[str, float], is_clear: bool) -> Prediction:
    """Go up from the likeliest species until a kind is sure enough."""
    ranked = sorted(probabilities, key=probabilities.__getitem__, reverse=True)
    confidence, spelt = defaultdict[str, float](float), {spelling_key(x): x for x in ranked[::-1]}
    for label, probability in probabilities.items():
        for kind in {spelt.get(kind, kind) for kind in trap_kinds(label)} | {label}:
            confidence[kind] += probability
    lineage = [ranked[0], *(spelt.get(kind, kind) for kind in trap_kinds(ranked[0]))]
    classes = lineage[1:][-2:]  # Such as "mammal" and "animal".
    sure = (
        kind
        for kind in lineage
        if confidence[kind] >= (MIN_CLASS_CONFIDENCE if kind in classes else MIN_CONFIDENCE)
    )
    label = next(sure, ANIMAL) if is_clear else ANIMAL
    others = [x for x in ranked if x != label and probabilities[x] >= MIN_RUNNER_UP][:RUNNERS_UP]
    runners_up = tuple((each, round(probabilities[each], 4)) for each in others)
    return Prediction(ANIMAL, label, min(confidence[label], 1.0) or 1.0, runners_up)
