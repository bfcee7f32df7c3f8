"""Telling a lone photo from a frame of a sequence."""

import sqlalchemy as sa

from whatsit.domain.frames import Priority
from whatsit.storage.tables import frames

# An imported still that no camera's clock places among the others.
IS_PHOTO = sa.and_(
    frames.c.pace == Priority.BACKFILL,
    frames.c.offset_s.is_(None),
    ~frames.c.is_live,
    frames.c.time_suspect | frames.c.time_origin.in_(["arrival", "file"]),
).is_(True)
