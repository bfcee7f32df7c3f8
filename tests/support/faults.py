"""A whole deployment under a steady load, and the things that go wrong with it."""

import base64
import os
import random
import resource
import shutil
import signal
import subprocess
import time
from contextlib import ExitStack, closing, suppress
from datetime import timedelta
from itertools import count
from threading import Event, Thread

import httpx2 as httpx
import psycopg2
import sqlalchemy as sa
from celery import Celery
from kombu.exceptions import OperationalError
from PIL import Image

from tests.support.photos import saved
from tests.support.scenes import YARD
from tests.support.servers import eventually, free_port, program, running
from tests.support.watching import accept_one
from whatsit.domain.errors import InputError, UnavailableError
from whatsit.domain.filters import Filters
from whatsit.domain.frames import Frame, Priority
from whatsit.services import edit_history, label_edits
from whatsit.services.changes import Shift, record
from whatsit.services.things import annotating
from whatsit.system.threads import in_thread

WAYS_IN = ("http", "celery", "live")  # Each is also its frames' source.


def is_cut_short(number):
    return number % 50 == 49


def image_of(number):
    """One in fifty is cut short, which only a worker finds out."""
    data = saved(Image.frombytes("RGB", (16, 16), random.Random(number).randbytes(768)))
    return data[:200] if is_cut_short(number) else data + b"\nreal"


def send_frame(celery, source, key, data):
    message = {"source": source, "key": key, "image_b64": base64.b64encode(data).decode()}
    celery.send_task("whatsit.image_arrived", kwargs=message)


