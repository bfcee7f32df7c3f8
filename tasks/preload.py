"""What the fork server imports once for a worker's processes. It must start no thread."""

import gc
from importlib import import_module

from whatsit.system.process import tune_process

tune_process()
for module in (
    "whatsit.tasks.consumer",
    "whatsit.tasks.supervisor",
    "whatsit.workers.frames",
    "transformers.models.auto.image_processing_auto",
    "transformers.models.auto.modeling_auto",
    "transformers.modeling_utils",
):
    import_module(module)
gc.freeze()  # Or the collector's visits would make each process copy these pages.
