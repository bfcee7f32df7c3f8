import io
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.corpora import embed_all, made_up, record, searchable
from tests.support.photos import CAT, MOTORCYCLE
from tests.support.servers import on_sqlite
from whatsit.domain.errors import UnavailableError
from whatsit.services.corpus.appends import AppendCounts, append
from whatsit.storage.corpus.captions import Caption
from whatsit.workers.corpus import Appender


def test_an_appended_name_is_used_as_written_until_it_is_removed(whatsit):
    name = "Yamaha SR500 motorcycle"

    def seen_by(source):
        return whatsit("label", MOTORCYCLE, CAT, "--source", source, "--json").rows

    assert seen_by("before")[0]["label"] == "motorcycle"
    assert whatsit("corpus", "add", "--names", "--text", name).status == 0
    motorcycle, cat = seen_by("after")
    assert (motorcycle["label"], cat["label"]) == (name, "cat")
    assert name in motorcycle["caption"]
    for query, limit in ((["a Yamaha SR500"], 1), (["--image", MOTORCYCLE], 20)):
        hits = whatsit("corpus", "search", *query, "--limit", limit, "--json").rows
        assert [hit["names"] for hit in hits if hit["origin"] == "text"] == [[name]]
        assert sum(hit["origin"] == "starter" for hit in hits) == limit - 1
    assert whatsit("corpus", "remove", 2).status == 0
    assert seen_by("removed")[0]["label"] == "motorcycle"


def test_each_append_is_listed_and_can_be_taken_back(
    tiny_encoder, deployment, whatsit, monkeypatch, tmp_path
):
    def listed():
        rows = whatsit("corpus", "list", "--json").rows
        return [(row["version"], row["origin"], row["captions"]) for row in rows]

    (tmp_path / "clean.txt").write_bytes("a red tote\na café\n".encode())
    (tmp_path / "saved.csv").write_bytes("\ufeffText\r\nA red  tote \r\n\r\na cafe\u0301".encode())
    run = whatsit("corpus", "add", tmp_path / "clean.txt", tmp_path / "saved.csv", "--json")
    assert [(row["added"], row["repeats"]) for row in run.rows] == [(2, 0), (0, 2)]
    for text in (b"a fox", b"a hen"):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text)))
        assert whatsit("corpus", "add", "-", "--origin", "[bold]farm").status == 0
    farm = [(3, "[bold]farm", 1), (4, "[bold]farm", 1)]
    assert listed() == [(1, "starter", 2), (2, "clean.txt", 2), *farm]

    assert whatsit("corpus", "remove", 2).out == "Captions removed: 2.\n"
    assert searchable(deployment, tiny_encoder) == ["a fox", "a hen"]
    assert whatsit("corpus", "remove", "[bold]farm").status == 0
    assert (listed(), searchable(deployment, tiny_encoder)) == ([(1, "starter", 2)], [])
    for which, cause in (("starter", "cannot be removed"), (2, "no append has")):
        refused = whatsit("corpus", "remove", which)
        assert (refused.status, cause in refused.err) == (1, True)


def test_an_unreadable_file_stops_the_append_before_it_begins(whatsit, query, tmp_path):
    (tmp_path / "good.txt").write_text("a red tote")
    (tmp_path / "wide.txt").write_text("a blue tote", encoding="utf-16")
    run = whatsit("corpus", "add", tmp_path / "good.txt", tmp_path / "wide.txt")
    assert (run.status, "wide.txt: the text is not UTF-8" in run.err) == (1, True)
    assert query("SELECT text FROM captions") == []


def test_odd_lines_are_kept_or_counted(tiny_encoder, deployment):
    lines = ["a\0b", "🦊 лиса", "word " * 5000, "  ", "A B", "'; DROP TABLE captions"]
    assert record(deployment, lines) == AppendCounts(added=4, repeats=1, cut=1)
    assert append(deployment.database, [Caption("x" * 201, is_name=True)], "test").dropped == 1
    embed_all(deployment, tiny_encoder)
    assert searchable(deployment, tiny_encoder) == [lines[5], "a b", lines[2][:1000], lines[1]]


def test_a_killed_append_goes_on_as_the_same_append(deployment, query):
    def killed():
        yield from made_up(1500)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        record(deployment, killed())
    assert record(deployment, made_up(2048)) == AppendCounts(added=1024, repeats=1024)
    assert query("SELECT count(*) FROM appends WHERE complete") == [(1,)]
    assert query("SELECT count(*) FROM appends") == [(1,)]


@on_sqlite
def test_one_line_does_not_wait_behind_a_large_file(tiny_encoder, deployment):
    record(deployment, made_up(300), "large")
    record(deployment, ["a hen"])
    Appender(deployment, tiny_encoder).work()
    assert searchable(deployment, tiny_encoder) == ["a hen"]


def test_appenders_at_once_neither_lose_nor_double_a_caption(tiny_encoder, deployment):
    def add(first):
        added = record(deployment, made_up(400, first), f"from {first}").added
        embed_all(deployment, tiny_encoder)
        return added

    with ThreadPoolExecutor() as pool:
        assert sum(pool.map(add, (0, 100, 200))) == 600
    assert searchable(deployment, tiny_encoder) == sorted(made_up(600))


def test_a_batch_that_another_appender_finished_is_not_published_twice(
    tiny_encoder, deployment, monkeypatch
):
    record(deployment, ["a hen"])
    slow = Appender(deployment, tiny_encoder)

    def overtaken(entries, embed=slow._embedder.embed):
        embed_all(deployment, tiny_encoder)
        return embed(entries)

    monkeypatch.setattr(slow._embedder, "embed", overtaken)
    slow.work()
    assert searchable(deployment, tiny_encoder) == ["a hen"]


def test_a_removal_that_was_cut_short_can_be_repeated(tiny_encoder, whatsit, monkeypatch):
    def killed(_):
        raise UnavailableError("killed")

    whatsit("corpus", "add", "--text", "a zorblax", "--origin", "z")
    with monkeypatch.context() as patch:
        patch.setattr("whatsit.services.corpus.removal.compact", killed)
        assert whatsit("corpus", "remove", "z").status == 2
    assert "zorblax" in whatsit("corpus", "search", "zorblax").out
    listed = whatsit("corpus", "list", "--json").rows[-1]
    assert (listed["origin"], listed["captions"]) == ("z", 0)
    assert whatsit("corpus", "remove", "z").status == 0
    assert "zorblax" not in whatsit("corpus", "search", "zorblax").out


def test_an_origin_cannot_pass_for_a_version(tiny_encoder, whatsit, tmp_path):
    (tmp_path / "2024").write_text("a cat")
    run = whatsit("corpus", "add", "--text", "a fox", tmp_path / "2024")
    assert (run.status, "would mistake" in run.err) == (1, True)
    assert {row["origin"] for row in whatsit("corpus", "list", "--json").rows} <= {"starter"}


def test_a_repair_keeps_the_appends_version(tiny_encoder, whatsit, query, tmp_path):
    whatsit("corpus", "add", "--text", "a fox")
    ((file,),) = query("SELECT file FROM segments WHERE NOT is_starter")
    next(tmp_path.glob(f"home/store/segments/*/{file}")).write_bytes(b"rot")
    assert "Captions embedded: 1" in whatsit("corpus", "repair").out
    assert query("SELECT version FROM appends") == [(2,)]
