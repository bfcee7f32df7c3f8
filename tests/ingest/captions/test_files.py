import csv
import gzip
import io
import json
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.properties import QUICK, SENTENCES
from tests.support.servers import on_sqlite
from tests.support.workbooks import workbook
from whatsit.domain.errors import InputError
from whatsit.ingest.captions.files import read_captions
from whatsit.ingest.documents.document import Layout
from whatsit.ingest.sheets.names import read_species
from whatsit.services.corpus.appends import append
from whatsit.storage.corpus.captions import Caption

A, B = 'a red tote, "Größe 3"', "a fox; 🦊"
QUOTED = '"a red tote, ""Größe 3"""'


def parquet(**columns):
    pq.write_table(pa.table(columns), buffer := io.BytesIO())
    return buffer.getvalue()


FILES = {
    "plain.txt": f"{A}\n{B}",
    "no ending": f"\ufeff{A}\r\n\r\n{B}\r\n",
    "old mac.txt": f"{A}\r{B}\r",
    "plain.csv": f"id,caption\n1,{QUOTED}\n2,{B}\n",
    "one column.csv": f"TEXT\n{QUOTED}\n{B}\n",
    "no header.csv": f"{QUOTED}\n{B}\n",
    "files.csv": f"a.jpg,{QUOTED}\nb.jpg,{B}\n",
    "Excel.CSV": f'\ufeffOur captions;\r\n;\r\n\r\n Caption ;id\r\n{QUOTED};1\r\n;\r\n"{B}";2\r\n',
    "titled.csv": f"Captions\nid,caption\n1,{QUOTED}\n2,{B}\n",
    "titled by Excel.csv": f"Captions,,\nid,caption,url\n1,{QUOTED},x\n2,{B},y\n",
    "described.csv": f"Description,Spring survey\nid,caption\n1,{QUOTED}\n2,{B}\n",
    "described.json": json.dumps(
        {"description": "x", "annotations": [{"caption": A}, {"caption": B}]}
    ),
    "both.json": json.dumps([{"description": "x", "Caption": x} for x in (A, B)]),
    "both.tsv": f"text\tcaption\nx\t{QUOTED}\ny\t{B}\n",
    "conceptual.tsv": f"{A}\thttp://example.com/1,2.jpg\n{B}\thttps://example.com/2\n",
    "exported.tsv": f'Our captions\n{QUOTED}\t"http://example.com/1"\n"{B}"\t"http://example.com/2"',
    "cc12m.tsv": f"http://example.com/1.jpg\t{A}\nhttps://example.com/2\t{B}\n",
    "objects.jsonl": "\ufeff" + "\r\n\r\n".join(json.dumps({"id": 1, "Text": x}) for x in (A, B)),
    "lists.jsonl": json.dumps({"image": "a.jpg", "captions": [A, B]}),
    "strings.ndjson": f"{json.dumps(A)}\n{json.dumps(B)}\n",
    "coco.json": "\ufeff"
    + json.dumps({"info": {"description": "x"}, "annotations": [{"caption": A}, {"caption": B}]}),
    "karpathy.json": json.dumps({"images": [{"sentences": [{"raw": A}, {"raw": B}]}]}),
    "results.json": json.dumps([{"image_id": "7", "caption": x} for x in (A, B)]),
    "strings.json": json.dumps([A, B]),
    "fenced.csv": f"```csv\nid,caption\n1,{QUOTED}\n2,\x1b[1m{B}\x1b[0m\n```\n",
    "fenced.json": f"```json\n{json.dumps([A, B], indent=2)}\n```\n",
    "book.xlsx": workbook(Notes=[], Ours=[["Our captions"], ["id", "Caption"], [1, A], [2, B]]),
    "laion.parquet": parquet(URL=["x", "y", "z"], TEXT=[A, None, B]),
}


def read(location, names=False, **layout):
    if names:
        return [*read_species(str(location), Layout(**layout))]
    return [line.strip() for line in read_captions(str(location), Layout(**layout)) if line.strip()]


def save(path, content):
    data = content if isinstance(content, bytes) else content.encode()
    path.write_bytes(gzip.compress(data) if path.suffix == ".gz" else data)
    return path


@pytest.mark.parametrize("packed", ["", ".gz"])
@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_captions(tmp_path, name, packed):
    assert read(save(tmp_path / f"{name}{packed}", FILES[name])) == [A, B]


def test_captions_come_from_a_url_or_standard_input(web_server, tmp_path, monkeypatch):
    save(tmp_path / "laion.parquet", FILES["laion.parquet"])
    assert read(f"http://{web_server}/laion.parquet?token=1") == [A, B]
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(FILES["plain.csv"].encode())))
    assert read("-", format="csv") == [A, B]


def test_a_urls_password_stays_out_of_errors(web_server):
    with pytest.raises(InputError, match="HTTP 404") as refusal:
        read(f"http://me:hunter2@{web_server}/absent.txt?key=hunter2")
    assert "hunter2" not in str(refusal.value)


def test_a_column_is_chosen_by_header_or_number_and_names_have_their_own_headers(tmp_path):
    path = save(tmp_path / "a.csv", "Name,caption,Latin\nred fox,a fox at night,Vulpes vulpes\n")
    assert read(path) == ["a fox at night"]
    assert read(path, names=True) == ["red fox"]
    assert read(path, column="latin") == ["Vulpes vulpes"]
    assert read(save(path, "red fox,a fox at night\n"), column="2") == ["a fox at night"]


