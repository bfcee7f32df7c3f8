"""The rows behind `last_seen`: each source's latest thing of each concept."""

from collections.abc import Collection
from functools import cache

import sqlalchemy as sa

from whatsit.storage.database import insert_for
from whatsit.storage.tables import last_things, stored_things

_IDS = sa.BindParameter[int]("ids", expanding=True, required=True)
_latest, _own = last_things.c, stored_things.c
_DELETE_STALE = last_things.delete().where(
    _latest.frame_id.in_(_IDS),
    ~sa.exists().where(
        _own.id == _latest.thing_id,
        _own.concept_id == _latest.concept_id,
        _own.seen_at.is_not(None),
    ),
)


def update_latest(db: sa.Connection, frame_ids: Collection[int]) -> None:
    """After these frames' things or times have changed, or the frames have gone."""
    for statement in (_upsert(db.dialect.name), _DELETE_STALE):
        db.execute(statement, {"ids": [*frame_ids]})


@cache
def _upsert(dialect: str) -> sa.Executable:
    """Look again for each source and concept that the frames had, or have."""
    tables, other = (last_things, stored_things), stored_things.alias().c
    both = (sa.select(*x.c["source", "concept_id"]).where(x.c.frame_id.in_(_IDS)) for x in tables)
    pairs = sa.union(*both).subquery()
    last = sa.select(other.id).filter_by(source=pairs.c.source, concept_id=pairs.c.concept_id)
    last = last.where(other.seen_at.is_not(None)).order_by(other.seen_at.desc(), other.id.desc())
    ids = sa.select(last.limit(1).correlate(pairs).scalar_subquery()).select_from(pairs)
    rows = sa.select(*_own["source", "concept_id", "id", "frame_id", "seen_at", "captured_at"])
    insert = insert_for(dialect, last_things).from_select([*_latest], rows.where(_own.id.in_(ids)))
    new = {each.name: insert.excluded[each.name] for each in _latest if not each.primary_key}
    return insert.on_conflict_do_update(index_elements=last_things.primary_key, set_=new)
