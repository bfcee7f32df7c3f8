from datetime import timedelta

import pytest

from tests.support.watching import MONDAY
from whatsit.domain.frames import Box
from whatsit.scene.answer_states import Look, is_hidden, with_hindsight


def states(answers, step=1):
    """A letter for each frame. A capital is hidden, and a dot is unsure."""
    looks = [
        Look(MONDAY + timedelta(seconds=n * step), None if x == "." else x.lower(), x.isupper())
        for n, x in enumerate(answers)
    ]
    return "".join(x or "." for x in with_hindsight(looks[0].answer, looks))


@pytest.mark.parametrize(
    ("answers", "step", "expected"),
    [
        ("aabbbaa", 1, "aaaaaaa"),
        ("aa.b.baa", 1, "aaaaaaaa"),
        ("aabbbbbbaaaaaa", 1, "aabbbbbbaaaaaa"),
        ("aaBBBBBBBBBBaa", 1, "aaaaaaaaaaaaaa"),
        ("aaBB", 1, "aaaa"),
        ("aabb", 1, "aabb"),
        ("aa......", 1, "aa......"),
        ("ababa", 60, "ababa"),
        ("aBa", 600, "aaa"),
        ("aBBBB", 30, "abbbb"),
        ("a" + "bbbB" * 3, 1, "a" + "b" * 12),
        ("a" + "bbb." * 3 + "b", 1, "a" + "b" * 13),
        ("abBBBBBBBba", 1, "a" * 11),
        ("a" + "bc" * 11, 3, "a" + "b" * 21 + "c"),
        ("abc", 10, "abc"),
    ],
)
def test_a_state_changes_only_when_an_answer_lasts(answers, step, expected):
    assert states(answers, step) == expected


def test_only_people_and_animals_hide_a_zone():
    zone, before, beside = Box(0.2, 0.2, 0.6, 0.6), Box(0.3, 0.1, 0.4, 0.9), Box(0.7, 0, 1, 1)

    assert is_hidden(zone, [(before, {"dog", "animal"})])
    assert not is_hidden(zone, [(before, {"car", "vehicle"}), (beside, {"person"})])
