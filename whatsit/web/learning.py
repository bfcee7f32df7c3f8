"""The routes for what a source learns from people's boxes."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from whatsit.domain.annotations import Progress
from whatsit.domain.text import checked_name
from whatsit.services.learning.progress import learn_now
from whatsit.services.learning.review import frames_to_review
from whatsit.web.access import ADMIN
from whatsit.web.context import ABSENT, Context, Db
from whatsit.web.filters import Limit

router = APIRouter(prefix="/v1/sources", dependencies=ADMIN, responses=ABSENT)


class Suggestion(BaseModel):
    frame_id: int
    things: int
    doubt: float = Field(description="The variance of the number of its boxes that are right.")


@router.post("/{source:path}/learn")
def learn(source: str, context: Context) -> Progress:
    """Learn from the source's corrections now, and say what they gain."""
    return learn_now(context.deployment.database, context.models, checked_name("source", source))


@router.get("/{source:path}/review")
def review(source: str, database: Db, limit: Limit = 10) -> list[Suggestion]:
    """The frames whose review would teach most, the best first."""
    chosen = frames_to_review(database, checked_name("source", source), limit)
    return [Suggestion(**each._asdict()) for each in chosen]
