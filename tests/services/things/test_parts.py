from tests.support.servers import on_sqlite
from tests.support.things import MIDDLE, see_things
from whatsit.domain.frames import Box
from whatsit.services import queries
from whatsit.services.corrections import correct_thing

HAT = Box(0.4, 0, 0.5, 0.1)
PARTS = "SELECT thing_id, part_of FROM things WHERE part_of IS NOT NULL"


@on_sqlite
def test_part_of_follows_corrections_and_their_undoing(deployment, query, whatsit):
    frame_id = see_things(deployment, ("person", MIDDLE), ("hard hat", HAT))
    things = queries.outcome(deployment.database, frame_id)["things"]
    assert [(thing["id"], thing["part_of"]) for thing in things] == [(1, None), (2, 1)]

    correct_thing(deployment.database, 1, "Alice B")
    assert query(PARTS) == [(2, 1)]
    correct_thing(deployment.database, 1, "traffic cone")
    assert query(PARTS) == []
    assert whatsit("labels", "undo").status == 0
    assert query(PARTS) == [(2, 1)]

    assert whatsit("things", "reject", 1).status == 0
    assert query(PARTS) == []
    assert whatsit("things", "add", frame_id, "worker", "--box", "0.3,0,0.6,0.9").status == 0
    assert query(PARTS) == [(2, 3)]
