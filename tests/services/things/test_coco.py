import json

from tests.support.scenes import Figure, film, person


def test_an_export_has_tracks_and_only_the_wholes_that_are_in_it(deployment, whatsit, tmp_path):
    def exported(*options):
        assert whatsit("export", "coco", tmp_path / "c.json", *options).status == 0
        return json.loads((tmp_path / "c.json").read_text())["annotations"]

    hat = Figure("hard hat", 0.5, 0.48, "yellow", 0.04, 0.04, presence=0.9)
    film(deployment, {n / 2: [person(0.5), hat] for n in range(4)})
    annotations = exported()
    people, hats = annotations[::2], annotations[1::2]
    assert [each["part_of"] for each in hats] == [each["id"] for each in people]
    assert [each["track_id"] for each in people] == [people[0]["id"]] * 4
    assert people[3]["attributes"] == {"track_id": people[0]["id"], "keyframe": True}
    assert [each["part_of"] for each in exported("--label", "hard hat")] == [None] * 4
    assert "things verify" in whatsit("export", "coco", tmp_path / "c.json", "--verified").err
