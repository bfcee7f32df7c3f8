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
    presence: float  # The chance that it holds one.
    side: float  # In pixels: that of a square of its area.


@dataclass(frozen=True)
class TrapScores:
    """One picture, looked at alone. Odds are in nats."""

    odds: float  # That it shows an animal, a person or a vehicle.
    human_odds: float  # That this is a person or a vehicle, and no animal.
    person_odds: float  # That it is a person, and no vehicle.
    clarity: float  # From 0 to 1: how far its look can be trusted to tell a species.
    marks: list[TrapDetection]  # The first is where an animal would be.
    classes: dict[str, float]  # The proposer's likeliest for the animal.
    species: dict[str, float]  # The logarithms of the likeliest names' probabilities.
    vectors: Floats  # (marks, D). The first is what the species is told from.


class VerifiedLook(NamedTuple):
    """A picture of a visit whose species a person verified."""

    label: str
    vector: Floats
    species: dict[str, float]  # What the models took it for.


class Prediction(NamedTuple):
    category: str  # One of `CATEGORIES`, or `EMPTY`.
    label: str
    confidence: float
    runners_up: tuple[tuple[str, float], ...] = ()
    encounter: int = 0  # The id of the first picture of those that it was named with.


class Summary(NamedTuple):
    """What became of the pictures of one source that were on a card."""

    counts: dict[str, int]  # Of pictures.
    visits: dict[str, int]  # By species, the commonest first.
