"""Setting what a source looks for."""

import pytest

from tests.support.photos import CAT
from tests.support.servers import on_sqlite
from tests.support.traps import nothing, shoot
from tests.support.watching import ingest
from whatsit.domain.limits import MAX_VOCABULARY
from whatsit.domain.reports import Report
from whatsit.domain.vocabulary import Vocabulary
from whatsit.ingest.local import Local
from whatsit.services.sources import configure
from whatsit.storage.things.vocabularies import read_vocabulary
from whatsit.storage.totals import Total, read_totals

pytestmark = pytest.mark.usefixtures("with_things")


def vocabulary(deployment, source):
    with deployment.database.read() as db:
        return read_vocabulary(db, source)


def learning_changes(deployment):
    with deployment.database.read() as db:
        return read_totals(db, Total.LEARNING_CHANGES)[0]


def test_names_add_up_and_workers_hear_of_each_change_but_no_repeat(deployment, whatsit):
    def changes(*options):
        before = learning_changes(deployment)
        assert whatsit("sources", "set", "yard", *options).status == 0
        return learning_changes(deployment) > before

    assert changes("--find", " Hard\that", "--find", "vest")
    assert not changes("--find", "hard hat", "--no-find-everyday", "--no-share")
    assert changes("--find", "pallet")
    assert changes("--no-find", "VEST")
    assert changes("--find-everyday")
    assert not changes("--find-everyday")
    wanted = Vocabulary(("Hard hat", "pallet"), everyday=True)
    assert vocabulary(deployment, "yard/north") == wanted
    assert not vocabulary(deployment, "door")

    assert changes("--share")
    assert vocabulary(deployment, "door") == wanted
    (row,) = whatsit("sources", "list", "--json").rows
    assert (row["find"], row["find_everyday"], row["shared"]) == ("Hard hat, pallet", True, True)

    before = learning_changes(deployment)
    assert whatsit("delete", "--source", "yard", "--yes").status == 0
    assert learning_changes(deployment) > before
    assert not vocabulary(deployment, "door")


@on_sqlite
def test_names_that_cannot_be_used_are_refused_and_nothing_is_stored(
    deployment, whatsit, query, monkeypatch
):
    for module in ("cli.label", "ingest.local"):
        monkeypatch.setattr(f"whatsit.{module}.open_runner", None)  # It would load the models.
    names = [f"name {n}" for n in range(MAX_VOCABULARY)]
    configure(deployment.database, "full", Report(find=names))
    configure(deployment.database, "off", Report(things=False))
    stored = "SELECT source, timezone, accepted, find, find_everyday FROM sources ORDER BY source"
    before = query(stored)

    def refusals(source, *options):
        commands = (
            ("sources", "set", source),
            ("label", CAT, "--source", source),
            ("ingest", CAT, "--source", source),
        )
        runs = [whatsit(*command, "--timezone", "+01:00", *options) for command in commands]
        assert all(run.status for run in runs)
        return [" ".join(run.err.replace("│", " ").split()) for run in runs]

    for source, options, cause in (
        ("new", ["--find", "vest", "--find", " "], "not blank"),
        ("new", ["--find", "v" * 201], "limit of 200 characters"),
        ("full", ["--find", "vest"], "limit of 500 names"),
        ("off", ["--find-everyday"], "things are off for 'off'"),
    ):
        assert all(cause in error for error in refusals(source, *options)), cause
    unknown = whatsit("sources", "set", "full", "--no-find", "name 1", "--no-find", "vest")
    assert (unknown.status, "no name 'vest'" in unknown.err) == (1, True)
    monkeypatch.setenv("WHATSIT_THINGS", "false")
    assert all("WHATSIT_THINGS" in error for error in refusals("new", "--find", "vest"))
    assert query(stored) == before


@on_sqlite
def test_a_name_may_come_with_the_setting_that_lets_it_be_found(deployment, whatsit):
    whatsit("sources", "set", "yard", "--no-things")
    assert whatsit("sources", "set", "yard", "--things", "--find", "vest").status == 0
    assert vocabulary(deployment, "yard").names == ("vest",)


@on_sqlite
def test_a_camera_trap_takes_no_names(deployment, whatsit):
    shoot(deployment, {0: nothing()})
    assert "is a camera trap" in whatsit("sources", "set", "north", "--find", "fox").err


@on_sqlite
def test_ingest_has_its_names_in_force_before_its_first_frame(deployment):
    at_wakes = []
    local = Local(deployment, lambda _: at_wakes.append(vocabulary(deployment, "yard")))
    ingest(local, CAT, name="yard", find="vest", find_everyday=True)
    assert at_wakes == [Vocabulary(("vest",), everyday=True)]
