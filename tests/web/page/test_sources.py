"""Sources, with their failures, tracks, zones and lines."""

import re
from datetime import timedelta

import httpx2 as httpx
import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, button, drag, go, is_wider_than_the_screen, point_in
from tests.support.photos import CAT, saved
from tests.support.scenes import YARD, commit, settle, walk
from tests.support.servers import on_postgres
from tests.support.watching import MONDAY, accept_one, see, stored, stub
from whatsit.domain.frames import Frame, Refusal
from whatsit.domain.shapes import Line
from whatsit.services import label_edits
from whatsit.services.changes import apply_changes
from whatsit.services.deletion import dismiss_failure
from whatsit.services.intake import accept
from whatsit.services.tracks.shapes import list_shapes, set_shape
from whatsit.services.webhooks import Webhook, set_webhook
from whatsit.storage.tracks.tables import passages


def film_with_pictures(deployment, source="gate"):
    scenes = walk(seconds=4)
    frames = [
        Frame(source, saved(YARD, "JPEG"), str(at), captured_at=MONDAY + timedelta(seconds=at))
        for at in scenes
    ]
    ids = [frame_id for frame_id, _ in accept(deployment, frames)]
    commit(deployment, dict(zip(ids, scenes.values(), strict=True)))
    settle(deployment)


@on_postgres
@pytest.mark.usefixtures("quick_polls")
def test_shapes_are_drawn_by_mouse_touch_and_keys_and_count_a_track(visit, deployment, query):
    film_with_pictures(deployment)
    page = visit(deployment, "source?source=gate", has_touch=True)
    surface = page.get_by_role("application")
    expect(page.get_by_alt_text("The latest picture")).to_be_visible()

    def save(name):
        page.get_by_label("Name").fill(name)
        page.keyboard.press("Enter")

    button(page, "Draw a line").click()
    for key in ["Shift+ArrowUp"] * 4 + ["Space"] + ["Shift+ArrowDown"] * 8 + ["Space"]:
        page.keyboard.press(key)
    save("door")
    button(page, "Draw a zone").click()
    for corner in [(0.6, 0.2), (0.95, 0.2)]:
        page.mouse.click(*point_in(surface, *corner))
    for corner in [(0.95, 0.9), (0.4, 0.5)]:
        page.touchscreen.tap(*point_in(surface, *corner))
    expect(page.get_by_text("4 points so far")).to_be_visible()
    drag(page, point_in(surface, 0.4, 0.5), point_in(surface, 0.6, 0.9))
    save("bay")
    expect(page.get_by_role("status")).to_contain_text("Saved bay")
    zone, line = (list_shapes(deployment.database, "gate", kind)[0] for kind in ("zone", "line"))
    assert (line.points, zone.points[3]) == (
        [(0.5, 0.1), (0.5, 0.9)],
        pytest.approx((0.6, 0.9), abs=0.01),
    )

    expect(page.locator(".panel h3")).to_have_text(["bayCounting…", "doorCounting…"])
    place = button(page, "Remove door").bounding_box()
    apply_changes(deployment.database), settle(deployment)
    expect(page.locator(".panel h3")).to_have_text(["bay1 visit", "door0 in, 1 out"])
    expect(page.get_by_role("link", name="0 in, 1 out")).to_be_visible()
    assert button(page, "Remove door").bounding_box() == place
    button(page, "Remove bay").dblclick(delay=200)
    expect(page.locator(".panel h3")).to_contain_text(["bayremoved", "door0 in"])
    button(page, "Restore bay").click()
    button(page, "Move door", exact=True).click()
    for key in ("n", "Shift+ArrowLeft", "Space"):
        page.keyboard.press(key)
    button(page, "Save").click()
    expect(button(page, "Remove bay")).to_be_visible()
    assert list_shapes(deployment.database, "gate", "line")[0].points == [(0.4, 0.1), (0.5, 0.9)]

    page.locator(".timeline a").click()
    expect(page.get_by_alt_text("Frame 9 of the track")).to_be_visible()
    assert len(page.locator(".path polyline").last.get_attribute("points").split()) == 9
    page.get_by_role("slider").press("Home")
    expect(page.get_by_text("1 of 9 frames")).to_be_visible()


@pytest.mark.usefixtures("quick_polls")
def test_failures_are_paged_retried_and_dismissed(visit, embedded, pipeline, query):
    accept(embedded, [Refusal("gate", f"{n}.jpg", "no image") for n in range(106)])
    accept_one(embedded, Frame("gate", CAT.read_bytes(), path="cat.jpg"))
    query("UPDATE frames SET state = 'failed', reason = 'it stopped its worker' WHERE id = 107")
    query("UPDATE totals SET amount = amount + 1 WHERE name = 'failed'")
    page = visit(embedded, "labels")
    httpx.post(
        page.url.replace("#labels", "v1/sources/gate/frames"), files={"image": ("cut.jpg", stub())}
    )
    stored(embedded, pipeline, [])
    go(page, "sources")
    for shown in (50, 100):
        expect(page.get_by_text(f"{shown} of 108 failures")).to_be_visible()
        button(page, "Show more").click()
    expect(page.locator(".list li")).to_have_count(108)

    button(page, "Retry cut.jpg").click()
    button(page, "Retry cat.jpg").click()
    expect(page.get_by_text("It waits for a worker")).to_have_count(2)
    stored(embedded, pipeline, [])
    expect(page.get_by_text("It is now cat")).to_be_visible()
    expect(page.get_by_text("It failed again")).to_be_visible()
    button(page, "Dismiss cut.jpg").dblclick(delay=200)
    expect(page.get_by_text("Dismissed.")).to_be_visible()
    assert query("SELECT count(*) FROM failures") == [(106,)]


