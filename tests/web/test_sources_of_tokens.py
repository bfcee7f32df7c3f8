import httpx2 as httpx
import pytest

from tests.support.servers import eventually, http_api, on_sqlite
from tests.support.watching import accept_one, stub
from whatsit.domain.frames import Frame
from whatsit.domain.reports import Report
from whatsit.ingest.remote import remote_destination

SETTINGS = "SELECT timezone, gap_s, skipped FROM sources WHERE source = 'door'"
TOKYO = {"timezone": "Asia/Tokyo", "gap_s": 5}


@pytest.fixture
def sender(deployment, whatsit):
    """Make a token, and return a function that posts with it and gives the status."""
    with http_api(deployment) as url:

        def make(name, *options):
            secret = whatsit("tokens", "add", name, "--scope", "send", *options).out.strip()

            def post(source, report=None):
                what, body = (
                    ("reports", {"json": report}) if report else ("frames", {"content": stub()})
                )
                headers = {"Authorization": f"Bearer {secret}"}
                return httpx.post(
                    f"{url}/v1/sources/{source}/{what}", headers=headers, **body
                ).status_code

            post.url, post.secret = url, secret
            return post

        yield make


def test_a_token_changes_only_what_it_began_or_was_given(sender, query):
    first, other, given = sender("first"), sender("other"), sender("given", "--source", "door")
    assert first("door") == other("door") == 202
    assert other("door", TOKYO) == other("door", {"skipped": 9}) == 403
    assert query(SETTINGS) == [(None, 300, 0)]
    assert first("door", {"timezone": "Europe/Oslo"}) == given("door", {"gap_s": 60}) == 204
    assert query(SETTINGS) == [("Europe/Oslo", 60, 0)]


@on_sqlite
def test_a_source_that_is_read_on_the_server_is_no_tokens(sender, deployment):
    accept_one(deployment, Frame("door", stub()))
    assert sender("robot")("door", {"error": "unplugged"}) == 403


@on_sqlite
def test_a_source_that_a_person_named_takes_counts_but_keeps_its_settings(sender, whatsit, query):
    whatsit("sources", "set", "door", "--timezone", "Europe/Oslo")
    robot = sender("robot")
    assert robot("door", {"skipped": 2, "first_gap_s": 9, "timezone": "Europe/Oslo"}) == 204
    assert (robot("door"), robot("door", TOKYO)) == (202, 403)
    assert query(SETTINGS) == [("Europe/Oslo", 300, 2)]


def test_a_robot_goes_on_reporting_after_its_token_is_replaced(sender, whatsit):
    sender("old")("door", TOKYO)
    whatsit("tokens", "revoke", "old")
    assert sender("new")("door", TOKYO | {"skipped": 1}) == 204


@on_sqlite
def test_a_limited_token_sends_only_as_its_sources_and_their_parts(sender, query):
    robot = sender("robot", "--source", "robot-7")
    assert [robot(name) for name in ("robot-7", "robot-7/front", "robot-70")] == [202, 202, 403]
    assert robot("door", {"skipped": 1}) == 403
    assert len(query("SELECT 1 FROM sources")) == 2


@on_sqlite
def test_a_refused_source_stays_in_the_spool_and_holds_up_no_other(sender, query, tmp_path, caplog):
    robot = sender("robot", "--source", "front")
    with remote_destination(robot.url, tmp_path / "robot", 2**20, robot.secret) as remote:
        for source in ("rear", "front"):
            remote.report(source, Report(skipped=1))
            remote.put(Frame(source, stub()))
        eventually(lambda: remote.unfinished() == 2)
    assert query("SELECT source, accepted FROM sources") == [("front", 1)]
    assert "may send only as front" in caplog.text


@on_sqlite
def test_a_robot_whose_settings_are_refused_still_sends_its_frames(
    sender, whatsit, query, tmp_path, caplog
):
    whatsit("sources", "set", "door", "--timezone", "Europe/Oslo")
    robot = sender("robot")
    with remote_destination(robot.url, tmp_path / "robot", 2**20, robot.secret) as remote:
        remote.report("door", Report(skipped=2, **TOKYO))
        remote.put(Frame("door", stub()))
        eventually(lambda: not remote.unfinished())
    assert (query(SETTINGS), query("SELECT accepted FROM sources")) == (
        [("Europe/Oslo", 300, 2)],
        [(1,)],
    )
    assert "tokens add --source" in caplog.text


@on_sqlite
def test_a_source_from_before_there_were_tokens_takes_any_senders_counts(sender, deployment):
    with http_api(deployment) as url:
        httpx.post(f"{url}/v1/sources/door/frames", content=stub())
    assert sender("robot")("door", {"skipped": 1}) == 204


@on_sqlite
def test_names_to_find_are_the_owners_to_set_and_sharing_is_an_admins(
    with_things, sender, whatsit, query
):
    owner, other = sender("owner"), sender("other")
    assert owner("door", {"find": ["vest", "pallet"], "find_everyday": True}) == 204
    assert owner("door", {"no_find": ["pallet"], "share": False}) == 204
    assert owner("door", {"find": [" "]}) == owner("door", {"no_find": ["pallet"]}) == 422
    assert owner("door", {"share": True}) == other("door", {"find": ["duck"]}) == 403
    assert sender("admin", "--scope", "admin")("door", {"share": True}) == 204

    whatsit("tokens", "revoke", "owner")
    assert other("door", {"find": ["Vest"], "skipped": 1}) == 204
    assert other("door", {"find": ["duck"]}) == other("door", {"no_find": ["vest"]}) == 403
    assert query("SELECT find, find_everyday, shared FROM sources") == [("vest", True, True)]
