import os
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.photos import GROUND, dated
from tests.support.watching import MONDAY, finish, ingest, see
from whatsit.domain.frames import Priority

TIMES = "SELECT captured_at, local_date, time_origin FROM observations"


@pytest.fixture
def card(tmp_path):
    (folder := tmp_path / "card").mkdir()
    return folder


@pytest.mark.parametrize(
    ("time", "offset", "stored"),
    [
        ("2026:03:02 00:30:00", "+09:00", ("2026-03-01 15:30", "2026-03-01", "exif")),
        ("2026:03:02 00:30:00", None, ("2026-03-01 23:30", "2026-03-02", "exif")),
        ("2026:07:02 00:30:00", None, ("2026-07-01 22:30", "2026-07-02", "exif")),
        ("0000:00:00 00:00:00", None, ("2026-03-02 12:00", "2026-03-02", "file")),
        ("", None, ("2026-03-02 12:00", "2026-03-02", "file")),
    ],
    ids=["offset", "winter", "summer", "zeros", "none"],
)
def test_a_photos_time_and_where_it_came_from(deployment, whatsit, card, time, offset, stored):
    (card / "a.jpg").write_bytes(dated(GROUND, time, offset))
    os.utime(card / "a.jpg", (MONDAY.timestamp(),) * 2)
    ingest(deployment, card, timezone="Europe/Oslo")
    finish(deployment, ["fox"])
    (row,) = whatsit("sql", "--json", TIMES).rows
    assert (row["captured_at"][:16], row["local_date"], row["time_origin"]) == stored


def test_a_senders_time_with_no_offset_is_utc_until_the_source_has_a_zone(deployment, whatsit):
    see(deployment, "fox", MONDAY.replace(tzinfo=None))
    assert whatsit("sources", "set", "gate", "--timezone", "-05:00").status == 0
    see(deployment, "fox", MONDAY.replace(tzinfo=None))
    rows = whatsit("sql", "--json", f"{TIMES} ORDER BY frame_id").rows
    assert [row["captured_at"][11:16] for row in rows] == ["12:00", "17:00"]


@pytest.mark.parametrize("priority", [Priority.PROMPT, Priority.BACKFILL])
@pytest.mark.parametrize(
    "wrong", [0, datetime.now(UTC).timestamp() + 10 * 365 * 86_400], ids=["1970", "future"]
)
def test_a_wrong_clock_is_flagged_and_gives_no_false_last_seen(
    deployment, whatsit, wrong, priority
):
    see(deployment, "fox", datetime.fromtimestamp(wrong, UTC), priority=priority)
    assert whatsit("sql", "--json", "SELECT time_suspect AS t FROM observations").rows == [{"t": 1}]
    seen = whatsit("sql", "--json", "SELECT last_seen FROM sightings").rows
    ages = [datetime.now(UTC) - datetime.fromisoformat(f"{row['last_seen']}Z") for row in seen]
    assert [abs(age) < timedelta(hours=1) for age in ages] == [True] * (priority is Priority.PROMPT)


def test_a_clock_that_was_reset_is_flagged_and_can_be_shifted(deployment, query, whatsit, card):
    times = "2026:03:02 12:00:00", "2020:01:01 00:00:00", "2020:01:01 00:10:00"
    for number, time in enumerate(times):
        (card / f"{number}.jpg").write_bytes(dated(GROUND, time))
    ingest(deployment, card, camera_trap=True, timezone="UTC")
    finish(deployment, ["fox"] * 3)
    assert query("SELECT time_suspect FROM observations ORDER BY frame_id") == [(0,), (1,), (1,)]
    assert query("SELECT frames FROM sightings") == [(1,)]

    shift = "sources", "shift", "card", "2020-01-01T00:00Z", "2026-03-02T12:05Z"
    assert whatsit(*shift, "--until", "2021-01-01", "--json").rows[0]["moved"] == 2
    (row,) = whatsit("sql", "--json", "SELECT * FROM sightings").rows
    assert (row["frames"], row["last_seen"][:16]) == (3, "2026-03-02 12:15")
    ingest(deployment, card, camera_trap=True, timezone="UTC")
    assert query("SELECT accepted FROM sources") == [(3,)]


@pytest.mark.parametrize(
    ("names", "years", "suspect"),
    [
        (["12300001", "12310002", "01020003"], [2020, 2021, 2022], 0),
        (["photo (2)", "photo (9)", "photo (10)"], [2020, 2021, 2022], 0),
        (["fox", "deer", "badger"], [2020, 2021, 2022], 0),
        (["100RECNX/IMG_9999", "101RECNX/IMG_0001"], [2022, 2020], 1),
    ],
)
def test_only_a_counter_in_the_names_shows_a_step_back(
    deployment, query, card, names, years, suspect
):
    for name, year in zip(names, years, strict=True):
        (card / name).parent.mkdir(exist_ok=True)
        (card / f"{name}.jpg").write_bytes(dated(GROUND, f"{year}:01:01 12:00:00"))
    ingest(deployment, card, camera_trap=True)
    assert query("SELECT count(*) FROM frames WHERE time_suspect") == [(suspect,)]


def test_the_next_card_keeps_the_gap_that_was_set(deployment, query, whatsit, card):
    (card / "1.jpg").write_bytes(dated(GROUND, "2026:03:02 12:00:00"))
    ingest(deployment, card, camera_trap=True)
    assert query("SELECT gap_s FROM sources") == [(1800,)]
    whatsit("sources", "set", "card", "--gap", "600")
    ingest(deployment, card, camera_trap=True)
    assert query("SELECT gap_s FROM sources") == [(600,)]
