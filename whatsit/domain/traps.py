"""A camera trap's picture: what the models found in it, and what is made of that."""

from dataclasses import dataclass
from typing import NamedTuple

from whatsit.domain.arrays import Floats
from whatsit.domain.frames import Box

ANIMAL, PERSON, VEHICLE = CATEGORIES = "animal", "person", "vehicle"
EVERY_TRAP = ""  # In place of a source, for the list of species that all traps share.


class TrapDetection(NamedTuple):
    """A box that becomes a thing, unless its picture turns out to be empty."""

    box: Box
    category: str
    objectness: float
    side: float  # In pixels: that of a square of its area.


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

    @property
    def animals(self) -> int:
        return sum(each.category == ANIMAL for each in self.detections)


@dataclass(frozen=True)
class Picture:
    id: int
    scores: TrapScores
    at: float | None = None  # In seconds. None if it has no time of its own.
    foreground_score: float | None = None
    is_comparable: bool = True  # Its vectors are from the encoder in use.
    corrected: str | None = None  # The label that a person gave it.


class Prediction(NamedTuple):
    category: str  # One of `CATEGORIES`, or `EMPTY`.
    label: str
    confidence: float
    runners_up: tuple[tuple[str, float], ...] = ()
    encounter: int = 0  # The id of the first of the pictures that were named together.


class Summary(NamedTuple):
    """What became of the pictures of one source that were on a card."""

    counts: dict[str, int]  # Of pictures.
    visits: dict[str, int]  # By species, the commonest first.
    timezone: str | None  # The source's.
    utc_offsets: list[str]  # That its pictures were given, such as "+01:00".
