import json

from tests.support.photos import GROUND, MOTORCYCLE, inset, picture, write_video
from tests.support.scenes import together, tracker_input, walk
from whatsit.domain.frames import Box
from whatsit.evaluation.boxed import BoxedMoment
from whatsit.evaluation.idf1 import identity_scores
from whatsit.evaluation.replays import Recording
from whatsit.evaluation.tracks import Compared
from whatsit.scene.tracker import Shot
from whatsit.training import tracks

A, B = Box(0, 0, 0.2, 0.2), Box(0.5, 0.5, 0.9, 0.9)


def test_idf1_counts_only_the_best_track_of_each_path():
    truth = [{"a": A, "b": B}] * 10
    swapped = [{1: A, 2: B}] * 7 + [{1: B, 2: A}] * 3
    assert identity_scores(zip(truth, swapped, strict=True))["idf1"] == 70
    split = [{1: A}] * 6 + [{2: A}] * 4
    scores = identity_scores(zip(truth, split, strict=True))
    assert scores == {"idf1": 40, "id_recall": 30, "id_precision": 60}
    assert identity_scores([({"a": A}, {})])["idf1"] == 0


def test_a_hit_on_an_ignored_box_is_neither_right_nor_wrong():
    true, ignored = ({"label": "person", "box": box, "track": 1} for box in (A, B))
    moment = BoxedMoment(offset_s=0, things=[true], ignored=[ignored])
    assert Compared.of(moment, {7: A, 8: B}).found == {7: A}
    assert len(Compared.of(moment, {7: A, 8: B, 9: B}).found) == 2


def test_fitted_weights_follow_the_walkers_that_they_were_fitted_to(monkeypatch):
    monkeypatch.setattr(tracks, "RUN_FRAMES", 6)
    scene, shots, truth = together(walk(), walk(2, 6, 2, 0.9, 0.3, colour="red", y=0.97)), [], {}
    for n, (at, figures) in enumerate(scene.items()):
        ids = [2 * n + row + 1 for row in range(len(figures))]
        shots.append(Shot(n, at, 0, True, tracker_input(figures).with_ids(ids)))
        things = [{"label": "person", "box": x.box, "track": x.colour} for x in figures]
        truth[n] = BoxedMoment(offset_s=at, things=things)
    recording = Recording(shots, truth, frozenset(range(1, 100)))
    weights = tracks.fit_to([recording])
    assert weights["appearance"] < 0
    assert recording.idf1(recording.follow(tracks.scorer_of(weights))) == 100


def test_the_real_models_follow_a_thing_over_a_line(with_things, whatsit, query, tmp_path):
    boxes = [Box(0.05 + n / 8, 0.3, 0.4 + n / 8, 0.7) for n in range(5)]
    bike = picture(MOTORCYCLE).crop((110, 70, 690, 460))
    video = write_video(tmp_path / "yard.mp4", [inset(GROUND, bike, box) for box in boxes], rate=2)
    truth = [
        {"offset_s": n / 2, "things": [{"label": "motorcycle", "box": box, "track": 7}]}
        for n, box in enumerate(boxes)
    ]
    (tmp_path / "truth.jsonl").write_text("\n".join(map(json.dumps, truth)))

    scores, line = whatsit("eval", "tracks", tmp_path, "--line", "0.5,1,0.5,0", "--json").rows
    assert (scores["frames"], scores["idf1"], scores["tracks"]) == (5, 100, 1)
    assert line == {"line": "0.5,1,0.5,0", "in": 1, "true_in": 1, "out": 0, "true_out": 0}

    tracks = "SELECT label, frames, ended FROM tracks WHERE label = 'motorcycle'"
    assert whatsit("label", video).status == 0
    assert query(tracks) == [("motorcycle", 5, True)]
    query("UPDATE results SET detector_version = 'another detector'")
    assert whatsit("relabel", "--things").status == whatsit("relabel").status == 0
    assert query(tracks) == [("motorcycle", 5, True)]
