"""What becomes of MQTT messages while their reader is away, held up or too slow."""

import base64
import json
import socket
import time
from contextlib import closing, contextmanager
from itertools import islice
from threading import Event, Thread, Timer

import pytest
from paho.mqtt.publish import multiple

from tests.support.photos import GROUND, saved
from tests.support.servers import eventually, free_port, mqtt_server, on_sqlite
from tests.support.watching import following
from whatsit.domain.errors import SettingError, UnavailableError
from whatsit.domain.frames import Frame, Priority
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.local import Local
from whatsit.ingest.readers import subscription
from whatsit.ingest.readers.readings import SourceReport
from whatsit.ingest.readers.topics import topic_frames
from whatsit.system.mqtt import Address

IMAGE = base64.b64encode(saved(GROUND.resize((32, 32)))).decode()


@pytest.fixture
def door(tmp_path):
    with mqtt_server(tmp_path, free_port()) as url:
        yield f"{url}/door"


def publish(url, keys, qos=1, **fields):
    payloads = [json.dumps({"image_b64": IMAGE, "key": key, **fields}) for key in keys]
    messages = [("door", payload, qos) for payload in payloads]
    multiple(messages, "127.0.0.1", Address.of(url).port)


@contextmanager
def reading(url, ledgers, fps=None):
    """It ends by itself, so that a missing message fails a test and does not hang it."""
    every, stop = Sampling(fps, heartbeat_s=0), Event()
    (timer := Timer(20, stop.set)).start()
    try:
        with closing(topic_frames(Address.of(url), Frame("", b""), every, ledgers, stop)) as each:
            yield each
    finally:
        timer.cancel()


def subscribed(readings):
    assert next(readings).report.error == ""
    return readings


def frames(readings, count):
    return list(islice((each for each in readings if isinstance(each, Frame)), count))


def keys(frames):
    return [int(frame.key) for frame in frames]


def until(readings, last):
    """Return the frames up to the one with that key, and the number that were dropped."""
    read, dropped = [], 0
    for each in readings:
        if isinstance(each, SourceReport):
            dropped += each.report.dropped
        elif keys(read := [*read, each])[-1] == last:
            break
    return read, dropped


def test_what_was_sent_in_our_absence_is_read_as_the_past(door, tmp_path):
    with reading(door, tmp_path) as readings:
        subscribed(readings)
    publish(door, range(50))  # More than Mosquitto sends without an acknowledgement.
    publish(door, [50], captured_at="2026-03-02T12:00:00Z")
    with reading(door, tmp_path, fps=0.01) as readings:
        old = frames(readings, 51)
    assert keys(old) == list(range(51))
    assert {frame.priority for frame in old} == {Priority.BACKFILL}
    assert [frame.time_suspect for frame in old] == [True] * 50 + [False]


@on_sqlite
def test_the_present_resumes_after_the_past(door, deployment, query):
    source, later = {"from": door, "heartbeat": 0}, iter(range(100, 10_000))

    def is_live_again():
        publish(door, [next(later)])
        return query("SELECT 1 FROM frames WHERE pace = 'live'")

    with following(deployment, source):
        eventually(lambda: query("SELECT 1 FROM sources"))
    publish(door, range(40))
    with following(deployment, source):
        eventually(lambda: len(query("SELECT 1 FROM frames")) == 40, seconds=30)
        assert query("SELECT DISTINCT state, pace FROM frames") == [("pending", "backfill")]
        eventually(is_live_again, seconds=30)


def test_a_frame_that_was_not_taken_comes_again_and_only_to_its_own_reader(door, tmp_path):
    ours, theirs = tmp_path / "ours", tmp_path / "theirs"
    with reading(door, ours) as readings, reading(door, theirs) as others:
        subscribed(readings), subscribed(others)
        with reading(door, ours) as twin, pytest.raises(SettingError, match="followed already"):
            next(twin)
        publish(door, [0, 1])
        assert keys(frames(readings, 2)) == keys(frames(others, 2)) == [0, 1]
        publish(door, [2])
        assert keys(frames(others, 1)) == [2]
    with reading(door, ours) as readings:
        assert keys(frames(readings, 2)) == [1, 2]


@on_sqlite
def test_qos_1_outlasts_an_outage_of_the_database(door, deployment, query, monkeypatch):
    class Away(Local):
        refusals, is_away = 0, True

        def put(self, frame):
            if self.is_away:
                self.refusals += 1
                raise UnavailableError("the database is away")
            super().put(frame)

    monkeypatch.setattr("whatsit.ingest.ingestion.UNAVAILABLE_PAUSE", 0.01)
    with following(away := Away(deployment, lambda role: None), {"from": door, "heartbeat": 0}):
        eventually(lambda: query("SELECT 1 FROM sources"))
        publish(door, range(5))
        eventually(lambda: away.refusals >= 5)
        away.is_away = False
        eventually(lambda: len(query("SELECT 1 FROM frames")) == 5, seconds=20)


