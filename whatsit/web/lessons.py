"""The routes for lessons."""

from collections.abc import Iterator
from dataclasses import asdict
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Self

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, ConfigDict, Field, model_validator

from whatsit.domain.errors import NotFoundError
from whatsit.domain.frames import Box
from whatsit.domain.lessons import MAX_EXAMPLES, About, Subject
from whatsit.domain.tokens import Scope
from whatsit.domain.validation import Name
from whatsit.media.decoding import decode
from whatsit.services.undoing import remove_lesson
from whatsit.storage.deployment import Deployment
from whatsit.storage.labels.lessons import first_example, list_lessons, listed_lesson
from whatsit.web.access import needs
from whatsit.web.context import Context, FrameId, Label, Problem, ThingId
from whatsit.web.filters import Limit
from whatsit.web.page.editing import STEPS_AWAITED_S
from whatsit.web.pictures import Jpeg, Side, fitted

if TYPE_CHECKING:
    from whatsit.services.lessons.teaching import Shown

router = APIRouter(prefix="/v1/lessons", responses={404: {"model": Problem}})

READ, ADMIN = [needs(Scope.READ)], [needs(Scope.ADMIN)]
LessonId = FrameId


class Picture(BaseModel):
    """A stored thing, or a stored frame with perhaps a box."""

    model_config = ConfigDict(extra="forbid")

    thing_id: ThingId | None = None
    frame_id: FrameId | None = None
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


class Change(BaseModel):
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
    changes: list[Change] = Field(description="What `whatsit relabel` would change among those.")


class Lesson(BaseModel):
    id: int
    label: str
    about: About
    examples: int
    counter_examples: int
    sources: list[str]
    made_at: datetime


@router.get("", dependencies=READ)
def read_lessons(
    context: Context,
    before: Annotated[LessonId | None, Query(description="The last id of the page before.")] = None,
    limit: Limit = 100,
) -> list[Lesson]:
    """Those from pictures and from corrections, the latest first."""
    with context.deployment.database.read() as db:
        return [Lesson(**row) for row in list_lessons(db, before, limit)]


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
def read_lesson(lesson_id: LessonId, context: Context) -> Lesson:
    with context.deployment.database.read() as db:
        return Lesson(**listed_lesson(db, lesson_id))


@router.get("/{lesson_id}/image", dependencies=READ, response_class=Jpeg)
def lesson_image(lesson_id: LessonId, context: Context, side: Side = 1280) -> Jpeg:
    """What its first picture shows."""
    with context.deployment.database.read() as db:
        example = first_example(db, lesson_id)
    if (data := context.deployment.store.get("images", example.image)) is None:
        raise NotFoundError(f"the image of lesson {lesson_id} is missing from the store")
    return fitted(decode(data), side, example.box)


@router.delete("/{lesson_id}", dependencies=ADMIN, status_code=204)
def delete_lesson(lesson_id: LessonId, context: Context) -> None:
    """`whatsit labels undo` restores it, for a day."""
    remove_lesson(context.deployment.database, lesson_id, STEPS_AWAITED_S)
