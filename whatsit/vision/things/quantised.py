"""DETR in 8 bits, run by ONNX Runtime on the CPU."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from whatsit.vision.int8.session import Int8Model

RECIPE = 1  # Raise it whenever the graph changes, so that what is cached is made again.
# Of scikit-image's photographs. They show the range of each channel.
SAMPLES = (
    "astronaut.png", "camera.png", "chelsea.png", "coffee.png", "motorcycle_left.png", "rocket.jpg"
)  # fmt: skip
STRIDE = 32


class Outputs(NamedTuple):
    """A detector's, for a batch of one shape."""

    logits: Tensor
    boxes: Tensor  # Their centres and sizes.
    maps: list[Tensor]  # The backbone's, on the proposer's axes. There are none without a proposer.


class QuantisedDetr:
    def __init__(
        self,
        model: Any,
        axes: Sequence[nn.Module],
        run_samples: Callable[[], object],
        kept: Path | None,
    ) -> None:
        """`axes` project the backbone's last three maps."""

        def make_graph() -> bytes:
            from whatsit.vision.things.int8_detr import graph_of

            return graph_of(model.model, axes, run_samples)

        self.int8 = Int8Model(make_graph, kept)
        self._positions = model.model.position_embedding
        self._classify, self._locate = model.class_labels_classifier, model.bbox_predictor

    def __call__(self, batches: Sequence[Tensor]) -> Iterator[Outputs]:
        inputs = [{"pixels": pixels, "positions": self._cells(pixels)} for pixels in batches]
        for states, *maps in self.int8(*inputs):
            projected = [each.permute(0, 3, 1, 2) for each in maps]
            yield Outputs(self._classify(states), self._locate(states).sigmoid(), projected)

    def _cells(self, pixels: Tensor) -> Tensor:
        count, _, height, width = pixels.shape
        shape = torch.Size([1, 1, height // STRIDE, width // STRIDE])
        positions: Tensor = self._positions(shape, pixels.device, pixels.dtype)
        return positions.flatten(2).mT.expand(count, -1, -1)
