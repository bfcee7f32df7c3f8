"""Writing a ResNet with folded batch norms into an ONNX graph, in 8 bits from end to end.

Every channel has a scale of its own, set from sample photographs and folded into the weights on
either side. The blocks of a stage add to one another, so they share their scales.
"""

from typing import Any, NamedTuple

import numpy as np
from torch import nn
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

BLOCKS = resnet.ResNetConvLayer, resnet.ResNetShortCut, resnet.ResNetBottleNeckLayer
# The samples are few, and a channel that they leave idle may be busy in another image.
# So each channel's range is widened by this share of the mean range.
HEADROOM = 1.2
ONE, ZERO, MIDDLE = np.float32(1), np.uint8(0), np.uint8(128)
PIXEL_SCALE = np.float32(2.7 / 127)  # ImageNet's normalisation keeps a pixel within 2.7 of zero.
CHANNELS_LAST, CHANNELS_FIRST = [0, 2, 3, 1], [0, 3, 1, 2]


class QuantisedMap(NamedTuple):
    """Bytes (1, C, H, W) in the graph, which stand for `value * scales`."""

    name: str
    scales: Floats
    layer: nn.Module  # Whose output it is.


def stages(graph: Graph, pixels: str, model: Any) -> list[QuantisedMap]:
    """Return each stage's output."""
    x, maps = _stem(graph, pixels, model.embedder.embedder), []
    for stage in model.encoder.stages:
        scales = _scales(graph, *stage.layers)
        for block in stage.layers:
            x = _bottleneck(graph, x, block, scales)
        maps.append(x)
    return maps


def projected(graph: Graph, x: QuantisedMap, convolution: Any) -> str:
    """Return (1, H, W, C) in floats, from a 1 by 1 convolution."""
    weight, scales, bias = _quantise(graph, x, convolution)
    tokens = graph.op("Transpose", x.name, perm=CHANNELS_LAST)
    inputs = tokens, weight, ONE, scales, "", "", bias
    return graph.op("MatMulIntegerToFloat", *inputs, domain=CONTRIB)


def _stem(graph: Graph, pixels: str, layer: Any) -> QuantisedMap:
    """Neighbouring pixels are alike, so each weight's rounding error is passed to the next.

    Plainly rounded, this layer does more harm than all the others together.
    """
    op, weight = graph.op, array_of(layer.convolution.weight)
    units = np.abs(weight).max(axis=(1, 2, 3)).clip(1e-12) / (MAX_WEIGHT // 2 - 1)
    sums = np.rint((weight / units[:, None, None, None]).reshape(len(weight), 3, -1).cumsum(-1))
    kernel = np.diff(sums, prepend=0).reshape(weight.shape).astype(np.int8)
    rounded = Linear(kernel, PIXEL_SCALE * units, array_of(layer.convolution.bias))
    scales, x = _scales(graph, layer), op("QuantizeLinear", pixels, PIXEL_SCALE, MIDDLE)
    x = _qlinear_conv(graph, x, MIDDLE, layer, rounded, scales, ZERO)
    # ONNX Runtime drops these transposes. Its plain MaxPool is many times slower.
    window = {"kernel_shape": [3, 3], "strides": [2, 2], "pads": [1] * 4}
    x = op("NhwcMaxPool", op("Transpose", x, perm=CHANNELS_LAST), **window, domain=CONTRIB)
    return QuantisedMap(op("Transpose", x, perm=CHANNELS_FIRST), scales, layer)


def _bottleneck(graph: Graph, x: QuantisedMap, block: Any, scales: Floats) -> QuantisedMap:
    def term(x: QuantisedMap, layer: Any) -> tuple[str, np.float32, np.uint8]:
        """Return a signed term of the sum, its scale as a multiple of the sum's, and its zero."""
        multiple = np.float32(np.quantile(_peaks(graph, layer) / scales, 0.95) / 127)
        return _convolve(graph, x, layer, multiple * scales, MIDDLE), multiple, MIDDLE

    inner = x
    for layer in block.layer[:-1]:  # A byte cannot be negative, and that is the ReLU.
        own = _scales(graph, layer)
        inner = QuantisedMap(_convolve(graph, inner, layer, own, ZERO), own, layer)
    residual, is_direct = term(inner, block.layer[-1]), isinstance(block.shortcut, nn.Identity)
    shortcut = (x.name, ONE, ZERO) if is_direct else term(x, block.shortcut)
    total = graph.op("QLinearAdd", *residual, *shortcut, ONE, ZERO, domain=CONTRIB)
    return QuantisedMap(total, scales, block)


def _convolve(graph: Graph, x: QuantisedMap, layer: Any, scales: Floats, zero: np.uint8) -> str:
    weight, *rest = _quantise(graph, x, layer.convolution)
    kernel = weight.reshape(*layer.convolution.kernel_size, len(x.scales), -1).transpose(3, 2, 0, 1)
    return _qlinear_conv(graph, x.name, ZERO, layer, Linear(kernel, *rest), scales, zero)


def _qlinear_conv(
    graph: Graph, x: str, x_zero: np.uint8, layer: Any, own: Linear, scales: Floats, zero: np.uint8
) -> str:
    limit = np.iinfo(np.int32).max // 2  # A dead channel has a bias, and almost no weights.
    return graph.op(
        "QLinearConv",
        *(x, ONE, x_zero),
        *(own.weight, own.scales / scales, np.int8(0)),
        *(ONE, zero),
        np.rint(own.bias / own.scales).clip(-limit, limit).astype(np.int32),
        strides=layer.convolution.stride,
        pads=2 * layer.convolution.padding,
    )


def _quantise(graph: Graph, x: QuantisedMap, convolution: Any) -> Linear:
    """Return the kernel as a matrix, in the order of its products: row, column and channel."""
    kernel = array_of(convolution.weight).transpose(2, 3, 1, 0)
    by_channel = graph.activations[x.layer][:, 1].mean(axis=0), x.scales
    mean, scales = (np.tile(each, len(kernel) ** 2) for each in by_channel)
    weight, bias = kernel.reshape(len(mean), -1), array_of(convolution.bias)
    return SmoothQuantScales(mean, 0 * mean, scales).quantise_matrix(weight, bias)


def _scales(graph: Graph, *layers: nn.Module) -> Floats:
    peaks = _peaks(graph, *layers)
    return np.asarray((peaks + HEADROOM * peaks.mean()) / 255)


def _peaks(graph: Graph, *layers: nn.Module) -> Floats:
    return np.asarray(np.max([graph.activations[each][:, 0] for each in layers], axis=(0, 1)))
