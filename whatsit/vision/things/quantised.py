"""DETR in 8 bits, run by ONNX Runtime on the CPU."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from whatsit.vision.int8.graph import CONTRIB, Graph, Linear, Run, array_of, calibrate
from whatsit.vision.int8.session import Int8Model
from whatsit.vision.things.int8_resnet import BLOCKS, projected, stages

RECIPE = 2  # Raise it whenever the graph changes, so that what is cached is made again.
PHOTOS = (
    "astronaut.png", "camera.png", "chelsea.png", "coffee.png", "motorcycle_left.png", "rocket.jpg"
)  # fmt: skip
STRIDE = 32


class Outputs(NamedTuple):
    """A detector's, for a batch of one shape."""

    logits: Tensor
    boxes: Tensor  # Their centres and sizes.
    maps: list[Tensor]  # The backbone's, on the proposer's axes. There are none without a proposer.


class QuantisedDetr:
    def __init__(self, model: Any, axes: Sequence[nn.Module], run: Run, cache: Path | None) -> None:
        """`axes` project the backbone's last three maps."""
        self.int8 = Int8Model(partial(_graph_of, model.model, axes, run), cache, RECIPE)
        self._embed_positions = model.model.position_embedding
        self._classify, self._locate = model.class_labels_classifier, model.bbox_predictor

    def __call__(self, batches: Sequence[Tensor]) -> Iterator[Outputs]:
        inputs = [{"pixels": pixels, "positions": self._positions(pixels)} for pixels in batches]
        for states, *maps in self.int8(*inputs):
            maps = [each.permute(0, 3, 1, 2) for each in maps]
            yield Outputs(self._classify(states), self._locate(states).sigmoid(), maps)

    def _positions(self, pixels: Tensor) -> Tensor:
        count, _, height, width = pixels.shape
        shape = torch.Size([1, 1, height // STRIDE, width // STRIDE])
        positions: Tensor = self._embed_positions(shape, pixels.device, pixels.dtype)
        return positions.flatten(2).mT.expand(count, -1, -1)


def _graph_of(detr: Any, axes: Sequence[nn.Module], run: Run) -> bytes:
    """From `pixels` (1, 3, H, W) and `positions` (1, L, W), to the decoder's states and maps."""
    graph = Graph(calibrate(detr, run, PHOTOS, BLOCKS))
    maps = stages(graph, "pixels", detr.backbone.model)
    cells = projected(graph, maps[-1], detr.input_projection)
    cells = graph.op("Reshape", cells, np.array([1, -1, detr.config.d_model]))
    for layer in detr.encoder.layers:
        cells = _mlp(graph, _self_attention(graph, cells, "positions", layer), layer)

    queries = array_of(detr.query_position_embeddings.weight)[None]
    x, keys = graph.op("Identity", 0 * queries), graph.op("Add", cells, "positions")
    for layer in detr.decoder.layers:
        x = _self_attention(graph, x, queries, layer)
        update = _attention(graph, layer.encoder_attn, graph.op("Add", x, queries), keys, cells)
        x = _norm(graph, graph.op("Add", x, update), layer.encoder_attn_layer_norm)
        x = _mlp(graph, x, layer)
    states = _norm(graph, x, detr.decoder.layernorm)
    reduced = [projected(graph, *each) for each in zip(maps[1:], axes, strict=True)]
    # Without the rank of the pixels, the convolutions take about a fifth longer.
    return graph.serialise({"pixels": 4, "positions": None}, [states, *reduced])


def _self_attention(graph: Graph, x: str, positions: str | np.ndarray, layer: Any) -> str:
    placed = graph.op("Add", x, positions)
    update = _attention(graph, layer.self_attn, placed, placed, x)
    return _norm(graph, graph.op("Add", x, update), layer.self_attn_layer_norm)


def _attention(graph: Graph, own: Any, queries: str, keys: str, values: str) -> str:
    """It stays in fp32."""

    def project(x: str, linear: nn.Linear) -> str:
        product = graph.op("MatMul", x, array_of(linear.weight).T)
        return graph.op("Add", product, array_of(linear.bias))

    parts = project(queries, own.q_proj), project(keys, own.k_proj), project(values, own.v_proj)
    heads = own.q_proj.out_features // own.head_dim
    attended = graph.op("MultiHeadAttention", *parts, num_heads=heads, domain=CONTRIB)
    return project(attended, own.o_proj)


def _mlp(graph: Graph, x: str, layer: Any) -> str:
    first, second = layer.mlp.fc1, layer.mlp.fc2
    before, between = graph.smoothing(first), graph.smoothing(second, centred=False)
    weight, scales, bias = before.quantise(first)
    smoothed = graph.op("Mul", graph.op("Sub", x, before.centre), 1 / before.divisor)
    # A ReLU lets a positive factor through, so the first layer can smooth the second's input.
    wide = graph.linear(smoothed, Linear(weight, scales / between.divisor, bias / between.divisor))
    update = graph.linear(graph.op("Relu", wide), between.quantise(second))
    return _norm(graph, graph.op("Add", x, update), layer.final_layer_norm)


def _norm(graph: Graph, x: str, norm: nn.LayerNorm) -> str:
    gain, shift = array_of(norm.weight), array_of(norm.bias)
    return graph.op("LayerNormalization", x, gain, shift, epsilon=norm.eps)
