import subprocess
import sys

import pytest

from tests.support.photos import CAT
from tests.support.servers import free_port
from whatsit.domain.settings import load_settings


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("WHATSIT_DATABASE_URL", "mysql://me:hunter2@127.0.0.1/db"),
        ("WHATSIT_DATABASE_URL", "postgresql://me:hunter2@127.0.0.1:port/db"),
        ("WHATSIT_DATABASE_URL", "postgresql://me:hunter2@127.0.0.1:{closed}/db"),
        ("WHATSIT_DATABASE_URL", "postgresql://me:hunter2@127.0.0.1:{closed}/db?sslmod=require"),
        ("WHATSIT_BROKER_URL", "redis://:hunter2@127.0.0.1:{closed}/abc"),
        ("WHATSIT_BROKER_URL", "redis://:hunter2@127.0.0.1:{closed}/0?foo=1"),
        ("WHATSIT_BROKER_URL", "127.0.0.1:6379"),
        ("WHATSIT_BROKER_URL", "redis://:hunter2@127.0.0.1:{closed}/0"),
        ("WHATSIT_STORE_URL", "nonsense://bucket"),
        ("WHATSIT_DEVICE", "gpu"),
        ("WHATSIT_DEVICE", "cuda:99"),
        ("WHATSIT_ENCODER", "/no/such/folder"),
        ("WHATSIT_CAPTIONER", "/no/such/file"),
        ("WHATSIT_BATCH_SIZE", "0"),
    ],
)
def test_a_bad_setting_gets_one_line_that_names_it(whatsit, monkeypatch, name, value):
    monkeypatch.setenv(name, value.format(closed=free_port()))
    run = whatsit("label", CAT)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert name in run.err
    assert "hunter2" not in run.err


def test_a_worker_needs_a_broker(whatsit):
    run = whatsit("worker")
    assert (run.status, "WHATSIT_BROKER_URL" in run.err) == (2, True)


def test_senders_and_intake_never_import_torch():
    modules = (
        "cli.app",
        "services.connect",
        "ingest.readers.files",
        "tasks.outcomes",
        "tasks.consumer",
    )
    imports = "".join(f"import whatsit.{module};" for module in modules)
    script = f"""
import sys, whatsit.ingest.ingestion, whatsit.ingest.readers.choice
assert not sys.modules.keys() & {{"av", "scipy", "httpx2", "rosbags"}}, "a folder needs none"
{imports}
sys.exit("torch" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_quotes_line_ends_and_capitals_do_not_matter(monkeypatch):
    for name, value in {
        "DEVICE": '"CPU"\r',
        "THINGS": "False ",
        "TOKEN": "''",
        "BACKLOG": "'9'",
    }.items():
        monkeypatch.setenv(f"WHATSIT_{name}", value)
    settings = load_settings()
    assert (settings.device, settings.things, settings.token, settings.backlog) == (
        "cpu",
        False,
        None,
        9,
    )
