"""A camera trap's picture: what the models found in it, and what is made of that."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from whatsit.domain.arrays import Floats
from whatsit.domain.frames import Box

ANIMAL, PERSON, VEHICLE = CATEGORIES = "animal", "person", "vehicle"
EVERY_TRAP = ""  # In place of a source, for the list of species that all traps share.
DECISIVE = 20.0  # A logit that no other evidence outweighs.


class TrapDetection(NamedTuple):
    """A box that becomes a thing, unless its picture turns out to be empty."""

    box: Box
    category: str
    objectness: float
    side: float  # In pixels: that of a square of its area.
    # For an animal after the first, if its crop was looked at. See `TrapScores`.
    clarity: float | None = None
    species: dict[str, float] | None = None


@dataclass(frozen=True)
class TrapScores:
    """What the models say of one picture, apart from its neighbours."""

    logit: float  # That it shows an animal, a person or a vehicle.
    human_logit: float  # That this is a person or a vehicle, and no animal.
    person_logit: float  # That it is a person, and no vehicle.
    clarity: float  # From 0 to 1: how far its embedding can be trusted to tell a species.
    detections: list[TrapDetection]  # The first is where an animal would be.
    classes: dict[str, float]  # The proposer's likeliest for the animal.
    species: dict[str, float]  # The log-probabilities of the likeliest names.
    vectors: Floats  # (detections, D). The species is told from the first.
    # What `logit` was made of, for each of its models. It is not stored.
    features: Mapping[str, Mapping[str, float]] = field(default_factory=dict)

    @property
    def animals(self) -> int:
        return sum(each.category == ANIMAL for each in self.detections)

    def alone(self, row: int) -> "TrapScores":
        """Return the scores of an animal after the first, as if it were the picture's only one."""
        own = self.detections[row]
        return replace(
            self,
            clarity=own.clarity or 0,
            detections=[own],
            classes={},
            species=own.species or {},
            vectors=self.vectors[[row]],
        )


class ImportedBox(NamedTuple):
    box: Box
    category: str
    label: str | None  # None for an animal that the other program did not name.
    confidence: float


class Imported(NamedTuple):
    """What another program found in a picture. It is a stored format."""

    confidence: float
    boxes: list[ImportedBox]  # The subject is first. With none, the picture is empty.

    def in_place_of(self, own: TrapScores) -> TrapScores:
        """Of the models' scores, only those of the species stay."""
        first = own.detections[0]
        if not self.boxes:
            return replace(own, logit=-DECISIVE, detections=[first], vectors=own.vectors[:1])
        scale = first.side / max(first.box.side, 1e-6)
        found = [
            TrapDetection(box, category, confidence, scale * box.side)
            for box, category, _, confidence in self.boxes
        ]
        category = found[0].category
        return replace(
            own,
            logit=DECISIVE,
            human_logit=-DECISIVE if category == ANIMAL else DECISIVE,
            person_logit=DECISIVE if category == PERSON else -DECISIVE,
            detections=found,
            vectors=own.vectors[[0] * len(found)],
        )


class TrapResults(NamedTuple):
    """A file of another program's results."""

    files: Mapping[str, Mapping[int, Imported]]  # By their paths, and then by frame.
    scientific_names: Mapping[str, str]
    failed: int


@dataclass(frozen=True)
class Picture:
    id: int
    scores: TrapScores
    at: float | None = None  # In seconds. None if it has no time of its own.
    foreground_score: float | None = None
    is_comparable: bool = True  # Its vectors are from the encoder in use.
    corrected: str | None = None  # The label that a person gave it.
    imported: Imported | None = None

    @cached_property
    def shown(self) -> TrapScores:
        """Return the scores that its label and its things are made from."""
        return self.imported.in_place_of(self.scores) if self.imported else self.scores


class BoxLabel(NamedTuple):
    """For an animal's box that does not take its picture's label."""

    row: int  # Among the picture's detections.
    label: str  # Another species, or `EMPTY` for a box that shows no animal.
    confidence: float


class Prediction(NamedTuple):
    category: str  # One of `CATEGORIES`, or `EMPTY`.
    label: str
    confidence: float
    runners_up: tuple[tuple[str, float], ...] = ()
    encounter: int = 0  # The id of the first of the pictures that were named together.
    boxes: tuple[BoxLabel, ...] = ()


class Summary(NamedTuple):
    """What became of the pictures of one source that were on a card."""

    counts: dict[str, int]  # Of pictures.
    visits: dict[str, int]  # By species, the commonest first.
    timezone: str | None  # The source's.
    utc_offsets: list[str]  # That its pictures were given, such as "+01:00".
    region: list[str]  # Whose animals were expected.
