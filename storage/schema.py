"""What the private tables are built from. The public views are defined in `migrations`."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import JSONB


class UtcTime(sa.TypeDecorator[datetime]):
    """SQLite would drop a time's offset without converting it."""

    impl = sa.DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value.replace(tzinfo=UTC) if value and not value.tzinfo else value


Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")  # SQLite only counts up an INTEGER.
Json = sa.JSON(none_as_null=True).with_variant(JSONB(none_as_null=True), "postgresql")

schema = sa.MetaData()


def numbered_table(name: str, *items: sa.schema.SchemaItem) -> sa.Table:
    """A table whose ids are never used twice."""
    key = sa.Column("id", Id, primary_key=True)
    return sa.Table(name, schema, key, *items, sqlite_autoincrement=True)


def required(name: str, *args: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, *args, nullable=False, **options)


def box_edges(*, nullable: bool = True) -> list[sa.Column[Any]]:
    edges = ("left", "top", "right", "bottom")
    return [sa.Column(f"box_{edge}", sa.Double, nullable=nullable) for edge in edges]


def flag(name: str) -> sa.Column[Any]:
    return required(name, sa.Boolean, server_default=sa.false())


def index_where(name: str, condition: sa.ColumnElement[bool], *columns: str) -> sa.Index:
    return sa.Index(name, *columns, sqlite_where=condition, postgresql_where=condition)
