"""What every route works with."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Request
from pydantic import AfterValidator, BaseModel, Field

from whatsit.domain.text import checked_name, without_controls
from whatsit.services.models import Models
from whatsit.storage.database import Database
from whatsit.storage.deployment import Deployment
from whatsit.tasks.broker import Role
from whatsit.tasks.runner import Wake


@dataclass(frozen=True)
class AppContext:
    deployment: Deployment
    wake: Wake
    models: Models

    def wake_frames(self) -> None:
        self.wake(Role.FRAMES)


Id = Annotated[int, Field(ge=0, lt=2**63)]
Label = Annotated[str, AfterValidator(lambda text: checked_name("a label", without_controls(text)))]


class Problem(BaseModel):
    detail: str


ABSENT: dict[int | str, dict[str, Any]] = {404: {"model": Problem}}


async def _context(request: Request) -> AppContext:
    context: AppContext = request.app.state.context
    return context


async def _database(request: Request) -> Database:
    return (await _context(request)).deployment.database


Context = Annotated[AppContext, Depends(_context)]
Db = Annotated[Database, Depends(_database)]  # For a route to hand to a service.
