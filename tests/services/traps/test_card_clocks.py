"""A trail camera ignores summer time, and its file numbers wrap."""

import os
import time

import pytest

from tests.ingest.readers.test_listing import sources_of
from tests.support.photos import GROUND, write_video
from tests.support.servers import on_sqlite
from tests.support.traps import HOUR, animal, work, write_card
from tests.support.videos import KITTEN, clip
from tests.support.watching import MONDAY, ingest
from whatsit.domain.frames import Frame
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.readers.card import Card

DAY = 24 * HOUR
COPIED = 200 * DAY + 400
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


def named_card(folder, names):
    """Take each photo's seconds after noon on Monday, or None, by its file's name."""
    for name, second in names.items():
        write_card(folder, [second], first=0)
        (folder / "IMG_0000.JPG").rename(folder / name)
    return folder


def frames_on(card):
    readings = Card(card, Frame("north", b""), Sampling(), background=False).frames()
    return [each for each in readings if isinstance(each, Frame) and not each.offset_s]


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("north 7 IMG_{:04}.JPG", [9998, 9999, 1]),
        ("0302{:04}.JPG", [998, 999, 1, 2]),
        ("IMG_{:04}.JPG", [4000, 9990, 5, 3000]),  # The empty ones were deleted.
    ],
)
def test_other_counters_wrap_too(tmp_path, name, numbers):
    card = named_card(tmp_path, {name.format(n): row * HOUR for row, n in enumerate(numbers)})
    assert shots_on(card) == [(number, False) for number in numbers]


def test_a_clock_that_was_reset_is_no_wrap(tmp_path):
    write_card(tmp_path, [0, HOUR, -400 * DAY, -399 * DAY], first=997)
    assert shots_on(tmp_path) == [(997, False), (998, False), (999, True), (1000, True)]


@pytest.mark.parametrize(
    "names",
    [
        {"0111222333444-4-12312025090000-SYFW9.jpg": "2025-12-31 09:00:00"}
        | {"0111222333444-4-01022026180000-SYFW10.jpg": "2026-01-02 18:00:00"},
        {"02-03-2026_09-00-00.jpg": "2026-03-02 09:00:00"}
        | {"14-03-2026 06.00.00 PM.jpg": "2026-03-14 18:00:00"},
        {"St1__2026-03-02__09-00-05(1).JPG": "2026-03-02 09:00:05"},
        {"cam_20260302_090005123.jpg": "2026-03-02 09:00:05"},
        {"20260302_0001.jpg": None, "866123041112233.jpg": None, "20990302090000.jpg": None},
        {"03042026090000.jpg": None, "03052026090000.jpg": None},
    ],
)
def test_a_time_in_a_name_is_used_unless_it_is_in_doubt(tmp_path, names):
    frames = frames_on(named_card(tmp_path, dict.fromkeys(names)))
    assert [None if x.time_suspect else str(x.captured_at) for x in frames] == [*names.values()]


@pytest.mark.parametrize(
    ("files", "seconds"),  # A photo's seconds by its clock, or None; its file's; and the videos'.
    [
        ([(0, COPIED), (None, 5 - HOUR)], [4]),
        ([(0, 5 * HOUR), (None, 7 * HOUR + 1), (None, 8 * HOUR + 1)], [2 * HOUR, 3 * HOUR]),
        ([(0, COPIED), (None, COPIED), (HOUR, COPIED), (None, COPIED)], [0, HOUR]),
        ([(0, COPIED), (None, COPIED), (None, COPIED)], [None, None]),
        ([(0, 0), (None, 9 * DAY), (DAY, DAY)], [None]),
    ],
    ids=["pair", "file times in another zone", "hybrid mode", "copied", "converted later"],
)
def test_a_video_with_no_tag_is_timed_if_the_photos_bear_it_out(tmp_path, files, seconds):
    for number, (taken, written) in enumerate(files, 1):
        if taken is None:
            path = write_video(tmp_path / f"IMG_{number:04}.AVI", [GROUND] * 4)
        else:
            path = write_card(tmp_path, [taken], first=number) / f"IMG_{number:04}.JPG"
        os.utime(path, (MONDAY.timestamp() + written,) * 2)
    videos = [each for each in frames_on(tmp_path) if each.offset_s == 0]
    noon = MONDAY.replace(tzinfo=None)
    assert [None if x.time_suspect else (x.captured_at - noon).seconds for x in videos] == seconds


@on_sqlite
def test_reading_again_makes_one_visit_of_a_photo_and_its_video(deployment, query, tmp_path):
    card = write_card(tmp_path / "north", [0])
    video = write_video(card / "IMG_0002.AVI", [GROUND])
    ingest(deployment, card, camera_trap=True, timezone="Europe/Oslo")
    work(deployment, [animal(), animal()])
    assert query("SELECT pictures FROM trap_events") == [(1,), (1,)]
    os.utime(video, (MONDAY.timestamp() - HOUR + 4,) * 2)
    ingest(deployment, card, camera_trap=True, timezone="Europe/Oslo")
    assert query("SELECT pictures FROM trap_events") == [(2,)]


def test_a_phones_video_is_in_utc(tmp_path):
    tags = {"creation_time": MONDAY.isoformat(), "com.android.version": "15"}
    (tmp_path / "VID.mov").write_bytes(clip("mov", [KITTEN], tags))
    assert frames_on(tmp_path)[0].captured_at == MONDAY
