"""A real intake process on Redis and RabbitMQ, fed as a sender with nothing from whatsit would."""

import base64
import json
import os
import pickle
import re
import signal
import socket
import sys
from contextlib import ExitStack, closing, contextmanager, nullcontext
from datetime import UTC, datetime
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import fsspec
import pytest
from celery import Celery
from kombu import Connection

from tests.support.servers import (
    ROOT,
    SLOW_SERVERS,
    eventually,
    on_sqlite,
    redis_server,
    running,
)
from tests.support.watching import finish, stub, with_settings
from whatsit.domain.errors import InputError, UnavailableError
from whatsit.system.urls import FetchOutageError, open_url, storage_options
from whatsit.tasks import broker as brokers
from whatsit.tasks import intake as intakes
from whatsit.tasks.broker import Role, Sender
from whatsit.tasks.deferred import Drain
from whatsit.tasks.inbox import RedisInbox
from whatsit.tasks.intake import DEFERRED_QUEUES, RETRY_QUEUE, Intake, deferred_queue
from whatsit.tasks.messages import Call

TASK, QUEUES = "whatsit.image_arrived", ["celery", RETRY_QUEUE, *DEFERRED_QUEUES]
INLINE = {"source": "robot", "image_b64": base64.b64encode(stub()).decode()}
on_redis = pytest.mark.parametrize("server", ["redis"], indirect=True)
RABBITMQ = pytest.param("rabbitmq", marks=SLOW_SERVERS)
on_rabbitmq = pytest.mark.parametrize("server", [RABBITMQ], indirect=True)


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with redis_server(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(params=["redis", RABBITMQ])
def server(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def celery(server):
    with Celery(broker=server.url, set_as_current=False) as app:
        yield app
        with app.connection_for_write() as connection:
            for queue in QUEUES:
                (bound := app.amqp.queues[queue].bind(connection.default_channel)).queue_declare()
                bound.purge()


@pytest.fixture
def sender(server, celery):
    with closing(Sender(server.url)) as sender:
        yield sender


@contextmanager
def intake_process(server, **settings):
    script = """
import sys
from whatsit.services.connect import connect
from whatsit.tasks.broker import Role
from whatsit.tasks.consumer import Consumer
sys.modules.update(torch=None)
Consumer(connect(), sys.argv[1]).serve(Role.INTAKE)
"""
    env = os.environ | {f"WHATSIT_{name.upper()}": str(value) for name, value in settings.items()}
    with running([sys.executable, "-c", script, server.url], env=env) as process:
        yield process


def send(celery, **changes):
    celery.send_task(TASK, kwargs=INLINE | changes)


def publish(celery, body, content_type="application/json", **headers):
    with celery.producer_or_acquire() as producer:
        options = {"content_type": content_type, "content_encoding": "binary", "headers": headers}
        producer.publish(
            body, routing_key="celery", declare=[celery.amqp.queues["celery"]], **options
        )


def take_next(intake, sender, queue="celery"):
    message = eventually(lambda: sender.get(queue))
    intake.take(message, sender, queue)
    sender.acknowledge(message)


def left(sender):
    return sum(map(sender.waiting, QUEUES))


class Trap:
    def __init__(self, path):
        self._path = path

    def __reduce__(self):
        return os.mkdir, (str(self._path),)


@on_sqlite
def test_every_message_leaves_a_row(server, celery, sender, deployment, query, tmp_path):
    def call(kwargs):
        return json.dumps([[], kwargs, {}]).encode()

    typed = {"a": {"__type__": "Pose", "__value__": [1]}, "b": {"__type__": "uuid", "__value__": 1}}
    noon = datetime(2026, 3, 2, 12, tzinfo=UTC)
    deep = json.loads('{"a":' * 300 + "1" + "}" * 300)
    publish(
        celery, pickle.dumps(Trap(tmp_path / "ran")), "application/x-python-serialize", task=TASK
    )
    publish(celery, b"[" * 100_000, task=TASK, id="1")
    publish(celery, b"{not json")
    publish(celery, b"7", task=TASK, id="2")
    publish(celery, call(INLINE), task=TASK, id="3", compression="application/x-gzip")
    send(celery, metadata=deep)
    celery.send_task("whatsit.image_arived", kwargs=INLINE)
    celery.send_task(TASK, ["robot"], INLINE)
    celery.send_task("whatsit.append_captions", kwargs={"captions": [7]})
    send(celery, key="shot 7", box=[9, 9, 50, 50])
    send(celery, key="typed", metadata=typed)
    send(celery, key="python", captured_at=noon, image_b64=base64.b64encode(stub()))
    celery.send_task(TASK, kwargs=INLINE | {"key": "zipped"}, compression="gzip")
    publish(celery, call(INLINE | {"key": "bad headers"}), task=TASK, eta="soon", timelimit=1)
    publish(celery, json.dumps({"task": TASK, "kwargs": INLINE | {"key": "protocol 1"}}).encode())
    with intake_process(server):
        eventually(lambda: query("SELECT 1 FROM frames WHERE key = 'protocol 1'"), seconds=30)

    failures = query("SELECT source, name, reason FROM failures ORDER BY frame_id")
    expected = [
        ("unknown", "x-python-serialize'; send JSON"),
        ("unknown", "nested too deeply"),
        ("unknown", "not valid JSON"),
        ("unknown", "no task's arguments"),
        ("unknown", "cannot be decompressed"),
        ("robot", "limit of 64"),
        ("robot", "no task 'whatsit.image_arived'"),
        ("robot", "multiple values"),
        ("unknown", "lists of strings"),
        ("robot", "fraction"),
    ]
    for (source, _, reason), (its_source, cause) in zip(failures, expected, strict=True):
        assert (source, cause in reason) == (its_source, True), reason
    assert (failures[1][1], failures[-1][1]) == ("1", "shot 7")
    stored = dict(query("SELECT key, metadata FROM frames WHERE state = 'pending'"))
    assert stored.keys() == {"typed", "python", "zipped", "bad headers", "protocol 1"}
    assert json.loads(stored["typed"]) == typed
    assert query("SELECT key FROM frames WHERE local_date = '2026-03-02'") == [("python",)]
    assert not (tmp_path / "ran").exists()
    assert left(sender) == 0


@on_redis
@on_sqlite
def test_what_is_pushed_to_redis_by_hand_leaves_a_row(server, celery, deployment, query):
    send(celery, key="before")
    with Connection(server.url) as connection:
        client = connection.default_channel.client
        spoilt = client.lindex("celery", 0).replace(b'"body": "', b'"body": "\n')
        spoilt = spoilt.replace(b'"delivery_tag": "', b'"delivery_tag": "other')
        client.lpush("celery", spoilt, "not json", json.dumps(INLINE))
    send(celery, key="after")
    with intake_process(server):
        eventually(lambda: query("SELECT 1 FROM frames WHERE key = 'after'"), seconds=30)
    assert query("SELECT count(*) FROM failures WHERE reason LIKE '%no Celery message%'") == [(3,)]


@on_redis
def test_messages_that_were_got_together_come_back_if_their_holder_dies(server, celery, sender):
    for key in "abc":
        send(celery, key=key)
    with Connection(server.url) as dying, Connection(server.url) as other:
        assert len(RedisInbox(dying.default_channel, "celery", pytest.fail).get(2)) == 2
        assert sender.waiting("celery") == 1
        other.default_channel.visibility_timeout = -1
        other.default_channel.qos.restore_visible()
        inbox = RedisInbox(other.default_channel, "celery", pytest.fail)
        inbox.acknowledge(messages := inbox.get(8))
        assert sorted(Call.read(each).kwargs["key"] for each in messages) == [*"abc"]
        assert not other.default_channel.client.exists("unacked", "unacked_index")


@on_redis
@on_sqlite
def test_what_a_dead_intake_held_comes_back_later_in_order_and_keeps_its_time(
    server, celery, sender, deployment, query, monkeypatch
):
    for key in "abc":
        send(celery, key=key)
    with Connection(server.url) as dead:
        RedisInbox(dead.default_channel, "celery", pytest.fail).get(8)
        dead.default_channel.do_restore = False
    got_by = datetime.now(UTC)
    send(celery, key="newer")
    with intake_process(server):  # One of them may be what killed it, so it goes on without.
        eventually(lambda: query("SELECT 1 FROM frames"), seconds=30)
    assert query("SELECT key FROM frames") == [("newer",)]
    monkeypatch.setattr("whatsit.tasks.deferred.LEASE", 0)
    Drain(intake := Intake(deployment), sender).keep_leases()
    for _ in "abc":
        take_next(intake, sender)
    rows = query("SELECT key, captured_at FROM frames WHERE key != 'newer' ORDER BY id")
    assert [key for key, _ in rows] == [*"abc"]
    assert all(datetime.fromisoformat(f"{at}Z") <= got_by for _, at in rows)


@on_redis
@on_sqlite
def test_what_a_live_intake_holds_is_left_alone(server, celery, sender, deployment):
    first, second = (Intake(with_settings(deployment, backlog=1)) for _ in range(2))
    for key in "ab":
        send(celery, key=key)
        take_next(first, sender)
    (holder := Drain(first, sender)).release_deferred()
    client = sender._connection.default_channel.client
    client.zincrby("unacked_index", -3600, *client.hkeys("unacked"))  # It has held it for an hour.
    holder.keep_leases()
    with closing(Sender(server.url)) as other:
        (drain := Drain(second, other)).keep_leases()
        drain.release_deferred()
    assert (first.deferred_sources, second.deferred_sources) == ({"robot"}, set())
    client.delete("unacked", "unacked_index")


@on_sqlite
def test_a_message_waits_while_no_row_can_be_written(
    server, celery, sender, deployment, query, capfd
):
    query("CREATE TRIGGER full BEFORE INSERT ON frames BEGIN SELECT abs(-1 << 63); END")
    send(celery, key="good")
    celery.send_task("nonsense")
    for key in "abcde":
        send(celery, key=key)
    with intake_process(server):
        eventually(lambda: "Will try again" in capfd.readouterr().err, seconds=30)
        query("DROP TRIGGER full")
        eventually(lambda: len(query("SELECT 1 FROM frames")) == 7, seconds=30)
    keys = query("SELECT key FROM frames WHERE state = 'pending' ORDER BY id")
    assert [key for (key,) in keys] == ["good", *"abcde"]
    assert left(sender) == 0


@on_sqlite
def test_waiting_frames_are_committed_together_and_a_fault_costs_only_its_own(
    server, celery, sender, deployment, query
):
    query(
        "CREATE TRIGGER bug BEFORE INSERT ON frames WHEN new.key = 'bad' "
        "AND new.state = 'pending' BEGIN SELECT raise(ABORT, 'a bug'); END"
    )
    has_failed = "SELECT 1 FROM failures WHERE name = 'bad'"
    for key in "abc":
        send(celery, key=key)
    celery.send_task("nonsense")  # It ends a group.
    for key in ("d", "bad", "e"):
        send(celery, key=key)
    with intake_process(server):
        eventually(lambda: query("SELECT 1 FROM frames WHERE key = 'e'"), seconds=30)
        eventually(lambda: sender.waiting(RETRY_QUEUE) or query(has_failed), seconds=30)
    rows = query("SELECT key, received_at FROM frames WHERE state = 'pending' ORDER BY id")
    assert [key for key, _ in rows] == [*"abcde"]
    assert len({received_at for _, received_at in rows[:3]}) == 1


@on_sqlite
@pytest.mark.parametrize(("faults", "state"), [(2, "pending"), (3, "failed")])
def test_an_unexpected_error_is_tried_again_but_not_for_ever(
    celery, sender, deployment, query, faults, state
):
    query(
        "CREATE TRIGGER bug BEFORE INSERT ON frames WHEN new.state = 'pending' "
        "BEGIN SELECT raise(ABORT, 'a bug'); END"
    )
    intake = Intake(deployment)
    send(celery)
    for attempt, queue in enumerate(["celery", RETRY_QUEUE, RETRY_QUEUE]):
        assert query("SELECT 1 FROM frames") == []
        if attempt == faults:
            query("DROP TRIGGER bug")
        take_next(intake, sender, queue)
    assert (query("SELECT source, state FROM frames"), left(sender)) == ([("robot", state)], 0)


@on_sqlite
def test_the_backlog_holds_in_order_through_a_restart_and_lets_others_by(
    server, celery, sender, deployment, query
):
    def pending():
        return dict(query("SELECT source, count(*) FROM frames WHERE state = 'pending' GROUP BY 1"))

    for number in range(12):
        send(celery, source="busy", key=str(number))
    send(celery, source="quiet")
    with intake_process(server, backlog=3):
        eventually(lambda: "quiet" in pending(), seconds=30)
        assert pending() == {"busy": 3, "quiet": 1}
    assert left(sender) == 9
    finish(deployment, ["fox"] * 4)
    with intake_process(server, backlog=3):
        for _ in range(3):
            eventually(lambda: pending().get("busy", 0) >= 3, seconds=30)
            assert pending() == {"busy": 3}
            finish(deployment, ["fox"] * 3)
    keys = query("SELECT key FROM frames WHERE source = 'busy' ORDER BY captured_at, id")
    assert (keys, left(sender)) == ([(str(number),) for number in range(12)], 0)


@on_sqlite
def test_deferred_frames_lie_still_until_there_is_room(
    celery, sender, deployment, query, monkeypatch
):
    intake = Intake(with_settings(deployment, backlog=1))
    assert deferred_queue("parked") != deferred_queue("moving")
    for source in ("moving", "parked"):
        for key in "abc":
            send(celery, source=source, key=key)
            take_next(intake, sender)
    drain = Drain(intake, sender)
    with monkeypatch.context() as patch:
        patch.setattr(intake, "take", None)
        assert all(drain.release_deferred() > 0 for _ in range(3))
    finish(deployment, ["fox"])
    send(celery, source="moving", key="d")
    take_next(intake, sender)  # There is room, but it is for an older frame.
    drain.release_deferred()
    pending = query("SELECT source, key FROM frames WHERE state = 'pending' ORDER BY 1")
    assert pending == [("moving", "b"), ("parked", "a")]


@on_sqlite
def test_deferred_frames_go_on_after_a_lost_connection(
    server, celery, sender, deployment, query, monkeypatch
):
    monkeypatch.setattr("whatsit.tasks.deferred.LEASE", 1)
    intake = Intake(with_settings(deployment, backlog=1))
    for source in ("moving", "parked"):
        for key in "abcd":
            send(celery, source=source, key=key)
            take_next(intake, sender)
    (drain := Drain(intake, sender)).release_deferred()
    if is_redis := server.url.startswith("redis"):
        sender._connection.default_channel.client.save()
    else:
        sender._connection.connection.sock.shutdown(socket.SHUT_RDWR)
    with (
        server.stopped(signal.SIGKILL) if is_redis else nullcontext(),
        pytest.raises(UnavailableError),
    ):
        sender.wake(Role.FRAMES)

    def has_more(count):
        drain.release_deferred()
        drain.keep_leases()
        return query("SELECT count(*) FROM frames") == [(count + 2,)]

    for count in (2, 4, 6):
        finish(deployment, ["fox"] * 2)
        eventually(partial(has_more, count), seconds=30)


@pytest.fixture
def camera():
    """It answers with its `status`, or not at all while that is None."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests += 1
            eventually(lambda: server.status)
            self.send_response(server.status)
            self.end_headers()
            self.wfile.write(stub())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.status, server.requests = 200, 0
        server.url = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=[0.05]).start()
        yield server
        server.status = 200
        server.shutdown()


@on_sqlite
@on_redis
def test_a_silent_camera_holds_up_nobody_and_is_tried_again(
    server, celery, deployment, query, camera
):
    camera.status = None
    for number in range(20):
        send(celery, source="gate", image_b64=None, url=f"{camera.url}/{number}.jpg")
    send(celery)
    with intake_process(server, url_roots=camera.url):
        eventually(lambda: query("SELECT 1 FROM frames"), seconds=30)
        assert query("SELECT source FROM frames") == [("robot",)]
        assert camera.requests <= 2
        camera.status = 200
        eventually(lambda: len(query("SELECT 1 FROM frames")) == 21, seconds=60)
    assert query("SELECT * FROM failures") == []


@on_sqlite
@on_redis
def test_a_404_fails_at_once_and_an_outage_only_when_it_lasts(
    celery, sender, deployment, query, camera, monkeypatch
):
    intake = Intake(with_settings(deployment, url_roots=[camera.url]))
    for camera.status in (404, 503):
        send(celery, image_b64=None, url=f"{camera.url}/a.jpg")
        take_next(intake, sender)
    take_next(intake, sender, RETRY_QUEUE)
    assert (len(query("SELECT 1 FROM failures")), left(sender)) == (1, 1)
    monkeypatch.setattr(intakes, "OUTAGE_LIMIT", 0)
    take_next(intake, sender, RETRY_QUEUE)
    reasons = query("SELECT reason FROM failures ORDER BY frame_id")
    assert [re.search(r"HTTP (\d+)", reason)[1] for (reason,) in reasons] == ["404", "503"]
    assert left(sender) == 0


def test_a_closed_port_is_an_outage():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}/a.jpg"
        with pytest.raises(FetchOutageError), open_url(url):
            pass


@SLOW_SERVERS
def test_s3_tells_an_outage_from_a_missing_object(s3, monkeypatch):
    def read(name):
        with open_url(f"s3://fleet/{name}") as file:
            return file.read()

    monkeypatch.setattr("whatsit.system.urls.S3_TIMEOUT", 0.5)
    with ExitStack() as stack:
        stack.callback(s3._process.send_signal, signal.SIGCONT)
        robot = fsspec.filesystem("s3", skip_instance_cache=True)
        ours = fsspec.filesystem("s3", **storage_options("s3://fleet"))
        stack.callback(ours.clear_instance_cache)
        robot.mkdir("fleet")
        robot.pipe_file("fleet/a", b"first")
        assert ours.ls("fleet") == ["fleet/a"]
        with pytest.raises(InputError) as refused:
            read("b")
        assert refused.type is InputError
        robot.pipe_file("fleet/b", b"second")
        assert (ours.ls("fleet"), read("b")) == (["fleet/a", "fleet/b"], b"second")
        s3._process.send_signal(signal.SIGSTOP)
        with monkeypatch.context() as patch:
            patch.setattr(type(ours), "retries", 1)
            with pytest.raises(FetchOutageError):
                read("b")
        s3._process.send_signal(signal.SIGCONT)
        assert read("b") == b"second"


@on_rabbitmq
def test_rabbitmq_refuses_an_oversized_message_aloud(server, celery, sender):
    docs = (ROOT / "docs/deployment.md").read_text()
    recipe = re.search(r"^app = Celery\(.*?\)$", docs, re.MULTILINE | re.DOTALL)[0]
    exec(re.sub(r"redis://[^\"]*", server.url, recipe), names := {"Celery": Celery})
    send(celery)
    (message := eventually(lambda: sender.get("celery"))).body = b"x" * (129 << 20)
    with names["app"] as app, pytest.raises(Exception, match="larger than"):
        send(app, image_b64="A" * (129 << 20))
    with pytest.raises(UnavailableError, match="larger than"):
        sender.forward(message, RETRY_QUEUE, {})


def test_a_sender_gives_up_on_a_frozen_broker(server, celery, monkeypatch):
    monkeypatch.setattr(brokers, "TIMEOUT", 0.5)
    with closing(Sender(server.url)) as sender:
        eventually(lambda: sender.waiting("celery") == 0)
        os.killpg(server._process.pid, signal.SIGSTOP)
        try:
            with pytest.raises(UnavailableError):
                sender.wake(Role.FRAMES)
        finally:
            os.killpg(server._process.pid, signal.SIGCONT)
