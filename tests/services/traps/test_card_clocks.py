"""A trail camera ignores summer time, and its file numbers wrap."""

import time

import pytest

from tests.ingest.readers.test_listing import sources_of
from tests.support.traps import HOUR, write_card
from tests.support.watching import ingest
from whatsit.domain.frames import Frame
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.readers.card import Card

DAY = 24 * HOUR
SPRING = 26 * DAY + 14 * HOUR  # 02:00 on 29 March, when Oslo's clocks skip an hour.
OFFSETS = "SELECT utc_offset_s / 3600, time_suspect FROM frames ORDER BY id"


def test_a_camera_keeps_the_offset_of_its_first_picture(deployment, query, tmp_path):
    def read(card, name):
        ingest(deployment, card, name=name, camera_trap=True, timezone="Europe/Oslo")

    read(write_card(tmp_path / "march", [0, SPRING + 600]), "north")
    read(write_card(tmp_path / "july", [130 * DAY]), "north")
    read(write_card(tmp_path / "summer", [130 * DAY, 200 * DAY, 260 * DAY]), "south")
    assert query(OFFSETS) == [(1, False)] * 3 + [(2, False)] * 3


def test_neither_a_factory_date_nor_a_later_card_decides_the_offset(
    deployment, query, tmp_path, caplog
):
    def read(name, times):
        card = write_card(tmp_path / name, times)
        ingest(deployment, card, name="north", camera_trap=True, timezone="Europe/Oslo")

    read("july", [-(4 * 365 + 61) * DAY, 130 * DAY])
    assert "north gets the UTC offset +02:00" in caplog.text
    read("march", [0])
    assert "north keeps the UTC offset +02:00" in caplog.text
    read("august", [160 * DAY])
    assert query(OFFSETS) == [(2, False)] * 4
    ingest(deployment, tmp_path / "march", name="north", camera_trap=True, timezone="+01:00")
    assert query(OFFSETS)[2] == (1, False)


def shots_on(card):
    frames = Card(card, Frame("north", b""), Sampling(), background=False).frames()
    return [
        (int(frame.path[-8:-4]), frame.time_suspect) for frame in frames if isinstance(frame, Frame)
    ]


def test_this_computers_summer_time_is_no_step_back(tmp_path):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "Europe/Oslo")
        time.tzset()
        shots = shots_on(write_card(tmp_path / "SD", [SPRING + 3000, SPRING + 3900]))
    time.tzset()
    assert shots == [(1, False), (2, False)]


def test_numbers_wrap_only_if_the_times_agree(tmp_path):
    write_card(tmp_path / "wrapped", [0, HOUR], first=9998)
    write_card(tmp_path / "wrapped", [2 * HOUR, 3 * HOUR])
    assert shots_on(tmp_path / "wrapped") == [(number, False) for number in (9998, 9999, 1, 2)]
    write_card(tmp_path / "sparse", [0], first=5)
    write_card(tmp_path / "sparse", [HOUR], first=9000)
    assert shots_on(tmp_path / "sparse") == [(5, False), (9000, False)]


def test_a_wrapped_card_is_told_from_the_camera_beside_it(tmp_path):
    site = tmp_path / "cards" / "St"
    write_card(site / "A", [0, 3 * HOUR], first=9998)
    write_card(site / "A", [4 * HOUR, 5 * HOUR])
    write_card(site / "B", [HOUR, 3 * HOUR + 60], first=500)
    assert sources_of(tmp_path / "cards") == ["St/A", "St/B"]
