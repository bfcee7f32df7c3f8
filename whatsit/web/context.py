"""What every route works with."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from pydantic import BaseModel, Field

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


class Problem(BaseModel):
    detail: str


async def _context(request: Request) -> AppContext:
    context: AppContext = request.app.state.context
    return context


Context = Annotated[AppContext, Depends(_context)]
