"""Where and when each camera stood."""

from collections.abc import Collection, Mapping
from datetime import UTC

import sqlalchemy as sa

from whatsit.domain.deployments import TrapDeployment
from whatsit.storage.traps.tables import deployment_days, stored_deployments
from whatsit.storage.views import Row


def read_deployments(
    db: sa.Connection, source: str | None = None
) -> dict[int, tuple[str, TrapDeployment]]:
    """Return each one's source and row, by its id."""
    query = sa.select(stored_deployments).order_by(stored_deployments.c.id)
    rows = db.execute(query.filter_by(source=source) if source else query)
    return {row.id: (row.source, TrapDeployment.model_validate(row.given)) for row in rows}


def add_deployment(db: sa.Connection, source: str, given: TrapDeployment) -> None:
    row: Row = {"source": source, "site": given.site, "given": given.model_dump(mode="json")}
    row["start_s"], row["end_s"] = (
        at.replace(tzinfo=UTC).timestamp() for at in (given.start, given.end)
    )
    new_id = db.scalar(stored_deployments.insert().returning(stored_deployments.c.id), row)
    if days := [{"deployment_id": new_id, "local_date": day} for day in given.days]:
        db.execute(deployment_days.insert(), days)


def set_sources(db: sa.Connection, sources: Mapping[int, str]) -> None:
    for deployment_id, source in sources.items():
        db.execute(stored_deployments.update().filter_by(id=deployment_id).values(source=source))


def delete_deployments(db: sa.Connection, ids: Collection[int]) -> None:
    db.execute(stored_deployments.delete().where(stored_deployments.c.id.in_(ids)))
