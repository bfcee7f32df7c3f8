"""The head and its validation, on made-up boxes: a row of ten, of which the first three are cones.

The name's own logit cannot tell a cone from the three signs that follow, but the embeddings can.
"""

from dataclasses import replace

import numpy as np
import pytest

from whatsit.domain.annotations import AnnotatedImage, Annotation
from whatsit.domain.arrays import unit
from whatsit.domain.frames import Box
from whatsit.vision.things.learning.head import fit_head
from whatsit.vision.things.learning.model import Learnt
from whatsit.vision.things.learning.serialisation import from_bytes, to_bytes
from whatsit.vision.things.learning.targets import Targets
from whatsit.vision.things.learning.validation import chosen_in, validate
from whatsit.vision.things.open_vocabulary.box_features import BoxFeatures
from whatsit.vision.things.open_vocabulary.queries import Queries

CONES, SIGNS = [0, 1, 2], [3, 4, 5]
BOXES = np.array([[i / 10, 0.4, (i + 1) / 10, 0.6] for i in range(10)], np.float32)
LOOKS = np.eye(32)[[0, 0, 0, 1, 1, 1, 2, 3, 4, 5]]
IS_SIGN = np.isin(range(10), SIGNS)[:, None].astype(np.float32)
NAMES = np.eye(32, dtype=np.float32)[:2]
QUERIES = Queries(["cone", "pallet"], NAMES, NAMES[:, :0], NAMES[:, :0], ["person"], 2)


def image(seed, accepted=(), rejected=(), complete_for=()):
    embeddings = unit(LOOKS + np.random.default_rng(seed).normal(0, 0.08, LOOKS.shape))
    ones, no = np.ones((10, 1), np.float32), np.zeros(10, bool)
    found = BoxFeatures(
        BOXES, no, embeddings, ones, ones, ones[:, 0], ones[:, 0], no, 0 * ones, ones[:, :0]
    )
    decided = (tuple(Annotation("cone", Box(*BOXES[i])) for i in x) for x in (accepted, rejected))
    logits = np.array([[-0.5, -4]] * 6 + [[-5, -4]] * 4, np.float32)
    return Targets.of(AnnotatedImage("", *decided, complete_for), found, QUERIES, logits)


def complete(seeds, cones=CONES):
    return {str(seed): image(seed, cones, complete_for=("cone",)) for seed in seeds}


def found_by(head):
    return sorted(chosen_in(image(99), head, QUERIES).rows.tolist())


def test_complete_frames_teach_which_boxes_are_right_and_the_gain_is_measured():
    head, validation = validate(complete(range(5)), (), QUERIES)
    assert (found_by(None), found_by(head)) == (CONES + SIGNS, CONES)
    assert (validation.kept, validation.f1) == ("new", {"typed": 66.7, "old": 66.7, "new": 100})
    assert found_by(from_bytes(Learnt, to_bytes(Learnt(head))).head) == CONES


def test_an_unboxed_thing_is_no_counter_example_unless_the_frame_is_complete():
    assert not image(0, accepted=[0]).is_negative[:, 0].any()
    assert image(0, accepted=[0], complete_for=("cone",)).is_negative[1:, 0].all()
    assert {*CONES} <= {*found_by(fit_head([image(seed, accepted=[0]) for seed in range(5)]))}


def test_a_name_that_was_typed_later_learns_nothing_from_a_frames_other_boxes():
    assert not image(0, CONES, complete_for=("cone",)).is_negative[3:, 1].any()


def test_a_rejected_box_takes_its_like_with_it():
    assert found_by(fit_head([image(0, rejected=[3])])) == CONES


@pytest.mark.parametrize(("old", "kept"), [((), "typed"), (("0", "1", "2", "3"), "old")])
def test_a_fit_that_loses_is_not_used(old, kept):
    """Each new frame has one sign boxed by mistake, which would make cones of them all."""
    images = complete(range(len(old)))
    for seed in range(4, 7):
        images |= complete([seed], [*CONES, seed - 1])
    if not old:  # Here the name alone is right.
        images = {key: replace(x, logits=x.logits - IS_SIGN) for key, x in images.items()}
    head, validation = validate(images, old, QUERIES)
    assert (validation.kept, validation.images) == (kept, [*old])
    assert validation.f1["new"] < validation.f1[kept]
    assert found_by(head) == (CONES if old else CONES + SIGNS)
