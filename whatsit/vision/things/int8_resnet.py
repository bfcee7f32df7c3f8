"""Writing a ResNet into an ONNX graph, in bytes from end to end.

Every channel has a step of its own, set from sample photographs and folded into the weights on
either side. The blocks of a stage add to one another, so they share their steps.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from transformers.models.resnet import modeling_resnet as resnet

from whatsit.domain.arrays import Floats
from whatsit.vision.int8.graph import (
    CONTRIB,
    MAX_WEIGHT,
    Graph,
    Linear,
    SmoothQuantScales,
    array_of,
)

# The samples are few, and a channel that they leave idle may be busy in another image.
# So each channel's range is widened by this share of the mean range.
SPARE = 1.2
ONE, ZERO, MIDDLE = np.float32(1), np.uint8(0), np.uint8(128)
PIXEL_STEP = np.float32(2.7 / 127)  # ImageNet's normalisation keeps a pixel within 2.7 of zero.
CHANNELS_LAST, CHANNELS_FIRST = [0, 2, 3, 1], [0, 3, 1, 2]


class Seen(NamedTuple):
    """A layer's outputs over the samples, by channel."""

    peak: Floats
    mean: Floats


class Bytes(NamedTuple):
    """A map (1, C, H, W) in the graph, which stands for `value * steps`."""

    name: str
    steps: Floats
    mean: Floats


class Watcher:
    """Notes the outputs of a ResNet's layers while `run` passes samples through it."""

    def __init__(self, model: nn.Module) -> None:
        self._kept: dict[nn.Module, list[Tensor]] = {}
        self._model = model

    def during(self, run: Callable[[], object]) -> None:
        kinds = resnet.ResNetConvLayer, resnet.ResNetShortCut, resnet.ResNetBottleNeckLayer
        layers = [each for each in self._model.modules() if isinstance(each, kinds)]
        hooks = [layer.register_forward_hook(self._keep) for layer in layers]
        run()
        for hook in hooks:
            hook.remove()

    def __getitem__(self, layer: nn.Module) -> Seen:
        peaks, means = array_of(torch.stack(self._kept[layer], dim=1))
        return Seen(peaks.max(axis=0), means.mean(axis=0))

    def _keep(self, layer: nn.Module, _: object, output: Tensor) -> None:
        figures = torch.stack([output.abs().amax(dim=(0, 2, 3)), output.mean(dim=(0, 2, 3))])
        self._kept.setdefault(layer, []).append(figures)


