"""What each cell of the proposer should say, and its loss. Shapes: L cells, and P positive ones."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from whatsit.scene.boxes import areas
from whatsit.vision.things.detector import RawDetections
from whatsit.vision.things.proposer import Proposer, cell_centres

TRUSTED = (0.08, 0.3)  # Between these scores, the teacher's boxes go from noise to truth.
CENTRE = 0.17  # How far from a box's centre, against its size, a cell still answers for it.
MAX_CELLS = 9  # For one box.


class Targets(NamedTuple):
    cells: Tensor  # (P,)
    boxes: Tensor  # (P, 4)
    trust: Tensor  # (P,)
    weights: Tensor  # (P,). A large box has more cells, and must not drown the small.
    classes: Tensor  # (P, C)

    @classmethod
    def of(cls, truth: RawDetections, side: int) -> "Targets":
        """A cell answers for a box whose centre is near. Of two, it takes the surer and smaller."""
        truth = truth[np.flatnonzero(truth.scores > TRUSTED[0])]
        trust = np.interp(truth.scores, TRUSTED, (0, 1))
        centres = cell_centres(side, side, torch.device("cpu")).numpy()
        owners = np.full(side**2, -1)
        for row in np.argsort(trust / np.sqrt(areas(truth.boxes)).clip(1e-3)):
            start, end = truth.boxes[row].reshape(2, 2)
            reach = np.maximum(CENTRE * (end - start), np.minimum((end - start) / 2, 1 / side))
            distances = (np.abs(centres - (start + end) / 2) / reach.clip(1e-3)).max(axis=1)
            nearest = np.argsort(distances)[:MAX_CELLS]
            owners[nearest[distances[nearest] <= max(1, distances.min())]] = row
        rows = owners[cells := np.flatnonzero(owners >= 0)]
        weights = trust[rows] / np.sqrt(np.bincount(rows)[rows])
        floats = (torch.tensor(each).float() for each in (truth.boxes[rows], trust[rows], weights))
        classes = torch.tensor(truth.classes[rows]).bfloat16()
        return cls._make([torch.tensor(cells), *floats, classes])


def loss_of(proposer: Proposer, maps: Sequence[Tensor], batch: Sequence[Targets]) -> Tensor:
    boxes, logits, states = proposer(*maps)
    rows = torch.cat([torch.full_like(each.cells, row) for row, each in enumerate(batch)])
    wanted = Targets(*map(torch.cat, zip(*batch, strict=True)))
    positive, weights = (rows, wanted.cells), wanted.weights / wanted.weights.sum().clamp(min=1)
    overlap, generalised = _overlaps(boxes[positive], wanted.boxes)

    # The quality focal loss (Li et al., 2020): a score is to foretell how well its box fits.
    quality = torch.zeros_like(logits).index_put(positive, wanted.trust * overlap.detach().sqrt())
    focus = (logits.sigmoid() - quality).square()
    scoring = functional.binary_cross_entropy_with_logits(logits, quality, reduction="none") * focus
    named = proposer.classify(states[positive]).float()
    naming = functional.cross_entropy(named, wanted.classes.float(), reduction="none")
    fitting = (weights * (2 * (1 - generalised) + 0.25 * naming)).sum()
    total: Tensor = 2 * scoring.sum() / wanted.trust.sum().clamp(min=1) + fitting
    return total


def _overlaps(some: Tensor, others: Tensor) -> tuple[Tensor, Tensor]:
    """Return each pair's overlap, plain and generalised (Rezatofighi et al., 2019)."""

    def area(starts: Tensor, ends: Tensor) -> Tensor:
        return (ends - starts).clamp(min=0).prod(dim=-1)

    (a, b), (c, d) = some.chunk(2, dim=-1), others.chunk(2, dim=-1)
    shared, hull = area(a.maximum(c), b.minimum(d)), area(a.minimum(c), b.maximum(d))
    union = area(a, b) + area(c, d) - shared
    return shared / union, shared / union - (hull - union) / hull
