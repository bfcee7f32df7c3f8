"""Renaming, removing and restoring."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import MARKUP, answer, button
from tests.support.photos import CAT
from tests.support.servers import on_postgres
from tests.support.watching import see
from whatsit.services.corpus.live import LiveCorpus
from whatsit.workers.corpus import Appender


@on_postgres
def test_labels_are_renamed_merged_and_undone_once(visit, deployment, query):
    for second, label in enumerate(["fox", "vixen"]):
        see(deployment, label, 1000 * second)
    page = visit(deployment, "labels")
    button(page, "Merge vixen").press("Enter")
    answer(page, "wolf")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("no label 'wolf'")
    answer(page, "fox")
    expect(page.get_by_role("group", name="Labels")).to_be_focused()
    button(page, "Rename fox").press("Enter")
    answer(page, MARKUP)
    expect(page.get_by_role("link", name=MARKUP)).to_be_visible()
    assert query("SELECT DISTINCT label FROM observations") == [(MARKUP,)]

    button(page, "Undo: rename").dblclick(delay=200)
    expect(button(page, "Undo: merge")).to_be_visible()
    assert query("SELECT DISTINCT label FROM observations") == [("fox",)]
    button(page, "Restore").click()
    expect(page.get_by_role("link", name=MARKUP)).to_be_visible()


@pytest.mark.usefixtures("quick_polls")
def test_names_and_lessons_are_removed_once_and_restored(visit, embedded, pipeline, whatsit):
    for name in ("Tom", "Jerry"):
        whatsit("labels", "teach", name, CAT)
    page = visit(embedded, "labels")
    button(page, "Remove the lesson of Jerry").dblclick(delay=200)
    expect(button(page, "Remove the lesson")).to_have_count(1)
    button(page, "Restore").click()
    expect(button(page, "Remove the lesson")).to_have_count(2)

    button(page, "Teach a name by text").press("Enter")
    answer(page, "Husky A200")
    button(page, "Teach", exact=True).click()
    expect(page.get_by_role("row", name="Husky A200")).to_contain_text("Not yet in use")
    Appender(embedded, pipeline.encoder).work()
    corpus = LiveCorpus(embedded, pipeline.encoder)
    assert "Husky A200" in corpus.latest().given_names
    button(page, "Remove Husky A200").press("Enter")
    expect(page.get_by_role("status")).to_contain_text("Removed")
    assert "Husky A200" not in corpus.latest().given_names
    button(page, "Restore").click()
    expect(page.get_by_role("row", name="Husky A200")).to_be_visible()
