import pytest


@pytest.fixture(autouse=True)
def _short_pauses(monkeypatch):
    """Polls, reports and reconnections come at once, so that no test waits for a timer."""
    for pause in (
        "ingestion.REPORT_EVERY",
        "readers.folder.POLL_PAUSE",
        "readers.stream.FIRST_PAUSE",
        "remote.FIRST_PAUSE",
    ):
        monkeypatch.setattr(f"whatsit.ingest.{pause}", 0.05)
