"""An image encoder's transformer layers in 8 bits, run by ONNX Runtime on the CPU."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from torch import Tensor, nn
from transformers.modeling_outputs import BaseModelOutput

from whatsit.vision.int8.session import Int8Model

RECIPE = 1  # Raise it whenever `int8_graph` changes, so that what is cached is made again.
ACTIVATIONS = {"gelu_pytorch_tanh": "FastGelu", "gelu": "Gelu", "quick_gelu": "QuickGelu"}


class QuantisedLayers(nn.Module):
    """Takes the place of a CLIP or SigLIP vision model's `encoder`."""

    def __init__(self, layers: Any, run_sample: Callable[[], object], kept: Path | None) -> None:
        """`run_sample` passes one photograph through `layers`, to show their channels' ranges."""

        def make_graph() -> bytes:
            from whatsit.vision.encoders.int8_graph import graph_of

            return graph_of(layers, run_sample)

        super().__init__()
        self.int8 = Int8Model(make_graph, kept)

    def forward(self, inputs_embeds: Tensor, **_: object) -> BaseModelOutput:
        states: Any = self.int8({"states": inputs_embeds})[0][0]
        return BaseModelOutput(last_hidden_state=states)
