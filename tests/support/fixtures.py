"""The fixtures that every test may use."""

import json
import os
import shutil
import sys
import threading
import uuid
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import psycopg2
import pytest
import sqlalchemy as sa

from tests.support import reuse
from tests.support.servers import ROOT, postgres_server, rabbitmq_server, redis_server, s3_server
from tests.support.tiny import save_tiny_clip
from whatsit.cli.app import main
from whatsit.domain.settings import Settings, load_settings
from whatsit.domain.shipped import STARTER_CORPUS
from whatsit.language.entry import Entry
from whatsit.migrations import migrate
from whatsit.services.connect import connect
from whatsit.storage.database import Database
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.pipeline import load_pipeline
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.retrieval.exact import ExactIndex
from whatsit.vision.retrieval.segment import build_segment
from whatsit.vision.retrieval.segment_file import segment_bytes, segment_from


@pytest.fixture(scope="session", autouse=True)
def _no_outside_settings():
    for name in [name for name in os.environ if name.startswith("WHATSIT_")]:
        del os.environ[name]


@pytest.fixture(scope="session", autouse=True)
def _checkout_in_subprocesses():
    """The environment may have another checkout installed."""
    os.environ["PYTHONPATH"] = str(ROOT)


@pytest.fixture(scope="session")
def _cache(tmp_path_factory):
    """One for all of a run's processes. The next run starts anew, so nothing in it goes stale."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "cache"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(scope="session", autouse=True)
def _reuse(_no_outside_settings, _cache):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WHATSIT_CACHE", str(_cache))
        patch.setenv("WHATSIT_THINGS", "false")  # The detector is slow. See `with_things`.
        reuse.share_default_detector(patch, _cache)
        reuse.share_default_owl(patch, _cache)
        reuse.share_default_encoder(patch, _cache)
        reuse.share_shipped_captioner(patch)
        reuse.share_word_splitter(patch)
        reuse.share_large_segments(patch)
        reuse.share_starter_file(patch)
        reuse.share_command_parser(patch)
        reuse.share_tls_context(patch)
        reuse.share_compiled_sql(patch)
        yield


@pytest.fixture(autouse=True)
def _own_folders(monkeypatch, tmp_path):
    monkeypatch.setenv("WHATSIT_HOME", str(tmp_path / "home"))


@pytest.fixture(scope="session")
def _postgres():
    with postgres_server() as server:
        yield server.url


@contextmanager
def _new_database(server_url, template="template1"):
    name = f"test_{uuid.uuid4().hex}"
    with closing(psycopg2.connect(server_url + "postgres")) as connection:
        connection.autocommit = True
        connection.cursor().execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        yield name
        # Its hundreds of files are quick to delete only until they reach the disk.
        connection.cursor().execute(f"DROP DATABASE {name} WITH (FORCE)")


def _migrated(**settings):
    migrate(database := Database(Settings(**settings)))
    database.engine.dispose()
    return database.url.database


@pytest.fixture(scope="session")
def _postgres_template(_postgres):
    with _new_database(_postgres) as name:
        yield _migrated(database_url=_postgres + name)


@pytest.fixture(scope="session")
def _sqlite_template(tmp_path_factory):
    return _migrated(home=tmp_path_factory.mktemp("template"), database_url=None)


@pytest.fixture
def postgres_url(request, _postgres, _postgres_template, monkeypatch):
    """A database which the settings now name. It is empty, unless it is for a `deployment`."""
    template = _postgres_template if "deployment" in request.fixturenames else "template1"
    with _new_database(_postgres, template) as name:
        monkeypatch.setenv("WHATSIT_DATABASE_URL", _postgres + name)
        yield _postgres + name


@pytest.fixture
def broker_url(monkeypatch, tmp_path):
    with redis_server(tmp_path) as server:
        monkeypatch.setenv("WHATSIT_BROKER_URL", server.url)
        yield server.url


@pytest.fixture(scope="session")
def rabbitmq(tmp_path_factory):
    """Mark its tests with `SLOW_SERVERS`."""
    with rabbitmq_server(tmp_path_factory.mktemp("rabbitmq")) as server:
        yield server


@pytest.fixture(scope="session")
def _seaweedfs(tmp_path_factory):
    with s3_server(tmp_path_factory.mktemp("s3")) as server:
        yield server


@pytest.fixture
def s3(_seaweedfs, monkeypatch):
    """A server that the environment now names. Mark its tests with `SLOW_SERVERS`."""
    monkeypatch.setenv("AWS_ENDPOINT_URL", _seaweedfs.url)
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", "whatsit")
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "secret")
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    return _seaweedfs


@pytest.fixture(params=["sqlite", "postgres"])
def deployment(request, _sqlite_template):
    """Its database is a copy of one that was migrated once."""
    if request.param == "postgres":
        request.getfixturevalue("postgres_url")
    elif not (home := load_settings().home).exists():
        home.mkdir()
        shutil.copy(_sqlite_template, home)
    deployment = connect()
    yield deployment
    deployment.database.engine.dispose()


@pytest.fixture
def query():
    """Run SQL on the database that the settings name, and return a list of tuples."""
    pooled = {}  # Tests poll, and each new connection to Postgres costs 20 ms of CPU time.

    def run(sql):
        settings = load_settings()
        database = pooled.get(settings.database_url) or Database(settings)
        try:
            with database.write() as db:
                result = db.execute(sa.text(sql))
                return [tuple(row) for row in result] if result.returns_rows else None
        finally:
            if database.is_embedded:  # A test may move, delete or inspect its files.
                database.engine.dispose()
            else:
                pooled[settings.database_url] = database

    yield run
    for database in pooled.values():
        database.engine.dispose()


@pytest.fixture(scope="session")
def pipeline(_cache):
    """The real models."""
    return load_pipeline(Settings(cache=_cache))


@pytest.fixture(scope="session")
def corpus(pipeline):
    segment = segment_from(STARTER_CORPUS.read_bytes())
    return Corpus([ExactIndex(segment, pipeline.encoder.device)])


@pytest.fixture
def with_things(monkeypatch):
    """Go back to the default, which is to find things."""
    monkeypatch.delenv("WHATSIT_THINGS")


def _use_small_starter(monkeypatch, folder, encoder):
    entries = [Entry.for_name("cat"), Entry.for_name("coffee")]
    segment = build_segment(entries, encoder.identity, encoder.embed_texts)
    (folder / "starter").write_bytes(segment_bytes(segment))
    monkeypatch.setattr("whatsit.vision.retrieval.starter.STARTER_CORPUS", folder / "starter")


@pytest.fixture
def small_starter(monkeypatch, tmp_path, pipeline):
    """Two names in place of the starter corpus, so that another encoder can embed it at once."""
    _use_small_starter(monkeypatch, tmp_path, pipeline.encoder)


@pytest.fixture
def tiny_encoder(monkeypatch, tmp_path):
    """A stand-in that the settings now name, for tests that are not about the model."""
    monkeypatch.setenv("WHATSIT_ENCODER", folder := save_tiny_clip(tmp_path / "tiny", seed=0))
    _use_small_starter(monkeypatch, tmp_path, encoder := Encoder(folder, "cpu"))
    return encoder


@pytest.fixture
def web_server(tmp_path):
    """Serves `tmp_path`."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"127.0.0.1:{server.server_port}"
        server.shutdown()


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def whatsit(monkeypatch, capsys):
    """Run the command in this process, which saves importing torch each time."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["whatsit", *map(str, arguments)])
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main()
        return Run(stopped.value.code, *capsys.readouterr())

    return run
