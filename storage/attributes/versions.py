"""What each frame was answered and read by, so that `relabel` can pass over it."""

from collections.abc import Collection, Mapping

import sqlalchemy as sa

from whatsit.storage.tables import results


def read_versions(db: sa.Connection, ids: Collection[int]) -> dict[int, tuple[str, str]]:
    query = sa.select(*results.c["frame_id", "answered_by", "read_by"])
    rows = db.execute(query.where(results.c.frame_id.in_(ids)))
    return {frame_id: (answered_by, read_by) for frame_id, answered_by, read_by in rows}


def write_versions(
    db: sa.Connection, answered_by: Mapping[int, str], read_by: Mapping[int, str]
) -> None:
    for column, versions in (("answered_by", answered_by), ("read_by", read_by)):
        for version in {*versions.values()}:
            ids = [frame_id for frame_id, own in versions.items() if own == version]
            db.execute(
                results.update().where(results.c.frame_id.in_(ids)).values({column: version})
            )


def forget_versions(db: sa.Connection, ids: Collection[int]) -> None:
    """These frames have other things now."""
    theirs = results.update().where(results.c.frame_id.in_(ids))
    db.execute(theirs.values(answered_by=None, read_by=None))
