import numpy as np
import pytest
from PIL import ExifTags, Image

from tests.support.coco import SIZE, image, instance, plain, write_coco
from tests.support.photos import saved
from whatsit.domain.errors import InputError
from whatsit.ingest.coco.dataset import read_dataset
from whatsit.media.decoding import decode

BOX = pytest.approx((0.1, 0.1, 0.5, 0.5))


def boxes_of(file, images=None):
    return [picture.boxes for picture in read_dataset(file, images).pictures.values()]


@pytest.mark.parametrize(
    ("name", "file_name", "place"),
    [
        ("annotations/instances_default.json", "a.png", "images/default/a.png"),
        ("annotations/instances_Train.json", "day/a.png", "images/Train/day/a.png"),
        ("annotations/instances_default.json", "a.png", "images/a.png"),
        ("annotations/instances_val2017.json", "a.png", "val2017/a.png"),
        ("train/_annotations.coco.json", "a.png", "train/a.png"),
        ("result.json", "images\\cb0618f6-a.png", "images/cb0618f6-a.png"),
        ("result.json", "..\\..\\label-studio\\media\\upload\\4\\a.png", "images/a.png"),
        ("result.json", "/data/upload/4/cb0618f6-a.png", "a.png"),
        ("result.json", "/data/local-files/?d=day/a%20b.png", "day/a b.png"),
        ("result.json", "c\u00f4ne.png", "co\u0302ne.png"),
        ("result.json", "C:\\photos\\100%25.png", "100%25.png"),
    ],
)
def test_pictures_are_found_where_each_tool_puts_them(tmp_path, name, file_name, place):
    file = write_coco(tmp_path, name, {place: plain()}, images=[image(file_name)])
    assert boxes_of(file) == [[("pallet", BOX)]]


def test_pictures_may_be_in_another_folder(tmp_path):
    files = {"far/day/a.png": plain(), "far/a.png": b"another"}
    file = write_coco(tmp_path, "near/boxes.json", files, images=[image("/old/day/a.png")])
    assert boxes_of(file, tmp_path / "far") == [[("pallet", BOX)]]


@pytest.mark.parametrize(
    "parts",
    [
        {"images": [image(id="0")], "annotations": [instance(image_id=0, category_id="1")]},
        {"images": [image(width=None, height=None)]},
        {
            "images": [image(width=401, height=200)],
            "annotations": [instance((40.1, 20, 160.4, 80))],
        },
        {"annotations": [instance([], segmentation=[[20, 10, 100, 30, 50, 50]])]},
        {"annotations": [instance(iscrowd=1, attributes={"occluded": False})]},
        {"annotations": [instance((40, -10, 40, 80), attributes={"rotation": 90})]},
        {"annotations": [instance(), instance()]},
    ],
)
def test_each_way_to_write_a_box_gives_the_same_one(tmp_path, parts):
    assert boxes_of(write_coco(tmp_path, **parts)) == [[("pallet", BOX)]]


def test_a_box_that_rounding_put_over_the_edge_is_clipped(tmp_path):
    file = write_coco(tmp_path, annotations=[instance((-0.4, 0, 200.9, 100.5))])
    assert boxes_of(file) == [[("pallet", (0, 0, 1, 1))]]


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
def test_boxes_end_on_the_upright_picture(tmp_path, orientation):
    stored, exif = Image.new("RGB", SIZE), Image.Exif()
    stored.paste("white", (20, 10, 100, 50))
    exif[ExifTags.Base.Orientation] = orientation
    files = {"a.png": saved(stored, exif=exif)}
    left, top, right, bottom = edges = decode(files["a.png"]).getbbox()
    upright = [instance((left, top, right - left, bottom - top))]
    for parts in (
        {},
        {"annotations": upright, "images": [image(width=100, height=200)]},
        {"annotations": upright, "info": {"contributor": "Label Studio"}},
    ):
        (((_, box),),) = boxes_of(write_coco(tmp_path, files=files, **parts))
        assert box == pytest.approx(np.divide(edges, (100, 200, 100, 200)))


