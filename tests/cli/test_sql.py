import csv
import io
from datetime import datetime

import pytest

from tests.support.watching import accept_one, stub
from whatsit.domain.frames import Frame, Refusal
from whatsit.services.intake import accept

HOSTILE = ["=SUM(A1)", "[bold]x[/bold]", "\x1b[2J", "'; DROP TABLE frames; --", "100% :name ?"]


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM frames",
        "DROP VIEW observations",
        "SELECT 1; COMMIT; DELETE FROM frames; SELECT 1",
        "WITH gone AS (DELETE FROM frames RETURNING id) SELECT * FROM gone",
        "DELETE FROM frames RETURNING id",
        "VACUUM INTO 'copy.db'",
        "PRAGMA query_only = OFF",
        "SELECT pg_create_physical_replication_slot('kept')",
    ],
)
def test_a_query_cannot_write(deployment, whatsit, query, statement):
    accept_one(deployment, Frame("gate", stub(b"bytes")))
    refused = whatsit("sql", statement)
    assert (refused.status, refused.out, refused.err.count("\n")) == (1, "", 1)
    assert query("SELECT count(*) FROM frames") == [(1,)]


def test_a_mistake_is_named(deployment, whatsit):
    assert "colour" in whatsit("sql", "SELECT colour FROM observations").err


def test_a_query_is_passed_on_as_written(deployment, whatsit):
    answer = whatsit("sql", "--json", "SELECT '50% of :this; ?' AS text, 1.5 AS number;")
    assert answer.rows == [{"text": "50% of :this; ?", "number": 1.5}]


def test_times_are_the_same_utc_text_on_both_databases(deployment, whatsit):
    late_in_denver = datetime.fromisoformat("2026-03-01T22:30:00-07:00")
    accept_one(deployment, Frame("gate", stub(b"bytes"), captured_at=late_in_denver))
    assert whatsit("sql", "--json", "SELECT captured_at, local_date FROM frames").rows == [
        {"captured_at": "2026-03-02 05:30:00.000000", "local_date": "2026-03-01"}
    ]


def test_text_stays_text(deployment, whatsit):
    for source in HOSTILE:
        accept(deployment, [Refusal(source, None, "a reason")])
    sql = "SELECT source FROM failures ORDER BY frame_id"
    assert [row["source"] for row in whatsit("sql", "--json", sql).rows] == HOSTILE
    table = whatsit("sql", sql).out
    assert "[bold]x[/bold]" in table
    assert "\x1b" not in table
    cells = [row["source"] for row in csv.DictReader(io.StringIO(whatsit("sql", "--csv", sql).out))]
    assert cells == ["'=SUM(A1)", HOSTILE[1], r"\x1b[2J", *HOSTILE[3:]]
