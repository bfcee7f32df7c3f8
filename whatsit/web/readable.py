"""Parameters that name a source, a frame, a thing or a track that the caller's token may read."""

from typing import Annotated

from fastapi import Depends, Query
from pydantic import AfterValidator

from whatsit.domain.limits import MAX_NAME_LENGTH
from whatsit.domain.text import storable
from whatsit.services.queries import check_readable
from whatsit.web.access import Reader, check_source
from whatsit.web.context import Db, Id

Name = Annotated[str, Query(max_length=MAX_NAME_LENGTH), AfterValidator(storable)]


def _source(token: Reader, source: Name = "") -> str:
    if source:
        check_source(token, source, "read only")
    return source


def _frame(frame_id: Id, token: Reader, database: Db) -> int:
    return check_readable(database, token, "frame", frame_id)


def _thing(thing_id: Id, token: Reader, database: Db) -> int:
    return check_readable(database, token, "thing", thing_id)


def _track(track_id: Id, token: Reader, database: Db) -> int:
    return check_readable(database, token, "track", track_id)


ReadableSource = Annotated[str, Depends(_source)]  # Empty if none was asked for.
ReadableFrame = Annotated[int, Depends(_frame)]
ReadableThing = Annotated[int, Depends(_thing)]
ReadableTrack = Annotated[int, Depends(_track)]
