"""Parameters that name a source, a frame, a thing or a track that the caller's token may read."""

from typing import Annotated

import sqlalchemy as sa
from fastapi import Depends, Query

from whatsit.domain.errors import NotFoundError
from whatsit.domain.limits import MAX_NAME_LENGTH
from whatsit.domain.text import storable
from whatsit.domain.tokens import Token
from whatsit.storage import tables, views
from whatsit.storage.tracks.browsing import tracks
from whatsit.web.access import Reader, check_source
from whatsit.web.context import AppContext, Context, FrameId, ThingId


def _source(token: Reader, source: Annotated[str, Query(max_length=MAX_NAME_LENGTH)] = "") -> str:
    if source:
        check_source(token, source, "read only")
    return storable(source)


def _frame(frame_id: FrameId, token: Reader, context: Context) -> int:
    return _checked(context, token, "frame", tables.frames.c.id, frame_id)


def _thing(thing_id: ThingId, token: Reader, context: Context) -> int:
    return _checked(context, token, "thing", tables.stored_things.c.id, thing_id)


def _track(track_id: FrameId, token: Reader, context: Context) -> int:
    return _checked(context, token, "track", tracks.c.track_id, track_id)


def _checked(
    context: AppContext, token: Token, noun: str, key: sa.ColumnClause[int], row_id: int
) -> int:
    """Another source's row gets the same answer as one that does not exist."""
    if token.sources:
        with context.deployment.database.read() as db:
            source = views.source_of(db, key, row_id)
        if not (source and token.may_use(source)):
            raise NotFoundError(f"there is no {noun} {row_id} that this token may read")
    return row_id


ReadableSource = Annotated[str, Depends(_source)]  # Empty if none was asked for.
ReadableFrame = Annotated[int, Depends(_frame)]
ReadableThing = Annotated[int, Depends(_thing)]
ReadableTrack = Annotated[int, Depends(_track)]
