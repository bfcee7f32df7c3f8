"""An image encoder's transformer layers in 8 bits, run by ONNX Runtime on the CPU."""

import os
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from transformers.modeling_outputs import BaseModelOutput

from whatsit.errors import SettingError
from whatsit.vision.arrays import Floats
from whatsit.vision.cores import across_cores

RECIPE = 1  # Raise it whenever `int8_graph` changes, so that what is cached is made again.
ACTIVATIONS = {"gelu_pytorch_tanh": "FastGelu", "gelu": "Gelu", "quick_gelu": "QuickGelu"}


class QuantisedLayers(nn.Module):
    """Takes the place of a CLIP or SigLIP vision model's `encoder`."""

    def __init__(self, graph: bytes | Path) -> None:
        import onnxruntime

        super().__init__()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()  # For a lone image.
        # Spinning threads would take the cores from the other images.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])

    def forward(self, inputs_embeds: Tensor, **_: object) -> BaseModelOutput:
        """An image to each core: it fits the cache, and its result cannot depend on its batch."""
        outputs = across_cores(self._run, inputs_embeds.float().numpy())
        states: Any = torch.from_numpy(np.concatenate(outputs)).to(inputs_embeds.dtype)
        return BaseModelOutput(last_hidden_state=states)

    def _run(self, image: Floats) -> Floats:
        states: Floats = self._session.run(None, {"states": image[None]})[0]
        return states


def quantise(layers: Any, run_sample: Callable[[], object], kept: Path | None) -> QuantisedLayers:
    """Making the graph takes seconds, so it is `kept` in a file."""
    if kept and kept.exists():
        return QuantisedLayers(kept)
    from whatsit.vision.int8_graph import graph_of

    graph = graph_of(layers, run_sample)
    if kept:
        _keep(graph, kept)
    return QuantisedLayers(kept or graph)


def _keep(graph: bytes, path: Path) -> None:
    partial = path.with_suffix(f".{uuid.uuid4().hex}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            file.write(graph)
            file.flush()
            os.fsync(file)
        partial.replace(path)
    except OSError as error:
        raise SettingError(f"cannot write to WHATSIT_CACHE: {error}") from error
