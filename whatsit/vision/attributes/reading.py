"""Reading lines of text with RapidOCR, and codes with zxing-cpp. Both run on the CPU, offline."""

import os
import re
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
from PIL.Image import Image

from whatsit.domain.arrays import Doubles
from whatsit.domain.frames import WHOLE, Box
from whatsit.domain.text import storable, without_controls
from whatsit.domain.texts import PRINTED, Text, check_can_read, text_key
from whatsit.scene.boxes import shares_inside, suppress
from whatsit.system.liveness import note_progress
from whatsit.vision.cores import core_count

# Sizes in pixels.
MAX_SIDE = 3000  # A picture whose shorter side is twice this is reduced first.
TILE, OVERLAP = 1100, 128
ENLARGED_SIDE, MAX_ZOOM = 960, 2.5  # A small picture is enlarged, since more is then found.
MAX_PART = 0.7  # Of the picture's side. A larger part is not read a second time.
SAME_LINE = 0.6  # The share of one box that is in another.
MARGIN = 32  # Round a region, so that a line at its edge is whole.
# One or two characters are often seen in a wheel or a window, so they must be surer.
MIN_CONFIDENCE, MIN_SHORT_CONFIDENCE, SHORT = 0.8, 0.95, 2
_MODELS = {"Det": "*_det_*.onnx", "Rec": "*_rec_*.onnx"}


class Reader:
    def __init__(self) -> None:
        check_can_read()
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # As for the 8-bit models.
        from rapidocr import RapidOCR

        # Given its wheel's own files, it never tries a download.
        folder = Path(str(files("rapidocr"))) / "models"
        options = {f"{part}.model_path": str(min(folder.glob(x))) for part, x in _MODELS.items()}
        self._ocr = RapidOCR(
            params=options
            | {
                "Global.log_level": "critical",
                "Global.use_cls": False,  # It turns short, upright lines over.
                "Global.use_preprocess_img": False,
                "Det.limit_type": "max",
                "Det.limit_side_len": TILE + 2 * OVERLAP,
                "EngineConfig.onnxruntime.intra_op_num_threads": core_count(),
            }
        )
        self.identity = f"rapidocr-{version('rapidocr')}+zxing-{version('zxing-cpp')}"

    def lines(self, image: Image, things: Sequence[Box] = (), *, whole: bool = True) -> list[Text]:
        """Read the part that holds the things, and the `whole` picture.

        The detector misses a short line in a picture that is mostly bare, so parts are read apart.
        """
        regions = [WHOLE] * whole
        if things:
            part = Box(*np.min(things, axis=0)[:2], *np.max(things, axis=0)[2:])
            regions += [part] if not whole or part.side < MAX_PART else []
        found = [line for region in regions for line in self._lines_round(image, region)]
        boxes = np.reshape([each.box for each in found], (-1, 4)).astype(np.float32)
        merits = np.array([each.confidence * len(text_key(each.text)) for each in found])
        is_inside = shares_inside(boxes, boxes) > SAME_LINE
        return [found[i] for i in sorted(suppress(merits, is_inside | is_inside.T))]

    def _lines_round(self, image: Image, region: Box) -> Iterator[Text]:
        """A large region is read whole, for its long lines, and then in tiles."""
        start, end = np.reshape(region.in_pixels(image.size), (2, 2))
        start, end = (start - MARGIN).clip(0), (end + MARGIN).clip(max=image.size)
        for near, far in ((start, end), *_tiles(start, end)):
            # A line that reaches a cut edge may go on beyond it.
            inner = np.append(near + 2 * (near > 0), far - 2 * (far < image.size))
            for line in self._lines_in(image, near, far):
                if shares_inside(np.array([line.box.in_pixels(image.size)]), inner[None]) > 0.999:
                    yield line

    def _lines_in(self, image: Image, start: Doubles, end: Doubles) -> list[Text]:
        part = image.crop((*start.astype(int), *np.ceil(end).astype(int)))
        zoom = float(np.clip(ENLARGED_SIDE / max(part.size), 1, MAX_ZOOM))
        found: Any = self._ocr(part.resize([round(zoom * side) for side in part.size]))
        note_progress()
        if not getattr(found, "txts", None):
            return []
        return [
            Text(without_controls(text), PRINTED, round(score, 4), box)
            for text, score, corners in zip(found.txts, found.scores, found.boxes, strict=True)
            if (key := text_key(text))
            and score >= (MIN_CONFIDENCE if len(key) > SHORT else MIN_SHORT_CONFIDENCE)
            and (box := _box_round(corners / zoom + start.astype(int), image))
        ]

    def codes(self, image: Image) -> list[Text]:
        import zxingcpp

        found = []
        for code in zxingcpp.read_barcodes(image.convert("L")):
            at = code.position
            corners = [
                (p.x, p.y) for p in (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
            ]
            name = re.sub(r"\W+", "_", str(code.format).lower())
            if code.text and (box := _box_round(np.array(corners, float), image)):
                found.append(Text(storable(code.text), name, 1.0, box))
        return found


def _tiles(start: Doubles, end: Doubles) -> list[tuple[Doubles, Doubles]]:
    """Return their corners."""
    counts = np.ceil((end - start) / TILE).astype(int)
    step = (end - start) / counts
    corners = [start + step * each for each in np.ndindex(*counts)] if counts.max() > 1 else []
    return [(np.maximum(x - OVERLAP, start), np.minimum(x + step + OVERLAP, end)) for x in corners]


def _box_round(corners: Doubles, image: Image) -> Box | None:
    """A code that was found on one scan line is given the height of a pixel."""
    start, end = corners.min(axis=0) / image.size, (corners.max(axis=0) + 1) / image.size
    box = Box(*np.append(start, end).clip(0, 1).round(5).tolist())
    return box if box.side else None
