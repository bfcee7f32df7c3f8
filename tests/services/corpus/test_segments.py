import itertools
import os
import shutil
import subprocess
import sys
from contextlib import suppress

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import sqlalchemy as sa

from tests.support.corpora import embed_all, made_up, record, searchable
from tests.support.photos import CAT
from whatsit.services.connect import connect
from whatsit.services.corpus import live as live_corpus
from whatsit.services.corpus.compaction import SIZES, choose, compact
from whatsit.services.corpus.live import LiveCorpus
from whatsit.services.corpus.removal import remove
from whatsit.storage.corpus.segments import LiveSegment
from whatsit.storage.store import Store
from whatsit.vision.retrieval.exact import ExactIndex
from whatsit.vision.retrieval.index import CompressedIndex


@pytest.fixture
def files(tmp_path):
    return lambda: {path.name: path for path in tmp_path.glob("home/store/segments/*/*")}


@pytest.fixture
def compress_early(monkeypatch):
    monkeypatch.setattr("whatsit.services.corpus.segment_files.MIN_COMPRESSED", 700)


def add_in_parts(deployment, encoder, parts, size):
    for part in range(parts):
        record(deployment, made_up(size, part * size), f"part {part}")
    embed_all(deployment, encoder)


def test_millions_of_captions_end_in_few_segments_and_are_seldom_rewritten():
    live, ids, written = [], itertools.count(), 0
    for _ in range(8000):
        live.append(LiveSegment(next(ids), "", 128, False))
        while group := choose(live, {segment.id: segment.captions for segment in live}):
            merged = LiveSegment(next(ids), "", sum(each.captions for each in group), False)
            live = [segment for segment in live if segment not in group] + [merged]
            written += merged.captions
            assert merged.captions < 2 * SIZES[-1]
    assert (len(live) < 20, written <= 5 * 8000 * 128) == (True, True)


def test_compaction_changes_neither_the_captions_nor_the_version(tiny_encoder, deployment, files):
    add_in_parts(deployment, tiny_encoder, parts=8, size=4)
    running = LiveCorpus(deployment, tiny_encoder)
    before = running.latest()
    compact(deployment)
    after, late = running.latest(), LiveCorpus(deployment, tiny_encoder).latest()
    assert (len(before.indexes), len(after.indexes), len(files())) == (9, 2, 2)
    assert before.version == after.version == late.version == 9
    assert searchable(deployment, tiny_encoder) == sorted(made_up(32))

    remove(deployment, "part 0")
    record(deployment, made_up(1), "again")
    embed_all(deployment, tiny_encoder)
    compact(deployment)
    assert searchable(deployment, tiny_encoder) == sorted(made_up(1) + made_up(28, 4))
    assert running.latest().version == 11


def test_a_growing_corpus_moves_to_a_compressed_index(tiny_encoder, compress_early):
    deployment = connect()
    add_in_parts(deployment, tiny_encoder, parts=2, size=1024)
    compact(deployment)
    corpus = LiveCorpus(deployment, tiny_encoder).latest()
    assert [type(index) for index in corpus.indexes] == [ExactIndex, CompressedIndex]
    assert searchable(deployment, tiny_encoder) == sorted(made_up(2048))


def test_a_worker_survives_its_segments_being_compacted_as_it_loads(tiny_encoder, monkeypatch):
    deployment = connect()
    running = LiveCorpus(deployment, tiny_encoder)
    add_in_parts(deployment, tiny_encoder, parts=2, size=4)

    def too_late(*arguments, open_segment=live_corpus.open_segment):
        compact(deployment)
        return open_segment(*arguments)

    monkeypatch.setattr(live_corpus, "open_segment", too_late)
    assert len(running.latest().indexes) == 2


class Killed(BaseException):
    pass


def test_a_kill_at_any_step_leaves_a_whole_corpus(tiny_encoder, monkeypatch, tmp_path):
    """A step is a commit, or a write or a deletion in the store."""
    left = None

    def step(*_):
        nonlocal left
        if left is not None and (left := left - 1) < 0:
            raise Killed

    for name in ("put", "delete"):
        original = getattr(Store, name)
        monkeypatch.setattr(Store, name, lambda *a, original=original: step() or original(*a))

    def run(deployment):
        add_in_parts(deployment, tiny_encoder, parts=3, size=4)
        compact(deployment)
        remove(deployment, "part 1")

    connect().database.engine.dispose()
    for steps in itertools.count():
        home = shutil.copytree(tmp_path / "home", tmp_path / f"home {steps}")
        monkeypatch.setenv("WHATSIT_HOME", str(home))
        deployment, left = connect(), None
        sa.event.listen(deployment.database.engine, "commit", step)
        left = steps
        with suppress(Killed):
            run(deployment)
            break
        left = None
        deployment.database.engine.dispose()
        deployment = connect()
        after_the_kill = searchable(deployment, tiny_encoder)
        assert len(after_the_kill) == len(set(after_the_kill))
        run(deployment)
        assert searchable(deployment, tiny_encoder) == sorted(made_up(4) + made_up(4, 8))
    assert steps > 20


