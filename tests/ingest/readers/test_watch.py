import math
import os
import shutil

from whatsit.ingest.readers import watch


def fill(root, folders, each=20):
    for folder in range(folders):
        (root / f"{folder:03}").mkdir(parents=True)
        for number in range(each):
            (root / f"{folder:03}" / f"{number}.jpg").touch()
    return root


def names(versions):
    return [os.path.basename(path).decode() for path, _, _ in versions]


def test_a_poll_looks_at_no_more_files_in_a_larger_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(watch, "AUDITED", 10)
    monkeypatch.setattr(watch, "RECENT", 4)
    monkeypatch.setattr(watch, "CLOCK_TICK", math.inf)

    def looks(folders):
        watching, calls = watch.Watch(fill(tmp_path / str(folders), folders)), []
        assert len(watching.poll()) == 20 * folders
        with monkeypatch.context() as patch:
            patch.setattr(
                os, "stat", lambda *a, real=os.stat, **k: calls.append(a) or real(*a, **k)
            )
            assert not any(watching.poll() for _ in range(10))
        return len(calls)

    assert 0 < looks(100) < 1.5 * looks(10)


def test_whatever_changes_is_found_once(tmp_path, monkeypatch):
    monkeypatch.setattr(watch, "AUDITED", 10)
    monkeypatch.setattr(watch, "RECENT", 2)
    watching = watch.Watch(root := fill(tmp_path / "inbox", 8))
    watching.poll()
    (root / "new" / "deep").mkdir(parents=True)
    (root / "new" / "deep" / "a.jpg").touch()
    assert names(watching.poll()) == ["a.jpg"]

    (root / "000" / "3.jpg").write_bytes(b"written over")
    before = (root / "001").stat()
    (root / "001" / "unannounced.jpg").touch()  # Some shares never change a folder's time.
    os.utime(root / "001", ns=(before.st_atime_ns, before.st_mtime_ns))
    shutil.rmtree(root / "004")
    found = [version for _ in range(60) for version in watching.poll()]
    assert sorted(names(found)) == ["3.jpg", "unannounced.jpg"]
