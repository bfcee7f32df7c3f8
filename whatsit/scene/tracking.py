"""One frame's step for a set of tracks: predict, match, update, and begin new ones.

Each track has a Kalman filter on the middle of its box. Variances are in units of the thing's own
size, and time is in seconds.

The state is rounded after each frame, and nothing in it counts up for ever. So two runs that differ
in one frame come to equal states again, which is what lets a late frame be put in cheaply.
"""

import numpy as np

from whatsit.domain.arrays import Bools, Floats
from whatsit.scene.association import BOX_NOISE, EDGE_NOISE, Scorer
from whatsit.scene.boxes import overlaps, shares_inside
from whatsit.scene.matching import IN_PLACE, MAX_BLIND_S, SURE, are_doubled, match
from whatsit.scene.tracks import (
    MAX_MISSED_S,
    MAX_STOOD_S,
    TRACK,
    Detections,
    Interval,
    Tracks,
    are_hidden,
    are_settled,
    have_appearance,
    log_sides,
    middles,
    patience,
    touch_edge,
)

FIRST_SPEED, ACCELERATION = 3.0, 0.15  # variances
PART_NOISE = 0.14  # For the square of a sudden change in height, as when legs are hidden.
COASTING_S, MAX_STRAYING = 2.8, 1.0  # What is lost from sight has more often stopped than gone on.
SIZE_MEMORY_S, EDGE_SIZE_GAIN = 1.2, 0.8
APPEARANCE_MEMORY, EDGE_VIEW_WEIGHT = 20.0, 0.2  # In views of a sure, whole thing.

DOUBT, MIN_EVIDENCE, MIN_CONFIRMING_S = 0.2, 1.0, 0.3  # A view adds its objectness less `DOUBT`.
STEADY_S = 6.0  # What is never sure, such as a car behind another, is confirmed by lasting.

_ROUNDED = [name for name in TRACK.names or () if TRACK[name].base.kind == "f"]


def advance(tracks: Tracks, found: Detections, interval: Interval, score: Scorer) -> Tracks:
    """Return the tracks after one more frame. Those that it shows have an `unseen_s` of 0."""
    tracks = _predicted(tracks, interval)
    is_single = ~are_doubled(found)
    is_sure, evidence = is_single & (found["objectness"] >= SURE), found["objectness"] - DOUBT
    evidence = evidence.clip(0) * is_single
    rows, columns, is_in_place = match(tracks, found, is_sure, interval, score)
    seen, views = tracks.take(rows), found.take(columns)
    _update_motion(seen, views, is_in_place)
    _update_standing(seen, views)
    _update_identity(seen, views, evidence[columns])
    seen["box"], seen["unseen_s"], seen["missed_s"] = views["box"], 0, 0
    tracks.put(rows, seen)
    if len(rows) < len(tracks):
        is_missed = (tracks["unseen_s"] > 0) & ~are_hidden(tracks) & (not interval.is_dark)
        tracks["missed_s"] += is_missed * min(interval.moving_s, MAX_MISSED_S)
        tracks = tracks.compress(tracks["unseen_s"] <= patience(tracks))

    is_new = found["objectness"] > DOUBT
    is_new[columns] = False
    if is_new.any():
        tracks = np.concatenate([tracks, _begun(found[is_new], evidence[is_new])])
    for field in _ROUNDED:
        tracks[field] = tracks[field].round(1 if field == "appearance" else 4)
    return tracks


def _predicted(tracks: Tracks, interval: Interval) -> Tracks:
    """Only settled tracks survive a cut, which may be a lorry passing or a light going on."""
    moving_s, is_settled = min(interval.moving_s, MAX_BLIND_S), are_settled(tracks)
    seconds = np.where(is_settled & interval.is_dark, 0, interval.seconds)
    is_kept = is_settled | bool(interval.camera)
    if (was_lost := tracks["unseen_s"] > 0).any():
        is_kept &= ~was_lost | (tracks["unseen_s"] + seconds <= patience(tracks) + moving_s)
    tracks = tracks.compress(is_kept)
    seconds, is_settled = seconds[is_kept], is_settled[is_kept]

    if interval.camera and interval.camera.deviation:
        *shift, deviation = interval.camera
        tracks["middle"] += shift
        tracks["box"] += 2 * shift
        tracks["anchor"] += 2 * shift
        tracks["variance"][:, 0] += deviation**2 / np.exp(tracks["sides"].sum(axis=1))
    is_lost = tracks["unseen_s"] > 0
    t = np.where(is_settled & (is_lost | interval.is_dark), 0, moving_s)
    tracks["middle"] += t[:, None] * tracks["velocity"]
    place, both, speed = tracks["variance"].T  # These are views, so the order matters.
    place += t * (2 * both + t * (speed + ACCELERATION * t / 3))
    both += t * (speed + ACCELERATION * t / 2)
    speed += ACCELERATION * t
    if is_lost.any():
        slowing = np.exp(-t * is_lost / COASTING_S)[:, None]
        tracks["velocity"] *= slowing
        straying = np.maximum(is_lost * place / MAX_STRAYING, 1)[:, None]
        tracks["variance"] *= slowing ** np.arange(3) / straying
    tracks["unseen_s"] += seconds
    return tracks


