"""What some queries cost at ten times the size: `python -m benchmarks.queries`.

It fills the empty database that the settings name through the real commit, with no model. It
times each query, adds nine times as much, and times them again.
"""

import time
from collections.abc import Callable
from datetime import timedelta
from itertools import count
from statistics import median

from tests.support.scenes import Figure, commit, send_all, settle
from tests.support.traps import HOUR, SPECIES, animal, nothing, shoot
from tests.support.watching import MONDAY, with_settings
from whatsit.domain.filters import Filters
from whatsit.domain.frames import Priority
from whatsit.services import browse, queries
from whatsit.services.connect import connect
from whatsit.services.corrections import correct
from whatsit.services.traps.review import review_queue
from whatsit.storage.deployment import Deployment
from whatsit.system.progress import batched

CAMERAS, FRAMES, PICTURES = 20, 400, 2000  # In each tenth.


def film(deployment: Deployment, source: str, times: list[int], labels: list[str]) -> None:
    for some in batched(times, 200):
        ids = send_all(deployment, some, source, priority=Priority.BACKFILL)
        things = [
            Figure(label, 0.02 + n / len(labels), width=0.01) for n, label in enumerate(labels)
        ]
        commit(deployment, dict.fromkeys(ids, things))
    settle(deployment)


def grow(deployment: Deployment, tenth: int) -> list[int]:
    """The gate has five new tracks every two frames. Return the new trap pictures."""
    for number in range(CAMERAS):
        film(deployment, f"camera {tenth} {number}", [tenth], [f"thing {n}" for n in range(50)])
    numbers = range(tenth * FRAMES, (tenth + 1) * FRAMES)
    film(deployment, "gate", [n // 2 * HOUR + n % 2 for n in numbers], ["person"] * 5)
    seen = [*(animal(each, 0.6) for each in SPECIES), nothing()]
    numbers = range(tenth * PICTURES, (tenth + 1) * PICTURES)
    return shoot(deployment, {n // 5 * HOUR + n % 5: seen[n // 5 % len(seen)] for n in numbers})


def cost_ms(call: Callable[[], object], before: Callable[[], object]) -> float:
    times = []
    for _ in range(7):
        before()
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return 1000 * median(times)


def measure(deployment: Deployment, pictures: list[int], tenths: int) -> dict[str, float]:
    database, turn = deployment.database, count(PICTURES // 3, 35)
    if not database.is_embedded:
        with database.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as db:
            db.exec_driver_sql("VACUUM ANALYZE")
    today = Filters("gate", since=MONDAY + timedelta(hours=tenths * FRAMES // 2 - 2))
    plain = {
        "`/v1/last-seen`": lambda: queries.last_seen(database, Filters(), 100),
        "`/v1/things` of an old source": lambda: queries.things(
            database, Filters("old"), None, 100
        ),
        "The page's tracks": lambda: browse.tracks(database, Filters("gate"), 50, None),
        "The same, of the last hours": lambda: browse.tracks(database, today, 50, None),
    }

    def decide() -> None:
        correct(database, pictures[next(turn)], "fox")

    return {title: cost_ms(call, int) for title, call in plain.items()} | {
        "Correcting a visit": cost_ms(decide, int),
        "The review queue after that": cost_ms(lambda: review_queue(database, "north"), decide),
    }


def main() -> None:
    deployment = with_settings(connect(), backlog=2**31)
    film(deployment, "old", [*range(200)], ["crate"] * 10)
    small = measure(deployment, grow(deployment, 0), 1)
    large = measure(deployment, [grow(deployment, n) for n in range(1, 10)][4], 10)
    for title, ms in small.items():
        print(f"{title}: {ms:.1f} ms, then {large[title]:.1f}; {large[title] / ms:.1f} times")


if __name__ == "__main__":
    main()
