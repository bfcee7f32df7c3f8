"""What each source has learnt, and what the models made of the images that it learnt from."""

from collections.abc import Collection
from typing import Any

import sqlalchemy as sa

from whatsit.domain.annotations import Validation
from whatsit.storage.bulk import replace_rows
from whatsit.storage.tables import images
from whatsit.storage.things.tables import heads, image_candidates
from whatsit.storage.totals import note_learning_change


def read_fit(db: sa.Connection, fitted_to: str) -> tuple[bytes, Validation | None] | None:
    """Sources with the same names and decisions share a fit."""
    query = sa.select(heads.c.weights, heads.c.report).filter_by(fitted_to=fitted_to)
    row = db.execute(query.where(heads.c.weights != b"").limit(1)).first()
    return (row.weights, _validation(row.report)) if row else None


def images_learnt_from(db: sa.Connection, source: str) -> list[str]:
    validation = _validation(db.scalar(sa.select(heads.c.report).filter_by(source=source)))
    return validation.images if validation else []


def write_fit(
    db: sa.Connection,
    source: str,
    fitted_to: str,
    weights: bytes,
    validation: Validation | None,
    encoded: Collection[str],
) -> None:
    """`encoded` has all the images that it read."""
    drop_fit(db, source, encoded)
    report = {"validation": validation and validation.model_dump(), "encoded": [*encoded]}
    row = {"source": source, "fitted_to": fitted_to, "weights": weights, "report": report}
    replace_rows(db, heads, [row])


def fit_in_use(db: sa.Connection, source: str) -> str | None:
    return db.scalars(sa.select(heads.c.fitted_to).filter_by(source=source)).first()


def use_fit(db: sa.Connection, source: str, fitted_to: str | None) -> None:
    """Give the source no fit, or another source's. The weights stay in that one's row alone."""
    query = sa.select(heads.c.source, heads.c.report).filter_by(fitted_to=fitted_to)
    reports = dict(db.execute(query).all())
    if not reports:
        drop_fit(db, source)
    elif source not in reports:
        report = next(iter(reports.values()))
        write_fit(db, source, fitted_to or "", b"", _validation(report), report["encoded"])


def drop_fit(db: sa.Connection, source: str, spared: Collection[str] = ()) -> None:
    """What the models made of its images goes with it, but for the `spared` ones."""
    for report in db.scalars(
        heads.delete().filter_by(source=source).returning(heads.c.report)
    ).all():
        unused = {*report["encoded"]}.difference(spared)
        db.execute(image_candidates.delete().where(image_candidates.c.image.in_(unused)))


def drop_fits_from(db: sa.Connection, deleted: Collection[str]) -> None:
    """These images are being deleted, so whatever was learnt from them is fitted again."""
    for source, report in db.execute(sa.select(heads.c.source, heads.c.report)).all():
        if not {*deleted}.isdisjoint(report["encoded"]):
            db.execute(heads.delete().filter_by(source=source))
    note_learning_change(db)


def _validation(report: dict[str, Any] | None) -> Validation | None:
    return Validation(**report["validation"]) if report and report["validation"] else None


def read_encoded(db: sa.Connection, image: str, models: str) -> tuple[str, bytes] | None:
    """Return `made_by` and the data, if the first begins with `models`."""
    own = image_candidates.c
    query = sa.select(own.made_by, own.data).filter_by(image=image)
    return db.execute(query.where(own.made_by.startswith(models))).first()


def write_encoded(db: sa.Connection, image: str, made_by: str, data: bytes) -> None:
    """Nothing is written of an image that has been deleted meanwhile."""
    held = sa.select(images.c.digest).filter_by(digest=image)
    if db.scalar(held.with_for_update(read=True, key_share=True)):
        replace_rows(db, image_candidates, [{"image": image, "made_by": made_by, "data": data}])
