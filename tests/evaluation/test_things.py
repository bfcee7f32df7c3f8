import json
import shutil

import pytest

from tests.support.photos import CAT
from tests.support.things import LEFT, MIDDLE, RIGHT
from whatsit.domain.things import Thing
from whatsit.evaluation.boxed import BoxedImage
from whatsit.evaluation.things import Judge

TRUTH = BoxedImage(
    image="a.jpg", things=[{"label": "Dog", "box": LEFT}, {"label": "couch", "box": MIDDLE}]
)


@pytest.mark.parametrize(
    ("found", "verdicts"),
    [
        ([("beagle", LEFT), ("sofa", MIDDLE)], ["hit", "hit"]),
        ([("dog", LEFT), ("dog", LEFT)], ["hit", "wrong"]),
        ([("animal", LEFT), ("dog", RIGHT)], ["wrong", "wrong"]),
        ([("lamp", RIGHT), ("lamp", MIDDLE)], ["unjudged", "wrong"]),
        ([("wolf", LEFT)], ["hit"]),
    ],
)
def test_a_hit_has_the_box_and_the_name_or_a_narrower_one(found, verdicts):
    judge = Judge([TRUTH], [("dog", "wolf")])
    assert judge.verdicts([Thing(label, 1, box) for label, box in found], TRUTH.things) == verdicts


def test_what_cannot_be_judged_is_left_out_of_precision():
    scores = Judge([TRUTH]).scores(["hit", "wrong", "wrong", "wrong", "unjudged"])
    assert (scores["recall"], scores["precision"], scores["unjudged"]) == (50, 25, 1)


def test_a_folder_is_scored_and_a_bad_line_is_named(whatsit, tmp_path):
    shutil.copy(CAT, tmp_path / "a.png")
    things = [{"label": "cat", "box": [0, 0, 0.95, 1]}, {"label": "dog", "box": list(LEFT)}]
    line = json.dumps({"image": "a.png", "things": things})
    (tmp_path / "truth.jsonl").write_text(f"\ufeff{line}\r\n\r\n")
    (row,) = whatsit("eval", "things", tmp_path, "--json").rows
    assert (row["recall"], row["precision"]) == (50, 100)
    assert not (tmp_path / "home").exists()

    (tmp_path / "truth.jsonl").write_text(f"{line}\n{line.replace('0.95', '95')}\n")
    run = whatsit("eval", "things", tmp_path)
    assert (run.status, "line 2: a box is" in run.err) == (1, True)
