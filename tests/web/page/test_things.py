"""Correcting boxes; questions; and the map."""

import re

import numpy as np
from playwright.sync_api import expect

from tests.support.browsing import MARKUP, answer, button, drag, go, lose_answer, point_in
from tests.support.photos import CAT, COFFEE, MOTORCYCLE
from tests.support.rooms import MUG, TABLE, patrol
from tests.support.servers import eventually, on_postgres
from tests.support.things import see_things
from tests.support.watching import accept_one, see, stored
from whatsit.domain.frames import WHOLE, Frame
from whatsit.domain.shapes import Zone
from whatsit.domain.texts import Text
from whatsit.services.objects.zones import list_map_zones
from whatsit.services.tracks.shapes import set_shape
from whatsit.storage.attributes.texts import NewText, add_texts


def test_frames_are_checked_in_turn(with_things, visit, embedded, pipeline):
    stored(embedded, pipeline, [COFFEE])
    page = visit(embedded, "source?source=gate")
    page.get_by_role("link", name="Frames to check").click()
    page.locator(".grid a").click()
    page.locator(".chips").get_by_role("button", name="spoon").click()
    page.reload()
    button(page, "Reject").click()
    expect(page.locator(".chips")).not_to_contain_text("spoon")
    stored(embedded, pipeline, [CAT, MOTORCYCLE])
    button(page, "Mark complete").click()
    expect(page.get_by_text("A person marked them complete")).to_be_visible()
    for _ in range(2):
        before = page.locator("h1").inner_text()
        button(page, "Next to check").click()
        expect(page.locator("h1")).not_to_have_text(before)
        expect(page.locator("h1")).to_contain_text(re.compile("cat|motorcycle"))
    button(page, "Next to check").click()
    expect(page.get_by_text("It keeps away 1 rejected box")).to_be_visible()


@on_postgres
def test_things_come_first_and_a_box_is_added_once_moved_and_undone(visit, deployment, query):
    accept_one(deployment, Frame("gate", CAT.read_bytes()))
    frame_id = see_things(deployment, "palm tree", "person")
    ((thing_id,),) = query("SELECT thing_id FROM things WHERE label = 'person'")
    with deployment.database.write() as db:
        add_texts(db, [NewText(frame_id, thing_id, Text(MARKUP, "text", 1, WHOLE))])
    page = visit(deployment)
    expect(page.locator(".grid h3")).to_contain_text(["person", "palm tree"])
    go(page, "labels")
    expect(page.get_by_role("row", name="palm tree").get_by_role("cell").nth(1)).to_have_text("1")
    page.get_by_role("link", name="person").click()
    expect(page.locator(".grid li")).to_have_count(1)
    page.locator(".grid a").click()
    expect(page.locator("dd bdi")).to_have_text(MARKUP)

    button(page, "The whole frame").click()
    button(page, "Add a box").click()
    canvas, boxes = page.locator(".drawing"), "SELECT box_left FROM things WHERE label = 'ear'"
    expect(canvas.locator("img")).to_be_visible()
    expect(page.locator("option[value='palm tree']")).to_be_attached()
    drag(page, point_in(canvas, 0.1, 0.1), point_in(canvas, 0.3, 0.3))
    page.route("**/things/add", lose_answer, times=1)
    answer(page, "ear")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("cannot be reached")
    page.keyboard.press("Enter")
    page.locator(".chips").get_by_role("button", name="ear").click()
    assert np.round(query(boxes), 1).tolist() == [[0.1]]
    button(page, "Move the box").click()
    expect(canvas.locator("img")).to_be_visible()
    drag(page, point_in(canvas, 0.2, 0.2), point_in(canvas, 0.3, 0.2))
    button(page, "Move", exact=True).click()
    expect(page.get_by_role("status")).to_contain_text("Moved")
    assert np.round(query(boxes), 1).tolist() == [[0.2]]
    button(page, "Undo").click()
    expect(page.get_by_role("status")).to_contain_text("Undone")
    assert np.round(query(boxes), 1).tolist() == [[0.1]]


@on_postgres
def test_a_sighting_opens_its_own_frames(visit, deployment):
    for second, label in enumerate(["fox", "fox", "fox"]):
        see(deployment, label, second)
    see(deployment, "owl", 9000)
    page = visit(deployment, "sightings")
    page.get_by_role("link", name="All its frames").click()
    expect(page.locator(".grid h3")).to_have_text(["fox60%"] * 3)


def test_a_zone_is_asked_about_and_its_answer_confirmed(visit, embedded, pipeline, query):
    set_shape(
        embedded.database, Zone(source="gate", name="mat", points=["0,0", "1,0", "1,1", "0,1"])
    )
    stored(embedded, pipeline, [COFFEE, CAT])
    page = visit(embedded, "source?source=gate")
    button(page, "Ask a question").click()
    page.get_by_label("Its answers").fill("in=a cat\nout=a cup of coffee")
    page.get_by_label("Its name").fill("pet")
    button(page, "Ask", exact=True).click()
    card = page.locator("li.panel", has=page.get_by_alt_text("Frame 2"))
    expect(card).to_contain_text("It leans to in")
    card.get_by_role("button", name="in").click()
    expect(page.get_by_text("Examples: 1 of in")).to_be_visible()
    assert query("SELECT frame_id, answer, zone FROM answers WHERE verified") == [(2, "in", "mat")]
    go(page, "source?source=gate")
    expect(page.locator(".list p")).to_have_text(re.compile("^pet: (in|out)$"))


@on_postgres
def test_the_map_shows_what_is_missing_and_takes_a_zone(visit, deployment, query):
    patrol(deployment, 0, TABLE, MUG)
    patrol(deployment, 1, TABLE)
    page = visit(deployment, "map")
    expect(page.locator(".plan .thing")).to_have_count(2)
    expect(page.locator(".plan .path")).to_have_count(2)
    page.locator(".chips").get_by_role("button", name="mug (missing)").click()
    expect(page.get_by_text("Missing since")).to_be_visible()

    x, y = point_in(page.locator(".plan .missing"), 0.5, 0.5)
    button(page, "Draw a zone").click()
    for right, down in [(-25, -25), (25, -25), (25, 25), (-25, 25)]:
        page.mouse.click(x + right, y + down)
    page.get_by_label("Name").fill("corner")
    page.keyboard.press("Enter")
    expect(button(page, "Remove corner")).to_be_visible()
    (zone,) = list_map_zones(deployment.database, "map")
    (position,) = query("SELECT x, y FROM objects WHERE label = 'mug'")
    assert np.allclose(np.mean(zone.points, axis=0), position, atol=0.02)


def test_the_browsers_camera_is_a_source(visit, embedded, pipeline, query):
    page = visit(embedded, permissions=["camera"])
    button(page, "Add a camera").click()
    page.get_by_label("This device's own").check()
    button(page, "Start").click()
    expect(page.locator("h1")).to_contain_text("page/camera")
    sent = "SELECT 1 FROM frames WHERE source = 'page/camera'"
    eventually(lambda: page.wait_for_timeout(20) or query(sent))
    button(page, "Stop filming").click()
    expect(button(page, "Add a camera")).to_be_visible()
    stored(embedded, pipeline, [])
    expect(page.get_by_alt_text("The latest picture")).to_be_visible()
