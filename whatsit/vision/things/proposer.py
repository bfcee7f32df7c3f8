"""The proposer: boxes round things of any kind, from the features of the detector's backbone.

A detector learns to take whatever is outside its classes for background, but its backbone still
sees those things. This is a small dense head on it, after FCOS (Tian et al., 2019), and taught by
an open-vocabulary detector.

Shapes: B images, L cells of the map at a stride of 16, and W the width.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from threading import get_ident
from typing import Any

import safetensors.torch
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.hooks import RemovableHandle
from transformers import ResNetBackbone

CHANNELS = (512, 1024, 2048)  # Of a ResNet's maps at strides of 8, 16 and 32.
AXES = (64, 384, 384)  # The principal axes that are kept of each.
WIDTH = 128
USUAL_REACH = 2.0  # Cells from a cell's centre to its box's edge.


class Proposer(nn.Module):
    def __init__(self, classes: Sequence[str], detector: str) -> None:
        super().__init__()
        self.classes, self.detector = list(classes), detector
        self.axes = nn.ModuleList(nn.Conv2d(c, a, 1) for c, a in zip(CHANNELS, AXES, strict=True))
        fine, middle, coarse = AXES
        self.coarse = nn.Sequential(nn.Conv2d(coarse, WIDTH, 1), _Block(1), _Block(2), _Block(3))
        self.fine = nn.Conv2d(4 * fine + middle, WIDTH, 1)
        self.tower = nn.Sequential(
            _Block(1), _Block(2), _Block(1), nn.BatchNorm2d(WIDTH), nn.ReLU()
        )
        self.objectness, self.reach = nn.Linear(WIDTH, 1), nn.Linear(WIDTH, 4)
        self.classify = nn.Linear(WIDTH, len(classes))
        nn.init.constant_(self.objectness.bias, -4)

    def reading(self, detector: nn.Module, maps: list[Tensor]) -> RemovableHandle:
        """In this context, a pass through `detector` adds its projected maps to `maps`."""
        thread = get_ident()

        def read(_: object, __: object, output: Any) -> None:
            if get_ident() == thread:  # Another thread may be running the same model.
                maps.extend(self.project(output.feature_maps[1:]))

        return resnet_of(detector).register_forward_hook(read)

    def project(self, maps: Sequence[Tensor]) -> list[Tensor]:
        """Keep the principal axes of the backbone's maps. This part is not trained."""
        return [axes(each.float()) for axes, each in zip(self.axes, maps, strict=True)]

    @staticmethod
    def arrange(projected: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        """Bring them to strides of 16 and 32."""
        fine, middle, coarse = projected
        return torch.cat([functional.pixel_unshuffle(fine, 2), middle], dim=1), coarse

    def forward(self, fine: Tensor, coarse: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Return each cell's box (B, L, 4), its logit (B, L), and its state (B, L, W)."""
        context = functional.interpolate(self.coarse(coarse), scale_factor=2)
        states = self.tower(self.fine(fine) + context).flatten(2).mT
        height, width = fine.shape[2:]
        cell = 1 / torch.tensor([width, height], device=fine.device)
        before, after = (USUAL_REACH * self.reach(states).float().clamp(max=5).exp()).chunk(2, -1)
        centres = cell_centres(height, width, fine.device)
        boxes = torch.cat([centres - before * cell, centres + after * cell], dim=-1)
        return boxes, self.objectness(states)[..., 0].float(), states

    def save(self, path: Path) -> None:
        about = json.dumps({"classes": self.classes, "detector": self.detector})
        weights = {name: each.half().contiguous() for name, each in self.state_dict().items()}
        path.write_bytes(safetensors.torch.save(weights, {"proposer": about}))

    @classmethod
    def load(cls, path: Path) -> "Proposer":
        with safetensors.safe_open(path, "pt") as file:
            proposer = cls(**json.loads(file.metadata()["proposer"]))
        proposer.load_state_dict(safetensors.torch.load_file(path))
        return proposer.eval()


class _Block(nn.Module):
    def __init__(self, dilation: int) -> None:
        super().__init__()
        convolution = nn.Conv2d(WIDTH, WIDTH, 3, padding=dilation, dilation=dilation)
        self.layers = nn.Sequential(nn.BatchNorm2d(WIDTH), nn.ReLU(), convolution)

    def forward(self, states: Tensor) -> Tensor:
        changed: Tensor = states + self.layers(states)
        return changed


def resnet_of(detector: nn.Module) -> nn.Module:
    return next(each for each in detector.modules() if isinstance(each, ResNetBackbone))


def cell_centres(height: int, width: int, device: torch.device) -> Tensor:
    """Return (L, 2): across and down, as fractions."""
    down, across = ((torch.arange(count, device=device) + 0.5) / count for count in (height, width))
    return torch.cartesian_prod(down, across).flip(-1)
