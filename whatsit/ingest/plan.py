"""What `whatsit ingest` is to follow: from its flags, or from a TOML file."""

import os
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from whatsit.delivery.rule import HomeAssistant, Rule
from whatsit.domain.errors import InputError
from whatsit.domain.frame_fields import checked_metadata, checked_rotation
from whatsit.domain.frames import Box
from whatsit.domain.geometry import checked_map
from whatsit.domain.passwords import with_escaped_password
from whatsit.domain.questions import Question
from whatsit.domain.reports import Gap, Report, ZoneName
from whatsit.domain.shapes import Line, Zone
from whatsit.domain.text import checked_name, public_url
from whatsit.domain.validation import OneOrMore, checked, listed, read_toml
from whatsit.domain.vocabulary import TRAPS_FIND_NOTHING, checked_names
from whatsit.ingest.gating.sampling import HEARTBEAT

SPOOL_MB = 1024


def _place(text: str) -> str:
    if "://" in text:
        return with_escaped_password(text.strip())
    if re.match(r"[\w.]+:.*@", text) and not os.path.exists(text):  # It may hold a password.
        raise ValueError("a camera's URL starts with its scheme and ://, as in rtsp://")
    return text


def _boxes(given: Any) -> Any:
    """A box is four numbers, or the text that `--mask` takes."""
    if isinstance(given, list) and given and isinstance(given[0], int | float):
        return [given]
    if not isinstance(boxes := listed(given), list):
        return boxes
    return [box.split(",") if isinstance(box, str) else box for box in boxes]


def _names(given: list[str]) -> list[str]:
    try:
        return [*checked_names(given)]
    except InputError as error:
        raise ValueError(str(error)) from None


class Input(BaseModel):
    """One `[[source]]` table."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    place: Annotated[str, AfterValidator(_place)] = Field(alias="from", repr=False, min_length=1)
    name: Annotated[str, AfterValidator(lambda name: checked_name("name", name))] = ""
    fps: float | None = Field(None, gt=0)
    heartbeat: float = Field(HEARTBEAT, ge=0, le=10**8)
    mask: Annotated[list[Annotated[Any, AfterValidator(Box.checked)]], BeforeValidator(_boxes)] = []
    rotate: Annotated[int, BeforeValidator(checked_rotation)] = 0
    timezone: ZoneName | None = None
    gap: Gap | None = None
    things: bool | None = None
    find: Annotated[OneOrMore[str], AfterValidator(_names)] = []
    find_everyday: bool | None = None
    read: bool | None = None
    share: bool | None = None
    metadata: Annotated[dict[str, Any], AfterValidator(checked_metadata)] = {}
    topic: OneOrMore[str] = []
    map: Annotated[str, AfterValidator(checked_map)] | None = None
    once: bool = False
    camera_trap: bool = False
    background: bool = True
    insecure: bool = False

    @model_validator(mode="after")
    def _options_fit_the_place(self) -> Self:
        if "background" in self.model_fields_set and self.background and not self.camera_trap:
            raise ValueError("background is for a camera trap")
        if self.rotate and self.camera_trap:
            raise ValueError(
                "rotate is not for a camera trap, whose exports give boxes on the card's own "
                "files; set their EXIF orientation instead"
            )
        if self.insecure and not self.place.startswith(("https://", "rtsps://")):
            raise ValueError("insecure is for a camera at https:// or rtsps://")
        return self

    @model_validator(mode="after")
    def _can_find(self) -> Self:
        if self.find or self.find_everyday:
            if self.camera_trap:
                raise ValueError(TRAPS_FIND_NOTHING)
            if self.things is False:
                raise ValueError("with things off, nothing can be found; give one or the other")
        return self

    @property
    def settings(self) -> Report:
        """Those that its source remembers."""
        return Report(
            timezone=self.timezone,
            gap_s=self.gap,
            things=self.things,
            find=self.find or None,
            find_everyday=self.find_everyday,
            read=self.read,
            share=self.share,
        )


class Plan(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    source: OneOrMore[Input] = Field(min_length=1)
    zone: OneOrMore[Zone] = []
    line: OneOrMore[Line] = []
    question: OneOrMore[Question] = []
    alert: OneOrMore[Rule] = []
    home_assistant: HomeAssistant | None = None
    to: str | None = Field(None, repr=False)
    spool_mb: int = Field(SPOOL_MB, ge=1)

    @model_validator(mode="after")
    def _names_are_unique(self) -> Self:
        if twin := _repeated(public_url(each.place) for each in self.source if not each.name):
            raise ValueError(f"two sources would both be {twin}; give each a name")
        shapes = (*self.zone, *self.line)
        if twin := _repeated(f"{each.kind} {each.name!r} of {each.source!r}" for each in shapes):
            raise ValueError(f"the {twin} is given twice")
        if twin := _repeated(f"{each.name!r} of {each.source!r}" for each in self.question):
            raise ValueError(f"the question {twin} is given twice")
        return self

    @model_validator(mode="after")
    def _events_need_the_database(self) -> Self:
        commands = {
            "alert": "alerts",
            "zone": "zones add",
            "line": "lines add",
            "question": "questions add",
            "home_assistant": "home-assistant",
        }
        for table, command in commands.items() if self.to else ():
            if getattr(self, table):
                raise ValueError(
                    f"{table} needs the database; run `whatsit {command}` beside the server"
                )
        return self

    @model_validator(mode="after")
    def _sharing_needs_an_admin(self) -> Self:
        if self.to and any(each.share is not None for each in self.source):
            raise ValueError(
                "share affects every source; run `whatsit sources set` beside the server"
            )
        return self


def _repeated(names: Iterable[str]) -> str | None:
    return next((name for name, count in Counter(names).items() if count > 1), None)


def read_plan(path: Path, **overrides: Any) -> Plan:
    """Paths in the file start from its folder."""
    plan = checked(Plan, read_toml(path) | overrides, str(path))

    def placed(each: Input) -> Input:
        place = each.place if "://" in each.place else path.parent / os.path.expanduser(each.place)
        return each.model_copy(update={"place": str(place)})

    return plan.model_copy(update={"source": [placed(each) for each in plan.source]})
