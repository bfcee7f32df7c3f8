import json
import os
import sys
import uuid
from contextlib import closing
from dataclasses import dataclass

import psycopg2
import pytest
import sqlalchemy as sa
from servers import postgres_server, redis_server

from whatsit.cli.app import main
from whatsit.cli.connect import connect
from whatsit.migrations import migrate
from whatsit.settings import Settings, load_settings
from whatsit.shipped import STARTER_CORPUS
from whatsit.storage.database import Database
from whatsit.vision.corpus import Corpus, SegmentIndex
from whatsit.vision.pipeline import load_pipeline
from whatsit.vision.segment import Segment


@pytest.fixture(scope="session", autouse=True)
def _no_outside_settings():
    for name in [name for name in os.environ if name.startswith("WHATSIT_")]:
        del os.environ[name]


@pytest.fixture(autouse=True)
def _own_folders(monkeypatch, tmp_path):
    monkeypatch.setenv("WHATSIT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("WHATSIT_CACHE", str(tmp_path / "cache"))


@pytest.fixture(scope="session")
def _postgres():
    with postgres_server() as url:
        yield url


@pytest.fixture
def postgres_url(_postgres, monkeypatch):
    """An empty database, which the settings now name."""
    name = f"test_{uuid.uuid4().hex}"
    with closing(psycopg2.connect(_postgres + "postgres")) as connection:
        connection.autocommit = True
        connection.cursor().execute(f"CREATE DATABASE {name}")
    monkeypatch.setenv("WHATSIT_DATABASE_URL", _postgres + name)
    return _postgres + name


@pytest.fixture
def broker_url(monkeypatch, tmp_path):
    with redis_server(tmp_path) as url:
        monkeypatch.setenv("WHATSIT_BROKER_URL", url)
        yield url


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
        with Database(load_settings()).write() as db:
            result = db.execute(sa.text(sql))
            return [tuple(row) for row in result] if result.returns_rows else None

    return run


@pytest.fixture(scope="session")
def pipeline():
    """The real models."""
    return load_pipeline(Settings())


@pytest.fixture(scope="session")
def corpus(pipeline):
    segment = Segment.from_bytes(STARTER_CORPUS.read_bytes())
    return Corpus([SegmentIndex(segment, pipeline.encoder.device)])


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
