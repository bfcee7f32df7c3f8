from datetime import UTC, datetime, timedelta

import httpx2 as httpx
import numpy as np
import pytest
import sqlalchemy as sa

from tests.support.photos import ASTRONAUT, CAT, COFFEE, MOTORCYCLE, picture, saved
from tests.support.scenes import film, walk
from tests.support.servers import http_api, on_sqlite
from tests.support.watching import MONDAY, accept_one, see, stored
from whatsit.domain.filters import Filters
from whatsit.domain.frames import Frame, Priority
from whatsit.services import deletion
from whatsit.services.models import Models
from whatsit.services.search import frames as searching
from whatsit.services.search.hits import Hit, without_repeats
from whatsit.storage.frames import embeddings
from whatsit.storage.frames.results import latest_result, note_latest_result
from whatsit.storage.tables import results
from whatsit.workers.frames import FrameWorker

LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
PHOTOS = [CAT, COFFEE, MOTORCYCLE]


@pytest.fixture
def search(deployment, pipeline):
    stored(deployment, pipeline, PHOTOS)
    return searching.FrameSearch(deployment, pipeline.encoder)


def paths(hits):
    return [hit["path"] for hit in hits]


def test_frames_are_ranked_by_text_and_by_image_and_filtered(search):
    assert paths(search.search("red motorbike", Filters(), 1)) == [MOTORCYCLE.name]
    part = saved(picture(CAT).crop((50, 0, 400, 300)))
    assert paths(search.search(part, Filters(), 1)) == [CAT.name]
    assert paths(search.search("motorbike", Filters(kind="animal"), 1)) == [CAT.name]
    assert paths(search.search("motorbike", Filters(label="cat"), 2)) == [CAT.name]
    assert paths(search.search("motorbike", Filters(source="moon"), 1)) == []
    assert paths(search.search("motorbike", Filters(until=LONG_AGO), 1)) == []


@on_sqlite
def test_only_what_is_there_matches(search):
    for text, matching in {
        "a tabby": [CAT],
        "a hot drink": [COFFEE],
        "asdfgh": [],
        "vehicles": [MOTORCYCLE],
        "qwxzzy blorf": [],
        "penguin": [],
    }.items():
        hits = search.search(text, Filters(), 9)
        assert len(hits) == 3, text
        assert paths(x for x in hits if x["match"]) == [photo.name for photo in matching], text


@on_sqlite
def test_a_name_of_the_users_own_matches_and_the_command_says_when_nothing_does(search, whatsit):
    run = whatsit("search", "FL-07")
    assert (run.out, "Nothing matches" in run.err) == ("", True)
    assert CAT.name in whatsit("search", "FL-07", "--nearest").out
    whatsit("labels", "rename", "motorcycle", "FL-07")
    first, *rest = search.search("fl-07", Filters(), 9)
    assert (first["path"], first["match"], any(hit["match"] for hit in rest)) == (
        MOTORCYCLE.name,
        True,
        False,
    )


@on_sqlite
def test_the_look_alikes_of_one_sequence_are_one_hit(deployment, pipeline):
    def show(source, seconds, **fields):
        for second in seconds:
            view = saved(picture(CAT).rotate(second % 7), "JPEG")
            accept_one(
                deployment, Frame(source, view, captured_at=MONDAY + timedelta(0, second), **fields)
            )

    show("door", [0, 1, 2, 3600])
    show("yard", [1])
    show("folder", [0, 1, 2], priority=Priority.BACKFILL, time_origin="file")
    work = FrameWorker(deployment, pipeline).work
    while work():
        pass
    hits = Models(deployment, pipeline).frames.search("cat", Filters(), 9)
    assert sorted((hit["source"], hit["repeats"]) for hit in hits) == [
        ("door", 0),
        ("door", 2),
        *[("folder", 0)] * 3,
        ("yard", 0),
    ]


def test_a_track_is_one_hit_however_its_look_changes(deployment, query):
    film(deployment, walk(seconds=3))
    things = query("SELECT thing_id, frame_id FROM things WHERE track_id IS NOT NULL")
    looks = np.eye(len(things), dtype=np.float32)
    hits = [
        Hit({"frame_id": f}, t, look, 0, True) for (t, f), look in zip(things, looks, strict=True)
    ]
    with deployment.database.read() as db:
        assert [hit.repeats + 1 for hit in without_repeats(db, hits, 9)] == [len(things)] != [1]


