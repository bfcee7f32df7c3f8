import numpy as np
import torch

from tests.support.photos import CAT, COFFEE
from whatsit.domain.shipped import PROPOSER
from whatsit.scene.boxes import overlaps
from whatsit.training.proposer.loss import Targets, loss_of
from whatsit.training.proposer.teacher import Teacher
from whatsit.training.proposer.views import View
from whatsit.vision.things.detector import RawDetections
from whatsit.vision.things.proposer import AXES, Proposer


def one_box(*edges):
    return RawDetections(np.float32([edges]), np.float32([0.9]), np.float32([[0, 1]]))


def test_a_mirrored_mosaic_moves_its_boxes_with_its_pixels():
    whole = one_box(0, 0, 1, 1)
    plain, mirrored = (View([CAT, COFFEE], [whole, whole], flag) for flag in (False, True))
    assert mirrored.truth().boxes.tolist() == [[0.5, 0, 1, 0.5], [0, 0, 0.5, 0.5]]
    assert (mirrored.pixels()[:224, 224:] == plain.pixels()[:224, 223::-1]).all()


def test_the_loss_teaches_a_box_and_its_class(tmp_path):
    torch.manual_seed(0)
    proposer, truth = Proposer(["cat", "cone"], "some detector"), one_box(0.1, 0.5, 0.4, 0.9)
    maps = torch.randn(1, 4 * AXES[0] + AXES[1], 8, 8), torch.randn(1, AXES[2], 4, 4)
    optimiser = torch.optim.Adam(proposer.parameters(), 1e-3)
    for _ in range(60):
        optimiser.zero_grad()
        loss_of(proposer, maps, [Targets.of(truth, 8)]).backward()
        optimiser.step()
    proposer.save(tmp_path / "weights")
    with torch.no_grad():
        (boxes,), (logits,), (states,) = (loaded := Proposer.load(tmp_path / "weights"))(*maps)
    best = logits.argmax()
    assert overlaps(boxes[best, None].numpy(), truth.boxes) > 0.7
    assert loaded.classes[loaded.classify(states[best]).argmax()] == "cone"


def test_the_shipped_weights_have_the_classes_that_training_asks_for(tmp_path):
    assert Proposer.load(PROPOSER).classes == Teacher(tmp_path).classes
