import pytest
from PIL import Image, ImageEnhance

from tests.support.photos import ASTRONAUT, inset, picture
from whatsit.domain.frames import Box
from whatsit.vision.encoders.pictures import HostPictures
from whatsit.vision.things.appearance import colour_similarity, with_appearances
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.tracker_input import thumbnails_of

PERSON, PLACE = picture(ASTRONAUT).crop((20, 0, 370, 512)), Box(0.4, 0.3, 0.6, 0.8)


def appearance_of(image, box):
    pictures = HostPictures([image])
    found = Detections.of(0, [box], [])
    return with_appearances(found, pictures, thumbnails_of(pictures, [0])).appearances


def in_room(thing, grey=120):
    return inset(Image.new("RGB", (640, 480), (grey,) * 3), thing, PLACE)


@pytest.mark.parametrize(
    ("image", "least", "most"),
    [
        (ImageEnhance.Brightness(in_room(PERSON)).enhance(0.5), 0.98, 1),
        (in_room(PERSON, grey=60), 0.85, 1),
        (in_room(PERSON, grey=230), 0.85, 1),
        (in_room(Image.merge("RGB", PERSON.split()[::-1])), 0, 0.5),
    ],
    ids=["underexposed", "in a dark room", "in a white room", "in other colours"],
)
def test_colours_match_in_other_light_and_before_other_walls(image, least, most):
    taught = appearance_of(in_room(PERSON), PLACE)
    assert least <= colour_similarity(appearance_of(image, PLACE), taught).item() <= most
