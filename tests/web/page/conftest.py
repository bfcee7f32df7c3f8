import shutil
from contextlib import ExitStack

import pytest

from tests.support.browsing import launched, opened
from tests.support.servers import http_api
from whatsit.domain.settings import load_settings
from whatsit.services.connect import connect
from whatsit.services.models import Models
from whatsit.web.page.files import FILES


@pytest.fixture(scope="package")
def browser():
    with launched() as browser:
        yield browser


@pytest.fixture
def embedded(_sqlite_template):
    (home := load_settings().home).mkdir(exist_ok=True)
    shutil.copy(_sqlite_template, home)
    return connect()


@pytest.fixture
def shorten(monkeypatch, tmp_path):
    """Serve one of the page's scripts with a shorter wait in it."""

    def serve(name, wait, shorter):
        script = FILES[name].read_text()
        assert wait in script
        (copy := tmp_path / name).write_text(script.replace(wait, shorter))
        monkeypatch.setitem(FILES, name, copy)

    return serve


@pytest.fixture
def quick_polls(shorten):
    """For a test that waits for the page to notice a change."""
    shorten("live.js", "POLL_MS = 3000", "POLL_MS = 400")


@pytest.fixture
def visit(browser, pipeline):
    """Serve a deployment, and open a view of it."""
    with ExitStack() as stack:
        urls = {}

        def open_page(deployment, view="", **options):
            if not (url := urls.get(id(deployment))):
                api = http_api(deployment, models=Models(deployment, pipeline))
                url = urls[id(deployment)] = stack.enter_context(api)
            return stack.enter_context(opened(browser, url, view, **options))

        yield open_page
