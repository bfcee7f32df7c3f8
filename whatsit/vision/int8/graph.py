"""Writing an ONNX graph whose linear layers are in 8 bits.

A few channels are far larger than the rest, and would use up the 8 bits. So they are evened out
against the weights (Xiao et al., SmoothQuant, 2023).
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from torch import Tensor, nn

from whatsit.domain.arrays import Floats

MAX_WEIGHT = 127
MIN_SPREAD = 0.05  # A channel that the sample leaves idle may be busy in another image.
CONTRIB = "com.microsoft"

Samples = Mapping[nn.Module, Floats]  # The tokens (T, W) that went into each linear layer.


class Linear(NamedTuple):
    """Gives `((x - centre) / divisor) @ weight * steps + bias`."""

    weight: NDArray[np.int8]
    steps: Floats
    bias: Floats


class SmoothQuantScales(NamedTuple):
    """What a linear layer's input is shifted and divided by, before it is rounded."""

    mean: Floats
    centre: Floats
    divisor: Floats

    @classmethod
    def of(cls, sample: Floats, *linears: nn.Linear, centred: bool = True) -> "SmoothQuantScales":
        mean = sample.mean(axis=0)
        centre = mean if centred else np.zeros_like(mean)
        spread = np.mean(np.square(np.square(sample - centre)), axis=0) ** 0.25 + MIN_SPREAD
        weights = np.sqrt(sum(np.square(array_of(each.weight)).sum(axis=0) for each in linears))
        return cls(mean, centre, np.sqrt(spread / weights.clip(1e-6)))

    def rounded(self, linear: nn.Linear) -> Linear:
        return self.of_weights(array_of(linear.weight).T, array_of(linear.bias))

    def of_weights(self, weight: Floats, bias: Floats) -> Linear:
        """Round `weight` (inputs, outputs), with a step for each output."""
        evened = weight * self.divisor[:, None]
        # Without VNNI, x86 adds neighbouring products in 16 bits, so their weights must fit too.
        pairs = np.abs(evened[0::2] + evened[1::2]).max(axis=0)
        steps = np.maximum(np.abs(evened).max(axis=0), pairs).clip(1e-12) / MAX_WEIGHT
        rounded = np.rint(evened / steps)
        usual = (self.mean - self.centre) / self.divisor @ rounded * steps
        right_on_average = bias + self.mean @ weight - usual
        return Linear(rounded.astype(np.int8), steps, right_on_average)


class Graph:
    """Values are known by their names, as in ONNX."""

    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def op(self, kind: str, *inputs: str | np.ndarray | np.generic, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def linear(self, x: str, linear: Linear) -> str:
        weight, steps, bias = linear
        return self.op("DynamicQuantizeMatMul", x, weight, steps, "", bias, domain=CONTRIB)

    def linear_by_token(self, x: str, linear: Linear) -> str:
        """For an input in which a few tokens are far larger than the rest."""
        last, (weight, steps, bias) = np.array([-1]), linear
        span = self.op("Sub", self.op("ReduceMax", x, last), self.op("ReduceMin", x, last))
        product = self.linear(self.op("Div", x, span), Linear(weight, steps, 0 * bias))
        return self.op("Add", self.op("Mul", product, span), bias)

    def model(self, inputs: list[str], outputs: list[str]) -> bytes:
        taken, given = (
            [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in names]
            for names in (inputs, outputs)
        )
        graph = helper.make_graph(self._nodes, "whatsit", taken, given, self._constants)
        versions = [helper.make_opsetid("", 20), helper.make_opsetid(CONTRIB, 1)]
        return bytes(
            helper.make_model(graph, opset_imports=versions, ir_version=9).SerializeToString()
        )

    def _constant(self, array: np.ndarray | np.generic) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(array), name))
        return name


def inputs_of_linears(model: nn.Module, run: Callable[[], object]) -> Samples:
    """`run` passes samples through `model`, one at a time."""
    inputs: dict[nn.Module, list[Floats]] = {}

    def keep(module: nn.Module, arguments: tuple[Tensor, ...]) -> None:
        inputs.setdefault(module, []).append(array_of(arguments[0][0]))

    linears = [module for module in model.modules() if isinstance(module, nn.Linear)]
    hooks = [linear.register_forward_pre_hook(keep) for linear in linears]
    run()
    for hook in hooks:
        hook.remove()
    return {module: np.concatenate(each) for module, each in inputs.items()}


def array_of(tensor: Tensor) -> Floats:
    return tensor.detach().numpy()
