"""A source's name covers its parts in filters, but not in a deletion."""

import httpx2 as httpx

from tests.support.photos import CAT
from tests.support.scenes import film, walk
from tests.support.servers import http_api
from whatsit.domain.events import Watch

SOURCES = "kitchen", "kitchen/front", "kitchen-2"


def test_lists_and_exports_cover_the_parts_and_a_deletion_does_not(
    deployment, whatsit, query, tmp_path
):
    for source in SOURCES:
        film(deployment, walk(seconds=1), source)
    with http_api(deployment) as url:
        for route in ("things", "last-seen"):
            rows = httpx.get(f"{url}/v1/{route}", params={"source": "kitchen"}).json()
            assert {row["source"] for row in rows} == {"kitchen", "kitchen/front"}
    run = whatsit("export", "coco", tmp_path / "out.json", "--source", "kitchen", "--json")
    assert run.rows[0]["frames"] == 6
    assert whatsit("delete", "--source", "kitchen", "--yes").status == 0
    assert {source for (source,) in query("SELECT source FROM things")} == {*SOURCES[1:]}


def test_relabel_and_search_reach_a_source_that_has_only_parts(tiny_encoder, whatsit):
    for source in SOURCES[1:]:
        assert whatsit("label", CAT, "--source", source).status == 0
    assert whatsit("relabel", "--source", "kitchen", "--json").rows[0]["unchanged"] == 1
    hits = whatsit("search", "--image", CAT, "--source", "kitchen", "--json").rows
    assert [hit["source"] for hit in hits] == ["kitchen/front"]


def test_a_rule_covers_the_parts():
    assert [*map(Watch(source="kitchen").covers, SOURCES)] == [True, True, False]
