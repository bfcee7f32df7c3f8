"""The routes for lessons."""

from collections.abc import Iterator
from dataclasses import asdict
from datetime import datetime
from typing import TYPE_CHECKING, Self

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, Field, model_validator

from whatsit.domain.frames import Box
from whatsit.domain.lessons import MAX_EXAMPLES, About, Subject
from whatsit.domain.validation import Name
from whatsit.services import queries
from whatsit.services.attributes.text_lessons import teach_text
from whatsit.services.edit_history import remove_lesson
from whatsit.services.things.pictures import lesson_picture
from whatsit.storage.deployment import Deployment
from whatsit.web.access import ADMIN, READ
from whatsit.web.context import ABSENT, Context, Db, Id, Label
from whatsit.web.filters import BeforeId, Limit
from whatsit.web.page.edits import STEPS_AWAITED_S
from whatsit.web.pictures import Jpeg, Side, fitted

if TYPE_CHECKING:
    from whatsit.services.lessons.teaching import Shown

router = APIRouter(prefix="/v1/lessons", responses=ABSENT)


class Picture(BaseModel):
    """A stored thing, or a stored frame with perhaps a box."""

    model_config = ConfigDict(extra="forbid")

    thing_id: Id | None = None
    frame_id: Id | None = None
    box: list[float] | None = Field(
        None, description="If left out, the frame's own. Null is the whole picture."
    )

    @model_validator(mode="after")
    def _is_one(self) -> Self:
        if (self.thing_id is None) == (self.frame_id is None) or (self.thing_id and self.box):
            raise ValueError("give either a thing_id, or a frame_id with or without a box")
        return self


class NewLesson(BaseModel):
    model_config = ConfigDict(extra="forbid")

    label: Label
    examples: list[Picture] = Field([], max_length=MAX_EXAMPLES)
    counter_examples: list[Picture] = Field([], max_length=MAX_EXAMPLES, description="Look-alikes.")
    about: Subject | None = Field(None, description="By default, a known name is a class.")
    sources: list[Name] = Field([], description="With none, it holds for all.")
    dry_run: bool = False

    @model_validator(mode="after")
    def _shows_something(self) -> Self:
        if not self.examples and not self.counter_examples:
            raise ValueError("give examples or counter_examples")
        return self


class NewTextLesson(BaseModel):
    model_config = ConfigDict(extra="forbid")

    label: Label
    text: Label
    kind: Label = Field(description="What bears the text, such as forklift.")
    sources: list[Name] = Field([], description="With none, it holds for all that read.")


class LabelChange(BaseModel):
    frame_id: int
    thing_id: int | None = Field(description="Null for the frame's own label.")
    old: str | None
    new: str | None


class Taught(BaseModel):
    id: int | None = Field(description="Null after a dry run.")
    label: str
    about: About
    kinds: list[str] = Field(description="Those of the name, the narrowest first.")
    things_compared: int
    frames_compared: int
    changes: list[LabelChange] = Field(description="What `relabel` would change among those.")


class Lesson(BaseModel):
    id: int
    label: str
    about: About
    examples: int
    counter_examples: int
    text: str | None = Field(description="What it is known by, in place of pictures.")
    sources: list[str]
    made_at: datetime


@router.get("", dependencies=READ)
def read_lessons(database: Db, before: BeforeId = None, limit: Limit = 100) -> list[Lesson]:
    """Those from pictures and from corrections, the latest first."""
    return [Lesson(**row) for row in queries.lessons(database, before, limit)]


@router.post(
    "",
    dependencies=ADMIN,
    status_code=201,
    responses={200: {"model": Taught, "description": "A dry run."}},
)
def teach(new: NewLesson, context: Context, response: Response) -> Taught:
    """Teach a name from stored frames or things. It applies to later ones."""
    from whatsit.services.lessons import teaching

    models, shown = context.models, _shown(context.deployment, new)
    draft = teaching.draft(models.namer, models.finder, new.label, shown, new.about, new.sources)
    lesson_id = None if new.dry_run else teaching.teach(models.namer, draft)
    response.status_code = 200 if new.dry_run else 201
    about = draft.lesson.about
    return Taught(
        id=lesson_id, label=new.label, about=about, kinds=draft.kinds, **asdict(draft.preview)
    )


@router.post("/text", dependencies=ADMIN, status_code=201)
def teach_by_text(new: NewTextLesson, database: Db) -> Lesson:
    """Give a name to whatever bears a text."""
    lesson_id = teach_text(database, new.label, new.text, new.kind, new.sources)
    return Lesson(**queries.lesson(database, lesson_id))


def _shown(deployment: Deployment, new: NewLesson) -> Iterator["Shown"]:
    from whatsit.services.lessons.teaching import shown_as_thing, shown_in_frame

    for pictures, is_counter in ((new.examples, False), (new.counter_examples, True)):
        for each in pictures:
            if each.frame_id is None:
                shown = shown_as_thing(deployment, each.thing_id or 0)
            else:
                box = None if each.box is None else Box.checked(each.box)
                shown = shown_in_frame(deployment, each.frame_id, box)
                shown = shown._replace(box=box) if "box" in each.model_fields_set else shown
            yield shown._replace(is_counter=is_counter)


@router.get("/{lesson_id}", dependencies=READ)
def read_lesson(lesson_id: Id, database: Db) -> Lesson:
    return Lesson(**queries.lesson(database, lesson_id))


@router.get("/{lesson_id}/image", dependencies=READ, response_class=Jpeg)
def lesson_image(lesson_id: Id, context: Context, side: Side = 1280) -> Jpeg:
    """What its first picture shows."""
    return fitted(*lesson_picture(context.deployment, lesson_id), side)


@router.delete("/{lesson_id}", dependencies=ADMIN, status_code=204)
def delete_lesson(lesson_id: Id, database: Db) -> None:
    """`whatsit labels undo` restores it, for a day."""
    remove_lesson(database, lesson_id, STEPS_AWAITED_S)