def test_filters_follow_corrections_and_merges(deployment, whatsit):
    fox, vixen, dog, van = (see(deployment, name) for name in ("fox", "vixen", "dog", "van"))
    elsewhere = see(deployment, "fox", source="yard")
    whatsit("labels", "merge", "vixen", "fox")
    whatsit("labels", "correct", fox, "truck")
    whatsit("labels", "correct", van, "fox")
    for filters, expected in {
        Filters(label="fox"): [vixen, van, elsewhere],
        Filters(label="vixen"): [],
        Filters(kind="vehicle"): [fox],
        Filters(source="gate", kind="animal"): [vixen, dog, van],
        Filters(min_confidence=0.7): [fox, van],
    }.items():
        with deployment.database.read() as db:
            found = embeddings.of_frames(db, "none", filters, range(elsewhere + 1))
            assert sorted(i for keys, _ in found for i in keys["frame_id"]) == expected


def test_search_follows_what_arrives_and_expires(search, deployment, pipeline, query):
    assert len(search.search("astronaut", Filters(), 9)) == 3
    stored(deployment, pipeline, [ASTRONAUT])
    see(deployment, "fox")  # By another encoder.
    ((cat,),) = query(f"SELECT id FROM frames WHERE path = '{CAT.name}'")
    deletion.delete(deployment, deletion.plan_deletion(deployment.database, Filters(), [cat]))
    found = paths(search.search("astronaut", Filters(), 9))
    assert (found[0], len(found)) == (ASTRONAUT.name, 3)


@on_sqlite
def test_the_command_and_the_routes_agree(search, deployment, pipeline, whatsit):
    (hit,) = whatsit("search", "a hot drink", "--limit", 1, "--json").rows
    assert hit["path"] == COFFEE.name
    assert "these filters" in whatsit("search", "cat", "--min-confidence", 1).err
    models = Models(deployment, pipeline)
    with http_api(deployment, models=models) as url, httpx.Client(base_url=url, timeout=60) as api:
        by_text = api.get("/v1/search", params={"text": "a hot drink"}).json()
        by_image = api.post("/v1/search", content=COFFEE.read_bytes()).json()
        assert by_text[0]["frame_id"] == by_image[0]["frame_id"] == hit["frame_id"]
        assert api.get("/v1/search?text=cat&min_confidence=1").json() == []
        assert "blank" in api.get("/v1/search", params={"text": " "}).json()["detail"]
        assert "not an image" in api.post("/v1/search", content=b"<html>").json()["detail"]
        assert api.get("/v1/frames/99/image").status_code == 404


def test_an_empty_answer_says_why(whatsit):
    assert "No frame has been labelled" in whatsit("search", "cat").err
    run = whatsit("search", "cat", "--source", "moon", "--json")
    assert (run.status, run.out) == (0, "")
    assert "these filters" in run.err


def test_a_search_needs_a_text_or_an_image(whatsit):
    assert whatsit("search").status == whatsit("search", "cat", "--image", CAT).status == 2


def test_results_keep_their_order_when_a_misdated_one_is_deleted(deployment, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(
            "whatsit.storage.frames.results.now", lambda _: datetime(2999, 1, 1, tzinfo=UTC)
        )
        misdated = see(deployment, "fox")
    with deployment.database.write() as db:
        note_latest_result(db)
        read_to = latest_result(db)
    deletion.delete(deployment, deletion.plan_deletion(deployment.database, Filters(), [misdated]))
    later = see(deployment, "fox")
    with deployment.database.read() as db:
        assert db.scalars(
            sa.select(results.c.frame_id).where(results.c.finished_at > read_to)
        ).all() == [later]


@on_sqlite
def test_what_a_caption_says_matches_however_little_it_shows(deployment, pipeline, whatsit, query):
    stored(deployment, pipeline, [CAT])
    assert not whatsit("search", "ocean", "--json").rows[0]["match"]
    query("UPDATE results SET caption = 'a cat near the ocean'")
    assert whatsit("search", "ocean", "--json").rows[0]["match"]
