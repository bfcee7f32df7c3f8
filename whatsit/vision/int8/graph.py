"""Writing an ONNX graph whose linear layers are in 8 bits.

A few channels are far larger than the rest, and would use up the 8 bits. So they are smoothed
against the weights (Xiao et al., SmoothQuant, 2023).
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import skimage.data
import torch
from numpy.typing import NDArray
from PIL import Image
from torch import Tensor, nn

from whatsit.domain.arrays import Floats

MAX_WEIGHT = 127
MIN_SPREAD = 0.05  # A channel that the sample leaves idle may be busy in another image.
CONTRIB = "com.microsoft"

Run = Callable[[Image.Image], object]  # Passes one image through a model in fp32.


class Linear(NamedTuple):
    """Gives `((x - centre) / divisor) @ weight * scales + bias`."""

    weight: NDArray[np.int8]
    scales: Floats
    bias: Floats


class SmoothQuantScales(NamedTuple):
    """What a linear layer's input is shifted and divided by, before it is rounded."""

    mean: Floats
    centre: Floats
    divisor: Floats

    def quantise(self, linear: nn.Linear) -> Linear:
        return self.quantise_matrix(array_of(linear.weight).T, array_of(linear.bias))

    def quantise_matrix(self, weight: Floats, bias: Floats) -> Linear:
        """Round `weight` (inputs, outputs), with a scale for each output."""
        smoothed = weight * self.divisor[:, None]
        # Without VNNI, x86 adds neighbouring products in 16 bits, so their weights must fit too.
        pairs = np.abs(smoothed[0::2] + smoothed[1::2]).max(axis=0)
        scales = np.maximum(np.abs(smoothed).max(axis=0), pairs).clip(1e-12) / MAX_WEIGHT
        rounded = np.rint(smoothed / scales)
        # The bias makes up for the rounding's error on the mean input.
        usual = (self.mean - self.centre) / self.divisor @ rounded * scales
        return Linear(rounded.astype(np.int8), scales, bias + self.mean @ weight - usual)


class Graph:
    """Values are known by their names, as in ONNX."""

    def __init__(self, activations: dict[nn.Module, Floats]) -> None:
        self.activations = activations  # From `calibrate`.
        self._nodes: list[tuple[str, list[str], str, dict[str, Any]]] = []
        self._constants: dict[str, np.ndarray] = {}

    def op(self, kind: str, *inputs: str | np.ndarray | np.generic, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"value{len(self._nodes)}"
        self._nodes.append((kind, names, output, attributes))
        return output

    def linear(self, x: str, linear: Linear) -> str:
        weight, scales, bias = linear
        return self.op("DynamicQuantizeMatMul", x, weight, scales, "", bias, domain=CONTRIB)

    def smoothing(self, *linears: nn.Linear, centred: bool = True) -> SmoothQuantScales:
        """For the input that these layers share."""
        tokens = self.activations[linears[0]]
        mean = tokens.mean(axis=0)
        centre = mean if centred else np.zeros_like(mean)
        spread = np.mean(np.square(np.square(tokens - centre)), axis=0) ** 0.25 + MIN_SPREAD
        weights = np.sqrt(sum(np.square(array_of(each.weight)).sum(axis=0) for each in linears))
        return SmoothQuantScales(mean, centre, np.sqrt(spread / weights.clip(1e-6)))

    def serialise(self, ranks: dict[str, int | None], outputs: list[str]) -> bytes:
        """`ranks` has each input's number of axes, where ONNX Runtime should know it."""
        from onnx import TensorProto, helper, numpy_helper  # A cached graph spares this import.

        nodes = [helper.make_node(kind, xs, [y], **own) for kind, xs, y, own in self._nodes]
        constants = [numpy_helper.from_array(each, name) for name, each in self._constants.items()]
        info = partial(helper.make_tensor_value_info, elem_type=TensorProto.FLOAT)
        taken = [info(name, shape=[None] * rank if rank else None) for name, rank in ranks.items()]
        given = [info(name, shape=None) for name in outputs]
        graph = helper.make_graph(nodes, "whatsit", taken, given, constants)
        versions = [helper.make_opsetid("", 20), helper.make_opsetid(CONTRIB, 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=9)
        return bytes(model.SerializeToString())

    def _constant(self, array: np.ndarray | np.generic) -> str:
        name = f"constant{len(self._constants)}"
        self._constants[name] = np.asarray(array)
        return name


def calibrate(
    model: nn.Module, run: Run, photos: Sequence[str], blocks: tuple[type, ...] = ()
) -> dict[nn.Module, Floats]:
    """Run some of scikit-image's photographs, and return what the layers met.

    A linear layer has its input's tokens (T, W). Each of the convolutional `blocks` has its
    output's peak and mean, by photograph and channel (N, 2, C).
    """
    rows = defaultdict[nn.Module, list[Tensor]](list)

    def record(layer: nn.Module, inputs: tuple[Tensor, ...], output: Tensor) -> None:
        if isinstance(layer, nn.Linear):
            rows[layer].append(inputs[0][0])
        elif isinstance(layer, blocks):
            rows[layer].append(torch.stack([output.abs().amax((2, 3)), output.mean((2, 3))], dim=1))

    with ExitStack() as hooks:
        for layer in model.modules():
            hooks.enter_context(layer.register_forward_hook(record))
        for name in photos:
            run(Image.open(Path(skimage.data.data_dir, name)).convert("RGB"))
    return {layer: array_of(torch.cat(each)) for layer, each in rows.items()}


def array_of(tensor: Tensor) -> Floats:
    return tensor.detach().numpy()
