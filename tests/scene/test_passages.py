import numpy as np
import pytest

from tests.support.photos import MOTORCYCLE, picture
from tests.support.scenes import SIZE, Watched, car, person, walk
from whatsit.domain.shapes import Line, Zone

DOWN = Line(source="gate", name="door", points=[(0.5, 0.2), (0.5, 0.9)])
ACROSS = Line(source="gate", name="door", points=[(0.1, 0.7), (0.9, 0.7)])
BAY = Zone(source="gate", name="bay", points=[(0.3, 0.5), (0.7, 0.5), (0.7, 1), (0.3, 1)])


def passages(shape, scene):
    camera = Watched(shape)
    for at, figures in (scene | {max(scene) + 5 * n: [] for n in range(1, 30)}).items():
        camera.show(at, *figures)
    return [(each.direction, round(each.at - 1000, 1)) for each in camera.passages]


def test_in_is_to_the_right_of_one_who_walks_along_the_line():
    assert passages(DOWN, walk(since=0.9, until=0.1)) == [("in", 4)]
    assert passages(DOWN, walk(since=0.12, until=0.92)) == [("out", 3.8)]
    assert passages(ACROSS, {n / 2: [person(0.5, y=0.51 + n / 50)] for n in range(20)}) == [
        ("in", 4.8)
    ]


def test_going_round_the_end_of_a_line_is_no_crossing():
    assert passages(DOWN, walk(y=0.95)) == []


def test_going_back_is_a_second_crossing():
    there_and_back = walk(until=0.7, seconds=6) | walk(6.5, 6, 2, 0.65, 0.05)
    assert [direction for direction, _ in passages(DOWN, there_and_back)] == ["out", "in"]


@pytest.mark.parametrize("seed", range(5))
def test_someone_who_stands_on_a_boundary_passes_once_or_not_at_all(seed):
    chance = np.random.default_rng(seed)

    def standing(x):
        return {5 + n / 2: [person(x + chance.normal(0, 0.015))] for n in range(120)}

    assert len(passages(DOWN, walk(seconds=4.5, until=0.5) | standing(0.5))) <= 1
    visits = passages(BAY, walk(seconds=4.5, until=0.3) | standing(0.3))
    assert [direction for direction, _ in visits].count("in") <= 1


def test_legs_that_are_hidden_for_a_frame_cross_nothing():
    scene = walk(y=0.76)
    scene[4] = [scene[4][0]._replace(y=0.64, height=0.13)]
    assert passages(ACROSS, scene) == []


def filmed(lefts, figure_at):
    """The camera looks at a wide scene from each of `lefts`, in pixels. Return the crossings."""
    camera, scene = Watched(DOWN), picture(MOTORCYCLE).resize((400, 120))
    for n, left in enumerate(lefts):
        figure, view = figure_at(n), scene.crop((left, 0, left + SIZE[0], SIZE[1]))
        camera.show(n / 2, figure._replace(x=figure.x - left / SIZE[0]), ground=view)
    assert len(camera.tracks) == 1
    return [each.direction for each in camera.passages]


@pytest.mark.parametrize("step", [2, 10, 40])
def test_a_camera_that_pans_away_and_back_makes_no_crossing(step):
    away = [0] * 8 + [*range(0, 80, step)] + [80] * 8
    assert filmed(away + away[::-1], lambda _: car(0.78)) == []


@pytest.mark.parametrize("sway", [2, 8])
def test_a_camera_that_sways_still_counts_who_crosses(sway):
    assert filmed([0, sway] * 8, lambda n: person(0.1 + n / 19)) == ["out"]


def test_a_camera_that_zooms_makes_no_crossing():
    camera, scene = (
        Watched(Line(source="gate", name="a", points=[(0.7, 0), (0.7, 1)])),
        picture(MOTORCYCLE),
    )
    for n, zoom in enumerate([1] * 4 + [1.04**n for n in range(18)] + [2] * 4):
        edges = np.array([-1, -1, 1, 1]) / zoom / 2 + 0.5
        view = scene.resize(SIZE, box=tuple(edges * (2 * scene.size)))
        parked = car(0.5 + 0.14 * zoom, y=0.5 + 0.1 * zoom, width=0.15 * zoom, height=0.1 * zoom)
        camera.show(n / 2, parked, ground=view)
    assert (len(camera.tracks), camera.passages) == (1, [])


def test_one_who_vanishes_just_past_a_line_has_crossed_it():
    assert passages(DOWN, walk(seconds=4, until=0.505)) == [("out", 4)]


def test_a_zone_is_entered_and_left_where_the_feet_pass():
    assert passages(BAY, walk(since=0.11, until=0.91)) == [("in", 1.9), ("out", 5.9)]
    assert passages(BAY, walk(y=0.45)) == []
    assert [way for way, _ in passages(BAY, walk(y=1.05))] == ["in", "out"]


def test_a_hollow_in_a_zone_is_outside_it():
    points = [
        (0.2, 0.5),
        (0.4, 0.5),
        (0.4, 0.85),
        (0.6, 0.85),
        (0.6, 0.5),
        (0.8, 0.5),
        (0.8, 1),
        (0.2, 1),
    ]
    horseshoe = Zone(source="gate", name="bay", points=points)
    assert [way for way, _ in passages(horseshoe, walk(seconds=16))] == ["in", "out"] * 2
