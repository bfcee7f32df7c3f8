"""Real servers on free loopback ports, and whatsit's own processes."""

import glob
import json
import os
import random
import shutil
import signal
import socket
import stat
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from ctypes.util import find_library
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import uvicorn

from whatsit.services.models import Models
from whatsit.web.app import create_app
from whatsit.web.context import AppContext

ROOT = Path(__file__).parents[2]
TOOLS = ROOT / ".tools"
# Root runs Postgres as `nobody`, who cannot reach a checkout in a private folder such as /root.
if os.geteuid() == 0 and not all(each.stat().st_mode & stat.S_IXOTH for each in TOOLS.parents):
    TOOLS = Path("/opt/whatsit-test-tools")
SEARCH_PATH = os.pathsep.join(
    [
        str(Path(sys.executable).parent),
        os.environ["PATH"],
        *sorted(glob.glob("/usr/lib/postgresql/*/bin"), reverse=True),
        "/usr/sbin",
        *(str(TOOLS / folder) for folder in ("bin", "sbin")),
    ]
)
# Both ranges end below 32768, where the ports that the kernel hands out by itself begin.
PORTS, CLAIMS = range(20_000, 26_000), range(26_000, 32_000)
# RabbitMQ and SeaweedFS each take several seconds to start, so one process runs all their tests.
SLOW_SERVERS = pytest.mark.xdist_group("slow servers")
# A test that takes a `deployment` runs on both databases, unless it has one of these marks.
on_sqlite = pytest.mark.parametrize("deployment", ["sqlite"], indirect=True)
on_postgres = pytest.mark.parametrize("deployment", ["postgres"], indirect=True)


def program(name):
    found = shutil.which(name, path=SEARCH_PATH)
    assert found, f"{name} is missing; `make test` installs it"
    return found


def chromium():
    """Only root can install it, so without it a test is skipped. In CI the test fails."""
    can_drive = sys.platform != "linux" or find_library("atomic")  # Playwright links to it.
    for path in map(shutil.which, ("chromium", "chromium-browser", "google-chrome")):
        # Ubuntu's chromium-browser is a stub that fails until its snap is installed.
        if (
            can_drive
            and path
            and not subprocess.run([path, "--version"], capture_output=True).returncode
        ):
            return path
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up("the page's tests need Chromium and libatomic1, which only root can install")


def free_port():
    """Return a port that no other call gets, in any process, for as long as this one lives.

    The port itself must stay free for a server, so the claim is a socket bound to its twin.
    """
    for index in random.SystemRandom().sample(range(len(PORTS)), 100):
        with socket.socket() as claim, socket.socket() as probe, suppress(OSError):
            claim.bind(("127.0.0.1", CLAIMS[index]))
            probe.bind(("127.0.0.1", PORTS[index]))
            claim.detach()  # This leaves it open.
            return PORTS[index]
    raise OSError(f"no port is free in {PORTS}")


def eventually(check, seconds=180, pause=0.25):
    """Return the first true result of `check`. The pauses between tries grow to `pause`."""
    started = time.monotonic()
    while not (result := check()):
        waited = time.monotonic() - started
        assert waited < seconds, "it never happened"
        time.sleep(min(0.01 + waited / 8, pause))
    return result


@contextmanager
def running(command, stop=signal.SIGTERM, **options):
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            process.send_signal(stop)
            with suppress(subprocess.TimeoutExpired):
                process.wait(60)
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


class Server:
    def __init__(self, url, command, is_ready, **options):
        self.url, self._command, self._is_ready, self._options = url, command, is_ready, options
        self._stack = ExitStack()

    def __enter__(self):
        self._process = self._stack.enter_context(running(self._command, **self._options))
        eventually(lambda: self._process.poll() is not None or self._is_ready())
        assert self._process.poll() is None
        return self

    def __exit__(self, *_):
        self._stack.close()

    @contextmanager
    def stopped(self, stop):
        self._process.send_signal(stop)
        self._process.wait()
        yield
        self.__enter__()

    def restart(self, stop):
        with self.stopped(stop):
            time.sleep(2)  # So that its clients notice.


@contextmanager
def postgres_server():
    """Its URL lacks only the database's name."""
    port = str(free_port())
    with tempfile.TemporaryDirectory() as folder:
        # Postgres refuses to run as root.
        owner = {"user": "nobody", "cwd": folder} if os.geteuid() == 0 else {}
        if owner:
            shutil.chown(folder, "nobody")
        initdb = [program("initdb"), "-D", folder, "-U", "whatsit", "-A", "trust", "-E", "UTF8"]
        subprocess.run(
            [*initdb, "--no-sync", "--no-locale"], check=True, stdout=subprocess.DEVNULL, **owner
        )
        serve = [program("postgres"), "-D", folder, "-p", port, "-h", "127.0.0.1", "-k", "", "-F"]
        # A zone that is not UTC shows up any code that trusts the server's.
        serve.append("--timezone=Asia/Tokyo")
        serve.append("--shared_buffers=16MB")  # Each DROP DATABASE reads through all of them.
        ready = [program("pg_isready"), "-q", "-h", "127.0.0.1", "-p", port, "-U", "whatsit"]
        url, is_ready = (
            f"postgresql://whatsit@127.0.0.1:{port}/",
            lambda: not subprocess.call(ready),
        )
        with Server(url, serve, is_ready, stop=signal.SIGINT, **owner) as server:
            yield server


