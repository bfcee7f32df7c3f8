"""Small COCO files with their pictures."""

import json

from PIL import Image

from tests.support.photos import saved

SIZE = (200, 100)


def plain(colour="red", size=SIZE):
    return saved(Image.new("RGB", size, colour))


def image(file_name="a.png", id=1, **more):
    return {"id": id, "file_name": file_name, "width": SIZE[0], "height": SIZE[1]} | more


def instance(bbox=(20, 10, 80, 40), **more):
    return {"id": 9, "image_id": 1, "category_id": 1, "bbox": bbox} | more


def write_coco(folder, name="boxes.json", files=None, **parts):
    """By default it has one picture, with one box of a pallet. Return the JSON file."""
    whole = {"images": [image()], "annotations": [instance()]}
    text = json.dumps(whole | {"categories": [{"id": 1, "name": "pallet"}]} | parts)
    for path, data in {**(files or {"a.png": plain()}), name: text.encode()}.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    return folder / name
