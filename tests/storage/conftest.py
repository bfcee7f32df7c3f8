import pytest

from whatsit.storage import postgres


@pytest.fixture
def quick_watchdog(monkeypatch):
    """A second one, since the process's own may be in the middle of a long pause."""
    monkeypatch.setattr(postgres, "WATCH_EVERY", 0.1)
    with postgres._watchdog.__wrapped__():
        yield
