"""What the page lists of things."""

from collections import Counter
from collections.abc import Collection

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.storage.labels.concepts import concepts_passing
from whatsit.storage.tables import concepts, stored_things
from whatsit.storage.views import MAX_COUNTED, Query, count_up_to, on_frames

_shown = concepts.alias()
_LABELS = sa.select(_shown.c.name).join_from(
    concepts, _shown, _shown.c.id == sa.func.coalesce(concepts.c.shown_as, concepts.c.id)
)
_THEIRS = (
    sa.select(stored_things.c.id)
    .where(stored_things.c.concept_id == concepts.c.id)
    .correlate(concepts)
)


def has_things(db: sa.Connection) -> bool:
    return db.scalar(sa.select(stored_things.c.id).limit(1)) is not None


def count_things(db: sa.Connection, filters: Filters) -> int:
    own = stored_things.c
    query = sa.select(own.id).where(*on_frames(filters, stored_things))
    if filters.label or filters.kind:
        query = query.where(own.concept_id.in_(db.scalars(concepts_passing(filters)).all()))
    return count_up_to(db, query)


def labels_of_things(among: Collection[str] = ()) -> Query:
    """Select the labels that things have now, in some sources or in all."""
    theirs = _THEIRS.where(stored_things.c.source.in_(among)) if among else _THEIRS
    return _LABELS.where(theirs.exists())


def things_by_label(db: sa.Connection) -> Counter[str]:
    """Each concept's are counted no further than `MAX_COUNTED`."""
    count = sa.select(sa.func.count()).select_from(_THEIRS.limit(MAX_COUNTED).subquery())
    counts = Counter[str]()
    for row in db.execute(labels_of_things().add_columns(count.scalar_subquery())):
        counts[row[0]] += row[1]
    return counts
