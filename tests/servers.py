"""Real servers on free loopback ports, and whatsit's own processes."""

import glob
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import uvicorn

from whatsit.web.app import create_app
from whatsit.web.service import Service

ROOT = Path(__file__).parent.parent
SEARCH_PATH = os.pathsep.join(
    [
        str(Path(sys.executable).parent),
        os.environ["PATH"],
        *sorted(glob.glob("/usr/lib/postgresql/*/bin"), reverse=True),
        "/usr/sbin",
        *(str(ROOT / ".tools" / folder) for folder in ("bin", "sbin")),
    ]
)


def program(name):
    found = shutil.which(name, path=SEARCH_PATH)
    assert found, f"{name} is missing; `make test` installs it"
    return found


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def eventually(check, seconds=180):
    """Return the first true result of `check`."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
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


@contextmanager
def postgres_server():
    """Yield a URL that lacks only the database's name."""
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
        with running([*serve, "--timezone=Asia/Tokyo"], stop=signal.SIGINT, **owner):
            ready = [program("pg_isready"), "-q", "-h", "127.0.0.1", "-p", port, "-U", "whatsit"]
            eventually(lambda: subprocess.run(ready).returncode == 0)
            yield f"postgresql://whatsit@127.0.0.1:{port}/"


@contextmanager
def redis_server(folder, command=("redis-server",)):
    port = str(free_port())
    options = ["--port", port, "--bind", "127.0.0.1", "--dir", folder]
    with running([program(command[0]), *command[1:], *options], stdout=subprocess.DEVNULL):
        ping = [program("redis-cli"), "-p", port, "ping"]
        eventually(lambda: subprocess.run(ping, capture_output=True).stdout.strip() == b"PONG")
        yield f"redis://127.0.0.1:{port}/0"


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
def http_api(deployment, port=0):
    """The API with no worker behind it, so that frames wait until a test finishes them."""
    app = create_app(Service(deployment, announce=lambda role: None))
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
