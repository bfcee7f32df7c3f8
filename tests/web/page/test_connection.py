"""Outages, tokens and uploads."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browsing import button, drop, go
from tests.support.photos import CAT, COFFEE, picture, saved
from tests.support.watching import see, stored


@pytest.mark.usefixtures("quick_polls")
def test_an_outage_is_told_and_recovered_from(visit, embedded, shorten):
    shorten("main.js", "patience: 6000", "patience: 1000")
    see(embedded, "fox")
    page, outage = visit(embedded, "sources"), "#outage"
    expect(page.get_by_text("Live", exact=True)).to_be_visible()
    page.route("**/page/*", lambda route: None)
    expect(page.locator(outage)).to_contain_text("does not answer. What you see is from")
    expect(page.get_by_text("Unknown")).to_be_visible()
    page.route("**/page/**", lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"))
    go(page, "labels")
    expect(page.locator("main").get_by_role("alert")).to_contain_text("502")
    page.unroute_all(behavior="ignoreErrors")
    expect(page.get_by_role("link", name="fox")).to_be_visible()
    expect(page.locator(outage)).to_be_hidden()


@pytest.mark.usefixtures("quick_polls")
def test_photos_wait_for_a_token_and_a_reader_is_offered_no_edit(
    visit, embedded, pipeline, whatsit
):
    stored(embedded, pipeline, [COFFEE])
    tokens = {s: whatsit("tokens", "add", s, "--scope", s).out.strip() for s in ("read", "admin")}
    page = visit(embedded, "frame?id=1")

    def sign_in(token):
        page.get_by_label("Token").fill(token)
        page.keyboard.press("Enter")

    sign_in("wrong")
    expect(page.get_by_text("unknown or revoked")).to_be_visible()
    sign_in(tokens["read"])
    expect(page.get_by_text("Read-only")).to_be_visible()
    for view, sign in {
        "frame?id=1": "dl",
        "labels": "table",
        "source?source=gate": ".stage",
    }.items():
        go(page, view)
        expect(page.locator(sign).first).to_be_visible()
        expect(button(page, re.compile("Correct|Teach|Rename|Draw|Try"))).to_have_count(0)

    button(page, "Sign out").click()
    sign_in(whatsit("tokens", "add", "own", "--scope", "read", "--source", "gate").out.strip())
    for view, sign in {"frame?id=1": "dl", "sources": "table", "sightings": ".grid"}.items():
        go(page, view)
        expect(page.locator(sign).first).to_be_visible()
        expect(page.get_by_text(re.compile("^(Labels|Why|Failures)"))).to_have_count(0)

    button(page, "Sign out").click()
    expect(page.get_by_label("Token")).to_be_visible()
    drop(
        page,
        cat=saved(picture(CAT), "JPEG"),
        bad=b"no image",
        blank=saved(Image.new("RGB", (64, 64)), "JPEG"),
    )
    expect(page.get_by_text("Waits until you are signed in")).to_have_count(3)
    sign_in(tokens["admin"])
    expect(page.get_by_text("waits for a worker")).to_have_count(2)
    stored(embedded, pipeline, [])
    expect(page.locator(".uploads li")).to_contain_text(
        ["cat.jpgcat", "bad.jpg", "blank.jpgNo label"]
    )
    expect(page.locator(".uploads .problem")).to_have_count(1)
