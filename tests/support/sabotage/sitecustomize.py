"""On a process's PYTHONPATH, this lets an image's last bytes crash it, hang it or slow it down."""

import os
import time
from contextlib import suppress

from PIL import ImageFile

_load = ImageFile.ImageFile.load


def _sabotaged_load(image):
    match getattr(image.fp, "getvalue", bytes)().rpartition(b"\n")[2]:
        case b"crash":
            os._exit(70)
        case b"hang":
            time.sleep(3600)
        case b"slow":
            time.sleep(2)
        case b"real":  # The stand-in alone is too quick to be caught in the middle of a batch.
            time.sleep(0.04)
        case ending if ending.startswith(b"trap "):
            with suppress(FileExistsError):  # Only the first process to come is caught.
                os.symlink(str(os.getpid()), ending.removeprefix(b"trap "))
                time.sleep(3600)
    return _load(image)


ImageFile.ImageFile.load = _sabotaged_load
