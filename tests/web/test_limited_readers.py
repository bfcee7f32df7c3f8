"""A token with `read` and `--source`, on every route."""

from collections import defaultdict
from types import SimpleNamespace

import httpx2 as httpx
import numpy as np
import pytest

from tests.support.routes import PAGE_FILES, all_routes
from tests.support.scenes import Camera, person
from tests.support.servers import http_api, on_sqlite
from tests.support.traps import animal, shoot
from tests.support.watching import stub
from whatsit.domain.frames import WHOLE
from whatsit.domain.questions import Question
from whatsit.domain.shapes import Line, Zone
from whatsit.domain.texts import Text
from whatsit.domain.tokens import Scope
from whatsit.services.attributes.questions import set_question
from whatsit.services.search import frames as searching
from whatsit.services.tokens import create_token
from whatsit.services.tracks.shapes import set_shape
from whatsit.storage.attributes.texts import NewText, add_texts

OWN, OTHER = "robot-7/front", "robot-70"
OPEN = {*PAGE_FILES, "/healthz", "/readyz", "/page/session"}
# With the parameters that each needs.
LISTS = {
    "/v1/things": {},
    "/v1/tracks": {},
    "/v1/last-seen": {},
    "/v1/zones": {},
    "/v1/lines": {},
    "/v1/questions": {},
    "/v1/texts": {},
    "/v1/events": {},
    "/v1/search": {},
    "/page/sightings": {"limit": 99},
    "/page/things": {"limit": 99},
    "/page/overview": {},
    "/page/status": {},
    "/page/cards": {},
}
OF_A_SOURCE = {
    "/page/source": {},
    "/page/tracks": {"limit": 99},
    "/page/frames": {"limit": 99},
    "/page/review": {},
    "/page/export": {"form": "visits"},
}
OF_A_ROW = {
    "/v1/frames/{frame_id}",
    "/v1/frames/{frame_id}/image",
    "/v1/things/{thing_id}",
    "/v1/things/{thing_id}/image",
    "/page/frames/{frame_id}",
    "/page/tracks/{track_id}",
}


@pytest.fixture
def client(deployment, whatsit, query, monkeypatch, tmp_path):
    """Two robots have seen things. Return a function from a token's options to its client."""
    for source, subject, species in ((OWN, "dog", "fox"), (OTHER, "forklift", "elk")):
        set_shape(deployment.database, Line(source=source, name="a", points=["0,0", "1,1"]))
        set_shape(deployment.database, Zone(source=source, name="b", points=["0,0", "1,1", "0,1"]))
        frame_id = Camera(deployment, source).show(person(0.5), subject=subject, frames=3)
        set_question(deployment, Question(source=source, name="c", answers=["yes", "no"]))
        with deployment.database.write() as db:
            add_texts(db, [NewText(frame_id, None, Text(subject, "text", 1, WHOLE))])
        shoot(deployment, {0: animal(species)}, f"{source}/trap")
    ((identity, size),) = query("SELECT embedded_by, length(embedding) FROM results LIMIT 1")
    monkeypatch.setattr(searching, "vector_of", lambda *_: np.ones(size // 2, np.float32))
    monkeypatch.setattr(searching, "check_encoder", lambda *_: None)
    search = searching.FrameSearch(deployment, SimpleNamespace(identity=identity))
    models = SimpleNamespace(frames=search)
    with http_api(deployment, models=models) as url, httpx.Client(base_url=url) as api:

        def signed_in(name, *options):
            secret = whatsit("tokens", "add", name, "--scope", "read", *options).out.strip()
            api.headers["Authorization"] = f"Bearer {secret}"
            return api

        yield signed_in


def listed(api, path, **params):
    if path == "/v1/search":
        return api.post(path, params=params, content=stub())
    return api.get(path, params=LISTS[path] | params)


def test_lists_hold_only_the_tokens_sources_and_their_parts(client):
    api = client("all")
    assert [path for path in LISTS if OTHER not in listed(api, path).text] == []
    api = client("robot", "--scope", "send", "--source", "robot-7")
    for path in LISTS:
        text = listed(api, path).text
        assert OWN in text, path
        assert not any(word in text for word in (OTHER, "forklift", "elk")), path
        assert listed(api, path, source=OTHER).status_code in (403, 422), path
    api = client("new", "--source", "ROBOT_7")  # It would match in a LIKE.
    assert [path for path in LISTS if "robot" in listed(api, path).text] == []


def test_another_sources_rows_are_refused(client, query):
    api = client("robot", "--source", "robot-7")
    for path, params in OF_A_SOURCE.items():
        ask = [api.get(path, params=params | {"source": f"{x}/trap"}) for x in (OWN, OTHER)]
        assert [answer.status_code for answer in ask] == [200, 403], path
        assert OTHER not in api.get(path, params=params).text
    for source in (OWN, OTHER):
        where = f"source = '{source}' AND track_id IS NOT NULL"
        row = query(f"SELECT frame_id, thing_id, track_id FROM things WHERE {where}")[0]
        ids = dict(zip(("frame_id", "thing_id", "track_id"), row, strict=True))
        for path in OF_A_ROW:
            answer = api.get(path.format(**ids))
            is_refused = answer.status_code == 404 and "this token" in answer.text
            assert is_refused == (source == OTHER), path
            assert is_refused or answer.status_code == 200 or path.endswith("image"), path


@on_sqlite
def test_every_other_route_is_closed_to_a_limited_token(deployment, whatsit):
    assert whatsit("tokens", "add", "a", "--scope", "admin", "--source", "door").status == 2
    secret = create_token(deployment.database, "a", [Scope.ADMIN], ["door"])
    headers = {"Authorization": f"Bearer {secret}"}  # Even with a scope that edits.
    reading = {*OPEN, *LISTS, *OF_A_SOURCE, *OF_A_ROW}
    with http_api(deployment) as url, httpx.Client(base_url=url, headers=headers) as api:
        for method, path in all_routes(deployment):
            if not (method == "GET" and path in reading) and path != "/v1/search":
                answer = api.request(method, path.format_map(defaultdict(lambda: "1")))
                assert answer.status_code == 403, (method, path)


@on_sqlite
def test_a_card_is_reviewed_apart_from_the_cards_below_it(client, deployment):
    api, card = client("robot", "--source", "robot-7"), f"{OWN}/trap"
    paths = ("/page/review", "/page/export")

    def ask(source):
        return [api.get(path, params=OF_A_SOURCE[path] | {"source": source}) for path in paths]

    alone = [answer.text for answer in ask(card)]
    shoot(deployment, {0: animal("hare")}, f"{card}/b")
    assert [answer.text for answer in ask(card)] == alone
    assert all("fox" in text for text in alone)
    for answer in ask(OWN):
        assert answer.status_code == 422
        assert "has no pictures" in answer.text
