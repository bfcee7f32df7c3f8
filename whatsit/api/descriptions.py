"""What the Python API returns."""

from dataclasses import dataclass, field
from typing import Self

from whatsit.domain import texts, things
from whatsit.domain.arrays import Floats


class _Embedded:
    """The vector is no dataclass field, so that `asdict` gives what JSON can hold."""

    embedding: Floats | None = None  # (D,), of unit length. None only if you made the object.

    def _with_embedding(self, vector: Floats) -> Self:
        vars(self)["embedding"] = vector.copy()  # A view would keep its whole batch in memory.
        return self


@dataclass(frozen=True)
class Thing(things.Thing, _Embedded):
    """Two are equal if their label, confidence and box are."""

    part_of: "Thing | None" = field(default=None, compare=False)  # What wears or carries it.
    track_id: int | None = field(default=None, compare=False)  # Only from `Describer.track`.
    position: tuple[float, ...] | None = field(default=None, compare=False)  # X, Y, Z in metres.


@dataclass(frozen=True)
class Text(texts.Text):
    thing: Thing | None = None  # That it is on.


@dataclass(frozen=True)
class Description(_Embedded):
    label: str | None  # None when there is nothing to name.
    confidence: float | None
    caption: str | None
    kinds: tuple[str, ...]  # The label's broader kinds, nearest first.
    things: list[Thing] = field(default_factory=list, hash=False)  # The surest first.
    position_error: str | None = None  # Why the pose or the depth could not be used.
    texts: list[Text] = field(default_factory=list, hash=False)  # Only with `read`.
