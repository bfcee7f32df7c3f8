"""Every accepted frame ends as one observation, one failure or a counted drop.

No track is doubled, and no event is lost.
"""

import os
import random
import signal
import subprocess
import time
from contextlib import closing
from itertools import takewhile

import pytest

from tests.support.faults import FAULTS, WAYS_IN, Editor, Fleet, Load, Yard, image_of, is_cut_short
from tests.support.receivers import Hook
from tests.support.servers import ROOT, eventually, postgres_server, program, redis_server, running
from tests.support.watching import accept_one
from whatsit.domain.frames import Frame
from whatsit.domain.settings import load_settings
from whatsit.migrations import migrate
from whatsit.services.connect import connect
from whatsit.services.corpus.live import seed_corpus
from whatsit.storage.database import Database
from whatsit.tasks.broker import Role, Sender

# docs/benchmarks/operations.md has the command for a long run.
FRAMES, RATE, LEASE_S, SEED, WORKERS = (
    int(os.environ.get(f"FAULT_{name}", usual))
    for name, usual in (("FRAMES", 100), ("RATE", 3), ("LEASE_S", 6), ("SEED", 0), ("WORKERS", 2))
)
WAITING = "SELECT id FROM frames WHERE state = 'pending'"
FOR_THE_HOOK = "coalesce(receiver, 'webhook hook') = 'webhook hook'"
TRACKED = "SELECT track_id, count(*) FROM things WHERE track_id > 0 GROUP BY 1 ORDER BY 1"
VOTES = """
SELECT coalesce(sum(frames), 0) FROM label_memory UNION ALL SELECT sum(frames) FROM tallies
UNION ALL SELECT count(*) FROM observations WHERE label IS NOT NULL
"""


@pytest.fixture
def start(tiny_encoder, monkeypatch):
    """Return the deployment that the settings name by then, with the stand-in's corpus."""
    monkeypatch.setenv("WHATSIT_LEASE_S", str(LEASE_S))
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "tests" / "support" / "sabotage"), prepend=":")

    def started():
        migrate(Database(load_settings()))
        seed_corpus(deployment := connect(), tiny_encoder)
        return deployment

    return started


def faults_until(is_enough, chance):
    """Yield every fault once, and then go round again for as long as is needed."""
    yield from chance.sample(FAULTS, len(FAULTS))
    while not is_enough():
        yield from takewhile(lambda _: not is_enough(), chance.sample(FAULTS, len(FAULTS)))


def check_tracks_and_events(query, yard, made, posted):
    walkers = yard.frames // yard.PERIOD
    lengths = query("SELECT frames FROM tracks WHERE source = 'yard' ORDER BY frames")
    assert lengths == [(yard.WALK,)] * walkers + [(yard.frames,)]
    assert query("SELECT count(DISTINCT track_id), count(*) FROM crossings") == [(walkers, walkers)]
    first_posts = {event["id"]: event for event in posted}
    assert [(event_id,) for event_id in first_posts][: len(made)] == made
    crossed = [event for event in first_posts.values() if event["event"] == "crossed"]
    print(f"{walkers} walkers, {len(crossed)} crossed, {len(made)} events, {len(posted)} posts")
    assert len(crossed) >= walkers


