import pytest

from whatsit.domain.frames import Box
from whatsit.scene.parts import assign_parts

PERSON, HEAD, CHEST = Box(0.4, 0.3, 0.6, 0.9), Box(0.46, 0.3, 0.54, 0.36), Box(0.42, 0.4, 0.58, 0.6)
WALL = Box(0, 0, 1, 1)


def wholes(*things):
    return assign_parts([label for label, _ in things], [box for _, box in things])


@pytest.mark.parametrize(
    ("part", "box", "whole"),
    [
        ("hard hat", HEAD, "person"),
        ("hard hat", Box(0.46, 0.24, 0.54, 0.3), "construction worker"),  # Wholly above the box.
        ("Hard_Hats", HEAD, "Workers"),
        ("safety vest", CHEST, "person"),
        ("hi-vis", CHEST, "person"),
        ("hammer", CHEST, "person"),
        ("handle", Box(0.59, 0.5, 0.65, 0.52), "cabinet door"),  # Seen from the side.
        ("pallet", Box(0.35, 0.8, 0.55, 0.9), "forklift"),
        ("license plate", CHEST, "bus"),
    ],
)
def test_a_part_is_given_to_what_wears_or_carries_it(part, box, whole):
    assert wholes(("shelf", WALL), (part, box), (whole, PERSON)) == [None, 2, None]


@pytest.mark.parametrize(
    ("inner", "box", "outer"),
    [
        ("person", CHEST, "bus"),
        ("person", CHEST, "forklift"),
        ("person", CHEST, "person"),
        ("pallet", CHEST, "shelves"),
        ("car", CHEST, "person"),
        ("ladder", CHEST, "person"),
        ("handle", CHEST, "person"),
        ("hard hat", Box(0.46, 0.6, 0.54, 0.66), "person"),  # At the hip.
        ("hard hat", Box(0.46, 0.1, 0.54, 0.16), "person"),  # On a peg.
        ("safety vest", Box(0.55, 0.4, 0.7, 0.6), "person"),
        ("pallet", PERSON, "pallet"),
    ],
)
def test_what_only_shares_a_place_is_no_part(inner, box, outer):
    assert wholes((inner, box), (outer, PERSON)) == [None, None]


def test_in_a_crowd_each_has_their_own_hat_and_vest():
    near, its_hat = Box(0.2, 0.15, 0.8, 1), Box(0.4, 0.15, 0.6, 0.28)
    people = ("person", near), ("person", PERSON)
    worn = ("hard hat", HEAD), ("hard hat", its_hat), ("vest", CHEST)
    assert wholes(*people, *worn) == [None, None, 1, 0, 1]


def test_a_part_may_have_parts():
    things = ("handle", HEAD), ("door", PERSON), ("refrigerator", WALL)
    assert wholes(*things) == [1, 2, None]
    assert wholes() == []
