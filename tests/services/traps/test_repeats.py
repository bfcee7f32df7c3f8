"""Cards as people handle them."""

import json
import shutil

import pytest

from tests.support.photos import CAT, GROUND, inset, picture, write_video
from tests.support.servers import eventually, free_port, http_api, on_sqlite
from tests.support.traps import HOUR, animal, nothing, work, write_card
from tests.support.watching import accept_one, finish, following, ingest
from whatsit.domain.frames import Box, Frame, Priority
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.readers.files import read_frames
from whatsit.ingest.remote import remote_destination
from whatsit.migrations.versions.r0005_traps import FIRST_CARDS

BANNER = (0, 0.9, 1, 1)
SOURCES = "SELECT source, count(*) FROM frames GROUP BY source ORDER BY source"
STATES = "SELECT state, count(*) FROM frames GROUP BY state"


@pytest.fixture
def read(deployment):
    return lambda place, **options: ingest(deployment, place, camera_trap=True, **options)


@pytest.fixture
def card(tmp_path):
    write_card(tmp_path / "SD" / "DCIM" / "100RECNX", [0, 1, HOUR])
    return tmp_path / "SD"


def stored_files(tmp_path):
    return {path.read_bytes() for path in tmp_path.glob("home/store/images/*/*")}


def originals(card):
    return {path.read_bytes() for path in card.rglob("*.JPG")}


def test_the_same_card_from_another_place_adds_only_its_new_pictures(
    deployment, query, read, card, tmp_path
):
    write_video(card / "DCIM" / "100RECNX" / "IMG_0004.MP4", [GROUND] * 2)
    read(card)
    work(deployment, [nothing()] * 4)
    read(shutil.copytree(card, tmp_path / "SD1"))
    shutil.copytree(card, tmp_path / "all" / "north")
    read(tmp_path / "all")
    assert (query(SOURCES), query(STATES)) == ([("SD", 4)], [("done", 4)])
    write_card(tmp_path / "SD1" / "DCIM" / "100RECNX", [2 * HOUR], first=5)
    read(tmp_path / "SD1")
    read(card, name="afresh")
    assert query(SOURCES) == [("SD", 5), ("afresh", 4)]


def test_cards_at_one_mount_point_are_told_apart_by_their_cameras(query, read, tmp_path):
    for serial in ("H500A1", "H500B2", "H500A1"):
        shutil.rmtree(tmp_path / "SD", ignore_errors=True)
        write_card(tmp_path / "SD" / "DCIM" / "100RECNX", [0, 1], serial)
        read(tmp_path / "SD")
    assert query(SOURCES) == [("H500A1", 4), ("H500B2", 2)]


@pytest.mark.parametrize("serial", [None, "00000000"])
def test_with_no_serial_number_the_second_card_needs_a_source(query, read, card, whatsit, serial):
    read(card)
    write_card(card / "DCIM" / "100RECNX", [5, 6, 7], serial)
    refused = whatsit("ingest", card, "--camera-trap")
    assert (refused.status, "--source" in refused.err, query(SOURCES)) == (2, True, [("SD", 3)])


def test_a_new_mask_replaces_the_stored_pictures_and_keeps_corrections(
    deployment, query, read, card, whatsit, tmp_path
):
    read(card)
    ids = work(deployment, [animal(), animal(), nothing()])
    whatsit("labels", "correct", ids[0], "badger")
    read(card, mask=[BANNER])
    assert query(STATES) == [("pending", 3)]
    masked = stored_files(tmp_path)
    assert (len(masked), masked & originals(card)) == (3, set())
    assert work(deployment, [animal(), animal(), animal("elk")]) == ids
    assert query("SELECT label, frames FROM sightings ORDER BY first_seen") == [
        ("badger", 2),
        ("elk", 1),
    ]
    assert query("SELECT label, verified FROM things ORDER BY frame_id") == [
        ("badger", 1),
        ("badger", 1),
        ("elk", 0),
    ]
    read(card, mask=[BANNER]), read(card)
    assert (query(STATES), stored_files(tmp_path)) == ([("done", 3)], masked)


