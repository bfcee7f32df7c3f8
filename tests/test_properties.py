"""What holds for any input: of the caption parser, the file readers and the memory."""

import csv
import io
import json
import tempfile
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.photos import GROUND, saved
from tests.support.toy import NAMES, arrive
from whatsit.domain.errors import InputError
from whatsit.domain.limits import MAX_NAME_LENGTH
from whatsit.domain.text import without_controls
from whatsit.ingest.captions.files import read_captions
from whatsit.language.lexicon import load_lexicon
from whatsit.language.parsing import Parser
from whatsit.media.decoding import decode
from whatsit.storage.columns import unpack
from whatsit.storage.labels.prototypes import Tally

steady = settings(deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
WORDS = st.sampled_from(["a", "Golden", "retriever", "foxes", "photo", "of", "http://a.b/c", "3"])
SENTENCES = st.lists(WORDS | st.text(max_size=12), max_size=12).map(" ".join).map(without_controls)


@pytest.fixture(scope="module")
def parser():
    return Parser(load_lexicon())


def read(name, data):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, name)).write_bytes(data)
        return list(read_captions(str(path)))


@steady
@given(SENTENCES)
def test_any_caption_gives_names_that_can_be_stored(parser, caption):
    entry = parser.parse(caption)
    assert entry.caption == caption
    for name in (*entry.names, *entry.words):
        assert 0 < len(name) <= MAX_NAME_LENGTH
        assert name == without_controls(name)
        assert "/" not in name or name in load_lexicon().familiarity
    assert "golden retriever" in parser.parse(f"A golden retriever. {caption}").names


@steady
@given(st.lists(SENTENCES.filter(bool), min_size=1), st.sampled_from(",;\t"), st.booleans())
def test_any_captions_come_back_from_a_table_or_json(captions, delimiter, has_bom):
    rows = [("id", "Caption"), *enumerate(captions)]
    csv.writer(table := io.StringIO(), delimiter=delimiter).writerows(rows)
    encoding = "utf-8-sig" if has_bom else "utf-8"
    assert read("a.csv", table.getvalue().encode(encoding)) == captions
    assert read("a.json", json.dumps(captions).encode(encoding)) == captions


@steady
@given(
    st.sampled_from(["txt", "csv", "tsv", "json", "jsonl", "parquet", "txt.gz"]),
    st.binary() | st.text('caption,;\t\n"[]{}: 1').map(str.encode),
)
def test_any_bytes_are_captions_or_a_clear_error(ending, data):
    with suppress(InputError):
        assert all(isinstance(caption, str) for caption in read(f"a.{ending}", data))


@steady
@pytest.mark.filterwarnings("ignore:::PIL")
@given(
    st.sampled_from(["JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP"]),
    st.dictionaries(st.integers(0, 300), st.integers(0, 255), max_size=4),
    st.none() | st.integers(0, 600),
)
def test_any_damaged_image_is_a_picture_or_a_clear_error(kind, changes, length):
    data = bytearray(saved(GROUND.resize((24, 16)), kind))
    for place, value in changes.items():
        data[place % len(data)] = value
    with suppress(InputError):
        assert decode(bytes(data[:length])).mode == "RGB"


@settings(steady, max_examples=15)
@given(st.lists(st.tuples(st.sampled_from("abc"), st.integers(0, 2), st.sampled_from(NAMES))))
def test_prototypes_are_the_weighted_means_of_their_votes(deployment, query, votes):
    for source, scene, name in votes:
        arrive(deployment, source, scene, **{name: 0})
    for prototype, vector, frames in query("SELECT id, vector, frames FROM prototypes"):
        rows = query(f"SELECT total, frames FROM tallies WHERE prototype_id = {prototype}")
        tallies = [Tally(unpack(total), count) for total, count in rows]
        mean = sum(tally.share for tally in tallies) / sum(tally.weight for tally in tallies)
        assert np.allclose(unpack(vector), mean, atol=1e-4)
        assert [(frames,)] == query(
            f"SELECT count(*) FROM results WHERE prototype_id = {prototype}"
        )
        assert frames == sum(tally.frames for tally in tallies)
