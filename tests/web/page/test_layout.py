"""No control moves under the pointer."""

import re
from itertools import product

from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.photos import CAT
from tests.support.rooms import MUG, TABLE, patrol
from tests.support.scenes import film, settle, walk
from tests.support.things import see_things
from tests.support.traps import HOUR, animal, shoot
from tests.support.watching import accept_one
from whatsit.domain.frames import Frame, Refusal
from whatsit.domain.shapes import Line
from whatsit.services.changes import apply_changes
from whatsit.services.intake import accept
from whatsit.services.tracks.shapes import set_shape
from whatsit.storage.frames.sources import update_source

# Those that stand for data, such as a plot's bars and a picture's boxes, move with it.
CONTROLS = ":is(a, button, input, select):not(.bars *, .thing)"
MOVED = """controls => controls.flatMap((control) => {
  const { x, y } = control.getBoundingClientRect();
  const place = `${Math.round(x)}, ${Math.round(y)}`;
  const first = ((control.places ??= {})[innerWidth] ??= place);
  return place === first ? [] : [[control.textContent.trim(), first, place]];
})"""
SCREENS = {"width": 1280, "height": 720}, PHONE["viewport"]


def arrive(deployment, turn):
    """A walker, a new label and source, a failure, a patrol and a trap's visit."""
    film(deployment, {60 * turn + at: scene for at, scene in walk(seconds=4).items()})
    accept_one(deployment, Frame(f"barn {9 - turn}", CAT.read_bytes()))
    frame_id = see_things(deployment, ["owl", "ant"][turn], "person")
    accept(deployment, [Refusal("gate", f"{turn}.jpg", "no image")])
    patrol(deployment, turn, *[TABLE, MUG][: turn + 1], frames=4)
    shoot(deployment, {turn * 2 * HOUR: animal("elk", 0.9 - 0.3 * turn)}, f"north {9 - turn}")
    return frame_id


def answered(page, times):
    for _ in range(times):
        page.wait_for_event("requestfinished", lambda request: "page/session" in request.url)


def test_nothing_moves_on_any_view_for_news_or_an_outage(visit, embedded, query, shorten):
    shorten("live.js", "POLL_MS = 3000", "POLL_MS = 1500")
    frame_id = arrive(embedded, 0)
    set_shape(embedded.database, Line(source="gate", name="door", points=["0.5,0", "0.5,1"]))
    ((track_id,),) = query("SELECT min(track_id) FROM tracks WHERE source = 'gate'")
    views = [
        *("things", "sightings", "frames?source=gate", f"frame?id={frame_id}", "sources"),
        *("source?source=gate", f"track?id={track_id}", "queue?source=gate", "map", "labels"),
        *("review", "review?source=north+9"),
    ]
    pages = {view: visit(embedded, view) for view in views}
    for page in pages.values():
        expect(page.locator("main :is(h1, form, .plan)").first).to_be_visible()
        expect(page.locator("p[aria-busy]")).to_have_count(0)

    def moved():
        for (view, page), screen in product(pages.items(), SCREENS):
            page.set_viewport_size(screen)
            yield from ((view, *each) for each in page.locator(CONTROLS).evaluate_all(MOVED))

    answered(pages["labels"], 1)
    assert [*moved()] == []  # The first call notes each control's place.
    with embedded.database.write() as db:
        update_source(db, "gate", error="cannot read the camera: " + "connection refused, " * 9)
    arrive(embedded, 1), apply_changes(embedded.database), settle(embedded)
    expect(pages["sources"].get_by_role("button", name="new source")).to_be_visible()
    expect(pages["source?source=gate"].locator(".panel h3")).to_contain_text("2 out")
    answered(pages["labels"], 2)
    assert [*moved()] == []

    for page in pages.values():
        page.route(re.compile("/(page|v1)/"), lambda route: route.abort())
    for page in pages.values():
        expect(page.locator("#outage")).to_contain_text("cannot be reached")
    assert [*moved()] == []
