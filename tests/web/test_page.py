"""The web page in headless Chromium. A fault in its scripts, or a request elsewhere, fails."""

from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.photos import CAT, COFFEE, MOTORCYCLE, picture, saved
from tests.support.servers import chromium, eventually, http_api
from tests.support.watching import accept_one, see, stored, stub
from whatsit.cli.connect import connect
from whatsit.domain.frames import Frame
from whatsit.services.corpus.live import LiveCorpus
from whatsit.services.models import Models
from whatsit.workers.corpus import Appender
from whatsit.workers.frames import FrameWorker

expect.set_options(timeout=60_000)
MARKUP = '<img src=x onerror="document.title=1">'


@pytest.fixture(scope="module")
def browser():
    path = chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def embedded():
    return connect()


@pytest.fixture
def visit(browser, pipeline):
    """Serve a deployment, and open a view of it."""
    faults = []
    with ExitStack() as stack:

        def open_page(deployment, view="", **options):
            url = stack.enter_context(http_api(deployment, models=Models(deployment, pipeline)))
            page = stack.enter_context(closing(browser.new_page(locale="en-GB", **options)))
            page.on("pageerror", lambda error: error.name == "Refusal" or faults.append(error))
            page.on("request", lambda r: url in r.url or faults.append(r.url))
            page.goto(f"{url}/#{view}")
            return page

        yield open_page
    assert not faults


def answer(page, text):
    page.get_by_role("dialog").locator("input").fill(text)
    page.keyboard.press("Enter")


def test_sightings_come_live_and_can_be_filtered(visit, deployment):
    page = visit(deployment, timezone_id="Asia/Kolkata")
    expect(page.get_by_text("Nothing has been seen yet")).to_be_visible()
    see(deployment, "fox", 0, confidence=0.5, caption="a tail")
    see(deployment, "fox", 1, caption=MARKUP)
    see(deployment, "forklift", 86_400, source=MARKUP)
    names = page.locator(".grid h3")
    expect(names).to_have_text(["forklift60%", "fox60%"])
    expect(page.locator(".grid li").last).to_contain_text(
        f"{MARKUP}gate · 2 frames2 Mar 2026, 17:30"
    )
    page.get_by_title("1 sighting from 2 Mar 2026, 17:00").click()
    expect(names).to_have_text(["fox60%"])
    page.get_by_role("link", name="Clear").click()
    expect(names).to_have_count(2)
    page.get_by_label("Kind").select_option("vehicle")
    expect(names).to_have_text(["forklift60%"])
    page.get_by_label("Source").select_option("gate")
    expect(page.get_by_text("Nothing matches")).to_be_visible()


def test_labels_are_renamed_merged_and_undone_by_keyboard(visit, deployment, query):
    for second, label in enumerate(["fox", "vixen"]):
        see(deployment, label, 1000 * second)
    page = visit(deployment, "labels")
    page.get_by_role("button", name="Merge vixen").press("Enter")
    answer(page, "wolf")
    expect(page.get_by_role("alert")).to_contain_text("no label 'wolf'")
    answer(page, "fox")
    expect(page.locator("main")).to_be_focused()
    page.get_by_role("button", name="Rename fox").press("Enter")
    answer(page, MARKUP)
    expect(page.get_by_role("link", name=MARKUP)).to_be_visible()
    assert query("SELECT DISTINCT label FROM observations") == [(MARKUP,)]
    page.get_by_role("button", name="Undo: rename").press("Enter")
    expect(page.get_by_role("button", name="Undo: merge")).to_be_visible()
    assert query("SELECT DISTINCT label FROM observations") == [("fox",)]


def test_a_name_is_taught_by_text_and_removed(visit, embedded, pipeline):
    page = visit(embedded, "labels")
    page.get_by_role("button", name="Teach a name by text").press("Enter")
    answer(page, "Husky A200")
    expect(page.get_by_role("row", name="Husky A200")).to_contain_text("Not yet in use")
    Appender(embedded, pipeline.encoder).work()
    corpus = LiveCorpus(embedded, pipeline.encoder)
    assert "Husky A200" in corpus.latest().given_names
    page.get_by_role("button", name="Remove Husky A200").press("Enter")
    expect(page.get_by_role("status")).to_contain_text("Removed")
    assert "Husky A200" not in corpus.latest().given_names


