import numpy as np
import pytest
from PIL import Image

from tests.support.photos import ASTRONAUT, CAT, COFFEE, MOTORCYCLE, ROCKET, picture
from tests.support.scenes import ELSEWHERE, SIZE, Watched, car, person, together, walk
from whatsit.scene.track_names import Named, elect


def watched(scene):
    camera = Watched()
    for at, figures in scene.items():
        camera.show(at, *figures)
    return camera


@pytest.mark.parametrize("fps", [10, 2, 0.4])
def test_two_who_pass_each_other_keep_their_tracks(fps):
    left, right = walk(seconds=20, fps=fps), walk(0, 20, fps, 0.9, 0.1, colour="yellow", y=0.8)
    camera = watched(together(left, right))
    assert camera.colours == [["navy"], ["yellow"]]
    assert [len(track) for track in camera.tracks] == [len(left)] * 2


def test_colours_tell_apart_two_who_swap_places_between_frames():
    before, after = (
        [person(0.4), person(0.55, colour="red")],
        [person(0.55), person(0.4, colour="red")],
    )
    assert watched({0: before, 4: after, 8: before}).colours == [["navy"], ["red"]]


@pytest.mark.parametrize("step_s", [0.5, 1])
def test_boxes_need_not_overlap_to_be_linked(step_s):
    scene = {step_s * n: [car(x, width=0.25)] for n, x in enumerate([0.05, 0.35, 0.65, 0.95])}
    assert [len(track) for track in watched(scene).tracks] == [4]


@pytest.mark.parametrize("presence", [0.51, 0.3])
def test_what_is_seen_steadily_gets_a_track(presence):
    pallet = car(label="pallet", presence=presence)
    assert watched({n / 2: [pallet] for n in range(3)}).tracks == []
    assert [len(x) for x in watched({n / 2: [pallet] for n in range(14)}).tracks] == [14]


def test_a_flicker_is_no_track():
    assert (
        watched({0: [], 0.5: [person(0.5)], 1: [], 1.5: [], 2: [], 2.5: [person(0.5)]}).tracks == []
    )
    assert watched({n / 30: [person(0.5)] * (n < 4) for n in range(60)}).tracks == []


def test_weak_boxes_carry_a_track_but_begin_none():
    scene = walk(seconds=40)
    faint = {at: [x._replace(presence=0 if 5 < at < 30 else 0.9)] for at, (x,) in scene.items()}
    assert len(watched(faint).tracks) == 1
    assert len(watched({at: [x for x in f if x.presence] for at, f in faint.items()}).tracks) == 2
    assert watched({at: [x._replace(presence=0)] for at, (x,) in scene.items()}).tracks == []


def test_a_parked_car_is_one_track_all_night():
    camera, parked, dark = Watched(), car(), Image.new("RGB", SIZE, (9, 9, 9))
    for minute in range(0, 600, 1):
        at, quiet = 60 * minute, {"quiet_s": 59}
        if 200 < minute < 400:
            camera.show(at, ground=dark, **quiet)
        elif minute % 50 == 7:  # The detector misses it, or it has another name in other light.
            camera.show(at, *[car(label="boat", colour="grey")] * (minute % 100 == 7), **quiet)
        else:
            camera.show(at, parked, **quiet)
        for second, (passer_by,) in (
            walk(seconds=20, width=0.2, height=0.5).items() if minute == 90 else ()
        ):
            camera.show(at + 1 + second, passer_by, *[parked] * (abs(passer_by.x - 0.5) > 0.3))
    assert camera.colours == [["grey", "white"], ["navy"]]


def test_a_car_that_drives_past_a_hidden_one_does_not_take_its_track():
    camera = Watched()
    for n in range(80):
        passing = [car(0.15 + (n - 30) / 20, colour="red", y=0.72)] if 30 <= n < 45 else []
        camera.show(n / 2, *passing, *[car()] * (not passing or abs(passing[0].x - 0.5) > 0.15))
    assert camera.colours == [["red"], ["white"]]


def test_a_box_inside_another_is_a_part_of_it_unless_it_lasts():
    front, behind = car(), car(0.58, y=0.66, colour="red", presence=0.8)
    assert len(watched({n / 2: [front, *[behind] * (n < 8)] for n in range(20)}).tracks) == 1
    assert [len(x) for x in watched({n / 2: [front, behind] for n in range(20)}).tracks] == [20, 20]


def test_a_turning_robot_follows_what_stands_still():
    camera, room = Watched(), picture(MOTORCYCLE).resize((400, 120))
    for n, turn in enumerate([0, 0, 40, 80, 45, 85, 120, 90]):  # Alike, and nearer than one jerk.
        boxes = [person((x - turn) / SIZE[0], y=y) for x, y in ((125, 0.7), (150, 0.71))]
        camera.show(n / 2, *boxes, ground=room.crop((turn, 0, turn + SIZE[0], SIZE[1])))
    assert [{figure.y for _, figure in track} for track in camera.tracks] == [{0.7}, {0.71}]


def test_nothing_is_joined_across_a_cut_or_a_long_gap():
    camera = Watched()
    for at, figures in walk().items():
        camera.show(at, *figures, **{"ground": ELSEWHERE} if at > 4 else {})
    assert len(camera.tracks) == 2
    assert len(watched({at: [car()] for at in (0, 5, 10, 400, 405)}).tracks) == 2


def test_time_that_the_gate_skipped_is_no_gap():
    camera = watched({0: [person(0.3)], 0.5: [person(0.3)]})
    camera.show(1000, person(0.38), quiet_s=999)
    assert len(*camera.tracks) == 3


def test_unrelated_photos_have_no_tracks():
    camera = Watched()
    for n, path in enumerate([ASTRONAUT, CAT, COFFEE, MOTORCYCLE, ROCKET] * 2):
        camera.show(n / 100, person(0.5), ground=picture(path).resize(SIZE), is_timed=False)
    assert camera.tracks == []


def test_a_tracker_goes_on_from_a_checkpoint_as_it_would_have():
    chance = np.random.default_rng(0)
    scene = together(walk(), walk(1, 6, 2, 0.9, 0.2, colour="red"))
    scene = {at: [x._replace(x=x.x + chance.normal(0, 0.01)) for x in f] for at, f in scene.items()}
    resumed = Watched()
    for at, figures in scene.items():
        resumed.show(at, *figures)
        tracker = resumed.tracker
        kept = tracker.checkpoint(), tracker.at, tracker.tracker_input
        tracker.forget()
        tracker.resume(*kept)
    assert resumed.tracker.checkpoint() == watched(scene).tracker.checkpoint()


@pytest.mark.parametrize(
    ("votes", "name"),
    [
        ({"car": 4, "taxi": 3, "police car": 3}, "car"),
        ({"car": 2, "taxi": 7, "police car": 1}, "taxi"),
        ({"vehicle": 6, "taxi": 3}, "taxi"),
        ({"vehicle": 60, "taxi": 1}, "vehicle"),
        ({"vehicle": 2, "car": 4, "truck": 4}, "vehicle"),
    ],
)
def test_a_track_takes_the_narrowest_name_that_most_of_its_views_agree_on(votes, name):
    kinds = {"vehicle": [], "car": ["vehicle"], "truck": ["vehicle"]}
    names = {x: Named(x, frozenset([x, *kinds.get(x, ["car", "vehicle"])])) for x in votes}
    assert elect(votes, names) == name
