"""An image encoder's transformer layers in 8 bits, run by ONNX Runtime on the CPU."""

from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from torch import Tensor, nn
from transformers.modeling_outputs import BaseModelOutput

from whatsit.vision.int8.graph import (
    CONTRIB,
    Graph,
    Linear,
    Run,
    SmoothQuantScales,
    array_of,
    calibrate,
)
from whatsit.vision.int8.session import Int8Model

RECIPE = 1  # Raise it whenever the graph changes, so that what is cached is made again.
ACTIVATIONS = {"gelu_pytorch_tanh": "FastGelu", "gelu": "Gelu", "quick_gelu": "QuickGelu"}


class QuantisedLayers(nn.Module):
    """Takes the place of a CLIP or SigLIP vision model's `encoder`."""

    def __init__(self, encoder: Any, run: Run, cache: Path | None) -> None:
        super().__init__()
        self.int8 = Int8Model(partial(_graph_of, encoder, run), cache, RECIPE)

    def forward(self, inputs_embeds: Tensor, **_: object) -> BaseModelOutput:
        states: Any = self.int8({"states": inputs_embeds})[0][0]
        return BaseModelOutput(last_hidden_state=states)


def _graph_of(encoder: Any, run: Run) -> bytes:
    graph, x = Graph(calibrate(encoder, run, ["astronaut.png"])), "states"
    for layer in encoder.layers:
        x = graph.op("Add", x, _attention(graph, x, layer, encoder.config.num_attention_heads))
        x = graph.op("Add", x, _mlp(graph, x, layer, ACTIVATIONS[encoder.config.hidden_act]))
    return graph.serialise({"states": None}, [x])


def _attention(graph: Graph, x: str, layer: Any, heads: int) -> str:
    own = layer.self_attn
    linears = own.q_proj, own.k_proj, own.v_proj
    before, after = graph.smoothing(*linears), graph.smoothing(own.out_proj)
    q, k, v = map(before.quantise, linears)
    # Attention only averages the values, so smoothing them smooths its output.
    v = Linear(v.weight, v.scales / after.divisor, (v.bias - after.centre) / after.divisor)
    x = _smoothed_norm(graph, x, layer.layer_norm1, before)
    parts = [graph.linear(x, each) for each in (q, k, v)]
    attended = graph.op("MultiHeadAttention", *parts, num_heads=heads, domain=CONTRIB)
    return graph.linear(attended, after.quantise(own.out_proj))


def _mlp(graph: Graph, x: str, layer: Any, activation: str) -> str:
    op, first, second = graph.op, layer.mlp.fc1, layer.mlp.fc2
    before, between = graph.smoothing(first), graph.smoothing(second, centred=False)
    x = graph.linear(_smoothed_norm(graph, x, layer.layer_norm2, before), before.quantise(first))
    x = op("Mul", op(activation, x, domain=CONTRIB), 1 / between.divisor)
    # Here a few tokens are far larger than the rest, so each is scaled by its own range.
    last, (weight, scales, bias) = np.array([-1]), between.quantise(second)
    span = op("Sub", op("ReduceMax", x, last), op("ReduceMin", x, last))
    product = graph.linear(op("Div", x, span), Linear(weight, scales, 0 * bias))
    return op("Add", op("Mul", product, span), bias)


def _smoothed_norm(graph: Graph, x: str, norm: nn.LayerNorm, by: SmoothQuantScales) -> str:
    gain, shift = array_of(norm.weight) / by.divisor, (array_of(norm.bias) - by.centre) / by.divisor
    return graph.op("LayerNormalization", x, gain, shift, epsilon=norm.eps)