@contextmanager
def pgbouncer_server(postgres_url, backends):
    """Give the same database's URL through transaction pooling. Its backends take turns."""
    if not (pgbouncer := shutil.which("pgbouncer", path=SEARCH_PATH)):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("this needs PgBouncer, which only root can install")
    direct, port = urlsplit(postgres_url).port, free_port()
    with tempfile.NamedTemporaryFile("w") as config:
        config.write(f"""
[databases]
* = host=127.0.0.1 port={direct} user=whatsit
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = {backends}
server_round_robin = 1
""")
        config.flush()
        owner = ["--user", "nobody"] if os.geteuid() == 0 else []  # It refuses to run as root.
        with running([pgbouncer, "--quiet", *owner, config.name], stop=signal.SIGKILL):
            eventually(lambda: is_listening(port))
            yield postgres_url.replace(f":{direct}/", f":{port}/")


def redis_server(folder, command=("redis-server",)):
    port = str(free_port())
    ping = [program("redis-cli"), "-p", port, "ping"]
    return Server(
        f"redis://127.0.0.1:{port}/0",
        [program(command[0]), *command[1:], "--port", port, "--bind", "127.0.0.1", "--dir", folder],
        lambda: subprocess.run(ping, capture_output=True).stdout.strip() == b"PONG",
        stdout=subprocess.DEVNULL,
    )


@contextmanager
def rabbitmq_server(folder):
    port, names = free_port(), free_port()
    # Debian's command is a wrapper that only root may run.
    server = shutil.which("/usr/lib/rabbitmq/bin/rabbitmq-server") or program("rabbitmq-server")
    env = {
        "PATH": SEARCH_PATH,
        "HOME": folder,
        "ERL_EPMD_PORT": str(names),
        "RABBITMQ_NODENAME": "whatsit@localhost",
        "RABBITMQ_NODE_IP_ADDRESS": "127.0.0.1",
        "RABBITMQ_NODE_PORT": str(port),
        "RABBITMQ_DIST_PORT": str(free_port()),
        "RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS": "-kernel inet_dist_use_interface {127,0,0,1}",
        "RABBITMQ_MNESIA_BASE": folder / "rabbitmq",
        "RABBITMQ_LOG_BASE": folder / "rabbitmq-log",
        "RABBITMQ_ENABLED_PLUGINS_FILE": folder / "no-plugins",
    }
    epmd = [program("epmd"), "-port", str(names), "-address", "127.0.0.1"]
    url, options = f"amqp://127.0.0.1:{port}//", {"stdout": subprocess.DEVNULL, "env": env}
    with (
        running(epmd),
        Server(url, [server], lambda: is_listening(port), stop=signal.SIGKILL, **options) as rabbit,
    ):
        yield rabbit


def s3_server(folder):
    """SeaweedFS. It takes the key `whatsit` with the secret `secret`."""
    ports = {
        f"{part}.port{kind}": free_port()
        for part in ("master", "volume", "filer", "s3")
        for kind in ("", ".grpc")
    }
    options = ports | {"s3.port.iceberg": 0, "dir": folder, "ip": "127.0.0.1", "s3": "true"}
    options |= {
        "master.telemetry": "false",
        "master.volumeSizeLimitMB": 100,
        "master.peers": "none",
    }
    env = {"AWS_ACCESS_KEY_ID": "whatsit", "AWS_SECRET_ACCESS_KEY": "secret"}
    env["WEED_MASTER_VOLUME_GROWTH_COPY_1"] = "1"  # Or a bucket takes seven of its eight volumes.
    return Server(
        f"http://127.0.0.1:{ports['s3.port']}",
        [program("weed"), "server", *(f"-{name}={value}" for name, value in options.items())],
        lambda: is_listening(ports["s3.port"]),
        stop=signal.SIGKILL,
        env=env,
        cwd=folder,
        stderr=subprocess.DEVNULL,
    )


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def mqtt_server(folder, port):
    (config := folder / "mosquitto.conf").write_text(
        f"listener {port} 127.0.0.1\nallow_anonymous true\nlog_dest none\n"
    )
    with running([program("mosquitto"), "-c", config]):
        eventually(lambda: is_listening(port))
        yield f"mqtt://127.0.0.1:{port}"


@contextmanager
def rtsp_server(folder, port):
    """It takes any stream, and shows it to admin:hunter2."""
    publisher = {"user": "any", "permissions": [{"action": "publish"}]}
    viewer = {"user": "admin", "pass": "hunter2", "permissions": [{"action": "read"}]}
    config = dict.fromkeys(("rtmp", "hls", "webrtc", "srt"), False) | {
        "rtspAddress": f"127.0.0.1:{port}",
        "rtspTransports": ["tcp"],
        "authInternalUsers": [publisher, viewer],
        "paths": {"all_others": None},
    }
    (path := folder / "mediamtx.yml").write_text(json.dumps(config))
    with running([program("mediamtx"), path], cwd=folder, stdout=subprocess.DEVNULL):
        eventually(lambda: is_listening(port))
        yield


@contextmanager
def http_api(deployment, port=0, models=None):
    """The API with no worker behind it, so that frames wait until a test finishes them."""
    app = create_app(AppContext(deployment, lambda role: None, models or Models(deployment)))
    server = uvicorn.Server(uvicorn.Config(app, log_config=None))
    with socket.create_server(("127.0.0.1", port)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        (thread := threading.Thread(target=server.run, args=[[listener]])).start()
        try:
            eventually(lambda: server.started)
            yield url
        finally:
            server.should_exit = True
            thread.join()


def send_with_bare_celery(broker_url, name, messages):
    """Send as a robot would, from a process that cannot import whatsit or torch."""
    script = """
import json, sys
sys.modules.update(whatsit=None, torch=None)
from celery import Celery
app = Celery(broker=sys.argv[1])
for kwargs in json.load(sys.stdin):
    app.send_task(sys.argv[2], kwargs=kwargs)
"""
    command = [sys.executable, "-I", "-c", script, broker_url, name]
    subprocess.run(command, input=json.dumps(messages), text=True, check=True)
