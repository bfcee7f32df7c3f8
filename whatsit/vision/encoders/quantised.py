"""An image encoder's transformer layers in 8 bits, run by ONNX Runtime on the CPU."""

import os
import zlib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from transformers.modeling_outputs import BaseModelOutput

from whatsit.domain.arrays import Floats
from whatsit.domain.errors import SettingError
from whatsit.system.durable import write_durably
from whatsit.vision.cores import across_cores

RECIPE = 1  # Raise it whenever `int8_graph` changes, so that what is cached is made again.
ACTIVATIONS = {"gelu_pytorch_tanh": "FastGelu", "gelu": "Gelu", "quick_gelu": "QuickGelu"}


class QuantisedLayers(nn.Module):
    """Takes the place of a CLIP or SigLIP vision model's `encoder`."""

    def __init__(self, graph: bytes) -> None:
        super().__init__()
        self._session = cache(partial(_session, graph))
        self._cores = torch.get_num_threads()

    def forward(self, inputs_embeds: Tensor, **_: object) -> BaseModelOutput:
        """An image to each core, where it fits the cache. Too few images share all the cores."""
        images = inputs_embeds.numpy()
        session = self._session(self._cores if 2 * len(images) <= self._cores else 1)
        outputs = across_cores(partial(self._run, session), images)
        states: Any = torch.from_numpy(np.concatenate(outputs))
        return BaseModelOutput(last_hidden_state=states)

    def _run(self, session: Any, image: Floats) -> Floats:
        states: Floats = session.run(None, {"states": image[None]})[0]
        return states


def _session(graph: bytes, threads: int) -> Any:
    # ONNX Runtime reports to Microsoft unless it finds this when it loads. Its own
    # `disable_telemetry_events` comes too late for the first report and the device's identifier.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # Spinning threads would take the cores from other work.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])


def _checksum(graph: bytes) -> bytes:
    return zlib.crc32(graph).to_bytes(4)


def quantise(layers: Any, run_sample: Callable[[], object], kept: Path | None) -> QuantisedLayers:
    """Making the graph takes seconds, so it is `kept` in a file, behind its checksum."""
    if kept and kept.exists():
        with kept.open("rb") as file:
            checksum, graph = file.read(4), file.read()
        if checksum == _checksum(graph):
            return QuantisedLayers(graph)
    from whatsit.vision.encoders.int8_graph import graph_of

    graph = graph_of(layers, run_sample)
    if kept:
        try:
            write_durably(kept, _checksum(graph) + graph)
        except OSError as error:
            raise SettingError(f"cannot write to WHATSIT_CACHE: {error}") from error
    return QuantisedLayers(graph)
