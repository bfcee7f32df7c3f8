"""`python -m whatsit.training.tracks SET...` fits the weights in `track-scores.json`.

Each set is a folder as for `whatsit eval tracks`. The tracker runs on its frames, forwards and
backwards and at several rates, and the weights are fitted to the choices that it faced. That is
repeated with the new weights. It prints each set's IDF1 from a fit that left the set out.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
import typer
from scipy.optimize import minimize
from scipy.special import softmax

from whatsit.domain.arrays import Bools, Doubles, padded
from whatsit.domain.logistic import Weights, read_weights, weigh, write_weights
from whatsit.domain.reports import GAP
from whatsit.domain.settings import load_settings
from whatsit.domain.shipped import TRACK_SCORES
from whatsit.evaluation.replays import RATES, Recording, record
from whatsit.scene.association import ASSOCIATION, Scorer, are_kin, pair_features
from whatsit.scene.tracker import Shot, Tracker
from whatsit.scene.tracks import Detections, Interval, Tracks

ROUNDS, RIDGE = 3, 8.0
RUN_FRAMES = 40  # About how many frames of each set are tracked for each rate and direction.
CROWDS = 1, 1 / 4  # The shares of the things that are left in, since most scenes have fewer.


class Choice(NamedTuple):
    """One box's, among being new and going on with each of T tracks."""

    features: dict[str, Doubles]  # (T,)
    is_right: Bools  # (T,). With none, the box is new.


def scorer_of(weights: Weights) -> Scorer:
    return lambda *given: weigh(weights, pair_features(*given))


def choices_in(recording: Recording, weights: Weights) -> list[Choice]:
    """Return those of the true boxes.

    A track is of whatever its latest true box was. Of several for one thing, the first is right.
    """
    choices, known = [], dict[int, Hashable]()

    def score(shot: Shot, tracks: Tracks, found: Detections, interval: Interval) -> Doubles:
        for track_id, thing_id in tracks[["id", "thing_id"]].tolist():
            known[track_id] = recording.identities.get(thing_id, known.get(track_id))
        theirs = np.array([known[i] for i in tracks["id"].tolist()], object)
        features = pair_features(tracks, found, interval)
        table = np.stack(np.broadcast_arrays(*features.values()))
        is_open = are_kin(tracks, found) & np.array([x is not None for x in theirs], bool)[:, None]
        for column, identity in enumerate(recording.identities_in(shot) if len(tracks) else ()):
            if identity is not None and (rows := is_open[:, column]).any():
                own = dict(zip(features, table[:, rows, column], strict=True))
                is_right = theirs[rows] == identity
                choices.append(Choice(own, is_right & (is_right.cumsum() == 1)))
        return weigh(weights, features)

    tracker = Tracker({}, GAP)
    for shot in recording.shots:
        tracker.score = partial(score, shot)
        tracker.follow(shot)
    return choices


def variants_of(recording: Recording, chance: np.random.Generator) -> Iterator[Recording]:
    backwards = [shot._replace(at=-shot.at) for shot in reversed(recording.shots)]
    for fps, shots, share in product(RATES, (recording.shots, backwards), CROWDS):
        frames = 0
        while frames < RUN_FRAMES:
            first = int(chance.integers(len(shots) // 2 + 1))
            sampled = replace(recording, shots=shots).sampled(fps, first)
            yield _thinned(replace(sampled, shots=sampled.shots[:RUN_FRAMES]), share, chance)
            frames += len(sampled.shots)


def _thinned(recording: Recording, share: float, chance: np.random.Generator) -> Recording:
    """Leave in that share of the true tracks, and of the other boxes."""
    is_kept, shots = cache(lambda _: chance.random() < share), []
    for shot in recording.shots:
        keys = (object() if each is None else each for each in recording.identities_in(shot))
        kept = shot.tracker_input.detections[np.fromiter(map(is_kept, keys), bool)]
        shots.append(shot._replace(tracker_input=replace(shot.tracker_input, detections=kept)))
    return replace(recording, shots=shots)


def fit(choices: Sequence[Choice]) -> Weights:
    """The softmax is to give most to the right choice. Being new has a logit of 0."""
    names = [*choices[0].features]
    table = np.stack([padded([[0, *x.features[n]] for x in choices], 0, float) for n in names])
    absent = padded([[0] * (len(x.is_right) + 1) for x in choices], -np.inf, float)
    is_right = padded([[not x.is_right.any(), *x.is_right] for x in choices], False, bool)

    def loss(weights: Doubles) -> tuple[float, Doubles]:
        chances = softmax(np.tensordot(weights, table, 1) + absent, axis=1)
        entropy = -np.log(chances[is_right] + 1e-300).sum()
        gradient = np.tensordot(table, chances - is_right, 2)
        return entropy + RIDGE * weights @ weights / 2, gradient + RIDGE * weights

    best = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return dict(zip(names, best.round(3).tolist(), strict=True))


def fit_to(recordings: Sequence[Recording]) -> Weights:
    weights, chance = read_weights(TRACK_SCORES)[ASSOCIATION], np.random.default_rng(0)
    for _ in range(ROUNDS):
        variants = (each for own in recordings for each in variants_of(own, chance))
        weights = fit([choice for each in variants for choice in choices_in(each, weights)])
    return weights


def main(folders: list[Path], out: Path = TRACK_SCORES) -> None:
    if len(folders) < 2:
        raise typer.BadParameter("give at least two sets, so that one can be left out")
    recordings = [record(load_settings(captions=False), folder) for folder in folders]
    for folder, own in zip(folders, recordings, strict=True):
        score = scorer_of(fit_to([each for each in recordings if each is not own]))
        print(folder.name, own.idf1_by_rate(partial(Recording.follow, score=score)), flush=True)
    write_weights(out, {ASSOCIATION: fit_to(recordings)})


if __name__ == "__main__":
    typer.run(main)
