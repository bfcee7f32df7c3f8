import numpy as np
from PIL import ImageDraw, ImageEnhance

from tests.support.photos import ASTRONAUT, CAT, COFFEE, ROCKET, inset, picture
from whatsit.domain.frames import Box
from whatsit.ingest.gating.background import View, subtract_background

SITE, PLACE = picture(COFFEE).resize((320, 240)), Box(0.1, 0.6, 0.2, 0.7)


def changes(images):
    return list(subtract_background(map(View.of, images)))


def stamped(image, minute):
    (pen := ImageDraw.Draw(image := image.copy())).rectangle((0, 222, 320, 240), "black")
    pen.text((20 * minute, 226), f"12:{minute:02}", "white")
    return image


def test_a_small_animal_stands_out_on_a_short_card_but_light_and_a_banner_do_not():
    lit = [ImageEnhance.Brightness(SITE).enhance(light) for light in (1, 0.7, 0.85)]
    shown = [*lit, inset(lit[1], picture(CAT), PLACE)]
    *empty, visited = changes([stamped(image, n) for n, image in enumerate(shown)])
    assert max(each.foreground_score for each in empty) < 1 < 2 < visited.foreground_score
    assert np.allclose(visited.box, PLACE, atol=0.05)


def test_a_lone_picture_and_pictures_of_other_places_have_no_background():
    assert changes([SITE]) == [None]
    assert changes(map(picture, (ASTRONAUT, CAT, COFFEE, ROCKET))) == [None] * 4
