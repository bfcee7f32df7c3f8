import random

import pytest

from whatsit.domain.skew import observe

START, SLOW = 1.8e9, 660
chance = random.Random(0)


def watched(time_of, arrival_of, frames=6000):
    """Take the time and the arrival of the frame that was taken in each second."""
    clock, arrivals = None, sorted(map(arrival_of, range(frames)))
    for second, arrival in enumerate(arrivals):
        time = START - SLOW + time_of(second)
        clock = observe(clock, time, START + arrival, is_throttled=False, may_stick=True)
    return clock


@pytest.mark.parametrize(
    ("time_of", "arrival_of"),
    [
        (float, lambda n: n // 10 * 10 + 10),
        (lambda n: n // 60 * 60, float),
        (float, lambda n: n + max(0, 3 - n % 60)),
        (float, lambda n: n + chance.uniform(0, 5)),
    ],
    ids=["in batches", "whole minutes", "a stall each minute", "jitter"],
)
def test_a_slow_clock_is_known_however_unevenly_its_frames_come(time_of, arrival_of):
    clock = watched(time_of, arrival_of)
    assert (clock.may_expire, clock.skew_s) == (True, pytest.approx(-SLOW, abs=3))


@pytest.mark.parametrize("pace", [0.01, 0.5, 0.95, 1.05, 3])
def test_an_archive_never_may_expire_unless_it_is_posted_at_its_own_pace(pace):
    assert not watched(lambda n: n - 1e7, lambda n: pace * n).may_expire