def test_a_new_time_zone_moves_the_pictures_and_keeps_a_shift(
    deployment, query, read, card, whatsit
):
    read(card, timezone="UTC")
    work(deployment, [animal(), animal(), nothing()])
    whatsit("sources", "shift", "SD", "2026-03-02T12:00", "2026-03-02T12:05")
    for _ in "ab":
        read(card, timezone="Asia/Tokyo")
        for view, column in (
            ("trap_events", "first_seen"),
            ("sightings", "first_seen"),
            ("things", "min(captured_at)"),
        ):
            (row,) = whatsit("sql", "--json", f"SELECT {column} AS at FROM {view}").rows
            assert row["at"].startswith("2026-03-02 03:05:00")
    assert query(STATES) == [("done", 3)]


def test_the_background_can_be_given_to_a_card_that_was_read_without(
    deployment, query, read, tmp_path
):
    visited = inset(GROUND, picture(CAT), (0.4, 0.4, 0.6, 0.6))
    card = write_card(tmp_path / "north", range(0, 4 * HOUR, HOUR), images=[GROUND] * 3 + [visited])
    read(card, background=False)
    work(deployment, [nothing()] * 4)
    read(card, background=True)
    work(deployment, [nothing()] * 4)
    assert query("SELECT label FROM observations ORDER BY frame_id") == [("empty",)] * 3 + [
        ("animal",)
    ]


@pytest.mark.parametrize("masks", [(), (Box(0, 0, 1, 0.1),)], ids=["plain", "masked"])
def test_the_first_releases_cards_are_recognised(
    deployment, query, read, card, whatsit, tmp_path, masks
):
    template = Frame("SD", b"", priority=Priority.BACKFILL, burst="0123456789abcdef")
    for path in sorted(card.rglob("*.JPG")):
        accept_one(deployment, *read_frames(path, template, Sampling(masks=masks)))
    ids = finish(deployment, ["fox", "puddle", "boot"])
    whatsit("labels", "correct", ids[2], "badger")
    query(FIRST_CARDS)
    assert query("SELECT label FROM trap_events ORDER BY visit_id") == [("fox",), ("badger",)]
    before = stored_files(tmp_path)

    read(shutil.move(card, tmp_path / "elsewhere"), mask=[BANNER])
    assert work(deployment, [animal(), animal(), nothing()]) == ids
    assert query("SELECT label, pictures FROM trap_events ORDER BY visit_id") == [
        ("fox", 2),
        ("badger", 1),
    ]
    assert (query(SOURCES), stored_files(tmp_path) & before) == ([("SD", 3)], set())


def test_a_robot_sends_a_card_and_masks_it_later(deployment, query, card, tmp_path):
    with (
        http_api(deployment, port := free_port()),
        remote_destination(f"http://127.0.0.1:{port}", tmp_path / "robot", 2**20) as robot,
    ):
        for options in ({}, {"mask": [BANNER]}):
            ingest(robot, card, camera_trap=True, name="north", **options)
            eventually(lambda: not robot.unfinished())
    work(deployment, [animal(), animal(), nothing()])
    assert query("SELECT source, label, pictures FROM trap_events") == [("north", "fox", 2)]
    assert (query(SOURCES), stored_files(tmp_path) & originals(card)) == ([("north", 3)], set())


def test_cameras_in_one_folder_are_apart_but_one_cameras_cards_are_not(query, read, tmp_path):
    serials = {
        "march/north": "A1",
        "march/south": "B2",
        "east/1": "C3",
        "east/2": "C3",
        "001_WEST": None,
    }
    for place, serial in serials.items():
        write_card(tmp_path / "all" / place / "DCIM", [0], serial)
    read(tmp_path / "all")
    assert query(SOURCES) == [("001_WEST", 1), ("east", 2), ("march/north", 1), ("march/south", 1)]


