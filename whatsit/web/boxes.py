"""The routes that reject, add, move and verify boxes."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from whatsit.domain.annotations import Annotation
from whatsit.domain.frames import Box
from whatsit.services.things import annotating
from whatsit.web.access import ADMIN
from whatsit.web.context import ABSENT, Db, Id, Label
from whatsit.web.page.edits import STEPS_AWAITED_S
from whatsit.web.things import WholeThing

router = APIRouter(prefix="/v1/things", dependencies=ADMIN, responses=ABSENT)

MAX_REJECTED = 1000  # In one request.

Edges = Annotated[
    list[float], Field(description="Left, top, right and bottom, as fractions of the image.")
]


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class FalseThings(_Request):
    thing_ids: list[Id] = Field(min_length=1, max_length=MAX_REJECTED)


class MissedThing(_Request):
    frame_id: Id
    label: Label
    box: Edges


class BetterBox(_Request):
    thing_id: Id
    box: Edges


class CompleteFrame(_Request):
    frame_id: Id


class _Edited(BaseModel):
    edit_id: int = Field(description="`whatsit labels undo` takes it.")


class Rejected(_Edited):
    thing_ids: list[int]


class EditedThing(_Edited, WholeThing):
    pass


class Verified(_Edited):
    frame_id: int
    thing_ids: list[int]
    complete_for: list[str] = Field(description="Every thing of these labels has a box.")


@router.post("/reject")
def reject_things(given: FalseThings, database: Db) -> Rejected:
    """Remove false boxes, and keep them away."""
    return Rejected(**annotating.reject(database, given.thing_ids, STEPS_AWAITED_S))


@router.post("/add", status_code=201)
def add_thing(given: MissedThing, database: Db) -> EditedThing:
    """Box a thing that was missed. Its source looks for that name from now on."""
    new = Annotation(given.label, Box.checked(given.box))
    return EditedThing(**annotating.add(database, given.frame_id, new, STEPS_AWAITED_S))


@router.post("/move")
def move_thing(given: BetterBox, database: Db) -> EditedThing:
    box = Box.checked(given.box)
    return EditedThing(**annotating.move(database, given.thing_id, box, STEPS_AWAITED_S))


@router.post("/verify")
def verify_frame(given: CompleteFrame, database: Db) -> Verified:
    """Say that a frame's boxes are now right and complete."""
    return Verified(**annotating.verify(database, given.frame_id, STEPS_AWAITED_S))
