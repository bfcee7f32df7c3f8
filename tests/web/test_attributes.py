import httpx2 as httpx

from tests.support.photos import CAT, COFFEE, picture
from tests.support.servers import http_api, on_sqlite
from tests.support.signs import with_code
from tests.support.watching import stored

QUESTION = {"source": "gate", "name": "pet", "answers": ["yes=a cat", {"name": "no"}]}


@on_sqlite
def test_a_question_is_set_taught_and_removed(deployment, pipeline):
    stored(deployment, pipeline, [CAT, COFFEE])
    which = {"source": "gate", "name": "pet"}
    with http_api(deployment) as url, httpx.Client(base_url=f"{url}/v1", timeout=60) as api:
        assert api.put("/questions", json=QUESTION | {"answers": ["one"]}).status_code == 422
        assert api.put("/questions", json=QUESTION).json() == api.get("/questions").json()[0]
        assert api.post("/questions/check", json=which).json()["asked"] == 2

        taught = api.post("/questions/teach", json=which | {"answer": "no", "frame_ids": [2]})

        assert taught.json()["examples"] == {"yes": 0, "no": 1}
        shown = [api.get(f"/frames/{i}").json()["answers"][0] for i in (1, 2)]
        assert [(x["answer"], x["verified"]) for x in shown] == [("yes", False), ("no", True)]
        assert [api.delete("/questions", params=which).status_code for _ in "ab"] == [204, 404]


def test_texts_are_listed_and_can_name_a_thing(deployment, pipeline, tmp_path):
    with_code(picture(CAT), "Tag 7", (10, 10)).save(photo := tmp_path / "tagged.png")
    with http_api(deployment) as url, httpx.Client(base_url=f"{url}/v1", timeout=60) as api:
        assert api.post("/sources/gate/reports", json={"read": True}).status_code == 204
        stored(deployment, pipeline, [photo])

        assert api.get("/frames/1").json()["texts"][0]["format"] == "qr_code"
        assert [x["text"] for x in api.get("/texts?text=tag-7").json()] == ["Tag 7"]
        assert api.get("/texts?text=tag-8").json() == api.get("/texts?source=yard").json() == []
        lesson = api.post("/lessons/text", json={"label": "Tom", "text": "7", "kind": "cat"}).json()
        assert (lesson["text"], lesson["examples"]) == ("7", 0)
        assert api.get(f"/lessons/{lesson['id']}/image").status_code == 404
