from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.photos import CAT
from tests.support.watching import MONDAY, accept_one, arrive, finish, see, stub
from whatsit.domain.filters import Filters
from whatsit.domain.frames import Frame
from whatsit.services.editing import correct
from whatsit.services.sources import configure, shift_clock
from whatsit.storage.frames.retention import retain
from whatsit.storage.tables import frames, images, jobs


def keep(deployment, **limits):
    settings = deployment.settings.model_copy(update={f"keep_{k}": v for k, v in limits.items()})
    with deployment.database.write() as db:
        db.execute(jobs.delete())
    retain(replace(deployment, settings=settings))


def age(deployment, days):
    with deployment.database.write() as db:
        for table in (frames, images):
            db.execute(table.update().values(received_at=datetime.now(UTC) - timedelta(days)))


def send(deployment, *letters, **fields):
    """Each frame's image is a thousand bytes, and ends with its letter."""
    return [
        accept_one(deployment, Frame("gate", stub().ljust(1000, x.encode()), **fields))
        for x in letters
    ]


def stored(deployment):
    files = deployment.settings.home.glob("store/images/*/*")
    return "".join(sorted(path.read_text()[-1] for path in files))


def test_the_oldest_images_go_but_not_those_that_wait_or_were_corrected(deployment, query):
    corrected, *_ = send(deployment, *"abcde")
    finish(deployment, ["fox"] * 4)
    correct(deployment.database, corrected, "dog")
    keep(deployment, images_gb=3500e-9)
    assert stored(deployment) == "ade"
    keep(deployment, images_gb=0)
    assert stored(deployment) == "ae"
    assert query("SELECT count(*) FROM observations") == [(4,)]


def test_an_image_is_as_young_as_its_latest_frame_whatever_the_cameras_clock(deployment):
    send(deployment, *"ab")
    age(deployment, 8)
    send(deployment, *"bc", captured_at=datetime(1970, 1, 2, tzinfo=UTC))
    finish(deployment, ["fox"] * 4)
    keep(deployment, images_days=7)
    assert stored(deployment) == "bc"


@pytest.mark.parametrize("limit", [{"frames_days": 7}, {"frames": 1}])
def test_rows_go_but_not_those_that_wait_or_were_corrected(deployment, query, limit):
    corrected, _ = see(deployment, "fox", 0), see(deployment, "fox", 1)
    correct(deployment.database, corrected, "dog")
    waiting = arrive(deployment)
    age(deployment, 8)
    young = arrive(deployment, "other")
    keep(deployment, **limit)
    assert query("SELECT id FROM frames ORDER BY id") == [(corrected,), (waiting,), (young,)]
    assert query("SELECT label FROM observations") == [("dog",)]


def test_sightings_outlive_their_frames_whatever_is_regrouped_later(deployment, query):
    def sightings():
        return query("SELECT label, frames FROM sightings ORDER BY first_seen")

    for second, label in [(0, "fox"), (1, "fox"), (1000, "deer"), (2000, "car"), (2001, "car")]:
        see(deployment, label, second)
    age(deployment, 8)
    see(deployment, "car", 2002), see(deployment, "cat", 3000)
    before = sightings()
    keep(deployment, frames_days=7)
    assert query("SELECT label FROM observations ORDER BY frame_id") == [("car",), ("cat",)]
    assert sightings() == before == [("fox", 2), ("deer", 1), ("car", 3), ("cat", 1)]

    see(deployment, "owl", -1000), see(deployment, "cat", 3001)
    configure(deployment.database, "gate", None, 60)
    shift_clock(deployment.database, "gate", Filters(since=MONDAY), timedelta(seconds=1))
    assert sightings() == [("owl", 1), *before[:3], ("cat", 2)]


def test_a_lone_command_applies_the_limits_and_spares_lessons_and_the_users_files(
    tiny_encoder, whatsit, monkeypatch, tmp_path
):
    monkeypatch.setenv("WHATSIT_KEEP_IMAGES_GB", "0")
    taught, other = tmp_path / "taught.png", tmp_path / "other.png"
    taught.write_bytes(CAT.read_bytes())
    other.write_bytes(CAT.read_bytes() + b" ")
    assert whatsit("labels", "teach", "Tom", taught).status == 0
    assert whatsit("label", taught, other).status == 0
    (kept,) = tmp_path.glob("home/store/images/*/*")
    assert kept.read_bytes() == taught.read_bytes() == other.read_bytes()[:-1]


def test_an_undone_lessons_image_expires(tiny_encoder, whatsit, deployment, tmp_path):
    assert whatsit("labels", "teach", "Tom", CAT).status == 0
    assert whatsit("labels", "undo").status == 0
    keep(deployment, images_gb=0)
    assert not list(tmp_path.glob("home/store/images/*/*"))
