"""A question about a source's frames, one of its zones, or each thing of a kind."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from whatsit.domain.annotations import Fit
from whatsit.domain.errors import InputError
from whatsit.domain.limits import MAX_ANSWERS
from whatsit.domain.text import without_controls
from whatsit.domain.validation import Name, OneLine, OneOrMore


def _split(given: Any) -> Any:
    if not isinstance(given, str):
        return given
    name, _, words = given.partition("=")
    return {"name": name, "words": without_controls(words) or None}


class Answer(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: OneLine
    words: OneLine | None = Field(None, description="What it looks like: an open garage door.")

    def __str__(self) -> str:
        return f"{self.name}={self.words}" if self.words else self.name


def _distinct(answers: list[Answer]) -> list[Answer]:
    if not 2 <= len(answers) <= MAX_ANSWERS:
        raise ValueError(f"a question needs from 2 to {MAX_ANSWERS} answers")
    if len({each.name.casefold() for each in answers}) < len(answers):
        raise ValueError("two answers have the same name")
    return answers


class Question(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    source: Name
    name: OneLine
    answers: Annotated[
        OneOrMore[Annotated[Answer, BeforeValidator(_split)]], AfterValidator(_distinct)
    ] = Field(description="Each may also be given as text: `open=an open garage door`.")
    zone: Name | None = Field(None, description="It is about this zone of the picture.")
    kind: OneLine | None = Field(None, description="It is about each thing of this label or kind.")

    @model_validator(mode="after")
    def _has_one_subject(self) -> Self:
        if self.zone and self.kind:
            raise ValueError("a question is about a zone or about a kind, and not both")
        return self

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.answers]

    def answer_called(self, typed: str) -> str:
        names = {name.casefold(): name for name in self.names}
        if not (name := names.get(without_controls(typed).casefold())):
            raise InputError(f"{typed!r} is no answer to {self.name}: {', '.join(self.names)}")
        return name


class Unconfirmed(BaseModel):
    frame_id: int
    thing_id: int | None
    likeliest: str
    confidence: float


class QuestionProgress(BaseModel):
    """How well a question does. Each accuracy is in per cent, by cross-validation on the examples.

    It is the mean over the answers, and no answer counts as a wrong one.
    """

    source: str
    question: str
    examples: dict[str, int] = Field(description="By answer.")
    kept: Fit = Field(description="The fit in use: to all examples, to the earlier ones, or none.")
    accuracy: float | None = Field(description="Of that fit. It takes examples of two answers.")
    accuracy_typed: float | None = Field(description="With the words alone.")
    asked: int = Field(description="The frames or things among the latest that it was put to.")
    answered: int = Field(description="Those of them that it was sure about.")
    to_confirm: list[Unconfirmed] = Field(description="Those whose answers would teach most.")
