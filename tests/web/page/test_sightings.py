"""The grid, its filters and its plot."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support.browsing import MARKUP, PHONE, answer, button
from tests.support.photos import CAT, COFFEE, MOTORCYCLE
from tests.support.servers import eventually, on_postgres
from tests.support.watching import arrive_all, finish, see, stored
from whatsit.services import corrections


@on_postgres
@pytest.mark.usefixtures("quick_polls")
def test_sightings_are_filtered_and_new_ones_are_offered(visit, deployment):
    page = visit(deployment, timezone_id="Asia/Kolkata")
    expect(page.get_by_text("Nothing has been seen yet")).to_be_visible()
    see(deployment, "fox", 0, caption=MARKUP)
    names = page.locator(".grid h3")
    expect(names).to_have_text(["fox60%"])
    expect(page.locator(".axis")).to_be_visible()  # The plot has a poll of its own.
    page.get_by_role("checkbox").check()
    place = names.bounding_box()

    see(deployment, "fox", 1, confidence=0.5)
    see(deployment, "forklift", 86_400, source=MARKUP)
    expect(button(page, "Show 1 new")).to_be_visible()
    expect(page.locator(".grid li")).to_contain_text(f"{MARKUP}gate · 2 frames2 Mar 2026, 17:30")
    assert names.bounding_box() == place
    button(page, "Show 1 new").click()
    expect(names).to_have_text(["forklift60%", "fox60%"])
    expect(page.get_by_role("checkbox").last).to_be_checked()

    page.get_by_role("link", name="3 Mar 2026, 17:00: 1 sighting").focus()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(names).to_have_text(["fox60%"])
    page.get_by_role("link", name="Clear").click()
    expect(names).to_have_count(2)
    page.get_by_label("Kind").select_option("vehicle")
    expect(names).to_have_text(["forklift60%"])
    corrections.correct(deployment.database, 3, "owl")
    button(page, "Refresh").click()
    expect(page.get_by_text("Nothing matches")).to_be_visible()
    page.get_by_label("Source").select_option("gate")
    expect(page.get_by_text("Nothing matches")).to_be_visible()


def test_a_day_is_whole_and_local_whatever_the_season(visit, deployment):
    for day, hour, minute in [(9, 21, 50), (9, 22, 10), (10, 21, 50), (10, 22, 10), (20, 12, 0)]:
        see(deployment, "fox", datetime(2025, 6, day, hour, minute, tzinfo=UTC))
    page = visit(deployment, timezone_id="Europe/Oslo")
    expect(page.get_by_role("link", name="10 Jun 2025: 2 sightings")).to_be_visible()
    expect(page.locator(".axis span")).to_have_text(["9 Jun 2025", "12 Jun", "15 Jun", "18 Jun"])
    page.get_by_label("Day", exact=True).fill("2025-06-10")
    button(page, "Apply").click()
    expect(page.locator(".grid li")).to_contain_text(["23:50:00", "00:10:00"])
    expect(page.locator(".grid li")).to_have_count(2)


def test_every_sighting_can_be_reached_and_back_keeps_the_place(visit, embedded):
    for start in range(0, 520_000, 130_000):
        arrive_all(embedded, "gate", range(start, start + 130_000, 1000))
        finish(embedded, ["fox"] * 130)
    page = visit(embedded)
    for shown in range(48, 520, 48):
        expect(page.get_by_text(f"{shown} of 520 sightings")).to_be_visible()
        page.locator("button", has_text="Show more").press("Enter")
    cards = page.locator(".grid li")
    expect(cards).to_have_count(520)
    cards.nth(400).get_by_role("checkbox").check()
    place = cards.nth(400).bounding_box()
    cards.nth(400).get_by_role("link").click()
    expect(page.locator("h1")).to_contain_text("fox")
    page.go_back()
    expect(cards.nth(400).get_by_role("checkbox")).to_be_checked()
    expect(cards.nth(400).get_by_role("link")).to_be_focused()
    assert (cards.count(), cards.nth(400).bounding_box()) == (520, place)


def test_a_search_is_run_again_and_typing_outlasts_it(visit, embedded, pipeline):
    stored(embedded, pipeline, [COFFEE, MOTORCYCLE])
    page, held = visit(embedded, **PHONE), []
    box, names = page.get_by_label("Search"), page.locator(".grid h3")
    box.fill("a tabby")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Nothing matches")).to_be_visible()
    stored(embedded, pipeline, [CAT])
    page.route("**/v1/search*", lambda route: held.append(route))
    button(page, "Apply").tap()
    box.press("End")
    box.press_sequentially(" asleep")
    eventually(lambda: page.wait_for_timeout(10) or held)[0].continue_()
    expect(names).to_contain_text(["cat"])
    expect(box).to_have_value("a tabby asleep")

    page.get_by_role("checkbox").tap()
    button(page, "from 1 ticked frame").tap()
    answer(page, "Chelsea")
    expect(page.get_by_text("cat → Chelsea")).to_be_visible()
    button(page, "Teach", exact=True).tap()
    expect(page.get_by_role("status")).to_contain_text("Taught Chelsea")
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(0)
