"""What the models make of a picture's likeliest boxes, whatever names are looked for.

Shapes: B boxes, and C classes of the detector.
"""

from dataclasses import dataclass

from whatsit.domain.arrays import Bools, Columns, Floats
from whatsit.vision.things.open_vocabulary.owl import OwlBoxes


@dataclass(frozen=True)
class BoxFeatures(Columns):
    boxes: Floats  # (B, 4), in fractions of the picture
    is_tiled: Bools  # (B,), found in a tile, which the detector does not search
    # From the open-vocabulary detector. A detection takes those of the box that overlaps it most.
    embeddings: Floats
    shifts: Floats
    scales: Floats
    objectness: Floats  # (B,), its logit for the everyday name that fits best
    overlaps: Floats  # (B,), with that box
    # From the detector.
    is_detected: Bools
    classes: Floats  # (B, C), the score of a detection here, times its overlap
    # From the encoder. They have no length if it cannot pool boxes.
    vectors: Floats

    @property
    def owl(self) -> OwlBoxes:
        return OwlBoxes(self.boxes, self.embeddings, self.shifts, self.scales)
