"""The detector: boxes, each with a score and with evidence of its class."""

import logging
import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Protocol

import torch
from torch import Tensor

from whatsit.domain.arrays import Floats, Ints
from whatsit.domain.choices import Precision
from whatsit.domain.frames import Size
from whatsit.vision.calibration import DETECTORS, DetectorCalibration
from whatsit.vision.device import choose_precision, describe_device, dtype_name
from whatsit.vision.encoders.pictures import HostPictures, Pictures, Resampling
from whatsit.vision.hub import fetch, fingerprint
from whatsit.vision.things.detector_checkpoint import cast_backbone, fold_norms, load_detector
from whatsit.vision.things.proposer import Proposer, resnet_of
from whatsit.vision.things.quantised import STRIDE, Outputs, QuantisedDetr

log = logging.getLogger(__name__)

INPUT_PIXELS = 640 * 480  # For a detector that takes any shape.
MAX_ASPECT = 4  # A longer picture is squashed.
MAX_CELLS = 200  # Of the proposer's, the best are read. Several answer for one thing.


@dataclass(frozen=True)
class RawDetections:
    """One image's N boxes, from a model with C classes."""

    boxes: Floats  # (N, 4), as fractions
    scores: Floats  # (N,)
    classes: Floats  # (N, C). Each row sums to 1.

    def __getitem__(self, rows: Ints | slice) -> "RawDetections":
        return RawDetections(self.boxes[rows], self.scores[rows], self.classes[rows])


# By the detector, and by its proposer if it has one.
Detected = tuple[RawDetections, RawDetections | None]


class ObjectDetector(Protocol):
    """All that finding things asks of a detector."""

    identity: str
    device: torch.device
    precision: str
    calibration: DetectorCalibration
    classes: list[str]
    proposed_classes: list[str]

    def detect(self, pictures: Pictures, rows: Sequence[int]) -> list[Detected]: ...


class Detector:
    """Any checkpoint that `AutoModelForObjectDetection` loads."""

    def __init__(
        self,
        name: str,
        device: torch.device,
        precision: Precision = "auto",
        cache: Path | None = None,
    ) -> None:
        advice = "WHATSIT_DETECTOR takes an object detector. Or set WHATSIT_THINGS=false"
        model, processor = fetch(name, load_detector, advice)
        self.identity, self.device = fingerprint(model), device
        self.classes = [model.config.id2label[i] for i in range(model.config.num_labels)]
        self.calibration = DETECTORS.get(self.identity, DetectorCalibration())
        path = self.calibration.proposer
        self._proposer = Proposer.load(path).to(device) if path else None
        self.proposed_classes = self._proposer.classes if self._proposer else []
        fold_norms(model)
        self._model = model.to(device, torch.float32, memory_format=torch.channels_last)
        size = processor.size
        self._size = (size["width"], size["height"]) if size.get("height") else None
        own = (processor.image_mean, processor.image_std) if processor.do_normalize else ([0], [1])
        self._mean, self._std = torch.tensor(own, device=device)
        self.network: Callable[[Sequence[Tensor]], Iterator[Outputs]] = partial(map, self._forward)
        dtype = choose_precision(device, precision, is_quantisable=self.calibration.is_quantisable)
        if dtype == torch.int8:
            self.network = QuantisedDetr(
                model,
                [*self._proposer.axes] if self._proposer else [],
                lambda image: self.detect(HostPictures([image]), [0]),
                cache and cache / self.identity,
            )
            del self._model
        else:
            dtype = cast_backbone(model, dtype)
        self.precision = dtype_name(dtype)
        log.info("The detector %s runs on %s in %s.", name, describe_device(device), self.precision)

    def size_for(self, size: Size) -> Size:
        """Return the size at which a picture is searched."""
        aspect = min(max(size[0] / size[1], 1 / MAX_ASPECT), MAX_ASPECT)
        width, height = (
            STRIDE * round(math.sqrt(INPUT_PIXELS * each) / STRIDE) for each in (aspect, 1 / aspect)
        )
        return self._size or (width, height)

    @torch.inference_mode()
    def detect(self, pictures: Pictures, rows: Sequence[int]) -> list[Detected]:
        """Pictures of one shape go through the network together."""
        groups, found = defaultdict(list), dict[int, Detected]()
        for row in rows:
            groups[self.size_for(pictures.sizes[row].tolist())].append(row)
        resized = (pictures.resized(own, size, Resampling.BILINEAR) for size, own in groups.items())
        batches = self.network([*map(self._normalised, resized)])
        for own, outputs in zip(groups.values(), batches, strict=True):
            pairs = zip(self._detections(outputs), self._proposals(outputs), strict=True)
            found |= zip(own, pairs, strict=True)
        return [found[row] for row in rows]

    @torch.inference_mode()
    def feature_maps(self, pixels: Tensor) -> list[Tensor]:
        """Return the maps that a proposer reads. The detector must not be in 8 bits."""
        return list(resnet_of(self._model)(self._normalised(pixels)).feature_maps[1:])

    def _forward(self, pixels: Tensor) -> Outputs:
        maps: list[Tensor] = []
        with self._proposer.reading(self._model, maps) if self._proposer else nullcontext():
            output = self._model(pixel_values=pixels)
        return Outputs(output.logits, output.pred_boxes, maps)

    def _detections(self, outputs: Outputs) -> list[RawDetections]:
        logits, (centres, sizes) = outputs.logits.float(), outputs.boxes.float().chunk(2, dim=-1)
        if logits.shape[-1] > len(self.classes):  # The last is "no object".
            classes = logits.softmax(dim=-1)[..., :-1]
            scores = classes.amax(dim=-1)
        else:  # Such scores are trained to be an overlap, so a sure box has only about a half.
            classes = logits.sigmoid().square()
            scores = classes.amax(dim=-1) ** 0.25
        boxes = torch.cat([centres - sizes / 2, centres + sizes / 2], dim=-1)
        return _by_image(boxes, scores, torch.nn.functional.normalize(classes, p=1, dim=-1))

    def _proposals(self, outputs: Outputs) -> Sequence[RawDetections | None]:
        if not (proposer := self._proposer):
            return [None] * len(outputs.boxes)
        boxes, logits, states = proposer(*proposer.arrange(outputs.maps))
        logits, cells = logits.topk(MAX_CELLS)
        boxes, states = (each.take_along_dim(cells[..., None], dim=1) for each in (boxes, states))
        return _by_image(boxes, logits.sigmoid(), proposer.classify(states).softmax(dim=-1))

    def _normalised(self, pixels: Tensor) -> Tensor:
        scaled: Tensor = (pixels.to(self.device) / 255 - self._mean) / self._std
        return scaled.permute(0, 3, 1, 2)


def _by_image(boxes: Tensor, scores: Tensor, classes: Tensor) -> list[RawDetections]:
    arrays = (each.cpu().numpy() for each in (boxes.clamp(0, 1), scores, classes))
    return [RawDetections(*each) for each in zip(*arrays, strict=True)]