def test_no_frame_is_lost_or_doubled_whatever_fails(
    with_things, start, query, whatsit, monkeypatch, tmp_path
):
    chance = random.Random(SEED)
    monkeypatch.setenv("FAULT_DETECTOR", "1")
    with postgres_server() as postgres, redis_server(tmp_path) as redis, Hook() as hook:
        monkeypatch.setenv("WHATSIT_DATABASE_URL", f"{postgres.url}postgres")
        monkeypatch.setenv("WHATSIT_BROKER_URL", redis.url)
        with closing(Fleet(deployment := start(), postgres, redis, WORKERS)) as fleet:
            eventually(lambda: len(query("SELECT * FROM workers")) == 3 * WORKERS)
            whatsit("lines", "add", "yard", "middle", "0.5,0", "0.5,1")
            whatsit("webhooks", "add", "hook", hook.url, "--source", "yard", "--event", "all")
            with (
                closing(Load(fleet, SEED, RATE)) as load,
                closing(Yard(fleet)) as yard,
                closing(Yard(fleet, "lane")) as lane,
                closing(Editor(fleet, SEED)) as editor,
            ):
                accept_one(deployment, Frame("probe", image_of(49), "cut short"))
                for fault in faults_until(lambda: len(load.accepted) >= FRAMES, chance):
                    began = time.monotonic()
                    fault(fleet, chance)
                    probe = accept_one(deployment, Frame("probe", image_of(0), str(began)))
                    eventually(lambda p=probe: not query(f"{WAITING} AND id <= {p}"))
                    print(f"{fault.__name__}: caught up in {time.monotonic() - began:.1f} s")
            eventually(lambda: not query(WAITING))
            eventually(lambda: not query("SELECT 1 FROM batches WHERE segment_id IS NULL"))
            for table in ("changes", "tracking_queue", "pending_events", "pending_votes"):
                eventually(lambda table=table: not query(f"SELECT 1 FROM {table}"))
            made = query(
                f"SELECT id FROM events WHERE source = 'yard' AND {FOR_THE_HOOK} ORDER BY id"
            )
            eventually(lambda: made[-1][0] in {event["id"] for event in hook.taken})

        check_tracks_and_events(query, yard, made, hook.taken)
        in_lane = query("SELECT count(track_id), count(*) FROM things WHERE source = 'lane'")
        print(f"{editor.edits} edits; tracked and found in {lane.frames} frames: {in_lane}")
        assert editor.edits
        assert query("SELECT track_id, frames FROM tracks ORDER BY 1") == query(TRACKED)
        ended = query(
            "SELECT source, key FROM observations UNION ALL "
            "SELECT source, key FROM frames WHERE state IN ('failed', 'dropped')"
        )
        print(query("SELECT state, count(*), max(attempts) FROM frames GROUP BY state"))
        assert load.accepted <= set(ended)
        assert [(len(ended),)] == [(len(set(ended)),)] == query("SELECT sum(accepted) FROM sources")
        dropped = "SELECT source, count(*) FROM frames WHERE state = 'dropped' GROUP BY source"
        assert query(dropped) == query("SELECT source, dropped FROM sources WHERE dropped > 0")
        assert {source for source, _ in query(dropped)} <= {"live"}
        tried = query("SELECT source, key FROM frames WHERE state <> 'dropped'")
        cut_short = {(way, key) for way, key in tried if way in WAYS_IN and is_cut_short(int(key))}
        assert set(query("SELECT source, name FROM failures")) == {
            ("probe", "cut short"),
            *cut_short,
            *query("SELECT source, key FROM frames WHERE source = 'spoilt'"),
        }
        assert query("SELECT sum(failed) FROM sources") == query("SELECT count(*) FROM failures")
        assert query("SELECT sum(frames) FROM sightings") == query(
            "SELECT count(*) FROM observations WHERE label IS NOT NULL"
        )
        assert len(set(query(VOTES))) == 1
        trapped = "SELECT DISTINCT attempts > 1, state FROM frames WHERE source = 'trap'"
        assert query(trapped) == [(True, "done")]
        assert load.captions <= {text for (text,) in query("SELECT text FROM captions")}
        embedded = query("SELECT sum(captions) FROM segments WHERE NOT is_starter")
        assert embedded == query("SELECT count(*) FROM captions")


def test_a_frame_that_crashes_or_hangs_its_worker_is_set_aside(
    postgres_url, broker_url, start, query, monkeypatch
):
    monkeypatch.setenv("WHATSIT_LEASE_S", "1")
    deployment, endings = start(), (b"crash", b"fine", b"hang", b"good")
    for ending in endings:
        accept_one(deployment, Frame("gate", image_of(0) + b"\n" + ending, ending.decode()))
    query("UPDATE frames SET attempts = 2, turn = 9 WHERE key = 'hang'")  # It costs a restart each.
    command = [program("whatsit"), "worker", "--roles", "frames"]
    with running(command), closing(Sender(broker_url)) as sender:
        eventually(lambda: sender.wake(Role.FRAMES) or not query(WAITING), pause=0.5)
    assert query("SELECT key FROM observations ORDER BY key") == [("fine",), ("good",)]
    assert query("SELECT name FROM failures ORDER BY name") == [("crash",), ("hang",)]


def test_a_worker_outlasts_redis_at_the_end_of_a_batch_and_finishes_one_on_sigterm(
    postgres_url, start, query, monkeypatch, tmp_path
):
    monkeypatch.setenv("WHATSIT_LEASE_S", "60")
    with redis_server(tmp_path) as redis:
        monkeypatch.setenv("WHATSIT_BROKER_URL", redis.url)
        accept_one(deployment := start(), Frame("gate", image_of(0) + b"\nslow"))
        with running([program("whatsit"), "worker", "--roles", "frames"]) as worker:
            eventually(lambda: query(f"{WAITING} AND lease IS NOT NULL"))
            with redis.stopped(signal.SIGKILL):
                eventually(lambda: not query(WAITING))
                time.sleep(1)  # For the acknowledgement to fail.
            accept_one(deployment, Frame("gate", image_of(1) + b"\nslow"))
            eventually(lambda: query(f"{WAITING} AND lease IS NOT NULL"), seconds=60)
            worker.send_signal(signal.SIGTERM)
            assert worker.wait(60) == 0
    assert query("SELECT attempts, state FROM frames") == [(1, "done")] * 2


def test_the_embedded_mode_survives_a_kill_and_two_commands_at_once(
    start, query, whatsit, tmp_path
):
    start()
    (photos := tmp_path / "photos").mkdir()
    for number in range(20):
        (photos / f"{number:02}.png").write_bytes(image_of(number) + b"\nslow" * (number == 10))
    command = [program("whatsit"), "label", photos]
    with running(command, stop=signal.SIGKILL):
        eventually(lambda: query(f"{WAITING} AND lease IS NOT NULL AND path LIKE '%10.png'"))
    with running(command, stdout=subprocess.PIPE) as other:
        lines = [other.stdout.readline()]  # It has started, and has the slow frame still to do.
        assert whatsit("label", photos).status == 0
        assert len(lines + other.stdout.readlines()) == 20
        assert other.wait() == 0
    assert query("SELECT count(*) FROM frames") == [(20,)]
    assert set(query(VOTES)) == {(20,)}