class Fleet:
    """Workers and the API. A process that is killed is started again, as a service would be."""

    def __init__(self, deployment, postgres, redis, workers):
        self.deployment, self.postgres, self.redis = deployment, postgres, redis
        self.port, self._stack = free_port(), ExitStack()
        self.workers = [self._start("worker") for _ in range(workers)]
        self._serve()

    def _serve(self):
        def is_up():
            with suppress(httpx.HTTPError):
                return httpx.get(f"http://127.0.0.1:{self.port}/healthz").is_success

        self.api = self._start("serve", "--port", str(self.port))
        eventually(is_up)

    def _start(self, *arguments):
        return self._stack.enter_context(running([program("whatsit"), *arguments]))

    def close(self):
        self._stack.close()

    def scalars(self, sql):
        with suppress(UnavailableError), self.deployment.database.read() as db:
            return db.scalars(sa.text(sql)).all()
        return []

    def _processes_for(self, role):
        def is_running(pid):
            """A killed worker's processes keep their rows, and linger until they are reaped."""
            with suppress(ProcessLookupError):
                return os.getpgid(pid) in {worker.pid for worker in self.workers}

        def alive():
            names = self.scalars(f"SELECT name FROM workers WHERE role = '{role}' ORDER BY name")
            pids = (int(name.rpartition(":")[2]) for name in names)
            return list(filter(is_running, pids))

        return eventually(alive)

    def _process_for(self, role, chance):
        return chance.choice(self._processes_for(role))

    def _when_busy(self):
        leased = "SELECT id FROM frames WHERE state = 'pending' AND leased_until > now()"
        eventually(lambda: self.scalars(leased), pause=0.005)

    def kill_a_frames_process(self, chance):
        """A frame stalls it and leaves a link to its id, so that frame is sure to be retried."""
        link = self.deployment.settings.home / chance.randbytes(8).hex()
        link.parent.mkdir(exist_ok=True)
        accept_one(self.deployment, Frame("trap", image_of(0) + b"\ntrap " + bytes(link)))
        eventually(link.is_symlink)
        os.kill(int(os.readlink(link)), signal.SIGKILL)

    def kill_a_whole_worker(self, chance):
        self._when_busy()
        os.killpg(self.workers.pop(chance.randrange(len(self.workers))).pid, signal.SIGKILL)
        self.workers.append(self._start("worker"))

    def freeze_a_worker(self, chance):
        """It is caught holding a lease, and woken once another has finished that frame."""
        group = os.getpgid(self._process_for("frames", chance))
        leased = "SELECT id FROM frames WHERE state = 'pending' AND leased_until > now()"

        def is_caught():
            self._when_busy()
            os.killpg(group, signal.SIGSTOP)
            held = self.scalars(leased)
            time.sleep(1)
            if held := set(held) & set(self.scalars(leased)):
                return held
            os.killpg(group, signal.SIGCONT)
            return None

        try:
            held = eventually(is_caught).pop()
            ended = f"SELECT 1 FROM frames WHERE id = {held} AND state <> 'pending'"
            eventually(lambda: self.scalars(ended))
        finally:
            os.killpg(group, signal.SIGCONT)

    def kill_the_appender(self, chance):
        os.kill(self._process_for("corpus", chance), signal.SIGKILL)

    def kill_the_api(self, _):
        self.api.kill()
        self.api.wait()
        self._serve()

    def restart_redis(self, _):
        self.redis.restart(signal.SIGKILL)

    def flush_redis(self, _):
        flush = [program("redis-cli"), "-u", self.redis.url, "flushall"]
        subprocess.run(flush, check=True, capture_output=True)

    def restart_postgres(self, _):
        self.postgres.restart(signal.SIGQUIT)  # With no checkpoint, as after a crash.

    def fill_the_store(self, chance):
        """Their writes to any file fail, as on a full disk. A message of that time must wait."""
        url = f"http://127.0.0.1:{self.port}/v1/sources/full/frames"

        def is_refused():
            with suppress(httpx.HTTPError):
                return "store" in httpx.post(url, content=image_of(0) + chance.randbytes(8)).text

        def limit_files_to(size):
            for pid in pids:
                resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        pids, key = [self.api.pid, *self._processes_for("intake")], chance.randbytes(8).hex()
        limit_files_to(100)
        with Celery(broker=self.redis.url, set_as_current=False) as sender:
            send_frame(sender, "full", key, image_of(0) + key.encode())
        eventually(is_refused)
        time.sleep(1)
        limit_files_to(resource.RLIM_INFINITY)
        eventually(lambda: not is_refused())
        eventually(lambda: self.scalars(f"SELECT 1 FROM frames WHERE key = '{key}'"))

    def turn_postgres_read_only(self, chance):
        """As after a failover. No message may be acknowledged, and no process may exit."""

        def set_read_only(value):
            with closing(psycopg2.connect(f"{self.postgres.url}postgres")) as admin:
                admin.autocommit = True
                admin.cursor().execute(f"ALTER SYSTEM SET default_transaction_read_only = {value}")
                admin.cursor().execute("SELECT pg_reload_conf()")

        set_read_only("on")
        keys = self._send_in_outage("failover", 20, chance)
        set_read_only("off")
        self._wait_for_rows("failover", keys)
        assert {process.poll() for process in (*self.workers, self.api)} == {None}

    def unmount_the_store(self, chance):
        """Its folder is swapped for an empty one. Frames that had been accepted must wait."""
        store = self.deployment.settings.home / "store"
        self._when_busy()
        store.rename(away := store.with_name("away"))
        store.mkdir(exist_ok=True)
        keys = self._send_in_outage("unmounted", 3, chance)
        shutil.rmtree(store), away.rename(store)
        self._wait_for_rows("unmounted", keys)

    def spoil_a_waiting_image(self, chance):
        """Its file becomes a loop of links while the workers are held."""
        for worker in self.workers:
            os.killpg(worker.pid, signal.SIGSTOP)
        try:
            frame = Frame("spoilt", image_of(0) + chance.randbytes(8), chance.randbytes(8).hex())
            accept_one(self.deployment, frame)
            (path,) = self.deployment.settings.home.glob(f"store/images/*/{frame.digest}")
            path.unlink(), path.symlink_to(path)
        finally:
            for worker in self.workers:
                os.killpg(worker.pid, signal.SIGCONT)

    def abandon_a_long_edit(self, chance):
        """Its command was killed once the edit was recorded, so the workers must finish it."""
        with self.deployment.database.write() as db:
            record(db, Shift(filters=Filters("http"), by=timedelta(seconds=chance.choice([-9, 9]))))
        eventually(lambda: self.scalars("SELECT count(*) FROM changes") == [0])

    def _send_in_outage(self, source, number, chance):
        url, keys = f"http://127.0.0.1:{self.port}/v1/sources/{source}/frames", set()
        eventually(lambda: httpx.post(url, content=image_of(0)).status_code == 503)
        with Celery(broker=self.redis.url, set_as_current=False) as sender:
            while len(keys) < number:
                keys.add(key := chance.randbytes(8).hex())
                send_frame(sender, source, key, image_of(0))
        time.sleep(1)
        return keys

    def _wait_for_rows(self, source, keys):
        sql = f"SELECT key FROM frames WHERE source = '{source}' AND state <> 'failed'"
        eventually(lambda: keys <= set(self.scalars(sql)))


FAULTS = (
    Fleet.kill_a_frames_process,
    Fleet.kill_a_whole_worker,
    Fleet.freeze_a_worker,
    Fleet.kill_the_appender,
    Fleet.kill_the_api,
    Fleet.restart_redis,
    Fleet.flush_redis,
    Fleet.restart_postgres,
    Fleet.fill_the_store,
    Fleet.turn_postgres_read_only,
    Fleet.unmount_the_store,
    Fleet.spoil_a_waiting_image,
    Fleet.abandon_a_long_edit,
)