def test_a_category_is_a_label_unless_it_only_groups_others(tmp_path):
    names = [("site", "none"), ("pallet", "site"), ("cone", "cone"), ("Pallet ", None)]
    categories = [{"id": n, "name": x, "supercategory": y} for n, (x, y) in enumerate(names)]
    assert read_dataset(write_coco(tmp_path, categories=categories)).labels == ("pallet", "cone")


def test_copies_are_one_picture_and_a_crowd_is_no_thing(tmp_path):
    files = {"a.png": plain(), "copy.png": plain(), "b.png": plain("blue")}
    again = [instance((21, 10, 80, 40), image_id=2), instance((100, 50, 100, 50), image_id=2)]
    file = write_coco(
        tmp_path,
        files=files,
        images=[image(name, n) for n, name in enumerate(files, 1)],
        annotations=[instance(), *again, instance(image_id=3, iscrowd=1)],
    )
    dataset = read_dataset(file)
    assert [(x.boxes, x.crowded) for x in dataset.pictures.values()] == [
        ([("pallet", BOX), ("pallet", (0.5, 0.5, 1, 1))], set()),
        ([], {"pallet"}),
    ]
    assert dataset.left_out == {"duplicate_pictures": 1, "crowds": 1}


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"images": [image("b.png")]}, "'b.png': the picture is missing"),
        ({"images": [image("\0" + "x" * 5000)]}, "the picture is missing"),
        ({"images": [image(f"{n}.png", n) for n in range(9)]}, "'4.png': .* there are more"),
        ({"images": [image("../outside.png")]}, "climbs out"),
        ({"images": [image("x/a.png"), image("y/a.png", 2)]}, "both lead to a.png"),
        ({"images": [image(), image()]}, "image_id 1 is given out twice"),
        ({"images": [image(width=100, height=200)]}, "is 200 by 100 pixels, but"),
        ({"images": []}, "images: .* at least 1"),
        ({"files": {"a.png": plain()[:-40]}}, "'a.png': the image is damaged"),
        ({"annotations": [instance((150, 10, 80, 40))]}, "annotation 9 is outside"),
        ({"annotations": [instance((200, 10, 0.5, 40))]}, "annotation 9 is outside"),
        ({"annotations": [instance((0.2, 0.1, 0.3, 0.4))]}, "annotation 9 is in fractions"),
        ({"annotations": [instance((20, 10, 0, 40))]}, "annotation 9 is empty"),
        ({"annotations": [instance((20, 10, float("nan"), 40))]}, "bbox 3: .* finite"),
        ({"annotations": [instance(None)]}, "annotations 1 bbox"),
        ({"annotations": [instance(image_id=7)]}, "unknown image_id 7"),
        ({"annotations": [instance(category_id=7)]}, "unknown category_id 7"),
        ({"annotations": [instance((n, 0, 9, 9)) for n in range(65)]}, "65 boxes"),
        ({"categories": [{"id": 1, "name": " "}]}, "category 1: .* blank"),
        ({"categories": [{"id": 1, "name": "x" * 201}]}, "category 1: .* longer"),
        ({"categories": [{"id": n, "name": str(n)} for n in range(501)]}, "limit of 500"),
    ],
)
def test_a_fault_is_named(tmp_path, parts, cause):
    (tmp_path / "outside.png").write_bytes(plain())
    with pytest.raises(InputError, match=cause):
        read_dataset(write_coco(tmp_path / "set", **parts))


@pytest.mark.parametrize(
    "text", [b"", b"[]", b'{"images": [', b"\xff\xd8\xff", b"[" * 10**5], ids=len
)
def test_another_kind_of_file_is_refused(tmp_path, text):
    (file := tmp_path / "boxes.json").write_bytes(text)
    with pytest.raises(InputError, match=r"boxes\.json: it is not .*JSON"):
        read_dataset(file)