@pytest.mark.usefixtures("quick_polls")
def test_a_phone_keeps_its_place_and_no_long_name_breaks_it(visit, embedded):
    name = "W" * 150
    film_with_pictures(embedded, name)
    label_edits.rename(embedded.database, "person", name)
    label_edits.rename(embedded.database, "yard", f"{name}2")
    page = visit(embedded, "sources", **PHONE)
    table = page.get_by_role("group", name="Sources")
    table.get_by_role("link").focus()
    table.evaluate("table => { table.scrollLeft = 90 }")
    see(embedded, "fox", source=name)
    expect(table.get_by_role("cell", name="10", exact=True)).to_be_attached()
    expect(table.get_by_role("link")).to_be_focused()
    assert table.evaluate("table => table.scrollLeft") == 90

    signs = {
        "sightings": ".grid",
        "labels": "table",
        "frame?id=1": ".chips",
        "sources": "table",
        "things": ".grid",
    }
    for view, sign in (
        signs | {f"source?source={name}": ".timeline", "track?id=1": ".outline"}
    ).items():
        go(page, view)
        expect(page.locator(sign).first).to_be_visible()
        assert not is_wider_than_the_screen(page), view


def test_a_source_with_no_frame_shows_its_line_which_moves_whole(visit, embedded):
    set_shape(embedded.database, Line(source="gate", name="door", points=["0.2,0.2", "0.2,0.8"]))
    page = visit(embedded, "source?source=gate")
    expect(page.locator("h1, h2")).to_have_text(
        [re.compile("^gate"), "Questions", "Tracks", "No tracks here"]
    )
    button(page, "Move door", exact=True).click()
    surface = page.get_by_role("application")
    drag(page, point_in(surface, 0.2, 0.5), point_in(surface, 0.5, 0.6))
    button(page, "Save").click()
    expect(page.get_by_role("status")).to_contain_text("Saved door")
    (line,) = list_shapes(embedded.database, "gate", "line")
    assert np.allclose(line.points, [(0.5, 0.3), (0.5, 0.9)], atol=0.01)

    button(page, "Draw a line").click()
    drag(page, point_in(surface, 0.1, 0.1), point_in(surface, 0.9, 0.1))
    button(page, "Save").click()
    expect(page.get_by_role("status")).to_contain_text("Give the line a name")
    for field, text in {"Day": "2026-03-02", "To day": "2026-03-01"}.items():
        page.get_by_label(field, exact=True).fill(text)
    button(page, "Apply").click()
    expect(page.get_by_role("status")).to_contain_text("ends before it starts")


@pytest.mark.usefixtures("quick_polls")
def test_nothing_moves_for_a_new_source_or_an_outage(visit, embedded):
    see(embedded, "fox")
    ((failed, _),) = accept(embedded, [Refusal("gate", "bad.jpg", "no image")])
    page = visit(embedded, "sources")
    place = button(page, "Dismiss").bounding_box()
    see(embedded, "owl", source="barn")
    expect(button(page, "Show 1 new source")).to_be_visible()
    page.route("**/page/status", lambda route: route.fulfill(status=502))
    expect(page.locator(".over")).to_contain_text("502")
    assert button(page, "Dismiss").bounding_box() == place
    dismiss_failure(embedded, failed)
    expect(page.get_by_text("Dismissed.")).to_be_visible()


def test_a_track_is_found_again_by_its_thing(visit, embedded, query):
    film_with_pictures(embedded)
    ((track_id, thing_id),) = query("SELECT track_id, best_thing_id FROM tracks")
    page = visit(embedded, f"track?id=803&thing={thing_id}")
    expect(page.locator("h1")).to_have_text("person")
    assert f"id={track_id}&" in page.url


def test_totals_are_true_past_the_plots_limit_and_say_their_period(visit, embedded, query):
    set_shape(embedded.database, Line(source="gate", name="door", points=["0.5,0", "0.5,1"]))
    film_with_pictures(embedded)
    apply_changes(embedded.database), settle(embedded)
    with embedded.database.write() as db:
        one = db.execute(passages.select()).one()._asdict()
        ago = [*(timedelta(minutes=n + 1) for n in range(3008)), timedelta(days=400)]
        rows = [one | {"id": None, "passed_at": one["passed_at"] - each} for each in ago]
        db.execute(passages.insert(), rows)
    page = visit(embedded, "source?source=gate")
    expect(page.locator(".panel")).to_contain_text(re.compile("0 in, 3,009 out.*Since 30 Jan 2026"))
    go(page, "source?source=gate&since=2020-01-01T00:00:00Z")
    expect(page.locator(".panel")).to_contain_text(re.compile("0 in, 3,010 out.*Since 1 Jan 2020"))


def test_a_failing_webhook_is_named(visit, embedded, query):
    set_webhook(embedded.database, "alarm", Webhook(url="http://127.0.0.1:1/hook"))
    query("UPDATE receivers SET failures = 3")
    page = visit(embedded, "sources")
    expect(page.locator(".summary")).to_contain_text("alarm")
