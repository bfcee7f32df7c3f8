"""An edit: new values for what people decide. Its inverse is an edit with the old values."""

from typing import Literal, NamedTuple

from pydantic import BaseModel

from whatsit.domain.frames import Box


class FrameCorrection(NamedTuple):
    concept_id: int | None
    animals: int | None = None  # On a camera trap, a person's count for the visit.
    is_example: bool = False  # On a camera trap, the picture helps to name other visits.
    subject: Box | None = None  # On a camera trap, the box that the person corrected.


class ThingCorrection(NamedTuple):
    frame_id: int
    concept_id: int | None
    verified_by: int | None  # The id of the edit. A track takes its latest correction.


class ThingBox(NamedTuple):
    frame_id: int
    box: Box | None  # With none, it has the box that it began with.


class ThingStatus(NamedTuple):
    frame_id: int
    status: Literal["shown", "rejected", "removed"]  # Only a rejected box counts as false.


class Edit(BaseModel):
    """Each field maps ids to values. Edits are stored, so a migration must follow any change."""

    shown_as: dict[int, int | None] = {}  # By concept.
    kinds: dict[int, list[str]] = {}  # A concept's broader kinds.
    frames: dict[int, FrameCorrection] = {}
    things: dict[int, ThingCorrection] = {}
    boxes: dict[int, ThingBox] = {}  # By thing.
    statuses: dict[int, ThingStatus] = {}  # By thing.
    complete_for: dict[int, list[str] | None] = {}  # By frame. None if it is not complete.
    lessons: dict[int, bool] = {}  # Whether each is in use.
    examples: dict[int, bool] = {}  # The same, for examples of questions' answers.
    edits: dict[int, bool] = {}  # Whether each of these earlier edits is in force.

    @property
    def frame_ids(self) -> set[int]:
        return {*self.frames, *self.annotated_ids}

    @property
    def annotated_ids(self) -> set[int]:
        """The frames whose things it decides on."""
        by_thing = self.things, self.boxes, self.statuses
        return {*self.complete_for, *(x.frame_id for field in by_thing for x in field.values())}

    def within(self, frame_ids: set[int]) -> "Edit":
        """Return its values for these frames and their things."""
        return Edit.model_construct(
            frames={i: x for i, x in self.frames.items() if i in frame_ids},
            things={i: x for i, x in self.things.items() if x.frame_id in frame_ids},
            boxes={i: x for i, x in self.boxes.items() if x.frame_id in frame_ids},
            statuses={i: x for i, x in self.statuses.items() if x.frame_id in frame_ids},
            complete_for={i: x for i, x in self.complete_for.items() if i in frame_ids},
        )
