"""Zones and lines keep the counts that cannot be made again."""

from tests.support.scenes import car, film, settle, together, walk
from tests.support.servers import on_sqlite
from tests.support.watching import keep
from whatsit.domain.shapes import Line, Zone
from whatsit.services.changes import apply_changes
from whatsit.services.tracks import replay
from whatsit.services.tracks.shapes import set_shape

FIVE = together(*(walk(20 * n, seconds=4) for n in range(5)))
CROSSED = "SELECT direction, count(*) FROM crossings GROUP BY 1 ORDER BY 1"


def put(deployment, shape, **options):
    set_shape(deployment.database, shape, **options)
    apply_changes(deployment.database), settle(deployment)


def line(x, way=1):
    return Line(source="gate", name="door", points=[(x, 0), (x, 1)][::way])


def zone(x):
    return Zone(source="gate", name="bay", points=[(x, 0), (0.8, 0), (0.8, 1), (x, 1)])


@on_sqlite
def test_moving_them_a_little_changes_no_count_wherever_expiry_has_got_to(
    deployment, query, monkeypatch
):
    monkeypatch.setattr(replay, "CHECKPOINT_EVERY", 1)
    put(deployment, line(0.53)), put(deployment, zone(0.25))
    film(deployment, together(FIVE, {at: [car(0.5, y=0.3)] for at in FIVE}))
    visits = "SELECT track_id, round(dwell_s) FROM zone_visits ORDER BY 1"
    before = query(visits)
    assert len(before) == 6
    for kept in (*range(44, 33, -1), 7):
        keep(deployment, frames=kept)
        put(deployment, line(0.53 + kept / 1e5)), put(deployment, zone(0.25 + kept / 1e5))
        assert (query(CROSSED), query(visits)) == ([("out", 5)], before), kept


def test_stored_frames_are_counted_again_and_expired_ones_keep_their_counts(
    deployment, query, monkeypatch
):
    monkeypatch.setattr(replay, "CHECKPOINT_EVERY", 1)
    put(deployment, line(0.53))
    film(deployment, FIVE)
    keep(deployment, frames=18)
    put(deployment, line(0.53, way=-1))
    assert query(CROSSED) == [("in", 2), ("out", 3)]
    put(deployment, line(0.99), with_past=False)
    assert query(CROSSED) == [("in", 2), ("out", 3)]


def test_a_removed_line_gets_its_counts_back_unless_they_were_purged(deployment, query, whatsit):
    put(deployment, line(0.53))
    film(deployment, FIVE)
    assert whatsit("lines", "remove", "gate", "door").status == 0
    assert (query(CROSSED), whatsit("lines", "list", "--json").rows) == ([], [])
    put(deployment, zone(0.25))  # A replay, while the line is away.
    keep(deployment, frames=7)
    put(deployment, line(0.53))
    assert query(CROSSED) == [("out", 5)]
    assert whatsit("lines", "remove", "gate", "door", "--purge").status == 0
    put(deployment, line(0.53))
    assert query(CROSSED) == []
