"""What the page lists of things."""

from collections.abc import Collection

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.storage.labels.concepts import concepts_passing
from whatsit.storage.tables import concepts, last_things, stored_things
from whatsit.storage.views import Query, count_up_to, on_frames

_shown = concepts.alias()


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
    query = sa.select(_shown.c.name).select_from(last_things)
    query = query.join(concepts, concepts.c.id == last_things.c.concept_id)
    query = query.join(_shown, _shown.c.id == sa.func.coalesce(concepts.c.shown_as, concepts.c.id))
    return query.where(*([last_things.c.source.in_(among)] if among else [])).distinct()
