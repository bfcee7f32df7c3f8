"""A frame, its things, and teaching from them."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import MARKUP, PHONE, answer, button, drag, point_in, swipe
from tests.support.photos import CAT, COFFEE
from tests.support.servers import eventually, on_postgres
from tests.support.things import see_things
from tests.support.watching import accept_one, see, stored
from whatsit.domain.frames import Box, Frame

SPOONS_BOWL = {"x": 30, "y": 200}  # In its box, below the coffee's, which covers its middle.


def test_a_thing_is_explained_corrected_and_taught_from(
    with_things, visit, embedded, pipeline, query
):
    stored(embedded, pipeline, [COFFEE, CAT])
    page = visit(embedded, "frame?id=1")
    expect(page.get_by_alt_text("About 25 superpixels")).to_have_js_property("naturalWidth", 448)
    page.locator(".stage").get_by_role("button", name="spoon").click(position=SPOONS_BOWL)
    expect(page.get_by_role("group", name="The detector's classes")).to_contain_text("spoon")
    button(page, "Correct").click()
    answer(page, MARKUP)
    expect(page.locator("h1")).to_have_text(f"{MARKUP}100%")
    expect(button(page, "Correct")).to_be_focused()
    assert query("SELECT raw_label FROM things WHERE verified") == [("spoon",)]

    page.locator(".chips").get_by_role("button", name="cup").click()
    button(page, "Teach from this").click()
    page.get_by_label("Name", exact=True).fill("Ada's cup")
    button(page, "Preview").click()
    expect(page.get_by_text("cup → Ada's cup")).to_be_visible()
    assert query("SELECT id FROM lessons WHERE about <> 'correction'") == []
    held = []
    page.route("**/v1/lessons", lambda route: held.append(route))
    button(page, "Teach", exact=True).click()
    expect(button(page, "Cancel")).to_be_disabled()
    for _ in range(3):
        page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_visible()
    held[0].continue_()
    expect(page.get_by_text("It matches the lesson “Ada's cup”")).to_be_visible()
    expect(page.locator("h1")).to_contain_text("Ada's cup")
    page.get_by_role("link", name="Find similar").click()
    expect(page.locator(".grid a").first).to_have_attribute("href", re.compile("id=1"))


def test_the_box_that_is_shown_is_the_one_that_is_taught(visit, embedded, pipeline, query):
    accept_one(embedded, Frame("gate", CAT.read_bytes(), box=Box(0.1, 0.1, 0.9, 0.9)))
    stored(embedded, pipeline, [])
    page = visit(embedded, "frame?id=1", **PHONE)
    canvas, edge = page.locator(".drawing"), page.get_by_label

    def teach(name):
        edge("Name", exact=True).fill(name)
        for verb in ("Preview", "Teach"):
            button(page, verb, exact=True).click()
        expect(page.get_by_role("status")).to_contain_text(f"Taught {name}")
        return query("SELECT box_left, box_bottom FROM lessons ORDER BY id")[-1]

    button(page, "Teach from this").click()
    expect(canvas.locator("img")).to_be_visible()
    x, y = point_in(canvas, 0.5, 0.5)
    drag(page, (x, y), (x + 1, y + 1))
    expect(edge("Left")).to_have_value("10")
    edge("Left").fill("")
    edge("Name", exact=True).fill("x")
    button(page, "Preview").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("all four edges")
    for name in ("Top", "Right", "Bottom"):
        edge(name, exact=True).fill("")
    assert teach("whole") == (None, None)

    button(page, "Teach from this").click()
    expect(canvas.locator("img")).to_be_visible()
    swipe(page, point_in(canvas, 0.25, 0.25), point_in(canvas, 0.5, 0.5))
    assert teach("eye") == pytest.approx((0.25, 0.5), abs=0.01)


@on_postgres
def test_later_goes_by_capture_and_a_dialog_closes_on_leaving(visit, deployment, query):
    for second, label in [(0, "fox"), (20, "owl"), (10, "elk")]:
        see(deployment, label, second)
    page = visit(deployment, "frame?id=1")
    held = []
    page.route("**/page/frames/3", lambda route: held.append(route), times=1)
    page.get_by_role("link", name="Later").press("Enter")
    expect(button(page, "Correct")).to_be_disabled()
    eventually(lambda: page.wait_for_timeout(10) or held)[0].continue_()
    expect(page.locator("h1")).to_contain_text("elk")
    expect(page.get_by_role("link", name="Later")).to_be_focused()
    button(page, "Correct").click()
    page.go_back()
    expect(page.locator("h1")).to_contain_text("fox")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_names_of_boxes_do_not_overlap_on_a_phone(visit, embedded):
    accept_one(embedded, Frame("gate", CAT.read_bytes()))
    beside = [(f"long name {n}", Box(0.1 * n, 0.3, 0.1 * n + 0.09, 0.6)) for n in (1, 2, 7)]
    see_things(embedded, *beside)
    page = visit(embedded, "frame?id=1", **PHONE)
    shown = page.locator(".thing span:not([data-crowded])")
    expect(shown).to_have_count(2)
    expect(page.locator("[data-crowded]")).to_have_text("long name 2")
    expect(page.locator("[data-crowded]")).to_have_css("opacity", "0")
    page.locator(".chips").get_by_role("button", name="long name 2").tap()
    expect(page.locator("[data-crowded]")).to_have_text("long name 1")