def test_files_that_a_kill_left_are_deleted_once_they_are_old(tiny_encoder, files):
    deployment = connect()
    embed_all(deployment, tiny_encoder)
    old = deployment.store.put("segments", b"old")
    for path in files().values():
        os.utime(path, (0, 0))
    deployment.store.put("segments", b"about to be published")
    kept = files().keys() - {old}
    compact(deployment)
    assert files().keys() == kept


@pytest.mark.parametrize("starter", [False, True])
def test_a_damaged_segment_is_detected_and_made_again(tiny_encoder, whatsit, query, files, starter):
    deployment = connect()
    add_in_parts(deployment, tiny_encoder, parts=2, size=4)
    compact(deployment)
    path = files()[query(f"SELECT file FROM segments WHERE is_starter = {starter}")[0][0]]
    path.write_bytes(path.read_bytes()[:-1] + b"?")
    refused = whatsit("label", CAT)
    assert (refused.status, "whatsit corpus repair" in refused.err) == (2, True)
    assert "Damaged segments: 1." in whatsit("corpus", "repair").out
    assert searchable(deployment, tiny_encoder) == sorted(made_up(8))
    assert whatsit("corpus", "repair").out == "Damaged segments: 0.\n"
    assert whatsit("label", CAT).status == 0


def test_segments_live_in_an_object_store_too(tiny_encoder, compress_early, monkeypatch, tmp_path):
    monkeypatch.setenv("WHATSIT_STORE_URL", f"memory://{tmp_path}")
    deployment = connect()
    add_in_parts(deployment, tiny_encoder, parts=2, size=1024)
    compact(deployment)
    assert searchable(deployment, tiny_encoder) == sorted(made_up(2048))


def test_compaction_does_not_import_torch():
    check = "import sys, whatsit.services.corpus.compaction; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def save_embedded(folder, number, captions, vectors):
    for name in ("text_emb", "metadata"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    np.save(folder / "text_emb" / f"text_emb_{number}.npy", vectors.astype(np.float16))
    pq.write_table(pa.table({"caption": captions}), folder / f"metadata/metadata_{number}.parquet")


def test_an_import_brings_its_own_vectors(
    tiny_encoder, deployment, whatsit, query, monkeypatch, tmp_path
):
    monkeypatch.setattr("whatsit.services.corpus.imports.PART", 150)
    for number, captions in enumerate([made_up(200), [*made_up(200, 190), ""]]):
        save_embedded(tmp_path / "cc", number, captions, tiny_encoder.embed_texts(captions))
    embedded, embed = [], type(tiny_encoder).embed_texts
    monkeypatch.setattr(
        type(tiny_encoder),
        "embed_texts",
        lambda e, texts: embedded.extend(texts) or embed(e, texts),
    )
    runs = [whatsit("corpus", "import", tmp_path / "cc", "--json").rows[0] for _ in range(2)]
    assert [(run["added"], run["repeats"]) for run in runs] == [(390, 10), (0, 400)]
    assert len(embedded) < 40
    assert searchable(deployment, tiny_encoder) == sorted(made_up(390))
    assert query("SELECT origin FROM appends WHERE complete") == [("cc",)]
    assert "fox" in LiveCorpus(deployment, tiny_encoder).latest()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda vectors: vectors[:, ::-1], "not the vectors that the encoder"),
        (lambda vectors: vectors[:, :-1], "not the vectors that the encoder"),
        (lambda vectors: vectors[:-1], "has 19 rows"),
        (lambda vectors: vectors * np.nan, "not a number"),
    ],
)
def test_an_import_of_the_wrong_vectors_is_refused(
    tiny_encoder, whatsit, query, tmp_path, spoil, cause
):
    save_embedded(tmp_path, 0, made_up(20), spoil(tiny_encoder.embed_texts(made_up(20))))
    refused = whatsit("corpus", "import", tmp_path)
    assert (refused.status, cause in refused.err) == (1, True)
    assert query("SELECT text FROM captions") == []


def test_an_import_whose_files_disagree_on_the_vectors_size_is_refused(whatsit, tmp_path):
    for number, size in enumerate((8, 9)):
        save_embedded(tmp_path, number, ["a fox"], np.ones((1, size)))
    refused = whatsit("corpus", "import", tmp_path)
    assert (refused.status, "different sizes" in refused.err) == (1, True)
