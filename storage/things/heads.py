"""What each source has learnt, and what the models made of the images that it learnt from."""

import sqlalchemy as sa

from whatsit.domain.annotations import Validation
from whatsit.storage.bulk import replace_rows
from whatsit.storage.tables import images
from whatsit.storage.things.tables import heads, image_candidates


def read_fit(db: sa.Connection, fitted_to: str) -> tuple[bytes, Validation | None] | None:
    """Sources with the same names and decisions share a fit."""
    query = sa.select(heads.c.weights, heads.c.report).filter_by(fitted_to=fitted_to)
    row = db.execute(query.limit(1)).first()
    return (row.weights, Validation(**row.report) if row.report else None) if row else None


def images_learnt_from(db: sa.Connection, source: str) -> list[str]:
    report = db.scalar(sa.select(heads.c.report).filter_by(source=source))
    return Validation(**report).images if report else []


def write_fit(
    db: sa.Connection, source: str, fitted_to: str, weights: bytes, validation: Validation | None
) -> None:
    report = validation.model_dump() if validation else {}
    row = {"source": source, "fitted_to": fitted_to, "weights": weights, "report": report}
    replace_rows(db, heads, [row])


def read_encoded(db: sa.Connection, image: str, made_by: str) -> bytes | None:
    query = sa.select(image_candidates.c.data).filter_by(image=image, made_by=made_by)
    return db.scalars(query).first()


def write_encoded(db: sa.Connection, image: str, made_by: str, data: bytes) -> None:
    """Nothing is written of an image that has been deleted meanwhile."""
    held = sa.select(images.c.digest).filter_by(digest=image)
    if db.scalar(held.with_for_update(read=True, key_share=True)):
        replace_rows(db, image_candidates, [{"image": image, "made_by": made_by, "data": data}])
