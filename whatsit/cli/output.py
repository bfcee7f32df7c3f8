"""Rows on standard output. Whatever is in them stays text."""

import csv
import json
import math
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from decimal import Decimal
from functools import partial
from typing import Annotated, Any

import typer
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from whatsit.domain.text import as_cell, printable
from whatsit.system.progress import progress_bar

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object per line.")]
Rows = Iterable[Sequence[Any]]


def print_object(row: Mapping[str, Any]) -> None:
    print(json.dumps({name: _plain(value) for name, value in row.items()}, default=str), flush=True)


def print_rows(columns: Sequence[str], rows: Rows, *, as_json: bool) -> None:
    if as_json:
        for row in rows:
            print_object(dict(zip(columns, row, strict=True)))
        return
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in columns:
        table.add_column(Text(printable(column)), overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(_brief(value))) for value in row))
    Console(width=None if sys.stdout.isatty() else 10_000).print(table)


def print_dicts(
    rows: Iterable[Mapping[str, Any]], columns: Sequence[str] = (), *, as_json: bool
) -> None:
    """With no `columns`, all are printed."""
    if as_json:
        for row in rows:
            print_object({name: row[name] for name in columns or row})
    elif (rows := list(rows)) or columns:
        columns = columns or list(rows[0])
        print_rows(columns, ([row[name] for name in columns] for row in rows), as_json=False)


@contextmanager
def progress(description: str, total: int | None = None) -> Iterator[Callable[..., None]]:
    """Show a progress bar, and give the function that advances it."""
    with progress_bar() as bar:
        yield partial(bar.advance, bar.add_task(description, total=total))


def print_counts(about: Mapping[str, str], counts: Mapping[str, int], *, as_json: bool) -> None:
    """For people, only the first of `about` and the counts that are not zero."""
    if as_json:
        print_object({**about, **counts})
        return
    summary = ", ".join(f"{n} {what.replace('_', ' ')}" for what, n in counts.items() if n)
    lead = f"{next(iter(about.values()))}: " if about else ""
    print(printable(lead + (summary or "nothing to do")), flush=True)


def print_csv(columns: Sequence[str], rows: Rows) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(map(_csv_cell, columns))
    writer.writerows(map(_csv_cell, row) for row in rows)


def _plain(value: Any) -> Any:
    """Bring the two databases' values to the same form, which JSON can hold."""
    if isinstance(value, datetime) and value.tzinfo:
        return value.astimezone(UTC).replace(tzinfo=None).isoformat(" ", "microseconds")
    if isinstance(value, bytes | memoryview):
        return value.hex()
    if isinstance(value, Decimal):
        value = int(value) if value.is_finite() and value == int(value) else float(value)
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _text(value: Any) -> str:
    value = _plain(value)
    if isinstance(value, dict | list):
        return json.dumps(value, ensure_ascii=False, default=str)
    return "" if value is None else str(value)


def _brief(value: Any) -> str:
    if isinstance(value, bytes | memoryview):
        return f"<{len(value)} bytes>"
    return _text(round(value, 6) if isinstance(value, float) else value)


def _csv_cell(value: Any) -> str:
    return as_cell(_text(value)) if isinstance(value, str) else printable(_text(value))