@pytest.mark.parametrize(("limit", "size"), [("MAX_HELD", 4), ("MAX_HELD_BYTES", 4.5 * 10_000)])
@pytest.mark.parametrize("qos", [0, 1])
def test_a_reader_that_is_held_up_keeps_only_so_much(door, monkeypatch, limit, size, qos):
    monkeypatch.setattr(subscription, limit, size)
    inbox = subscription.Subscription(Address.of(door), "reader", "", None)
    with inbox.open():
        eventually(inbox.reports)
        messages = [("door", bytes([number]) * 10_000, qos) for number in range(30)]
        multiple(messages, "127.0.0.1", Address.of(door).port)
        reports = []

        def dropped():
            reports.extend(each.report.dropped for each in inbox.reports())
            return sum(reports)

        eventually(lambda: len(inbox._inbox) == 4 and dropped() == (0 if qos else 26), seconds=20)
        for number in range(0 if qos else 26, 30):
            assert len(inbox._inbox) <= 4
            delivery = eventually(inbox.next, seconds=20)
            assert delivery.message.payload[0] == number
            inbox.finish(delivery)


def test_what_waited_through_a_stall_is_not_taken_for_the_present(door, tmp_path, monkeypatch):
    monkeypatch.setattr(subscription, "MAX_DELAY", 1)
    with reading(door, tmp_path) as readings:
        subscribed(readings)
        publish(door, range(40))
        frames(readings, 1)
        time.sleep(1.1)
        read, dropped = until(readings, 39)
    assert (keys(read), dropped) == (list(range(1, 40)), 0)
    assert {frame.priority for frame in read} == {Priority.BACKFILL}


def test_a_slow_reader_drops_live_frames_and_counts_them(door, tmp_path, monkeypatch):
    def slowly(readings):
        for each in readings:
            yield each
            time.sleep(0.02 if isinstance(each, Frame) else 0)

    monkeypatch.setattr(subscription, "MAX_DELAY", 1)
    with reading(door, tmp_path) as readings:
        subscribed(readings)
        publish(door, range(300))
        read, dropped = until(slowly(readings), 299)
    assert (dropped > 0, len(read) + dropped) == (True, 300)


def test_a_refused_subscription_is_the_sources_error_until_it_is_granted(tmp_path, monkeypatch):
    """Mosquitto refuses one only through a plugin, so this broker is a script."""

    def serve():
        with listener.accept()[0] as peer, peer.makefile("rb") as file:
            for code in (None, 0x80, 1):
                packet = file.read(file.read(2)[1])
                peer.sendall(b"\x90\x03" + packet[:2] + bytes([code]) if code else b"\x20\x02\0\0")
            file.read(2)

    monkeypatch.setattr(subscription, "RESUBSCRIBE_PAUSE", 0.5)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        Thread(target=serve, daemon=True).start()
        with reading(f"mqtt://127.0.0.1:{listener.getsockname()[1]}/door", tmp_path) as readings:
            refused, granted = islice(readings, 2)
    assert (refused.source, "refused to subscribe" in refused.report.error) == ("door", True)
    assert granted.report.error == ""


@pytest.mark.parametrize(
    "wrap",
    [
        base64.b64encode,
        base64.encodebytes,
        lambda data: base64.urlsafe_b64encode(data).rstrip(b"="),
        lambda data: b"data:image/jpeg;base64," + base64.b64encode(data),
        lambda data: json.dumps({"image_b64": "data:image/png;base64," + IMAGE}),
    ],
)
def test_an_image_may_come_as_text(door, tmp_path, wrap):
    with reading(door, tmp_path) as readings:
        subscribed(readings)
        multiple([("door", wrap(base64.b64decode(IMAGE)), 1)], "127.0.0.1", Address.of(door).port)
        assert [frame.data for frame in frames(readings, 1)] == [base64.b64decode(IMAGE)]


@on_sqlite
def test_a_retained_image_is_no_second_frame_after_a_reconnect(deployment, query, door):
    def is_up():
        return query("SELECT 1 FROM sources")

    with following(deployment, {"from": door}):
        eventually(is_up)
        multiple([("door", saved(GROUND), 1, True)], "127.0.0.1", Address.of(door).port)
        eventually(lambda: query("SELECT 1 FROM frames WHERE pace = 'live'"))
        time.sleep(0.2)
    query("UPDATE source_states SET error = 'stopped'")
    with following(deployment, {"from": door, "heartbeat": 0}):
        eventually(lambda: not query("SELECT 1 FROM sources WHERE error > ''"))
        publish(door, ["next"])
        eventually(lambda: query("SELECT 1 FROM frames WHERE key = 'next'"))
    assert query("SELECT count(*) FROM frames") == [(2,)]
