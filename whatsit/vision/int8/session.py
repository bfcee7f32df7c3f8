"""Running a graph in ONNX Runtime, and keeping it between starts."""

import os
import zlib
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from whatsit.domain.arrays import Floats
from whatsit.domain.errors import SettingError
from whatsit.system.durable import write_durably
from whatsit.vision.cores import across_cores, core_count


class Int8Model:
    """Each image is run alone, so its result does not depend on its batch."""

    def __init__(self, make_graph: Callable[[], bytes], folder: Path | None, recipe: int) -> None:
        """Making the graph takes seconds, so it is cached in `folder`."""
        graph = _cached(make_graph, folder / f"int8-{recipe}.graph") if folder else make_graph()
        self._session = cache(partial(_session, graph))
        self._cores = core_count()

    def __call__(self, *batches: Mapping[str, Tensor]) -> list[list[Tensor]]:
        """Take the inputs of batches that may differ in shape, and return the outputs of each.

        An image goes to each core, where it fits the cache. Too few images share all the cores.
        """
        feeds = [_by_image(batch) for batch in batches]
        count = sum(map(len, feeds))
        session = self._session(self._cores if 2 * count <= self._cores else 1)
        outputs = iter(across_cores(partial(self._run, session), chain(*feeds)))
        by_batch = [zip(*islice(outputs, len(own)), strict=True) for own in feeds]
        return [[torch.from_numpy(np.concatenate(each)) for each in own] for own in by_batch]

    def _run(self, session: Any, feed: dict[str, Floats]) -> Sequence[Floats]:
        outputs: list[Floats] = session.run(None, feed)
        return outputs


def _by_image(batch: Mapping[str, Tensor]) -> list[dict[str, Floats]]:
    arrays = [each.numpy()[:, None] for each in batch.values()]
    return [dict(zip(batch, own, strict=True)) for own in zip(*arrays, strict=True)]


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


def _cached(make_graph: Callable[[], bytes], path: Path) -> bytes:
    if path.exists():
        with path.open("rb") as file:
            checksum, graph = file.read(4), file.read()
        if checksum == _checksum(graph):
            return graph
    graph = make_graph()
    try:
        write_durably(path, _checksum(graph) + graph)
    except OSError as error:
        raise SettingError(f"cannot write to WHATSIT_CACHE: {error}") from error
    return graph


def _checksum(graph: bytes) -> bytes:
    return zlib.crc32(graph).to_bytes(4)
