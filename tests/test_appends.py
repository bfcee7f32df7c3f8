from photos import CAT, MOTORCYCLE

from whatsit.storage.appends import AppendCounts, append
from whatsit.storage.corpus import add_first_segment, add_segment, live_segments, waiting_captions


def test_an_appended_name_is_used_as_written(whatsit, tmp_path):
    assert whatsit("label", MOTORCYCLE, "--json").rows[0]["label"] == "motorcycle"
    (tmp_path / "names.txt").write_text("Yamaha SR500 motorcycle\n")
    assert whatsit("corpus", "add", "--names", tmp_path / "names.txt").status == 0
    rows = whatsit("label", MOTORCYCLE, CAT, "--source", "later", "--json").rows
    assert [row["label"] for row in rows] == ["Yamaha SR500 motorcycle", "cat"]


def test_a_file_as_people_save_it_adds_the_same_captions(whatsit, tmp_path):
    (tmp_path / "clean.txt").write_bytes(b"a red tote\na blue tote\n")
    (tmp_path / "saved.txt").write_bytes(b"\xef\xbb\xbfA red  tote \r\n\r\na blue tote")
    run = whatsit("corpus", "add", tmp_path / "clean.txt", tmp_path / "saved.txt", "--json")
    assert [(row["added"], row["repeats"]) for row in run.rows] == [(2, 0), (0, 2)]


def test_an_unreadable_file_stops_the_append_before_it_begins(whatsit, query, tmp_path):
    (tmp_path / "good.txt").write_text("a red tote")
    (tmp_path / "wide.txt").write_text("a blue tote", encoding="utf-16")
    whatsit("migrate")
    run = whatsit("corpus", "add", tmp_path / "good.txt", tmp_path / "wide.txt")
    assert (run.status, "wide.txt: the text is not UTF-8" in run.err) == (1, True)
    assert query("SELECT text FROM captions") == []


def test_odd_lines_are_kept_or_counted(deployment):
    lines = ["a\0b", "🦊 лиса", "word " * 5000, "  ", "A B"]
    counts = append(deployment.database, lines, names=False, origin="test")
    assert counts == AppendCounts(added=3, repeats=1, cut=1)
    assert append(deployment.database, ["x" * 201], names=True, origin="test").dropped == 1


def test_two_appenders_with_the_same_captions_publish_one_segment(deployment):
    append(deployment.database, ["a red tote", "a blue tote"], names=False, origin="test")
    with deployment.database.write() as db:
        add_first_segment(db, "starter", "encoder")
        add_first_segment(db, "late starter", "encoder")
        ids = list(waiting_captions(db, 10))
        add_segment(db, "stale", "earlier encoder", ids)
        add_segment(db, "first", "encoder", ids)
        add_segment(db, "second", "encoder", ids)
        assert [(s.file, s.version) for s in live_segments(db)] == [("starter", 1), ("first", 2)]
        assert waiting_captions(db, 10) == {}
