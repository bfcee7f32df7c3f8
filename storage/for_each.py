"""One query for many keys, such as the first few rows of each of some sources.

Postgres answers them all in one statement. SQLite has no LATERAL, and no round trip to save.
"""

from collections.abc import Callable, Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import ARRAY

from whatsit.storage.views import Query

Key = sa.ColumnElement[Any]  # One part of a key, as a query sees it.
Rows = list[sa.Row[*tuple[Any, ...]]]


class ForEach:
    """`build` is given a key's parts, which have these types. Its rows get a last column."""

    def __init__(self, build: Callable[..., Query], *types: Any) -> None:
        self._names = [f"key_{n}" for n in range(len(types))]
        typed = [*zip(self._names, types, strict=True)]
        one = build(*(sa.bindparam(name, type_=kind) for name, kind in typed))
        self._one = one.add_columns(sa.literal_column("1"))
        arrays = (sa.cast(sa.bindparam(name), ARRAY(kind)) for name, kind in typed)
        columns = (sa.column(name, kind) for name, kind in typed)
        keys = sa.func.unnest(*arrays).table_valued(*columns, with_ordinality="key_number")
        keys = keys.render_derived("keys")
        found = build(*(keys.c[name] for name in self._names)).correlate(keys).lateral("found")
        self._all = sa.select(found, keys.c.key_number).join_from(keys, found, sa.true())

    def __call__(
        self, db: sa.Connection, keys: Sequence[Sequence[Any]], **shared: Any
    ) -> list[Rows]:
        """Return each key's rows, in no promised order. `shared` has any other parameters."""
        if db.dialect.name == "sqlite" or len(keys) < 2:
            given = (dict(zip(self._names, key, strict=True)) | shared for key in keys)
            return [[*db.execute(self._one, each).all()] for each in given]
        parts = dict(zip(self._names, map(list, zip(*keys, strict=True)), strict=True))
        found: list[Rows] = [[] for _ in keys]
        for row in db.execute(self._all, parts | shared).all():
            found[row[-1] - 1].append(row)
        return found
