"""Settings for a whole process that runs torch. The Python API leaves its caller's alone."""

import atexit
import gc
import os
import sys

KERNELS_KEPT = 64


def tune_process() -> None:
    """Call it before torch computes anything."""
    # By default the collector spends seconds on the objects that imports make, and at the exit.
    gc.set_threshold(100_000)
    atexit.register(_skip_last_collection)
    # In bf16, oneDNN and torch each keep a kernel for the last 1,024 shapes. The beam search's
    # shapes keep changing, and would fill some 200 MB.
    for cache in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
        os.environ.setdefault(cache, str(KERNELS_KEPT))


def _skip_last_collection() -> None:
    # Triton, which comes with torch's CUDA builds, would print its uncollected objects as leaks.
    if "triton" not in sys.modules:
        gc.freeze()
