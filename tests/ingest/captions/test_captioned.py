import json

import pytest

from whatsit.domain.errors import InputError
from whatsit.ingest.captions.captioned import read_captioned

SAID = ["A fox.", "A caf\u00e9 sign"]
KARPATHY = {
    "images": [
        {
            "filepath": "2014",
            "filename": f"{split}.jpg",
            "split": split,
            "cocoid": number,
            "sentences": [{"raw": caption} for caption in SAID],
        }
        for number, split in enumerate(["train", "val", "restval", "test"])
    ]
}
COCO = {
    "images": [
        {"id": 0, "file_name": "2014/train.jpg"},
        {"id": 1, "file_name": "uncaptioned.jpg"},
        {"id": 2, "file_name": "2014/restval.jpg"},
    ],
    "annotations": [{"image_id": i, "caption": caption} for caption in SAID for i in (2, 0)],
}
LINES = [
    {"image": "2014/train.jpg", "captions": SAID, "image_id": 0},
    {"image": "2014/restval.jpg", "captions": SAID, "image_id": 2},
]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "2014").mkdir()
    for split in ("train", "val", "restval", "test"):
        (tmp_path / "2014" / f"{split}.jpg").touch()
    return tmp_path


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("karpathy.json", json.dumps(KARPATHY)),
        ("coco.JSON", json.dumps(COCO, indent=2)),
        ("rows.jsonl", "\r\n\r\n".join(json.dumps(row, ensure_ascii=False) for row in LINES)),
    ],
    ids=["karpathy", "coco", "lines"],
)
def test_every_format_gives_the_same_training_images(folder, name, text):
    (folder / name).write_text(text, encoding="utf-8-sig")
    rows = [(row.path.stem, row.captions, row.image_id) for row in read_captioned(folder / name)]
    assert rows == [("train", SAID, 0), ("restval", SAID, 2)]


def test_a_split_is_chosen_and_images_may_lie_elsewhere(folder):
    (file := folder / "2014" / "karpathy.json").write_text(json.dumps(KARPATHY))
    assert [row.path.stem for row in read_captioned(file, folder, "test")] == ["test"]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.jsonl", "", "no captions"),
        ("a.jsonl", '{"captions": ["a fox"]}\n{"captions": ', "line 2 is not JSON"),
        ("a.jsonl", '{"captions": "a fox"}', "line 1: expected"),
        ("a.jsonl", '{"captions": ["..."]}', "line 1 has no caption"),
        ("a.jsonl", '{"image": "gone.jpg", "captions": ["a fox"]}', "no image at .*gone.jpg"),
        ("a.json", "[1, 2]", "not Karpathy's or COCO's"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=cause):
        read_captioned(tmp_path / name)
