"""Writing an image encoder's transformer layers as an ONNX graph in 8 bits."""

from collections.abc import Callable
from typing import Any

from torch import nn

from whatsit.vision.encoders.quantised import ACTIVATIONS
from whatsit.vision.int8.graph import (
    CONTRIB,
    Graph,
    Linear,
    Samples,
    SmoothQuantScales,
    array_of,
    inputs_of_linears,
)


def graph_of(encoder: Any, run_sample: Callable[[], object]) -> bytes:
    graph, states = _Layers(inputs_of_linears(encoder, run_sample), encoder.config), "states"
    for layer in encoder.layers:
        states = graph.op("Add", states, graph.attention(states, layer))
        states = graph.op("Add", states, graph.mlp(states, layer))
    return graph.model(["states"], [states])


class _Layers(Graph):
    def __init__(self, samples: Samples, config: Any) -> None:
        super().__init__()
        self._samples, self._config = samples, config

    def attention(self, x: str, layer: Any) -> str:
        own = layer.self_attn
        linears = own.q_proj, own.k_proj, own.v_proj
        before = SmoothQuantScales.of(self._samples[own.q_proj], *linears)
        after = SmoothQuantScales.of(self._samples[own.out_proj], own.out_proj)
        q, k, v = map(before.rounded, linears)
        # Attention only averages the values, so evening them evens its output.
        v = Linear(v.weight, v.steps / after.divisor, (v.bias - after.centre) / after.divisor)
        x = self._norm(x, layer.layer_norm1, before)
        parts = [self.linear(x, each) for each in (q, k, v)]
        heads = self._config.num_attention_heads
        attended = self.op("MultiHeadAttention", *parts, num_heads=heads, domain=CONTRIB)
        return self.linear(attended, after.rounded(own.out_proj))

    def mlp(self, x: str, layer: Any) -> str:
        first, second = layer.mlp.fc1, layer.mlp.fc2
        before = SmoothQuantScales.of(self._samples[first], first)
        between = SmoothQuantScales.of(self._samples[second], second, centred=False)
        x = self.linear(self._norm(x, layer.layer_norm2, before), before.rounded(first))
        x = self.op(ACTIVATIONS[self._config.hidden_act], x, domain=CONTRIB)
        x = self.op("Mul", x, 1 / between.divisor)
        return self.linear_by_token(x, between.rounded(second))

    def _norm(self, x: str, norm: nn.LayerNorm, evening: SmoothQuantScales) -> str:
        gain, shift = array_of(norm.weight), array_of(norm.bias) - evening.centre
        evened = gain / evening.divisor, shift / evening.divisor
        return self.op("LayerNormalization", x, *evened, epsilon=norm.eps)
