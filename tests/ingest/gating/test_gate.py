"""What the change gate passes and skips, down to the smallest things."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from tests.support.photos import ASTRONAUT, COFFEE, GROUND, picture, saved
from whatsit.domain.frames import Box, Frame
from whatsit.ingest.gating.gate import Gate
from whatsit.ingest.gating.sampling import Sampling
from whatsit.media.decoding import decode

FIGURE = picture(ASTRONAUT).crop((20, 0, 360, 512))
ROAD = GROUND.resize((640, 360))
ROAD.paste(picture(COFFEE).resize((300, 200)), (20, 140))


def passed(images, **sampling):
    """Return the numbers of those that pass, at two a second."""
    gate, frame = Gate(Sampling(**sampling)), Frame("road", b"bytes")
    return [n for n, x in enumerate(images) if isinstance(gate.admit(frame, x, n / 2), Frame)]


def with_figure(scene, x, y):
    """It has the area of 20 by 20 pixels, in the 1280 by 960 that the models are given."""
    scale = (scene.width * scene.height / 1280 / 960) ** 0.5
    scene, figure = scene.copy(), FIGURE.resize((round(14 * scale), round(28 * scale)))
    scene.paste(figure, (round(x * scene.width), round(y * scene.height)))
    return scene


def with_clock(scene, number):
    minutes, seconds = divmod(14 * 60 + 54 + number // 2, 60)
    text, scene = f"2026-03-02 09:{minutes}:{seconds:02}", scene.copy()
    ImageDraw.Draw(scene).text((10, 8), text, "white", ImageFont.load_default(24))
    return scene


@pytest.mark.parametrize("size", [(320, 240), (1080, 1920), (3072, 864), (3840, 2160)])
def test_a_small_figure_passes_at_any_size_and_shape(size):
    scene = GROUND.resize(size, Image.Resampling.NEAREST)
    assert passed([scene, scene, *(with_figure(scene, x, 0.5) for x in (0.5, 0.51))]) == [0, 2, 3]


def test_a_small_figure_passes_in_the_dark():
    images = ROAD, ROAD, with_figure(ROAD, 0.7, 0.5)
    assert passed([each.point(lambda level: level / 5) for each in images]) == [0, 2]


@pytest.mark.parametrize(("shake", "dusk", "flicker"), [(1, 0, 0), (0, 0.02, 0), (0, 0, 0.04)])
def test_noise_is_skipped_with_shaking_dusk_or_flicker(shake, dusk, flicker):
    random = np.random.default_rng(0)

    def filmed(number):
        left, top = random.integers(1 + shake, size=2)
        light = (
            1 - dusk * number + flicker * np.sin(np.arange(358) / 20 + 2 * number)[:, None, None]
        )
        pixels = light * np.asarray(ROAD.crop((left, top, left + 638, top + 358)))
        noisy = (pixels + random.normal(0, 8, (358, 638, 1))).clip(0, 255).astype(np.uint8)
        return decode(saved(Image.fromarray(noisy), "JPEG", quality=40))

    assert passed(map(filmed, range(12))) == [0]


@pytest.mark.parametrize("rotation", [0, 90])
def test_a_clock_is_skipped_once_it_has_ticked_and_a_figure_beside_it_is_not(rotation):
    scenes = [ROAD] * 15 + [with_figure(ROAD, 0.43, 0.03)]
    images = map(with_clock, scenes, range(16))
    assert [n for n in passed(images, rotation=rotation) if n > 5] == [15]


def test_small_traffic_passes_however_steady_it_is():
    images = [with_figure(ROAD, 0.7 + 0.02 * (n % 3), 0.5) for n in range(10)]
    assert passed(images) == [*range(10)]


def test_a_senders_box_turns_with_its_picture():
    sent = Frame("road", saved(ROAD), box=Box(0, 0, 0.5, 0.25))
    frame = Gate(Sampling(rotation=90)).admit(sent, ROAD, 0)
    assert (decode(frame.data).size, frame.box) == ((360, 640), (0.75, 0, 1, 0.5))
