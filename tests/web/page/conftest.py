from contextlib import ExitStack

import pytest

from tests.support.browsing import launched, opened
from tests.support.servers import http_api
from whatsit.cli.connect import connect
from whatsit.services.models import Models


@pytest.fixture(scope="module")
def browser():
    with launched() as browser:
        yield browser


@pytest.fixture
def embedded():
    return connect()


@pytest.fixture
def visit(browser, pipeline):
    """Serve a deployment, and open a view of it."""
    with ExitStack() as stack:

        def open_page(deployment, view="", **options):
            url = stack.enter_context(http_api(deployment, models=Models(deployment, pipeline)))
            return stack.enter_context(opened(browser, url, view, **options))

        yield open_page
