"""The page in headless Chromium. A fault in its scripts, or a request elsewhere, fails a test."""

from contextlib import closing, contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.servers import chromium

expect.set_options(timeout=60_000)
MARKUP = '<img src=x onerror="document.title=1">'
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}


@contextmanager
def launched():
    path = chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=["--use-fake-device-for-media-stream"]
        )


@contextmanager
def opened(browser, url, view="", **options):
    faults = []
    with closing(browser.new_page(locale="en-GB", **options)) as page:
        page.on("pageerror", faults.append)
        page.on("request", lambda request: url in request.url or faults.append(request.url))
        page.goto(f"{url}/#{view}")
        yield page
    assert not faults


def go(page, view):
    page.evaluate("view => { location.hash = view }", view)


def button(page, name, **options):
    return page.get_by_role("button", name=name, **options)


def answer(page, text):
    page.get_by_role("dialog").locator("input[list]").fill(text)
    page.keyboard.press("Enter")


def drop(page, **files):
    given = page.evaluate_handle(
        "files => { const all = new DataTransfer(); for (const [name, bytes] of files)"
        "all.items.add(new File([new Uint8Array(bytes)], `${name}.jpg`)); return all }",
        [[name, list(data)] for name, data in files.items()],
    )
    page.dispatch_event("main", "drop", {"dataTransfer": given})


def point_in(locator, x, y):
    locator.scroll_into_view_if_needed()
    area = locator.bounding_box()
    return area["x"] + x * area["width"], area["y"] + y * area["height"]


def drag(page, start, end):
    for point, act in ((start, page.mouse.down), (end, page.mouse.up)):
        page.mouse.move(*point)
        act()


def swipe(page, start, end):
    touch = page.context.new_cdp_session(page)
    for kind, points in (("Start", [start]), ("Move", [end]), ("End", [])):
        touched = [{"x": x, "y": y} for x, y in points]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touched})


def is_wider_than_the_screen(page):
    return page.evaluate(
        "document.documentElement.scrollWidth > document.documentElement.clientWidth"
    )


def lose_answer(route):
    """The server gets the request, but the page never hears of it."""
    route.fetch()
    route.abort()
