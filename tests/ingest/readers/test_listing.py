"""What is taken from a folder, and what is passed over."""

from itertools import product

import pytest

from tests.support.photos import GROUND, VISITED, dated, saved
from tests.support.servers import on_sqlite
from tests.support.videos import KITTEN, clip
from tests.support.watching import ingest
from whatsit.ingest.ledger import Ledgers
from whatsit.ingest.readers.card_sources import CardSources
from whatsit.ingest.readers.listing import PassedOver, find_files
from whatsit.ingest.readers.watch import Watch


def fill(root, *names, data=b""):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    return root


def test_bins_thumbnails_and_links_are_counted_and_clutter_is_not(tmp_path):
    copies = (
        "#recycle",
        "#snapshot",
        "@Recycle",
        "@Recently-Snapshot",
        "$Recycle.Bin",
        "a/@eaDir",
        "THMBNL",
    )
    root = fill(tmp_path / "nas", "kept.jpg", "snapshots/kept.jpg", *(f"{x}/a.jpg" for x in copies))
    fill(root, "a.txt", "b.TXT", "c.dng", "d.mp4.part", "e.m4a", ".annex/stored.jpg")
    fill(root, ".DS_Store", "._kept.jpg", "Thumbs.db", "kept.xmp", "kept.jpg.json", "kept.THM")
    (root / "lastsnap.jpg").symlink_to("snapshots/kept.jpg")
    (root / "annexed.jpg").symlink_to(".annex/stored.jpg")
    (root / "elsewhere.jpg").symlink_to(fill(tmp_path, "other.jpg") / "other.jpg")
    counts = PassedOver()
    found = [str(path.relative_to(root)) for path in find_files([root], counts)]
    assert found == ["annexed.jpg", "elsewhere.jpg", "kept.jpg", "snapshots/kept.jpg"]
    assert (counts.total(), counts[".txt files"], counts["#recycle/"]) == (13, 2, 1)
    assert len((watch := Watch(root)).poll()) == 4
    assert watch.passed_over == counts


@pytest.mark.parametrize("command", [["label"], ["ingest", "--once"], ["ingest", "--camera-trap"]])
def test_the_count_is_shown(whatsit, tiny_encoder, tmp_path, caplog, command):
    root = fill(tmp_path / "inbox", "a.jpg", "b.cr2", "c.cr2", data=saved(GROUND, "JPEG"))
    run = whatsit(*command, root)
    assert run.status == 0
    assert "passed over 2: .cr2 files (2)" in caplog.text


@on_sqlite
@pytest.mark.parametrize(
    ("second_starts", "sources"), [(6, ["Station/A", "Station/B"]), (40, ["Station"])]
)
def test_folders_that_were_in_use_at_once_are_two_cameras(
    deployment, query, tmp_path, second_starts, sources
):
    for camera, image, start in (("A", GROUND, 5), ("B", VISITED, second_starts)):
        for shot in range(3):
            photo = dated(image, f"2026:03:02 09:25:{start + 2 * shot:02}")
            fill(tmp_path / "cards", f"Station/{camera}/IMG_{shot:04}.JPG", data=photo)
    ingest(deployment, tmp_path / "cards", camera_trap=True)
    counts = query("SELECT source, count(*) FROM frames GROUP BY 1 ORDER BY 1")
    assert counts == [(source, 6 // len(sources)) for source in sources]


def sources_of(root):
    return sorted({CardSources(root, "", Ledgers()).folder_of(x) for x in find_files([root])})


def test_a_cameras_visits_stay_together_and_videos_tell_cameras_apart_too(tmp_path):
    for camera, visit, shot in product("AB", (1, 2), (1, 2)):
        video = clip("mp4", [KITTEN], {"creation_time": f"2026-0{visit}-0{shot}T10:00:00Z"})
        fill(tmp_path / "cards", f"St/{camera}/visit{visit}/IMG_000{shot}.MP4", data=video)
    assert sources_of(tmp_path / "cards") == ["St/A", "St/B"]


def test_one_cameras_pictures_may_be_sorted_by_species(tmp_path):
    for shot in range(6):
        photo = dated(GROUND, f"2026:03:02 09:25:0{shot}")
        fill(tmp_path / "cards", f"St/{('fox', 'empty')[shot % 2]}/IMG_000{shot}.JPG", data=photo)
    assert sources_of(tmp_path / "cards") == ["St"]
