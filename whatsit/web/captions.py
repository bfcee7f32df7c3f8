"""Appending captions over HTTP."""

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from whatsit.domain.text import checked_name
from whatsit.domain.validation import OneOrMore
from whatsit.services.corpus.appends import append
from whatsit.tasks.broker import Role
from whatsit.tasks.messages import captions_from_message
from whatsit.web.access import ADMIN
from whatsit.web.context import Context

router = APIRouter(prefix="/v1")


class Offer(BaseModel):
    model_config = ConfigDict(extra="forbid")

    captions: OneOrMore[str] = []
    names: list[str] | str | bool = Field(
        False, description="Names to use as written, or true to take `captions` as names."
    )
    origin: str = Field("http", description="For `whatsit corpus list` and `remove`.")


@router.post("/captions", status_code=202, dependencies=ADMIN)
def append_captions(offer: Offer, context: Context) -> dict[str, int]:
    """Record captions, and count them. They come into use as soon as they are embedded."""
    origin = checked_name("origin", offer.origin)
    offered = captions_from_message(offer.captions, offer.names)
    counts = append(context.deployment.database, offered, origin)
    context.wake(Role.CORPUS)
    return vars(counts)
