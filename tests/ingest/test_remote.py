"""`ingest --to`, and its spool."""

import signal
import subprocess
import sys
import time
from dataclasses import replace
from importlib.metadata import distribution, packages_distributions

import pytest
from packaging.requirements import Requirement

from tests.support.photos import CAT, COFFEE, GROUND, saved
from tests.support.servers import ROOT, eventually, free_port, http_api, on_sqlite, running
from tests.support.watching import MONDAY, finish, with_settings
from whatsit.domain.errors import BusyError, SettingError
from whatsit.domain.frames import Box, Frame, Priority
from whatsit.domain.reports import Report
from whatsit.ingest import spool
from whatsit.ingest.remote import Remote, remote_destination

IMAGE = saved(GROUND, "JPEG")


def live(key):
    return Frame("robot", IMAGE, str(key), captured_at=MONDAY, priority=Priority.LIVE)


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def robot(port, tmp_path):
    """Each call starts the robot afresh, on the same disk."""
    url = f"http://127.0.0.1:{port}"
    return lambda frames=100: remote_destination(url, tmp_path / "robot", frames * len(IMAGE))


def test_all_that_is_known_of_a_frame_arrives(deployment, query, robot, port):
    about = {"path": "/a.bag", "offset_s": 1.5, "box": Box(0, 0, 0.5, 0.5), "burst": "b"}
    about |= {"has_motion_box": True, "quiet_s": 9.5}
    frame = replace(live(1), source="../a b", metadata={"é": "x"}, **about)
    with http_api(deployment, port), robot() as remote:
        remote.report(frame.source, Report(timezone="Asia/Tokyo", skipped=3))
        remote.put(frame)
        eventually(lambda: not remote.unfinished())
    columns = "source, key, path, offset_s, box_right, burst, utc_offset_s, metadata ->> 'é'"
    assert query(f"SELECT {columns} FROM frames") == [
        ("../a b", "1", "/a.bag", 1.5, 0.5, "b", 9 * 3600, "x")
    ]
    assert query("SELECT has_motion_box, quiet_s FROM frames") == [(True, 9.5)]
    assert query("SELECT skipped FROM sources") == [(3,)]


@on_sqlite
def test_after_an_outage_live_frames_go_first_and_the_rest_is_backfilled_whole(
    deployment, query, robot, port, monkeypatch
):
    monkeypatch.setattr("whatsit.web.app.RETRY_AFTER", 0)
    with robot() as remote:
        for key in range(20):
            remote.put(live(key))
        later = time.time() + 3600
        monkeypatch.setattr(spool, "time", type("Clock", (), {"time": lambda: later}))
        remote.put(live("now"))
    slow = with_settings(deployment, backlog=4)
    with robot(), http_api(slow, port):
        for _ in range(21):
            eventually(lambda: query("SELECT 1 FROM sources WHERE waiting > 0"), pause=0.01)
            finish(deployment, ["fox"])
    arrived = query("SELECT key, pace FROM frames ORDER BY id")
    assert arrived == [("now", "prompt"), *((str(key), "backfill") for key in range(20))]


@on_sqlite
def test_overflow_drops_the_oldest_and_is_reported(deployment, query, robot, port, caplog):
    with robot(frames=5) as remote:
        for key in range(12):
            remote.put(live(key))
        with http_api(deployment, port):
            eventually(lambda: not remote.unfinished())
    assert query("SELECT accepted, dropped FROM sources") == [(4, 8)]
    assert {("9",), ("10",), ("11",)} < {*query("SELECT key FROM frames")}
    assert "The spool is full" in caplog.text


def test_files_wait_for_room_and_leave_some_for_live_frames(robot):
    with robot(frames=5) as remote:
        for key in "ab":
            remote.put(replace(live(key), priority=Priority.BACKFILL))
        with pytest.raises(BusyError):
            remote.put(replace(live("c"), priority=Priority.BACKFILL))
        remote.put(live("d"))
        assert remote.unfinished() == 3


def test_a_server_that_is_not_whatsit_loses_nothing(web_server, tmp_path, caplog):
    with remote_destination(f"http://{web_server}", tmp_path, 2**20) as remote:
        remote.put(live(1))
        eventually(lambda: "Spooling" in caplog.text)
        assert remote.unfinished() == 1


def test_two_senders_cannot_share_a_spool(robot):
    with robot(), pytest.raises(SettingError, match="another `whatsit ingest`"), robot():
        pass


@on_sqlite
def test_a_robot_with_no_torch_or_database_keeps_its_spool_through_a_kill(
    deployment, query, port, tmp_path, monkeypatch
):
    (inbox := tmp_path / "inbox").mkdir()
    (inbox / "a.png").write_bytes(CAT.read_bytes())
    script = f"""
import sys
sys.modules |= dict.fromkeys({modules_that_a_robot_lacks()})
from whatsit.cli.app import main
main()
"""
    arguments = "ingest", inbox, "--to", f"http://127.0.0.1:{port}"
    home = {"env": {"WHATSIT_HOME": tmp_path / "robot"}}
    command = [sys.executable, "-c", script, *arguments]
    with running(command, stop=signal.SIGKILL, **home) as process:
        eventually(lambda: process.poll() or spooled(tmp_path / "robot"))
    (inbox / "a.png").unlink()
    (inbox / "b.png").write_bytes(COFFEE.read_bytes())
    with http_api(deployment, port):
        subprocess.run([*command, "--once"], check=True, **home)
    assert query("SELECT path FROM frames ORDER BY id") == [(f"{inbox}/{n}.png",) for n in "ab"]
    refused = subprocess.run([*command[:3], "status"], capture_output=True, text=True, **home)
    assert (refused.returncode, "is not installed" in refused.stderr) == (2, True)


def modules_that_a_robot_lacks():
    def with_dependencies(lines):
        for each in map(Requirement, lines):
            if not each.marker or each.marker.evaluate({"extra": ""}):
                yield distribution(each.name).name
                yield from with_dependencies(distribution(each.name).requires or [])

    lines = (ROOT / "requirements-robot.txt").read_text().splitlines()[1:]
    has = {"whatsit", *with_dependencies(lines)}
    assert "torch" not in has
    return [module for module, names in packages_distributions().items() if has.isdisjoint(names)]


def spooled(home):
    """A file is in the ledger only once it is in the spool."""
    return any(b"a.png" in path.read_bytes() for path in home.glob("spools/*/ledgers/*"))


@on_sqlite
def test_the_names_of_every_start_arrive_before_the_first_frame(
    with_things, deployment, query, robot, port, monkeypatch
):
    for name in ("vest", "pallet"):
        with robot() as remote:
            remote.report("robot", Report(find=[name]))
            remote.put(live(name))
    at_frames, send = [], Remote._send

    def watched(self, spooled):
        at_frames.extend(query("SELECT find FROM sources"))
        send(self, spooled)

    monkeypatch.setattr(Remote, "_send", watched)
    with http_api(deployment, port), robot() as remote:
        eventually(lambda: not remote.unfinished())
    assert at_frames == [("pallet, vest",)] * 2


@on_sqlite
def test_refused_names_are_a_failure_that_loses_no_frame_or_other_setting(
    deployment, query, robot, port, caplog
):
    with http_api(deployment, port), robot() as remote:
        remote.report("robot", Report(find=["vest"], timezone="Asia/Tokyo"))
        remote.put(live(1))
        eventually(lambda: not remote.unfinished())
    assert query("SELECT find, timezone, accepted FROM sources") == [(None, "Asia/Tokyo", 1)]
    assert (remote.failures(), "WHATSIT_THINGS" in caplog.text) == ({"robot": 1}, True)
