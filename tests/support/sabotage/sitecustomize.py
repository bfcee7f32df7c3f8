"""On a process's PYTHONPATH, this lets an image's last bytes crash it, hang it or slow it down."""

import os
import sys
import time
from contextlib import suppress
from importlib.machinery import PathFinder, SourceFileLoader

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


class _StandInDetector:
    """With FAULT_DETECTOR set, this replaces the real one. It calls pure red or blue a person."""

    identity, classes, proposed_classes = "stand-in", ("person",), ()

    def __init__(self, name, device, precision, cache):
        from whatsit.vision.calibration import DetectorCalibration

        self.device, self.precision, self.calibration = device, precision, DetectorCalibration()

    def detect(self, pictures, rows):
        return [self._detect(pictures.image(row)) for row in rows]

    def _detect(self, image):
        import numpy as np

        from whatsit.vision.things.detector import RawDetections

        pixels, boxes = np.asarray(image), []
        for colour in ((255, 0, 0), (0, 0, 255)):
            if len(points := np.argwhere((pixels == colour).all(axis=2))[:, ::-1]) > 20:
                boxes.append([*points.min(axis=0), *points.max(axis=0) + 1])
        boxes = (np.reshape(boxes, (-1, 4)) / (pixels.shape[1::-1] * 2)).astype(np.float32)
        return RawDetections(boxes, np.full(len(boxes), 0.999), np.ones((len(boxes), 1))), None


class _DetectorSwap(SourceFileLoader):
    def exec_module(self, module):
        super().exec_module(module)
        module.Detector = _StandInDetector

    @staticmethod
    def find_spec(name, path, target=None):
        if name != "whatsit.vision.things.detector":
            return None
        spec = PathFinder.find_spec(name, path)
        spec.loader = _DetectorSwap(name, spec.origin)
        return spec


if "FAULT_DETECTOR" in os.environ:
    sys.meta_path.insert(0, _DetectorSwap)
