"""What every route works with."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from pydantic import AfterValidator, BaseModel, Field

from whatsit.domain.text import checked_name, without_controls
from whatsit.services.models import Models
from whatsit.storage.deployment import Deployment
from whatsit.tasks.runner import Wake


@dataclass(frozen=True)
class AppContext:
    deployment: Deployment
    wake: Wake
    models: Models


FrameId = Annotated[int, Field(ge=0, lt=2**63)]
ThingId = FrameId
Label = Annotated[str, AfterValidator(lambda text: checked_name("a label", without_controls(text)))]


class Problem(BaseModel):
    detail: str


async def _context(request: Request) -> AppContext:
    context: AppContext = request.app.state.context
    return context


Context = Annotated[AppContext, Depends(_context)]
