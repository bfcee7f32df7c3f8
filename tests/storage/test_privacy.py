"""Who can read what whatsit writes."""

import os
import shutil

import pytest

from tests.support.watching import accept_one, stub
from whatsit.domain.frames import Frame
from whatsit.ingest.remote import remote_destination
from whatsit.services.connect import connect
from whatsit.services.retention.expiry import retain


@pytest.fixture(autouse=True)
def _usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def modes(folder):
    """Those of every folder, and of every file, below it."""
    paths = list(folder.rglob("*"))
    return [
        {p.stat().st_mode & 0o7777 for p in paths if p.is_dir() is kind} for kind in (True, False)
    ]


def fill(home):
    accept_one(deployment := connect(), Frame("gate", stub()))
    with remote_destination("http://127.0.0.1:1", home, 2**20) as remote:
        remote.ledgers.of_folder("inbox").close()
    return deployment


def test_a_new_home_is_private(tmp_path):
    fill(home := tmp_path / "home")
    assert home.stat().st_mode & 0o777 == 0o700
    assert modes(home) == [{0o700}, {0o600}]


@pytest.mark.parametrize(
    ("mode", "expected"),
    [
        (0o755, (0o700, 0o600)),
        (0o2775, (0o2770, 0o660)),
        (0o750, (0o750, 0o640)),
        (0o777, (0o777, 0o666)),
    ],
    ids=["as mkdir makes it", "for a group", "for a group to read", "for all"],
)
def test_what_goes_in_a_folder_is_shared_only_if_that_was_meant(tmp_path, mode, expected):
    (home := tmp_path / "home").mkdir()
    home.chmod(mode)
    fill(home)
    assert modes(home) == [{each} for each in expected]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give files away")
def test_what_root_writes_in_a_users_home_is_that_users(tmp_path):
    (home := tmp_path / "home").mkdir()
    shutil.chown(home, "nobody")
    retain(deployment := connect())
    accept_one(deployment, Frame("gate", stub()))
    assert {path.owner() for path in home.rglob("*")} == {"nobody"}
