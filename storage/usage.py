"""The bytes that each source holds in each tier, as running sums."""

from collections import Counter
from collections.abc import Mapping
from enum import IntEnum

import sqlalchemy as sa

from whatsit.storage.bulk import adding
from whatsit.storage.tables import usage

IMPORTS = ""  # In place of a source, for every image that an import or a lesson brought.
UPKEEP = -1  # The shard that intake never writes to.


class Tier(IntEnum):
    """How much is kept of an image, or of a live frame's rows. The numbers are stored."""

    IMAGES = 0
    BEST_IMAGES = 1  # The best picture of a track or a sighting.
    HELD_IMAGES = 2  # A correction or a lesson needs it.
    LEAVING = 3  # An image whose file is still to be deleted. It counts for nothing.
    UNMEASURED = 4
    WHOLE = 5
    THINNED = 6
    BEST_FRAMES = 7
    COUNTS = 8  # Tracks, passages and sightings whose frames have gone, and `last_seen`.
    HELD_FRAMES = 9  # A person corrected it, or it was sent again as an import.


IMAGE_TIERS = Tier.IMAGES, Tier.BEST_IMAGES
STORED_IMAGE_TIERS = *IMAGE_TIERS, Tier.HELD_IMAGES
FRAME_TIERS = Tier.WHOLE, Tier.THINNED, Tier.BEST_FRAMES

Usage = Counter[tuple[str, Tier]]


def add_usage(
    db: sa.Connection, gains: Mapping[tuple[str, Tier], int], shard: int = UPKEEP
) -> None:
    """A row stays locked until the commit, so concurrent writers use different shards."""
    if rows := [
        {"source": source, "tier": tier.value, "shard": shard, "bytes": size}
        for (source, tier), size in sorted(gains.items())
        if size and tier is not Tier.LEAVING
    ]:
        db.execute(adding(db.dialect.name, usage.c.bytes), rows)


def read_usage(db: sa.Connection) -> Usage:
    keys = usage.c.source, usage.c.tier
    rows = db.execute(sa.select(*keys, sa.func.sum(usage.c.bytes)).group_by(*keys))
    return Usage({(source, Tier(tier)): int(size) for source, tier, size in rows if size})


def bytes_in(held: Usage, *tiers: Tier) -> int:
    return sum(size for (_, tier), size in held.items() if tier in tiers)


def live_only(held: Usage) -> Usage:
    """Return what the budget covers."""
    return Usage(
        {
            (source, tier): size
            for (source, tier), size in held.items()
            if source != IMPORTS and tier not in (Tier.HELD_IMAGES, Tier.HELD_FRAMES)
        }
    )