def test_a_leading_quote_in_conceptual_captions_is_text(tmp_path):
    path = save(tmp_path / "cc.tsv", '" a fox\thttp://example.com/1\na cat\thttp://example.com/2\n')
    assert read(path) == ['" a fox', "a cat"]


@pytest.mark.parametrize("header", ["", "caption\turl\n"])
def test_a_tsv_may_hold_stray_quotes_and_a_caption_like_a_header(tmp_path, header):
    captions = ['"Big" dog', '"a fox"', "text", "a cat"]
    rows = "".join(f"{caption}\thttp://example.com/1\n" for caption in captions)
    assert read(save(tmp_path / "a.tsv", header + rows)) == captions


def test_two_stray_quotes_do_not_join_rows(tmp_path):
    captions = ['"a fox', "a cat", 'a screen of 50"']
    rows = "".join(f"a.jpg\t{caption}\n" for caption in captions)
    assert read(save(tmp_path / "a.tsv", f"image\tcaption\n{rows}")) == captions


@pytest.mark.parametrize("header", ["species", "common_name", "Scientific name"])
def test_a_table_of_species_is_not_read_for_its_classes(tmp_path, header):
    path = save(tmp_path / "a.csv", f"class,order,{header}\nAves,Pici,wryneck\n")
    assert read(path, names=True) == ["wryneck"]


def test_bars_may_divide_the_cells(tmp_path):
    path = save(tmp_path / "a.csv", "image| number| comment\n1.jpg| 0| a fox, by day\n")
    assert [caption.strip() for caption in read(path, column="comment")] == ["a fox, by day"]
    with pytest.raises(InputError, match="give --column"):
        read(path)


def test_a_column_is_chosen_in_cocos_json(tmp_path):
    document = json.dumps({"annotations": [{"caption": "a fox", "fr": "un renard"}]})
    assert read(save(tmp_path / "a.json", document), column="fr") == ["un renard"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", A.encode("utf-16"), "not UTF-8"),
        ("a.csv", A.encode("cp1252"), "not UTF-8"),
        ("a.csv", "id,blurb\n1,a fox\n2,a cat\n", "no column 'caption' among id, blurb"),
        ("a.csv", "id\n1\n2\n", "no column 'caption' among id"),
        ("a.csv", "a fox,at night\na cat,by day\n", "give --column"),
        ("a.csv", "id,caption\n1,a fox, at night\n", "more cells"),
        ("a.csv", 'id,caption\n1,"a fox\n2,a cat\n', "quotation mark"),
        ("a.csv", "fork\nknife\ntext\nspoon\n", "may be a header"),
        ("a.jsonl", '"a fox"\n{"caption": "a ca', "line 2 is not JSON"),
        ("a.jsonl", '{"caption": 7}', "line 1: caption holds 7"),
        ("a.json", '{"annotations": [{"caption": "a fox"}, {"cap', "not JSON"),
        ("a.json", '{"annotations": [{"bbox": []}]}', "no captions were found"),
        ("a.parquet", "a fox", "Parquet"),
        ("a.parquet", parquet(url=["x"]), "no column"),
        ("a.xlsx", "PK", "save it as CSV"),
        pytest.param("a.json", "[" * 100_000 + "]" * 100_000, "nested", id="deep"),
        pytest.param("a.json", '{"a":' * 100_000, "nested", id="deep objects"),
        pytest.param("a.jsonl", "[" * 100_000 + "]" * 100_000, "nested", id="deep line"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(tmp_path, name, content, cause):
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        read(save(tmp_path / name, content))


@on_sqlite
@pytest.mark.parametrize("ending", ["csv", "tsv", "txt"])
def test_a_huge_cell_is_cut_and_counted(deployment, tmp_path, ending):
    path = save(tmp_path / f"a.{ending}", f"caption\na cat\n{'fox ' * 50_000}\na dog\n")
    counts = append(deployment.database, map(Caption, read(path)[-3:], [False] * 3), "test")
    assert (counts.added, counts.cut) == (3, 1)


def test_a_download_that_broke_off_is_refused(tmp_path):
    (tmp_path / "a.txt.gz").write_bytes(gzip.compress(A.encode() * 100)[:-12])
    with pytest.raises(InputError, match="ended before"):
        read(tmp_path / "a.txt.gz")


def read_bytes(name, data):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, name)).write_bytes(data)
        return list(read_captions(str(path)))


@QUICK
@given(st.lists(SENTENCES.filter(bool), min_size=1), st.sampled_from(",;\t"), st.booleans())
def test_any_captions_come_back_from_a_table_or_json(captions, delimiter, has_bom):
    rows = [("id", "Caption"), *enumerate(captions)]
    csv.writer(table := io.StringIO(), delimiter=delimiter).writerows(rows)
    encoding = "utf-8-sig" if has_bom else "utf-8"
    assert read_bytes("a.csv", table.getvalue().encode(encoding)) == captions
    assert read_bytes("a.json", json.dumps(captions).encode(encoding)) == captions


@QUICK
@given(
    st.sampled_from(["txt", "csv", "tsv", "json", "jsonl", "parquet", "txt.gz"]),
    st.binary() | st.text('caption,;\t\n"[]{}: 1').map(str.encode),
)
def test_any_bytes_are_captions_or_a_clear_error(ending, data):
    with suppress(InputError):
        assert all(isinstance(caption, str) for caption in read_bytes(f"a.{ending}", data))
