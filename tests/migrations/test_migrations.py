import subprocess
from concurrent.futures import ThreadPoolExecutor

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tests.support.servers import program
from whatsit.storage.schema import schema
from whatsit.storage.tables import REVISION


def test_the_migrated_schema_is_the_declared_one(deployment):
    with deployment.database.read() as db:
        context = MigrationContext.configure(db)
        assert context.get_current_revision() == REVISION
        differences = compare_metadata(context, schema)
    only_on_postgres = "remove_index", "search_"
    assert [d for d in differences if (d[0], d[1].name[:7]) != only_on_postgres] == []


def test_postgres_waits_to_be_migrated(postgres_url, whatsit):
    refused = whatsit("sql", "SELECT count(*) AS n FROM observations")
    assert (refused.status, "whatsit migrate" in refused.err) == (2, True)
    assert whatsit("migrate").status == whatsit("migrate").status == 0
    assert whatsit("sql", "--json", "SELECT count(*) AS n FROM observations").rows == [{"n": 0}]


def test_commands_may_race_to_create_the_embedded_database():
    command = [program("whatsit"), "sql", "SELECT * FROM observations"]
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda _: subprocess.run(command, capture_output=True), range(3)))
    assert [run.stderr for run in runs] == [b""] * 3


def test_a_newer_database_is_refused(deployment, query, whatsit):
    query("UPDATE alembic_version SET version_num = '9999'")
    refused = whatsit("sql", "SELECT 1")
    assert (refused.status, "revision 9999" in refused.err) == (2, True)
