"""The frames in which a source already has given images."""

from collections.abc import Collection

import sqlalchemy as sa

from whatsit.storage.tables import frames, results


def keys_by_image(db: sa.Connection, source: str, digests: Collection[str]) -> dict[str, str]:
    """Return the key of the earliest frame of each whose size is known, and that is whole."""
    query = sa.select(frames.c.image, frames.c.key, frames.c.source).join(results)
    query = query.where(results.c.width.is_not(None), ~results.c.is_thinned)
    # With the source in the query, SQLite would read all of that source's frames.
    found = db.execute(query.where(frames.c.image.in_(digests)).order_by(frames.c.id.desc()))
    return {digest: key for digest, key, own in found if own == source}
