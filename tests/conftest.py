import json
import os
import sys
import threading
import uuid
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import psycopg2
import pytest
import sqlalchemy as sa

from tests.support.servers import postgres_server, redis_server
from tests.support.tiny import save_tiny_clip
from whatsit.cli.app import main
from whatsit.cli.connect import connect
from whatsit.domain.settings import Settings, load_settings
from whatsit.domain.shipped import STARTER_CORPUS
from whatsit.language.entry import Entry
from whatsit.migrations import migrate
from whatsit.storage.database import Database
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.pipeline import load_pipeline
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.retrieval.index import ExactIndex
from whatsit.vision.retrieval.segment import build_segment
from whatsit.vision.retrieval.segment_file import segment_bytes, segment_from


@pytest.fixture(scope="session", autouse=True)
def _no_outside_settings():
    for name in [name for name in os.environ if name.startswith("WHATSIT_")]:
        del os.environ[name]


@pytest.fixture(scope="session")
def _cache(tmp_path_factory):
    """It is shared, so that the encoder is quantised once."""
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def _own_folders(monkeypatch, tmp_path, _cache):
    monkeypatch.setenv("WHATSIT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("WHATSIT_CACHE", str(_cache))


@pytest.fixture(scope="session")
def _postgres():
    with postgres_server() as server:
        yield server.url


@pytest.fixture
def postgres_url(_postgres, monkeypatch):
    """An empty database, which the settings now name."""
    name = f"test_{uuid.uuid4().hex}"
    with closing(psycopg2.connect(_postgres + "postgres")) as connection:
        connection.autocommit = True
        connection.cursor().execute(f"CREATE DATABASE {name}")
        monkeypatch.setenv("WHATSIT_DATABASE_URL", _postgres + name)
        yield _postgres + name
        # Its hundreds of files are quick to delete only until they reach the disk.
        connection.cursor().execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def broker_url(monkeypatch, tmp_path):
    with redis_server(tmp_path) as server:
        monkeypatch.setenv("WHATSIT_BROKER_URL", server.url)
        yield server.url


@pytest.fixture(params=["sqlite", "postgres"])
def deployment(request):
    if request.param == "postgres":
        request.getfixturevalue("postgres_url")
        migrate(Database(load_settings()))
    deployment = connect()
    yield deployment
    deployment.database.engine.dispose()


@pytest.fixture
def query():
    """Run SQL on the database that the settings name, and return a list of tuples."""

    def run(sql):
        database = Database(load_settings())
        try:
            with database.write() as db:
                result = db.execute(sa.text(sql))
                return [tuple(row) for row in result] if result.returns_rows else None
        finally:
            database.engine.dispose()

    return run


@pytest.fixture(scope="session")
def pipeline(_cache):
    """The real models."""
    return load_pipeline(Settings(cache=_cache))


@pytest.fixture(scope="session")
def corpus(pipeline):
    segment = segment_from(STARTER_CORPUS.read_bytes())
    return Corpus([ExactIndex(segment, pipeline.encoder.device)])


@pytest.fixture
def small_starter(monkeypatch, tmp_path, pipeline):
    """Two names in place of the starter corpus, so that another encoder can embed it at once."""
    encoder, entries = pipeline.encoder, [Entry.for_name("cat"), Entry.for_name("coffee")]
    segment = build_segment(entries, encoder.identity, encoder.embed_texts)
    (tmp_path / "starter").write_bytes(segment_bytes(segment))
    monkeypatch.setattr("whatsit.vision.retrieval.starter.STARTER_CORPUS", tmp_path / "starter")


@pytest.fixture
def tiny_encoder(small_starter, monkeypatch, tmp_path):
    """A stand-in that the settings now name, for tests that are not about the model."""
    monkeypatch.setenv("WHATSIT_ENCODER", folder := save_tiny_clip(tmp_path / "tiny", seed=0))
    return Encoder(folder, "cpu")


@pytest.fixture
def web_server(tmp_path):
    """Serves `tmp_path`."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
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
