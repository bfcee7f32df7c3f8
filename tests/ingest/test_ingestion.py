"""Folders, camera traps and the TOML file."""

import hashlib
import os
import signal
import sqlite3
import time
from contextlib import closing
from threading import Event, Thread

import pytest

from tests.support.photos import (
    CAT,
    COFFEE,
    GROUND,
    VISITED,
    inset,
    picture,
    saved,
    write_video,
)
from tests.support.servers import eventually, on_sqlite
from tests.support.traps import photo
from tests.support.watching import finish, following, ingest, with_settings
from whatsit.domain.errors import SettingError, UnavailableError
from whatsit.ingest.plan import read_plan
from whatsit.ingest.readers import folder
from whatsit.storage.frames.taken_files import StoredLedger

BANNER = [0, 0.9, 1, 1]


@pytest.fixture
def inbox(tmp_path):
    (path := tmp_path / "inbox").mkdir()
    return path


def taken(query):
    rows = query("SELECT path, pace FROM frames WHERE state <> 'failed' ORDER BY id")
    return [(path.rpartition("/")[2], pace) for path, pace in rows]


def test_a_restart_neither_repeats_nor_misses(deployment, query, inbox):
    (inbox / "there.png").write_bytes(CAT.read_bytes())
    with following(deployment, {"from": inbox}):
        eventually(lambda: taken(query))
        (inbox / "arrived.png").write_bytes(CAT.read_bytes())
        eventually(lambda: len(taken(query)) == 2)
    (inbox / "while down.png").write_bytes(CAT.read_bytes())
    with following(deployment, {"from": inbox}):
        eventually(lambda: len(taken(query)) == 3)
    assert taken(query) == [
        ("there.png", "backfill"),
        ("arrived.png", "prompt"),
        ("while down.png", "backfill"),
    ]


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@on_sqlite
def test_a_file_written_in_two_halves_is_one_whole_frame(deployment, query, inbox, kind):
    data = saved(picture(CAT), kind)
    with following(deployment, {"from": inbox}), (inbox / "a.jpg").open("wb", 0) as file:
        file.write(data[: len(data) // 2])
        (inbox / "b.png").write_bytes(COFFEE.read_bytes())
        eventually(lambda: taken(query))  # So the first half has been looked at.
        file.write(data[len(data) // 2 :])
        eventually(lambda: len(taken(query)) == 2)
    _, (image,) = query("SELECT image FROM frames ORDER BY id")
    assert deployment.store.get("images", image) == data


@on_sqlite
def test_a_file_that_stays_broken_is_a_failure(deployment, query, inbox, monkeypatch):
    monkeypatch.setattr(folder, "WRITER_PATIENCE", 0.2)
    with following(deployment, {"from": inbox}):
        (inbox / "a.png").write_bytes(CAT.read_bytes()[:5000])
        ((name, reason),) = eventually(lambda: query("SELECT name, reason FROM failures"))
    assert (name, "damaged" in reason) == (str(inbox / "a.png"), True)


@on_sqlite
def test_files_wait_for_workers_and_none_is_dropped(deployment, query, inbox):
    slow = with_settings(deployment, backlog=2)
    for number in range(5):
        (inbox / f"{number}.jpg").write_bytes(saved(GROUND, "JPEG"))
    with following(slow, {"from": inbox}):
        for count in (2, 3, 4, 5):
            eventually(lambda count=count: len(taken(query)) >= count)
            time.sleep(0.2)
            assert query("SELECT accepted, waiting, dropped FROM sources") == [(count, 2, 0)]
            finish(deployment, ["fox"])


@on_sqlite
def test_a_card_has_a_source_for_each_folder_and_bursts_by_time(deployment, query, inbox):
    seconds = {"north/DCIM/100RECNX": [0, 1, 2, 40], "south": [1]}
    for place, each in seconds.items():
        (inbox / place).mkdir(parents=True)
        for n in each:
            (inbox / place / f"{n:02}.jpg").write_bytes(photo(f"2026:03:02 12:00:{n:02}"))
    ingest(deployment, inbox, camera_trap=True)
    bursts = query("SELECT source, count(*) FROM frames GROUP BY source, burst ORDER BY min(id)")
    assert bursts == [("north", 3), ("north", 1), ("south", 1)]


@on_sqlite
def test_a_masked_banner_has_no_effect_on_what_is_stored(deployment, query, inbox):
    for path in (CAT, COFFEE):
        (inbox / path.name).write_bytes(saved(inset(GROUND, picture(path), BANNER)))
    ingest(deployment, inbox, mask=[BANNER])
    assert query("SELECT count(*), count(DISTINCT image) FROM frames") == [(2, 1)]


@on_sqlite
def test_one_process_follows_the_sources_of_a_file(
    whatsit, deployment, query, inbox, tmp_path, monkeypatch
):
    def terminate_when_done():
        try:
            eventually(lambda: len(query("SELECT 1 FROM observations")) == 3)
        finally:
            if signal.getsignal(signal.SIGTERM) is not before:  # The command is still running.
                os.kill(os.getpid(), signal.SIGTERM)

    (inbox / "a.png").write_bytes(CAT.read_bytes())
    write_video(tmp_path / "drive.mp4", [GROUND] * 6 + [VISITED] * 2)
    (plan := tmp_path / "site.toml").write_text(
        '[[source]]\nfrom = "inbox"\nname = "door"\nmetadata = { floor = 2 }\n'
        '[[source]]\nfrom = "drive.mp4"\n'
    )
    monkeypatch.setattr("whatsit.system.signals._is_signalled", Event())
    before = signal.getsignal(signal.SIGTERM)
    Thread(target=terminate_when_done, daemon=True).start()
    assert whatsit("ingest", plan).status == 0
    assert {("door", "cat"), ("drive", "motorcycle")} < {
        *query("SELECT source, label FROM observations")
    }
    assert query("SELECT source FROM observations WHERE metadata ->> 'floor' = 2") == [("door",)]
    assert query("SELECT skipped FROM sources WHERE source = 'drive'") == [(2,)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "source: Field required"),
        ("[[source]]\nfrom = rtsp://admin:hunter2@cam", "not valid TOML.*line 2"),
        ('[[source]]\nurl = "rtsp://admin:hunter2@cam"', "source 1 url: there is no such key"),
        ('[[source]]\nfrom = "a"\ntimezone = "Oslo"', "no time zone"),
        ('[[source]]\nfrom = "a"\nfind = ["vest", " "]', "source 1 find: .* not blank"),
        ('[[source]]\nfrom = "a"\nfind = "vest"\nthings = false', "with things off"),
        ('[[source]]\nfrom = "a"\nfind_everyday = true\ncamera_trap = true', "traps species"),
        ('to = "http://hub"\n[[source]]\nfrom = "a"\nshare = true', "beside the server"),
        ('[[source]]\nfrom = "a"\nmask = [[0, 900, 1920, 1080]]', "fraction"),
        ('[[source]]\nfrom = "a"\n[[alert]]\nto = "mqtt://u:hunter2@hub/#"', r"no \+ or #"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause_and_no_password(tmp_path, text, cause):
    (tmp_path / "site.toml").write_text(text)
    with pytest.raises(SettingError, match=cause) as refused:
        read_plan(tmp_path / "site.toml")
    assert "hunter2" not in str(refused.value)


def test_a_file_from_notepad_reads_the_same(tmp_path):
    text = '[[source]]\nfrom = "dør"\n'
    (tmp_path / "clean.toml").write_text(text)
    (tmp_path / "notepad.toml").write_text(text, "utf-8-sig", newline="\r\n")
    assert read_plan(tmp_path / "notepad.toml") == read_plan(tmp_path / "clean.toml")


@on_sqlite
def test_a_video_waits_until_it_has_lain_unchanged(deployment, query, inbox):
    write_video(inbox / "a.mp4", [GROUND] * 2)
    (inbox / "b.png").write_bytes(COFFEE.read_bytes())
    with following(deployment, {"from": inbox}):
        assert len(eventually(lambda: query("SELECT 1 FROM frames WHERE offset_s IS NULL"))) == 1
        assert query("SELECT count(*) FROM frames") == [(1,)]
        os.utime(inbox / "a.mp4", (0, time.time() - 20))
        eventually(lambda: query("SELECT 1 FROM frames WHERE offset_s = 0"))


@on_sqlite
def test_a_reader_that_fails_leaves_the_other_sources_running(
    deployment, query, inbox, monkeypatch
):
    monkeypatch.setattr(
        "whatsit.ingest.readers.card.Card.frames", lambda *_, **__: (1 / 0 for _ in "a")
    )
    with following(deployment, {"from": inbox, "camera_trap": True, "name": "a"}, {"from": inbox}):
        eventually(lambda: query("SELECT 1 FROM sources WHERE error LIKE '%ZeroDivision%'"))
        (inbox / "b.png").write_bytes(COFFEE.read_bytes())
        eventually(lambda: taken(query))


@pytest.mark.parametrize(
    ("places", "cause"),
    [
        (["rtsp://127.0.0.1:1/cam?channel=1", "rtsp://127.0.0.1:1/cam?channel=2"], "each a name"),
        (["mqtt://127.0.0.1:1/cams/#/x"], "the last one"),
    ],
)
def test_sources_that_could_never_work_are_refused(whatsit, places, cause):
    run = whatsit("ingest", *places)
    assert (run.status, cause in run.err) == (2, True)


@pytest.mark.parametrize("fault", [UnavailableError("the pool is full"), ZeroDivisionError()])
@on_sqlite
def test_a_reader_that_fails_is_started_again(deployment, query, inbox, monkeypatch, fault):
    monkeypatch.setattr("whatsit.ingest.ingestion.UNAVAILABLE_PAUSE", 0.01)
    faults = [fault] * 4

    def add(ledger, version, add=StoredLedger.add):
        if faults:
            raise faults.pop()
        add(ledger, version)

    monkeypatch.setattr(StoredLedger, "add", add)
    for name in "ab":
        (inbox / f"{name}.png").write_bytes(CAT.read_bytes())
    with following(deployment, {"from": inbox}):
        eventually(lambda: len(query("SELECT 1 FROM taken_files")) == 2)
    assert query("SELECT accepted, error FROM sources") == [(2, None)]


@on_sqlite
def test_files_are_taken_again_after_the_database_is_restored(deployment, query, inbox):
    def add(*names):
        for name in names:
            (inbox / f"{name}.png").write_bytes(saved(GROUND))
        ingest(deployment, inbox)

    add(*"abc")
    path = deployment.database.url.database
    with closing(sqlite3.connect(path)) as live, closing(sqlite3.connect(":memory:")) as backup:
        live.backup(backup)
        add(*"de")
        backup.backup(live)
    assert query("SELECT count(*) FROM frames") == [(3,)]
    add()
    assert query("SELECT count(*) FROM frames") == [(5,)]


def test_the_first_releases_ledger_is_still_heeded(deployment, query, inbox):
    for name in ("taken", "new"):
        (inbox / f"{name}.png").write_bytes(saved(GROUND))
    name = hashlib.sha256(f"inbox\0{inbox}".encode()).hexdigest()[:16]
    (folder := deployment.settings.home / "ledgers" / deployment.identity[:16]).mkdir(parents=True)
    with closing(sqlite3.connect(folder / f"{name}.sqlite")) as ledger, ledger:
        stat = (path := inbox / "taken.png").stat()
        ledger.execute("CREATE TABLE taken (path PRIMARY KEY, size, modified) WITHOUT ROWID")
        ledger.execute(
            "INSERT INTO taken VALUES (?, ?, ?)", (bytes(path), stat.st_size, stat.st_mtime_ns)
        )
    for _ in range(2):
        ingest(deployment, inbox)
    assert taken(query) == [("new.png", "backfill")]


@on_sqlite
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "BMP"])
def test_a_file_that_is_made_at_full_size_and_then_filled_is_one_whole_frame(
    deployment, query, inbox, kind
):
    data = saved(picture(CAT), kind)
    with following(deployment, {"from": inbox}), (inbox / f"a.{kind}").open("wb", 0) as file:
        file.write(data[: len(data) // 2].ljust(len(data), b"\0"))
        (inbox / "b.png").write_bytes(COFFEE.read_bytes())
        eventually(lambda: taken(query))  # So the unfilled file has been looked at.
        file.seek(0)
        file.write(data)
        eventually(lambda: len(taken(query)) == 2)
    assert query("SELECT image FROM frames ORDER BY id")[1:] == [
        (hashlib.sha256(data).hexdigest(),)
    ]


@pytest.mark.parametrize("mask", ["[0, 0, 1, 0.06]", '"0,0,1,0.06"', '["0, 0, 1, 0.06"]'])
def test_a_single_value_stands_for_a_list(tmp_path, mask):
    (path := tmp_path / "site.toml").write_text(
        f'[source]\nfrom = "a"\nmask = {mask}\ntopic = "/rear"'
    )
    (source,) = read_plan(path).source
    assert (source.mask, source.topic) == ([(0, 0, 1, 0.06)], ["/rear"])