class Load:
    """Senders that repeat themselves, and keep what they were told had been accepted."""

    def __init__(self, fleet, seed, rate):
        self._fleet, self._seed, self._rate, self._done = fleet, seed, rate, Event()
        self._celery = Celery(broker=fleet.redis.url, set_as_current=False)
        self._http = httpx.Client(base_url=f"http://127.0.0.1:{fleet.port}/v1/", timeout=60)
        self.accepted, self.captions = set(), set()
        self._threads = [Thread(target=self._keep_sending, args=[way]) for way in WAYS_IN]
        for thread in self._threads:
            thread.start()

    def close(self):
        self._done.set()
        for thread in self._threads:
            thread.join()
        self._celery.close()
        self._http.close()

    def _keep_sending(self, way):
        chance, send = random.Random(f"{self._seed} {way}"), getattr(self, f"_by_{way}")
        for number in count():
            if self._done.wait(len(WAYS_IN) / self._rate):
                return
            for _ in range(1 + (chance.random() < 0.2)):
                with suppress(httpx.HTTPError, OperationalError, UnavailableError):
                    if send(number):
                        self.accepted.add((way, str(number)))

    def _by_http(self, number):
        if number % 10 == 0:
            caption = f"a crate numbered {number}"
            if self._http.post("captions", json={"captions": [caption]}).status_code == 202:
                self.captions.add(caption)
        answer = self._http.post(f"sources/http/frames?key={number}", content=image_of(number))
        return answer.status_code == 202

    def _by_celery(self, number):
        """Such a frame is accepted only once it has a row, so earlier ones are looked up."""
        send_frame(self._celery, "celery", str(number), image_of(number))
        if number % 10 == 0:
            keys = self._fleet.scalars("SELECT key FROM frames WHERE source = 'celery'")
            self.accepted.update(("celery", key) for key in keys)

    def _by_live(self, number):
        frame = Frame("live", image_of(number), str(number), priority=Priority.LIVE)
        return accept_one(self._fleet.deployment, frame)


class Yard:
    """A camera that misses no frame. One person stands still, while others walk past in turn."""

    PERIOD, WALK = 10, 6  # frames

    def __init__(self, fleet, source="yard"):
        self._url = f"http://127.0.0.1:{fleet.port}/v1/sources/{source}/frames"
        self._start, self._done, self.frames = time.time(), Event(), 0
        self._thread = Thread(target=self._keep_sending)
        self._thread.start()

    def close(self):
        self._done.set()
        self._thread.join()

    def _keep_sending(self):
        with httpx.Client(timeout=60) as client:
            while not self._done.wait(0.5) or self.frames % self.PERIOD:
                image, step = YARD.copy(), self.frames % self.PERIOD
                image.paste("blue", (20, 10, 34, 40))
                if step < self.WALK:
                    image.paste("red", (28 * step, 60, 28 * step + 20, 110))
                query = {"captured_at": self._start + self.frames / 2}
                with suppress(httpx.HTTPError):
                    answer = client.post(self._url, params=query, content=saved(image) + b"\nreal")
                    self.frames += answer.status_code == 202


class Editor:
    """Someone who renames, merges and rejects all the while, and takes each edit back.

    A rejected box hides others like it for as long as the edit stands, so only the lane's are.
    """

    def __init__(self, fleet, seed):
        self._fleet, self._chance, self._done = fleet, random.Random(seed), Event()
        self._database, self.edits = fleet.deployment.database, 0
        self._running = in_thread(self._keep_editing)

    def close(self):
        self._done.set()
        self._running.result()

    def _keep_editing(self):
        while not self._done.wait(2):
            with suppress(UnavailableError, InputError):
                self._edit()
                self.edits += 1
            eventually(self._is_undone)

    def _edit(self):
        labels = self._fleet.scalars("SELECT DISTINCT label FROM sightings ORDER BY 1")
        things = self._fleet.scalars("SELECT thing_id FROM things WHERE source = 'lane'")[-20:]
        match self._chance.randrange(3):
            case 0 if len(labels) > 1:
                first, second = self._chance.sample(labels, 2)
                label_edits.merge(self._database, [first], second, seconds=1)
            case 1 if things:
                annotating.reject(self._database, [self._chance.choice(things)], seconds=1)
            case _:
                label_edits.rename(self._database, "person", "walker", seconds=1)

    def _is_undone(self):
        with suppress(UnavailableError, InputError):
            edit_history.undo(self._database, seconds=1)
        return self._fleet.scalars("SELECT count(*) FROM edits WHERE NOT is_undone") == [0]
