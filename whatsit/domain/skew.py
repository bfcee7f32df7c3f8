"""Telling a live camera with a wrong clock from old photos, by how their times advance.

A camera that sends as it shoots stays the same distance from our clock, or shows one time for
ever. An archive, or a backlog that is being sent, does neither for long.
"""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple

from whatsit.domain.clocks import FRESH_FOR
from whatsit.domain.frames import EARLIEST

MIN_SKEW_S = 60  # A smaller difference from our clock is taken for delay.
# Uploads in batches, slow links and times in whole minutes all make the difference vary.
MAX_SPREAD_S = 120
SPREADS = 15  # A run must last so many times its spread. An archive's spread grows as it lasts.
# The frames and seconds of a run that show a skew. A burst's photos share a time, so that a stuck
# clock needs more.
RUNNING_PROOF, STUCK_PROOF = (3, 20), (20, 60)
THROTTLED_PROOF_S = 600  # While we slow a sender down, its pace may match its clock's by chance.
EXPIRY_PROOF = 6  # Times as much before frames may expire, since a mistake would lose photos.


class Run(NamedTuple):
    """Frames in a row whose times agree. Its times are seconds since 1970."""

    first_time: float
    first_arrival: float
    least_skew: float
    most_skew: float  # That of the frame which was least delayed.
    frames: int = 1
    is_stuck: bool = True
    is_throttled: bool = False

    @classmethod
    def begun(cls, time: float, arrival: float) -> "Run":
        return cls(time, arrival, time - arrival, time - arrival)

    @property
    def spread(self) -> float:
        return 0 if self.is_stuck else self.most_skew - self.least_skew

    def extended(self, time: float, arrival: float, *, is_throttled: bool) -> "Run":
        """Return it with one more frame, or the new run that the frame begins."""
        run = self._replace(
            least_skew=min(self.least_skew, time - arrival),
            most_skew=max(self.most_skew, time - arrival),
            frames=self.frames + 1,
            is_stuck=self.is_stuck and time == self.first_time,
            is_throttled=self.is_throttled or is_throttled,
        )
        return run if run.spread <= MAX_SPREAD_S else Run.begun(time, arrival)

    def evidence(self, arrival: float) -> float:
        """Return how many times over it shows a skew."""
        frames, seconds = STUCK_PROOF if self.is_stuck else RUNNING_PROOF
        needed_s = max(THROTTLED_PROOF_S if self.is_throttled else seconds, SPREADS * self.spread)
        return min(self.frames / frames, (arrival - self.first_arrival) / needed_s)


@dataclass(frozen=True)
class WrongClock:
    """What is known of a source whose times are not ours. It is a stored format."""

    run: Run
    skew_s: float | None = None  # How far it is ahead. It is negative for a slow clock.
    stuck_at: float | None = None
    may_expire: bool = False

    def real_time(self, time: datetime, arrival: datetime) -> datetime | None:
        """Return when a frame was taken, if this clock may have given its time and is far off."""
        if time.timestamp() == self.stuck_at:
            return arrival
        skew = timedelta(seconds=self.skew_s or 0)
        is_far_off = abs(skew) > FRESH_FOR - timedelta(seconds=MIN_SKEW_S)
        delay = arrival - time + skew
        if is_far_off and -FRESH_FOR < delay < arrival - EARLIEST:
            return arrival - max(delay, timedelta())
        return None


def observe(
    clock: WrongClock | None, time: float, arrival: float, *, is_throttled: bool, may_stick: bool
) -> WrongClock | None:
    """Take a source's next frame. Return None if its clock is right."""
    if abs(time - arrival) < MIN_SKEW_S:
        return None
    if not clock:
        return WrongClock(Run.begun(time, arrival))
    run = clock.run.extended(time, arrival, is_throttled=is_throttled)
    if (evidence := run.evidence(arrival)) < 1 or (run.is_stuck and not may_stick):
        return replace(clock, run=run)
    may_expire, skew_s = evidence >= EXPIRY_PROOF, run.most_skew
    if run.is_stuck:
        was_proven = clock.may_expire and time == clock.stuck_at
        return WrongClock(run, stuck_at=time, may_expire=may_expire or was_proven)
    if clock.skew_s is None or abs(skew_s - clock.skew_s) >= MIN_SKEW_S:
        return WrongClock(run, skew_s, may_expire=may_expire)
    # The known skew stays, so that jitter moves no frame in its tracks.
    return replace(clock, run=run, may_expire=may_expire or clock.may_expire)