def test_a_videos_time_is_the_cameras_clock_and_without_one_it_is_suspect(query, read, tmp_path):
    card = write_card(tmp_path / "north", [0])
    write_video(card / "IMG_0002.MP4", [GROUND], created="2026-03-02T12:00:05Z")
    write_video(card / "IMG_0003.AVI", [GROUND])
    read(card, timezone="Asia/Tokyo")
    photo, timed, untimed = query("SELECT seen_at FROM frames ORDER BY id")
    assert (str(photo[0])[11:19], str(timed[0])[11:19], untimed) == (
        "03:00:00",
        "03:00:05",
        (None,),
    )


def test_a_sources_next_card_gets_its_mask(read, card, tmp_path):
    read(card, name="north", mask=[BANNER])
    read(later := write_card(tmp_path / "later", [2 * HOUR]), name="north")
    assert not stored_files(tmp_path) & originals(later)


def test_the_first_releases_video_is_recognised_in_a_copy(deployment, query, read, tmp_path):
    (card := tmp_path / "north").mkdir()
    template = Frame("north", b"", priority=Priority.BACKFILL)
    accept_one(
        deployment, *read_frames(write_video(card / "a.avi", [GROUND]), template, Sampling())
    )
    finish(deployment, ["puddle"])
    query("UPDATE source_states SET gap_s = 1800"), query(FIRST_CARDS)
    before = stored_files(tmp_path)
    read(shutil.copytree(card, tmp_path / "copy", copy_function=shutil.copy), mask=[BANNER])
    assert (query(SOURCES), stored_files(tmp_path) & before) == ([("north", 1)], set())


@on_sqlite
def test_the_first_releases_video_gets_the_cameras_time(deployment, query, read, tmp_path):
    (card := tmp_path / "north").mkdir()
    video = write_video(card / "a.mp4", [GROUND], created="2026-03-02T12:00:05Z")
    template = Frame("north", b"", priority=Priority.BACKFILL)
    accept_one(deployment, *read_frames(video, template, Sampling()))
    finish(deployment, ["puddle"])
    query("UPDATE source_states SET gap_s = 1800"), query(FIRST_CARDS)
    query("UPDATE frames SET utc_offset_s = 9 * 3600")
    read(card, timezone="Asia/Tokyo")
    assert [at[11:19] for (at,) in query("SELECT captured_at FROM frames")] == ["03:00:05"]


def read_together(deployment, *places):
    with following(deployment, *({"from": x, "camera_trap": True} for x in places)) as thread:
        thread.join()


@on_sqlite
@pytest.mark.parametrize(("inside", "given"), [("", ""), ("", "cam1"), ("DCIM", "cam1")])
def test_namesakes_are_two_cameras_and_stay_so(deployment, query, whatsit, tmp_path, inside, given):
    north, south = (tmp_path / site / given for site in ("north", "south"))
    for site in ("north", "south"):
        write_card(tmp_path / site / "cam1" / inside, [0])
    read_together(deployment, north, south)
    work(deployment, [animal(), animal()])
    whatsit("export", "megadetector", out := tmp_path / "md.json")
    files = [tmp_path / each["file"] for each in json.loads(out.read_text())["images"]]
    assert files == sorted(tmp_path.glob("*/cam1/**/*.JPG"))
    write_card(tmp_path / "north" / "cam1" / inside, [HOUR], first=2)
    read_together(deployment, north)
    assert query(SOURCES) == [("north/cam1", 2), ("south/cam1", 1)]


@on_sqlite
def test_a_namesake_keeps_its_stored_name_and_a_serial_number_joins_two(
    deployment, query, read, tmp_path, caplog
):
    sites = [tmp_path / site for site in ("north", "south", "west")]
    for site in sites[:2]:
        read(write_card(site / "cam1", [0]).parent)
    for site in sites:
        write_card(site / "cam1", [HOUR]), write_card(site / "cam2", [0], "H500")
    read_together(deployment, *sites)
    assert query(SOURCES) == [("cam1", 4), ("cam2", 3), ("west/cam1", 1)]
    assert "cam1 holds the pictures of several cameras" in caplog.text
