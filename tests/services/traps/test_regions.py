import pytest

from tests.support.servers import on_sqlite
from tests.support.traps import write_card
from tests.support.watching import ingest
from whatsit.domain.trap_regions import ranges, read_region, region_of_zone
from whatsit.language.lexicon import load_lexicon
from whatsit.language.taxa import lives_in
from whatsit.services.traps.regions import region_of


@pytest.mark.parametrize(
    ("zone", "region"),
    [("Africa/Maputo", {"africa"}), ("US/Pacific", {"north-america"}), ("UTC", set())],
)
def test_a_time_zone_is_where_its_city_is(zone, region):
    assert region_of_zone(zone) == region


def test_an_animal_lives_where_its_kind_does_and_livestock_everywhere():
    assert ranges().keys() <= load_lexicon().familiarity.keys()
    names = "elk", "red kangaroo", "zebra", "mammal", "cattle"
    assert [x for x in names if lives_in(x, read_region("Africa"))] == ["zebra", "mammal", "cattle"]
    assert all(lives_in(name, read_region("anywhere")) for name in names)


@on_sqlite
def test_coordinates_go_before_the_setting_and_that_before_the_zone(deployment, whatsit, tmp_path):
    def region(setting=None):
        with deployment.database.read() as db:
            return region_of(db, "north", setting and read_region(setting))

    ingest(
        deployment, write_card(tmp_path / "north", [0]), camera_trap=True, timezone="Europe/Oslo"
    )
    assert (region(), region("australia")) == ({"europe"}, {"australia"})
    sheet = tmp_path / "sheet.csv"
    sheet.write_text("site,latitude,longitude,start,end\nnorth,-18.8,34.5,2026-03-01,2026-03-10")
    assert whatsit("traps", "deployments", sheet).status == 0
    assert region("australia") == {"africa"}
