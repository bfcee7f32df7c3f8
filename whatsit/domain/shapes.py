"""Zones and lines on a source's picture, and zones on a map."""

import math
from itertools import combinations
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from whatsit.domain.frames import Box
from whatsit.domain.geometry import MAX_COORDINATE
from whatsit.domain.limits import MAX_CORNERS
from whatsit.domain.validation import Name

LOITER = 60.0  # seconds
MIN_EXTENT = 1e-4  # Of a line's length, or of a zone's area.

ShapeKind = Literal["zone", "line"]
Point = tuple[float, float]
_Metres = Annotated[float, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]


def _inside_picture(point: Point) -> Point:
    if not all(0 <= each <= 1 for each in point):
        raise ValueError("a point is X,Y in fractions of the picture, each from 0 to 1")
    return point


def _split(given: Any) -> Any:
    point = given.split(",") if isinstance(given, str) else given
    if not isinstance(point, list | tuple) or len(point) != 2:
        raise ValueError("a point is two numbers, X,Y")
    return point


Points = list[Annotated[Point, BeforeValidator(_split), AfterValidator(_inside_picture)]]


class Shape(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)
    kind: ClassVar[ShapeKind]

    source: Name
    name: Name
    points: Points = Field(max_length=MAX_CORNERS, description="X and Y, from the top left.")


class Zone(Shape):
    kind = "zone"

    loiter: float = Field(LOITER, gt=0, le=10**9, description="Seconds inside that are loitering.")

    @property
    def box(self) -> Box:
        xs, ys = zip(*self.points, strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))

    @model_validator(mode="after")
    def _is_a_polygon(self) -> Self:
        _checked_area(self.points)
        return self


class MapZone(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    map: Name
    name: Name
    points: list[Annotated[tuple[_Metres, _Metres], BeforeValidator(_split)]] = Field(
        max_length=MAX_CORNERS, description="X and Y, in metres."
    )

    @property
    def area(self) -> float:
        return _checked_area(self.points)

    @model_validator(mode="after")
    def _is_a_polygon(self) -> Self:
        _checked_area(self.points)
        return self


class Line(Shape):
    kind = "line"

    @model_validator(mode="after")
    def _has_two_ends(self) -> Self:
        if len(self.points) != 2 or math.dist(*self.points) < MIN_EXTENT:
            raise ValueError("a line needs two points that differ")
        return self


SHAPES: dict[ShapeKind, type[Shape]] = {"zone": Zone, "line": Line}


def _checked_area(points: list[Point]) -> float:
    edges = list(zip(points, points[1:] + points[:1], strict=True))
    if any(_cross(*one, *other) for one, other in combinations(edges, 2)):
        raise ValueError("the zone's edges cross; give its corners in order round it")
    if (area := abs(sum(_turn(points[0], *edge) for edge in edges)) / 2) < MIN_EXTENT:
        raise ValueError("a zone needs three or more corners that are not in a row")
    return area


def _turn(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    return _turn(a, b, c) * _turn(a, b, d) < 0 and _turn(c, d, a) * _turn(c, d, b) < 0
