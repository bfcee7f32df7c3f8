"""What a card held, for the end of `ingest`."""

from collections import Counter
from collections.abc import Collection

from whatsit.domain.filters import Filters
from whatsit.domain.frames import EMPTY
from whatsit.domain.traps import ANIMAL, PERSON, VEHICLE, Summary
from whatsit.storage.database import Database
from whatsit.storage.traps.visits import pictures_of


def summarise(database: Database, source: str, ids: Collection[int]) -> Summary:
    seen, without_background, visits = Counter[str](), 0, set()
    with database.read() as db:
        for row in pictures_of(db, source, Filters()):
            if row["frame_id"] in ids:
                seen[row["category"]] += 1
                without_background += row["foreground_score"] is None
                visits |= {(row["label"], row["visit_id"])} if row["category"] == ANIMAL else set()
    counts = {
        "empty": seen[EMPTY],
        "with_animals": seen[ANIMAL],
        "with_people": seen[PERSON],
        "with_vehicles": seen[VEHICLE],
        "without_a_background": without_background,
        "not_yet_judged": len(ids) - seen.total(),
    }
    return Summary(counts, dict(Counter(sorted(label for label, _ in visits)).most_common()))
