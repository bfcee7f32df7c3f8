"""Going through a card."""

import csv
import json

from playwright.sync_api import expect

from tests.support.browsing import answer, button, go, lose_answer
from tests.support.servers import eventually, on_postgres
from tests.support.traps import HOUR, animal, nothing, shoot
from whatsit.services import corrections, label_edits


@on_postgres
def test_a_card_is_reviewed_by_keyboard_and_exported(visit, deployment, query):
    elk, fox = animal("elk", 0.95), animal("fox", 0.55, "bobcat")
    shoot(
        deployment,
        {
            0: elk,
            2 * HOUR: fox,
            2 * HOUR + 1: fox,
            4 * HOUR: nothing(),
            6 * HOUR: animal("skunk", 0.85),
        },
    )
    page = visit(deployment, "review")
    page.get_by_role("link", name="north").click()
    title = page.locator(".split h2")

    def press(key, left, label):
        expect(button(page, "Accept")).to_be_enabled()
        page.keyboard.press(key)
        expect(page.get_by_text(f"{left} left")).to_be_visible()
        expect(title).to_contain_text(label)

    expect(title).to_contain_text("fox")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_alt_text("Picture 2 of the visit")).to_be_visible()
    press("e", "3 visits", "skunk")
    label_edits.rename(deployment.database, "elk", "wapiti")
    go(page, "labels")
    expect(page.locator("h1")).to_contain_text("Labels")
    go(page, "review?source=north")
    press("u", "4 visits", "fox")
    page.keyboard.press("c")
    page.get_by_label("Label").fill("=marten")
    page.get_by_label("How many").fill("2")
    press("Enter", "3 visits", "skunk")
    for left in ("2 visits", "1 visit"):
        press("a", left, "")
    expect(button(page, "Accept")).to_be_enabled()
    page.keyboard.press("a")
    expect(page.get_by_text("Every visit is verified")).to_be_visible()
    assert query("SELECT count(*) FROM trap_pictures WHERE verified") == [(5,)]

    def exported(name):
        with page.expect_download() as download:
            button(page, name).click()
        return download.value.path().read_text(encoding="utf-8-sig")

    visits = csv.DictReader(exported("CSV").splitlines())
    assert [(row["label"], row["count"]) for row in visits] == [
        ("wapiti", "1"),
        ("'=marten", "2"),
        ("skunk", "1"),
    ]
    assert len(json.loads(exported("MegaDetector"))["images"]) == 5
    go(page, "frame?id=2")
    expect(page.get_by_role("group", name="If it is an animal")).to_contain_text("bobcat")


def test_a_hasty_reviewer_decides_only_what_is_shown(visit, embedded, query):
    shoot(embedded, {0: animal("fox", 0.55, "bobcat"), HOUR: animal("elk", 0.95)})
    page, held = visit(embedded, "review?source=north"), []
    expect(button(page, "Accept")).to_be_enabled()
    page.route("**/frames/2/image", lambda route: held.append(route))
    for key in "aac":
        page.keyboard.press(key)
    eventually(lambda: page.wait_for_timeout(10) or held)[0].continue_()
    expect(page.locator("[aria-keyshortcuts=c]")).to_be_enabled()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("c")
    answer(page, "marten")
    expect(page.get_by_text("Every visit is verified")).to_be_visible()
    assert query("SELECT label FROM trap_pictures ORDER BY frame_id") == [("fox",), ("marten",)]


def test_a_reviewer_is_told_when_another_decided_first(visit, embedded, query):
    ids = shoot(embedded, {0: animal("fox", 0.55, "bobcat")})
    page = visit(embedded, "review?source=north")
    expect(button(page, "Accept")).to_be_enabled()
    corrections.correct(embedded.database, ids[0], "bobcat")
    page.keyboard.press("a")
    expect(page.get_by_text("Someone else has verified this visit")).to_be_visible()
    expect(page.get_by_text("Every visit is verified")).to_be_visible()
    assert query("SELECT label FROM trap_pictures") == [("bobcat",)]


def test_skipping_reaches_every_visit_and_a_past_decision_can_be_changed(visit, embedded, query):
    shoot(embedded, {n * HOUR: animal("fox") for n in range(22)})
    page = visit(embedded, "review?source=north", timezone_id="Asia/Kolkata")
    link, seen = page.get_by_role("link", name="picture 1 of"), set()
    for _ in range(22):
        seen.add(shown := link.get_attribute("href"))
        page.keyboard.press("s")
        expect(link).not_to_have_attribute("href", shown)
    assert len(seen) == 22
    expect(page.locator(".split")).to_contain_text(":00:00")  # The browser's zone has half hours.
    button(page, "Empty").click()
    expect(page.get_by_text("21 visits left")).to_be_visible()

    page.reload()
    page.get_by_role("link", name="Past decisions").click()
    expect(page.locator(".list a")).to_have_text(["empty"])
    button(page, "Change").click()
    page.get_by_label("How many").fill("3")
    answer(page, "elk")
    expect(page.locator(".list p").last).to_have_text("elk \u00d7 3")
    assert query("SELECT label FROM trap_pictures WHERE verified") == [("elk",)]


def test_nothing_is_decided_unseen_or_twice(visit, embedded, query):
    shoot(embedded, {0: animal("fox", 0.55, "bobcat"), HOUR: animal("elk", 0.95)})
    page = visit(embedded, "review?source=north")
    expect(button(page, "Accept")).to_be_enabled()
    page.route(
        "**/frames/2/image", lambda route: route.fulfill(status=404, json={"detail": "gone"})
    )
    page.route("**/page/verify", lose_answer, times=1)
    button(page, "Accept").click()
    expect(page.get_by_role("status")).to_contain_text("cannot be reached")
    button(page, "Accept").click()
    expect(page.get_by_role("status")).to_contain_text("first try was saved")
    expect(page.locator(".stage")).to_contain_text("Gone")
    expect(button(page, "Accept")).to_be_disabled()
    assert query("SELECT count(*) FROM edits") == [(1,)]
