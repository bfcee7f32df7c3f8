"""Train on a folder of photographs, and write the weights. An interrupted run resumes."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
import typer
from torch import Tensor

from whatsit.domain import shipped
from whatsit.domain.settings import load_settings
from whatsit.system.progress import batched_with_progress
from whatsit.training.loop import run_stage
from whatsit.training.proposer.loss import Targets, loss_of
from whatsit.training.proposer.teacher import Teacher
from whatsit.training.proposer.views import SIDE, View, views_of
from whatsit.training.recipe import Stage
from whatsit.vision.device import choose_device
from whatsit.vision.encoders.cache import ArrayCache, Arrays
from whatsit.vision.things.detector import Detector
from whatsit.vision.things.proposer import Proposer

SHOWN_ALONE, VIEWS_FOR_AXES, BATCH = 1400, 48, 8


def main(folder: Path, out: Path = shipped.PROPOSER, steps: int = 2400) -> None:
    settings, photos = load_settings(), sorted(folder.iterdir())
    teacher = Teacher(settings.cache)
    views = views_of(photos, teacher.label(photos), SHOWN_ALONE)
    detector = Detector(shipped.DEFAULT_DETECTOR, choose_device("cpu"), "fp32")
    torch.manual_seed(0)
    proposer = Proposer(teacher.classes, detector.identity)
    _find_axes(proposer, detector, views[:: max(1, len(views) // VIEWS_FOR_AXES)])

    run = hashlib.sha256(b"".join(map(Path.read_bytes, photos))).hexdigest()[:12]
    work = settings.cache / "proposer" / run
    maps = _reduced_maps(proposer, detector, views, ArrayCache(work / "maps.sqlite"))
    targets = [Targets.of(view.truth(), SIDE // 16) for view in views]

    def loss(rng: np.random.Generator) -> Tensor:
        rows = rng.integers(len(views), size=BATCH)
        batch = (torch.from_numpy(np.stack([maps[i][n] for i in rows])) for n in ("fine", "coarse"))
        inputs = [torch.dropout(each, 0.15, True).permute(0, 3, 1, 2).float() for each in batch]
        return loss_of(proposer, inputs, [targets[i] for i in rows])

    proposer.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    stage = Stage(steps, BATCH, rate=2e-3, warm_up=0.05, floor=0.02)
    run_stage("Training", stage, proposer, loss, work / f"{steps}.pt")
    proposer.save(out)


@torch.no_grad()
def _find_axes(proposer: Proposer, detector: Detector, views: Sequence[View]) -> None:
    """Principal axes make the maps small enough to keep. Their spreads are evened out by half."""
    samples = zip(
        *(detector.feature_maps(torch.tensor(view.pixels()[None])) for view in views), strict=True
    )
    convolutions: Iterable[Any] = proposer.axes
    for axes, maps in zip(convolutions, samples, strict=True):
        cells = torch.cat(maps).movedim(1, -1).flatten(0, 2).float()
        variances, vectors = (
            each[..., -len(axes.bias) :] for each in torch.linalg.eigh(cells.T.cov())
        )
        weight = (vectors / (variances * variances.mean()) ** 0.25).T
        axes.weight.copy_(weight[..., None, None])
        axes.bias.copy_(-weight @ cells.mean(dim=0))


@torch.no_grad()
def _reduced_maps(
    proposer: Proposer, detector: Detector, views: Sequence[View], cache: ArrayCache
) -> list[Arrays]:
    def reduce(row: int, _: list[int]) -> list[Arrays]:
        maps = proposer.project(detector.feature_maps(torch.tensor(views[row].pixels()[None])))
        fine, coarse = (each[0].movedim(0, -1).half().numpy() for each in proposer.arrange(maps))
        return [{"fine": fine, "coarse": coarse}]

    rows = batched_with_progress(range(len(views)), 1, "Running the backbone")
    return [cache.fetch([b"%d" % row], partial(reduce, row))[0] for (row,) in rows]


typer.run(main)