def test_a_dropped_photo_is_explained_corrected_and_taught(visit, embedded, pipeline, query):
    page = visit(embedded)
    expect(page.get_by_text("Nothing has been seen yet")).to_be_visible()
    files = page.evaluate_handle(
        "bytes => { const all = new DataTransfer();"
        "all.items.add(new File([new Uint8Array(bytes)], 'x.jpg')); return all }",
        list(saved(picture(CAT), "JPEG")),
    )
    page.dispatch_event("main", "drop", {"dataTransfer": files})
    eventually(FrameWorker(embedded, pipeline).work)
    expect(page.locator("h1")).to_contain_text("cat")
    expect(page.get_by_role("cell", name="cat", exact=True)).to_be_visible()
    expect(page.get_by_alt_text("About 25 superpixels")).to_have_js_property("naturalWidth", 448)

    page.get_by_role("button", name="Correct").click()
    answer(page, "Chelsea")
    expect(page.get_by_text("A person corrected it to “Chelsea”")).to_be_visible()
    area = page.locator(".frame .picture").bounding_box()
    for share, act in ((0.25, page.mouse.down), (0.5, page.mouse.up)):
        page.mouse.move(area["x"] + share * area["width"], area["y"] + share * area["height"])
        act()
    page.get_by_role("button", name="Teach from this").click()
    answer(page, "eye")
    expect(page.get_by_role("status")).to_contain_text("Taught eye")
    assert query("SELECT box_left, box_bottom FROM lessons WHERE scene IS NOT NULL") == [
        (0.25, 0.5)
    ]


def test_search_and_teaching_fit_a_phone(visit, embedded, pipeline, query):
    stored(embedded, pipeline, [CAT, COFFEE, MOTORCYCLE])
    page = visit(embedded, viewport={"width": 360, "height": 740}, has_touch=True)
    page.get_by_label("Search").fill("qwxzzy blorf")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Show the nearest frames").tap()
    expect(page.locator(".grid h3")).to_have_count(3)
    page.get_by_label("Search").fill("a kitten")
    page.keyboard.press("Enter")
    expect(page.locator(".grid h3")).to_contain_text(["cat"])
    expect(page.locator(".grid h3")).to_have_count(1)
    page.get_by_role("checkbox").first.tap()
    page.get_by_role("button", name="from the ticked frames").tap()
    answer(page, "Chelsea")
    expect(page.get_by_role("status")).to_contain_text("Taught Chelsea")
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(0)
    for view, sign in {"frame?id=2": "Candidates", "labels": "taught", "sources": "Lag"}.items():
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        page.goto(f"{page.url.split('#')[0]}#{view}")
        expect(page.get_by_text(sign, exact=True)).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_failure_is_shown_and_retried_with_the_right_token(visit, embedded, whatsit, query):
    accept_one(embedded, Frame("gate", stub(b"x"), path="a.jpg"))
    query("UPDATE frames SET state = 'failed', reason = 'it stopped its worker'")
    tokens = {s: whatsit("tokens", "add", s, "--scope", s).out.strip() for s in ("read", "admin")}
    page = visit(embedded, "sources")
    for token, outcome in [("wrong", "unknown or revoked"), (tokens["read"], "stopped its worker")]:
        page.get_by_label("Token").fill(token)
        page.keyboard.press("Enter")
        expect(page.get_by_text(outcome)).to_be_visible()
    page.get_by_role("button", name="Retry a.jpg").click()
    expect(page.get_by_role("status")).to_contain_text("scope admin")

    page.get_by_role("button", name="Sign out").click()
    page.get_by_label("Token").fill(tokens["admin"])
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Retry a.jpg").click()
    expect(page.get_by_text("No frame has failed")).to_be_visible()
    assert query("SELECT waiting FROM sources") == [(1,)]
