import pytest

from whatsit.domain.errors import SettingError
from whatsit.ingest.plan import read_plan

PLAN = """
[[source]]
from = "photos"
name = "gate"
once = true

[[zone]]
source = "gate"
name = "bay"
points = [[0, 0], [1, 0], [1, 1]]
loiter = 5

[[line]]
source = "gate"
name = "door"
points = ["0.5,0", "0.5,1"]
"""


@pytest.mark.parametrize(
    ("command", "points", "cause"),
    [
        ("zones", "0,0 1,1", "three or more corners"),
        ("zones", "0,0 0.5,0.5 1,1", "not in a row"),
        ("zones", "0,0 1,1 1,0 0,1", "edges cross"),
        ("zones", "0,0 640,0 640,480", "from 0 to 1"),
        ("zones", "0,0 1,nan 1,1", "finite"),
        ("lines", "0.5,0.5 0.5,0.5", "two points that differ"),
        ("lines", "0,0 1,0 1,1", "two points that differ"),
        ("lines", "0,5,0,5 1,1", "two numbers"),
    ],
)
def test_a_wrong_shape_is_refused_with_its_cause(command, points, cause, whatsit):
    refused = whatsit(command, "add", "gate", "bay", *points.split())
    assert (refused.status, cause in refused.err) == (2, True), refused.err


def test_shapes_come_from_the_toml_file_too(tiny_encoder, whatsit, query, tmp_path):
    (tmp_path / "photos").mkdir()
    (plan := tmp_path / "site.toml").write_text(PLAN)
    for _ in range(2):
        assert whatsit("ingest", plan).status == 0
    assert query("SELECT id, name, loiter_s FROM shapes ORDER BY id") == [
        (1, "bay", 5),
        (2, "door", None),
    ]
    with pytest.raises(SettingError, match="whatsit zones add"):
        read_plan(plan, to="http://127.0.0.1:9")
