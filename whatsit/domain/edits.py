"""An edit: new values for what people decide. Its inverse is an edit with the old values."""

from typing import NamedTuple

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


class Edit(BaseModel):
    """Each field maps ids to values. Edits are stored, so a migration must follow any change."""

    shown_as: dict[int, int | None] = {}  # By concept.
    kinds: dict[int, list[str]] = {}  # A concept's broader kinds.
    frames: dict[int, FrameCorrection] = {}
    things: dict[int, ThingCorrection] = {}
    lessons: dict[int, bool] = {}  # Whether each is in use.
    edits: dict[int, bool] = {}  # Whether each of these earlier edits is in force.

    @property
    def frame_ids(self) -> set[int]:
        return {*self.frames, *(thing.frame_id for thing in self.things.values())}
