"""The budget for live data, and what gives way when it is exceeded."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple, Protocol, TypeVar

from whatsit.domain.settings import Settings
from whatsit.storage.usage import (
    FRAME_TIERS,
    IMAGE_TIERS,
    STORED_IMAGE_TIERS,
    Tier,
    Usage,
    bytes_in,
    live_only,
)

DEFAULT_BYTES = 32 * 10**9  # Half of a 64 GB disk.
# Live data leaves free a share of the room that it could take, but need leave no more than this.
RESERVE_SHARE, MAX_RESERVE = 0.2, 5 * 10**9
# A source's tiers settle in these proportions. So the newest frames stay whole while old ones are
# thinned, and counts go only once they leave room for little else.
SHARES = {
    Tier.IMAGES: 6,
    Tier.BEST_IMAGES: 2,
    Tier.WHOLE: 3,
    Tier.THINNED: 8,
    Tier.BEST_FRAMES: 1,
    Tier.COUNTS: 80,
}
EVENTS_SHARE = 0.1  # Of the budget, the most that the outbox keeps.
MIN_CUT = 0.05  # Of a tier, so that cutting outruns the frames that arrive meanwhile.


class Room(NamedTuple):
    """Free bytes."""

    for_images: float
    for_rows: float  # With the room that deleted rows have left in the database's files.
    is_one_disk: bool


class Cut(NamedTuple):
    """So many bytes should leave the old end of a source's tier."""

    source: str
    tier: Tier
    bytes: float


class Sized(Protocol):
    @property
    def bytes(self) -> int: ...


T = TypeVar("T", bound=Sized)


def budget_of(settings: Settings, inherited: int) -> float:
    """`inherited` is what the deployment held when it was first given a budget."""
    return DEFAULT_BYTES + inherited if settings.keep_gb is None else settings.keep_gb * 1e9


def due_cuts(usage: Usage, settings: Settings, budget: float, room: Room) -> Iterator[Cut]:
    """Yield a cut for each bound that is exceeded. After making one, ask again."""
    live = live_only(usage)
    for tiers, excess in _excesses(live, settings, budget, room):
        yield from _cut_from(live, tiers, excess)
    if settings.keep_images_gb is not None:
        excess = bytes_in(usage, *STORED_IMAGE_TIERS) - settings.keep_images_gb * 1e9
        for images in (live, usage - live):
            yield from _cut_from(images, IMAGE_TIERS, excess)


def _excesses(
    live: Usage, settings: Settings, budget: float, room: Room
) -> Iterator[tuple[Collection[Tier], float]]:
    """Yield the tiers that each bound covers, and by how many bytes they exceed it."""
    governed = {*SHARES}
    if settings.keep_gb is None:  # The default does not overrule a limit that the user set.
        governed -= {*IMAGE_TIERS} if settings.keep_images_gb is not None else set()
        governed -= {*FRAME_TIERS} if settings.keep_frames is not None else set()
    yield governed, bytes_in(live, *governed) - budget
    beside_rows = {*SHARES} if room.is_one_disk else {*SHARES} - {*IMAGE_TIERS}
    for tiers, free in ((beside_rows, room.for_rows), ({*IMAGE_TIERS}, room.for_images)):
        yield tiers, min(RESERVE_SHARE * (bytes_in(live, *tiers) + free), MAX_RESERVE) - free


def _cut_from(usage: Usage, tiers: Collection[Tier], excess: float) -> Iterator[Cut]:
    """The source that holds most gives way, so a busy one never pushes out a quiet one."""
    totals = Counter[str]()
    for (source, tier), size in usage.items():
        totals[source] += size * (tier in tiers)
    if excess > 0 and totals.total() > 0:
        source = max(totals, key=totals.__getitem__)
        tier = max(sorted(tiers), key=lambda tier: usage[source, tier] / SHARES[tier])
        # No tier is further over its share, so it must lose at least the same part as the whole.
        yield Cut(source, tier, max(excess / totals.total(), MIN_CUT) * usage[source, tier])


def enough_of(oldest: Iterable[T], size: float) -> list[T]:
    """Return the fewest from the start that together take `size` bytes."""
    items = list(oldest)
    ahead = accumulate((item.bytes for item in items), initial=0)
    return [item for item, before in zip(items, ahead, strict=False) if before < size]
