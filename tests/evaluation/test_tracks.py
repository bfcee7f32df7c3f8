import json

from tests.support.photos import GROUND, MOTORCYCLE, inset, picture, write_video
from whatsit.domain.frames import Box
from whatsit.evaluation.idf1 import identity_scores

A, B = Box(0, 0, 0.2, 0.2), Box(0.5, 0.5, 0.9, 0.9)


def test_idf1_counts_only_the_best_track_of_each_path():
    truth = [{"a": A, "b": B}] * 10
    swapped = [{1: A, 2: B}] * 7 + [{1: B, 2: A}] * 3
    assert identity_scores(zip(truth, swapped, strict=True))["idf1"] == 70
    split = [{1: A}] * 6 + [{2: A}] * 4
    scores = identity_scores(zip(truth, split, strict=True))
    assert scores == {"idf1": 40, "id_recall": 30, "id_precision": 60}
    assert identity_scores([({"a": A}, {})])["idf1"] == 0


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
