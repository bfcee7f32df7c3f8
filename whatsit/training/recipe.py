"""Everything that decides how a captioner is trained, except its data."""

from dataclasses import dataclass, field

from whatsit.vision.captioning.supercap import Architecture
from whatsit.vision.encoders.regions import RegionSpec


@dataclass(frozen=True)
class Stage:
    """The rate climbs for `warm_up` of the steps, then falls to `floor` of its peak."""

    steps: int
    batch: int
    rate: float
    warm_up: float = 0.05
    floor: float = 0.0


@dataclass(frozen=True)
class Recipe:
    cross_entropy: Stage
    self_critical: Stage
    region_spec: RegionSpec = field(default_factory=RegionSpec)
    architecture: Architecture = field(default_factory=Architecture)
    min_word_count: int = 6
    starter_text: bool = True
    # The weight that cross-entropy keeps in the second stage. CIDEr alone unlearns rare things.
    anchor: float = 0.5
    is_fine_tuning: bool = False  # See `Captioner.is_fine_tuned`.


PRESETS = {
    "small": Recipe(Stage(4000, 32, 1e-3), Stage(600, 8, 5e-5)),
    # The steps are the paper's 30 epochs of each stage, on Karpathy's split of COCO.
    "paper": Recipe(
        Stage(340_000, 50, 4e-4, warm_up=0.03),
        Stage(68_000, 50, 5e-6, warm_up=0, floor=1),
        RegionSpec("crops"),
        Architecture(hints=0, width=512, heads=8, encoder_layers=6, decoder_layers=6),
        starter_text=False,
        anchor=0,
    ),
    # For these two, the extractor and the architecture are those of the captioner in use.
    "more": Recipe(Stage(3000, 32, 6e-4), Stage(1400, 8, 1e-4)),
    "fine-tune": Recipe(
        Stage(300, 16, 3e-4),
        Stage(0, 8, 5e-5),
        min_word_count=1,
        starter_text=False,
        is_fine_tuning=True,
    ),
}
