"""Writing DETR as an ONNX graph in 8 bits.

It takes `pixels` (1, 3, H, W) and their cells' `positions` (1, L, W). It gives the decoder's
states, and then the backbone's maps as each of `axes` projects them.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from torch import nn

from whatsit.vision.int8.graph import (
    CONTRIB,
    Graph,
    Linear,
    Samples,
    SmoothQuantScales,
    array_of,
    inputs_of_linears,
)
from whatsit.vision.things.int8_resnet import ResNetWriter, Watcher


def graph_of(
    detr: Any,
    axes: Sequence[nn.Module],
    run_samples: Callable[[], object],
) -> bytes:
    seen = Watcher(detr.backbone)
    graph = _Transformer(inputs_of_linears(detr, lambda: seen.during(run_samples)), detr.config)
    resnet = ResNetWriter(graph, seen)
    maps = resnet.maps("pixels", detr.backbone.model)
    cells = resnet.projected(maps[-1], detr.input_projection)
    cells = graph.op("Reshape", cells, np.array([1, -1, detr.config.d_model]))
    states = graph.decoded(graph.encoded(cells, detr.encoder), detr)
    reduced = [resnet.projected(*each) for each in zip(maps[1:], axes, strict=True)]
    return graph.model(["pixels", "positions"], [states, *reduced])


class _Transformer(Graph):
    def __init__(self, samples: Samples, config: Any) -> None:
        super().__init__()
        self._samples, self._config = samples, config

    def encoded(self, x: str, encoder: Any) -> str:
        for layer in encoder.layers:
            placed = self.op("Add", x, "positions")
            update = self._attention(layer.self_attn, placed, placed, x)
            x = self._mlp(self._added(x, update, layer.self_attn_layer_norm), layer)
        return x

    def decoded(self, cells: str, detr: Any) -> str:
        queries = array_of(detr.query_position_embeddings.weight)[None]
        x, placed_cells = self.op("Identity", 0 * queries), self.op("Add", cells, "positions")
        for layer in detr.decoder.layers:
            placed = self.op("Add", x, queries)
            update = self._attention(layer.self_attn, placed, placed, x)
            x = self._added(x, update, layer.self_attn_layer_norm)
            placed = self.op("Add", x, queries)
            update = self._attention(layer.encoder_attn, placed, placed_cells, cells)
            x = self._mlp(self._added(x, update, layer.encoder_attn_layer_norm), layer)
        norm = detr.decoder.layernorm
        return self.op("LayerNormalization", x, *_weights(norm), epsilon=norm.eps)

    def _attention(self, own: Any, *inputs: str) -> str:
        parts = map(self._exact, inputs, (own.q_proj, own.k_proj, own.v_proj))
        heads = self._config.d_model // own.head_dim
        attended = self.op("MultiHeadAttention", *parts, num_heads=heads, domain=CONTRIB)
        return self._exact(attended, own.o_proj)

    def _mlp(self, x: str, layer: Any) -> str:
        first, second = layer.mlp.fc1, layer.mlp.fc2
        before = SmoothQuantScales.of(self._samples[first], first)
        between = SmoothQuantScales.of(self._samples[second], second, centred=False)
        weight, steps, bias = before.rounded(first)
        evened = self.op("Mul", self.op("Sub", x, before.centre), 1 / before.divisor)
        # A ReLU lets a positive factor through, so the first layer can even the second's input.
        wide = self.linear(evened, Linear(weight, steps / between.divisor, bias / between.divisor))
        update = self.linear(self.op("Relu", wide), between.rounded(second))
        return self._added(x, update, layer.final_layer_norm)

    def _exact(self, x: str, linear: nn.Linear) -> str:
        weight, bias = _weights(linear)
        return self.op("Add", self.op("MatMul", x, weight.T), bias)

    def _added(self, x: str, update: str, norm: nn.LayerNorm) -> str:
        total = self.op("Add", x, update)
        return self.op("LayerNormalization", total, *_weights(norm), epsilon=norm.eps)


def _weights(layer: nn.Linear | nn.LayerNorm) -> tuple[np.ndarray, np.ndarray]:
    return array_of(layer.weight), array_of(layer.bias)
