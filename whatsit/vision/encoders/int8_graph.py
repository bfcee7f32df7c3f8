"""Writing an image encoder's transformer layers as an ONNX graph in 8 bits.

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
from whatsit.vision.encoders.quantised import ACTIVATIONS

MAX_WEIGHT = 127
MIN_SPREAD = 0.05  # A channel that the sample leaves idle may be busy in another image.
_CONTRIB = "com.microsoft"


def graph_of(encoder: Any, run_sample: Callable[[], object]) -> bytes:
    """`run_sample` passes one photograph through `encoder`, to show its channels' ranges."""
    graph, states = _Graph(_inputs_of_linears(encoder, run_sample)), "states"
    for layer in encoder.layers:
        states = graph.layer(states, layer, encoder.config)
    return graph.model(states)


def _inputs_of_linears(model: nn.Module, run: Callable[[], object]) -> dict[nn.Module, Floats]:
    inputs: dict[nn.Module, Floats] = {}

    def keep(module: nn.Module, arguments: tuple[Tensor, ...]) -> None:
        inputs[module] = _array(arguments[0][0])

    linears = [module for module in model.modules() if isinstance(module, nn.Linear)]
    hooks = [linear.register_forward_pre_hook(keep) for linear in linears]
    run()
    for hook in hooks:
        hook.remove()
    return inputs


class _Linear(NamedTuple):
    """Gives `((x - centre) / evening) @ weight * steps + bias`."""

    weight: NDArray[np.int8]
    steps: Floats
    bias: Floats


class _Evening(NamedTuple):
    """What a linear layer's input is shifted and divided by, before it is rounded."""

    mean: Floats
    centre: Floats
    divisor: Floats

    @classmethod
    def of(cls, sample: Floats, *linears: nn.Linear, centred: bool = True) -> "_Evening":
        mean = sample.mean(axis=0)
        centre = mean if centred else np.zeros_like(mean)
        spread = np.mean(np.square(np.square(sample - centre)), axis=0) ** 0.25 + MIN_SPREAD
        weights = np.sqrt(sum(np.square(_array(each.weight)).sum(axis=0) for each in linears))
        return cls(mean, centre, np.sqrt(spread / weights.clip(1e-6)))

    def rounded(self, linear: nn.Linear) -> _Linear:
        weight = _array(linear.weight).T
        evened = weight * self.divisor[:, None]
        # Without VNNI, x86 adds neighbouring products in 16 bits, so their weights must fit too.
        pairs = np.abs(evened[0::2] + evened[1::2]).max(axis=0)
        steps = np.maximum(np.abs(evened).max(axis=0), pairs).clip(1e-12) / MAX_WEIGHT
        rounded = np.rint(evened / steps)
        usual = (self.mean - self.centre) / self.divisor @ rounded * steps
        bias = _array(linear.bias) + self.mean @ weight - usual  # Right on average.
        return _Linear(rounded.astype(np.int8), steps, bias)


class _Graph:
    """Values are known by their names, as in ONNX."""

    def __init__(self, samples: Mapping[nn.Module, Floats]) -> None:
        self._samples = samples
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def layer(self, states: str, layer: Any, config: Any) -> str:
        states = self._op("Add", states, self._attention(states, layer, config))
        return self._op("Add", states, self._mlp(states, layer, config))

    def _attention(self, x: str, layer: Any, config: Any) -> str:
        own = layer.self_attn
        linears = own.q_proj, own.k_proj, own.v_proj
        before = _Evening.of(self._samples[own.q_proj], *linears)
        after = _Evening.of(self._samples[own.out_proj], own.out_proj)
        q, k, v = map(before.rounded, linears)
        # Attention only averages the values, so evening them evens its output.
        v = _Linear(v.weight, v.steps / after.divisor, (v.bias - after.centre) / after.divisor)
        x = self._norm(x, layer.layer_norm1, before)
        parts = [self._linear(x, each) for each in (q, k, v)]
        heads = config.num_attention_heads
        attended = self._op("MultiHeadAttention", *parts, num_heads=heads, domain=_CONTRIB)
        return self._linear(attended, after.rounded(own.out_proj))

    def _mlp(self, x: str, layer: Any, config: Any) -> str:
        first, second = layer.mlp.fc1, layer.mlp.fc2
        before = _Evening.of(self._samples[first], first)
        between = _Evening.of(self._samples[second], second, centred=False)
        x = self._linear(self._norm(x, layer.layer_norm2, before), before.rounded(first))
        x = self._op(ACTIVATIONS[config.hidden_act], x, domain=_CONTRIB)
        x = self._op("Mul", x, 1 / between.divisor)
        # Here a few tokens are far larger than the rest too, so each has a scale of its own.
        last, (weight, steps, bias) = np.array([-1]), between.rounded(second)
        span = self._op("Sub", self._op("ReduceMax", x, last), self._op("ReduceMin", x, last))
        product = self._linear(self._op("Div", x, span), _Linear(weight, steps, 0 * bias))
        return self._op("Add", self._op("Mul", product, span), bias)

    def _norm(self, x: str, norm: nn.LayerNorm, evening: _Evening) -> str:
        gain, shift = _array(norm.weight), _array(norm.bias) - evening.centre
        evened = gain / evening.divisor, shift / evening.divisor
        return self._op("LayerNormalization", x, *evened, epsilon=norm.eps)

    def _linear(self, x: str, linear: _Linear) -> str:
        weight, steps, bias = linear
        return self._op("DynamicQuantizeMatMul", x, weight, steps, "", bias, domain=_CONTRIB)

    def _op(self, kind: str, *inputs: str | np.ndarray, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def _constant(self, array: np.ndarray) -> str:
        self._constants.append(numpy_helper.from_array(array, f"constant{len(self._constants)}"))
        return self._constants[-1].name

    def model(self, output: str) -> bytes:
        ends = [
            [helper.make_tensor_value_info(n, onnx.TensorProto.FLOAT, None)]
            for n in ("states", output)
        ]
        graph = helper.make_graph(self._nodes, "layers", ends[0], ends[1], self._constants)
        versions = [helper.make_opsetid("", 20), helper.make_opsetid(_CONTRIB, 1)]
        return bytes(
            helper.make_model(graph, opset_imports=versions, ir_version=9).SerializeToString()
        )


def _array(tensor: Tensor) -> Floats:
    return tensor.detach().numpy()