def _update_motion(tracks: Tracks, found: Detections, is_in_place: Bools) -> None:
    is_cut_off = touch_edge(found["box"]) | touch_edge(tracks["box"])
    growth, seen_at = log_sides(found["box"]) - tracks["sides"], middles(found["box"])
    size_gain = -np.expm1(-tracks["unseen_s"] / SIZE_MEMORY_S)
    tracks["sides"] += np.where(is_cut_off, EDGE_SIZE_GAIN, size_gain)[:, None] * growth
    noise = np.where(is_cut_off, EDGE_NOISE, BOX_NOISE) + PART_NOISE * growth[:, 1] ** 2
    place, both, speed = tracks["variance"].T
    gain, speed_gain = place / (place + noise), both / (place + noise)
    innovation = seen_at - tracks["middle"]
    tracks["middle"] += np.where(is_in_place, 1, gain)[:, None] * innovation
    tracks["velocity"] += speed_gain[:, None] * innovation
    tracks["velocity"][is_in_place] = 0
    speed -= speed_gain * both
    both *= 1 - gain
    place *= 1 - gain


def _update_standing(tracks: Tracks, found: Detections) -> None:
    """A parked car that is half hidden has a smaller box, but has not left its place."""
    is_settled, anchors = are_settled(tracks), tracks["anchor"]
    has_stayed = overlaps(anchors, found["box"]).diagonal() > IN_PLACE
    is_part = is_settled & (shares_inside(found["box"], anchors).diagonal() > 0.9)
    stood_s = np.minimum(tracks["stood_s"] + tracks["unseen_s"], MAX_STOOD_S)
    tracks["stood_s"] = stood_s * (has_stayed | is_part)
    anchors += np.where(has_stayed, 0.1 * is_settled, ~is_part)[:, None] * (found["box"] - anchors)


def _update_identity(tracks: Tracks, found: Detections, evidence: Floats) -> None:
    weight = found["objectness"] ** 2 * np.where(touch_edge(found["box"]), EDGE_VIEW_WEIGHT, 1)
    shared = shares_inside(found["box"], found["box"]) - np.eye(len(found))
    weight *= (1 - shared.max(axis=1, initial=0)).clip(0) ** 2
    tracks["appearance_weight"] = np.minimum(
        tracks["appearance_weight"] + weight, APPEARANCE_MEMORY
    )
    gain = np.where(have_appearance(tracks), weight / tracks["appearance_weight"], 1)
    gain *= have_appearance(found)
    tracks["appearance"] += gain[:, None] * (found["appearance"] - tracks["appearance"])
    tracks["thing_id"] = np.where(found["thing_id"], found["thing_id"], tracks["thing_id"])
    if not tracks["is_confirmed"].all():
        age_s = tracks["age_s"] + tracks["unseen_s"]
        evidence = tracks["evidence"] + evidence
        tracks["is_confirmed"] |= (evidence >= MIN_EVIDENCE) & (age_s >= MIN_CONFIRMING_S)
        tracks["is_confirmed"] |= age_s >= STEADY_S
        tracks["age_s"] = age_s * ~tracks["is_confirmed"]
        tracks["evidence"] = evidence * ~tracks["is_confirmed"]


def _begun(found: Detections, evidence: Floats) -> Tracks:
    tracks = np.zeros(len(found), TRACK)
    tracks["id"] = tracks["thing_id"] = found["thing_id"]
    tracks["box"] = tracks["anchor"] = found["box"]
    tracks["middle"], tracks["sides"] = middles(found["box"]), log_sides(found["box"])
    tracks["variance"] = BOX_NOISE, 0, FIRST_SPEED
    tracks["kinds"], tracks["appearance"] = found["kinds"], found["appearance"]
    tracks["appearance_weight"] = EDGE_VIEW_WEIGHT
    tracks["evidence"] = evidence
    return tracks