class ResNetWriter:
    """Its batch norms must have been folded."""

    def __init__(self, graph: Graph, seen: Watcher) -> None:
        self._graph, self._seen = graph, seen

    def maps(self, pixels: str, model: Any) -> list[Bytes]:
        """Return each stage's output."""
        x, maps = self._stem(pixels, model.embedder.embedder), []
        for stage in model.encoder.stages:
            steps = _steps([self._seen[block] for block in stage.layers])
            for block in stage.layers:
                x = self._block(x, block, steps)
            maps.append(x)
        return maps

    def projected(self, x: Bytes, convolution: Any) -> str:
        """Return (1, H, W, C) in floats, from a convolution of one pixel."""
        weight, steps, bias = _rounded(x, convolution)
        tokens = self._graph.op("Transpose", x.name, perm=CHANNELS_LAST)
        inputs = tokens, weight, ONE, steps, "", "", bias
        return self._graph.op("MatMulIntegerToFloat", *inputs, domain=CONTRIB)

    def _stem(self, pixels: str, layer: Any) -> Bytes:
        """Neighbouring pixels are alike, so each weight's rounding error is passed to the next.

        Plainly rounded, this layer does more harm than all the others together.
        """
        op, weight = self._graph.op, array_of(layer.convolution.weight)
        units = np.abs(weight).max(axis=(1, 2, 3)).clip(1e-12) / (MAX_WEIGHT // 2 - 1)
        sums = np.rint((weight / units[:, None, None, None]).reshape(len(weight), 3, -1).cumsum(-1))
        kernel = np.diff(sums, prepend=0).reshape(weight.shape).astype(np.int8)
        rounded = Linear(kernel, PIXEL_STEP * units, array_of(layer.convolution.bias))
        steps, x = _steps([self._seen[layer]]), op("QuantizeLinear", pixels, PIXEL_STEP, MIDDLE)
        x = self._convolve(x, MIDDLE, layer, rounded, steps, ZERO)
        # ONNX Runtime drops these transposes. Its plain MaxPool is many times slower.
        window = {"kernel_shape": [3, 3], "strides": [2, 2], "pads": [1] * 4}
        x = op("NhwcMaxPool", op("Transpose", x, perm=CHANNELS_LAST), **window, domain=CONTRIB)
        return Bytes(op("Transpose", x, perm=CHANNELS_FIRST), steps, self._seen[layer].mean)

    def _block(self, x: Bytes, block: Any, steps: Floats) -> Bytes:
        first, second, third = block.layer
        added = self._signed(self._rectified(self._rectified(x, first), second), third, steps)
        is_direct = isinstance(block.shortcut, nn.Identity)
        kept = (x.name, ONE, ZERO) if is_direct else self._signed(x, block.shortcut, steps)
        total = self._graph.op("QLinearAdd", *added, *kept, ONE, ZERO, domain=CONTRIB)
        return Bytes(total, steps, self._seen[block].mean)

    def _rectified(self, x: Bytes, layer: Any) -> Bytes:
        """A byte cannot be negative, and that is the ReLU."""
        steps = _steps([self._seen[layer]])
        return Bytes(self._convolved(x, layer, steps, ZERO), steps, self._seen[layer].mean)

    def _signed(self, x: Bytes, layer: Any, steps: Floats) -> tuple[str, np.float32, np.uint8]:
        """Return a term of a sum, with its step as a multiple of the sum's, and its zero."""
        multiple = np.float32(np.quantile(self._seen[layer].peak / steps, 0.95) / 127)
        return self._convolved(x, layer, multiple * steps, MIDDLE), multiple, MIDDLE

    def _convolved(self, x: Bytes, layer: Any, steps: Floats, zero: np.uint8) -> str:
        weight, *rest = _rounded(x, layer.convolution)
        kernel = weight.reshape(*layer.convolution.kernel_size, len(x.steps), -1)
        rounded = Linear(kernel.transpose(3, 2, 0, 1), *rest)
        return self._convolve(x.name, ZERO, layer, rounded, steps, zero)

    def _convolve(
        self, x: str, x_zero: np.uint8, layer: Any, rounded: Linear, steps: Floats, zero: np.uint8
    ) -> str:
        limit = np.iinfo(np.int32).max // 2  # A dead channel has a bias, and almost no weights.
        return self._graph.op(
            "QLinearConv",
            *(x, ONE, x_zero),
            *(rounded.weight, rounded.steps / steps, np.int8(0)),
            *(ONE, zero),
            np.rint(rounded.bias / rounded.steps).clip(-limit, limit).astype(np.int32),
            strides=layer.convolution.stride,
            pads=2 * layer.convolution.padding,
        )


def _steps(outputs: Sequence[Seen]) -> Floats:
    peaks = np.max([each.peak for each in outputs], axis=0)
    return np.asarray((peaks + SPARE * peaks.mean()) / 255)


def _rounded(x: Bytes, convolution: Any) -> Linear:
    """Return the kernel as a matrix, in the order of its products: row, column and channel."""
    kernel = array_of(convolution.weight).transpose(2, 3, 1, 0)
    mean, steps = (np.tile(each, len(kernel) ** 2) for each in (x.mean, x.steps))
    weight = kernel.reshape(len(mean), -1)
    return SmoothQuantScales(mean, 0 * mean, steps).of_weights(weight, array_of(convolution.bias))
