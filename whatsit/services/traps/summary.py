"""What a card held, for the end of `ingest`."""

from collections import Counter
from collections.abc import Collection

from whatsit.domain.filters import Filters
from whatsit.domain.frames import EMPTY
from whatsit.domain.traps import ANIMAL, PERSON, VEHICLE, Summary
from whatsit.services.traps.offsets import offset_name
from whatsit.services.traps.regions import region_of
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.sources import read_source
from whatsit.storage.traps.cards import utc_offsets_of
from whatsit.storage.traps.visits import CHUNK, pictures_of
from whatsit.system.progress import batched


def summarise(deployment: Deployment, source: str, ids: Collection[int]) -> Summary:
    seen, without_background, visits = Counter[str](), 0, set()
    with deployment.database.read() as db:
        region = region_of(db, source, deployment.settings.region)
        about = read_source(db, source)
        offsets = {each for some in batched(ids, CHUNK) for each in utc_offsets_of(db, some)}
        for row in pictures_of(db, source, Filters()):
            if row["frame_id"] in ids:
                seen[row["category"]] += 1
                without_background += row["foreground_score"] is None
                if row["category"] == ANIMAL:
                    visits |= {(each["label"], each["visit_id"]) for each in (row, *row["others"])}
    counts = {
        "empty": seen[EMPTY],
        "with_animals": seen[ANIMAL],
        "with_people": seen[PERSON],
        "with_vehicles": seen[VEHICLE],
        "without_a_background": without_background,
        "not_yet_judged": len(ids) - seen.total(),
    }
    by_species = dict(Counter(sorted(label for label, _ in visits)).most_common())
    zone = about.timezone if about else None
    return Summary(counts, by_species, zone, [*map(offset_name, sorted(offsets))], sorted(region))
