"""Keeping a source's latest answers in step with its questions and their examples."""

from collections.abc import Callable

from whatsit.services.models import Models
from whatsit.storage.attributes.questions import read_questions
from whatsit.storage.attributes.versions import read_versions
from whatsit.storage.database import Database
from whatsit.storage.frames.selection import latest_ids_of
from whatsit.storage.frames.sources import read_wants

REFRESHED = 64  # Frames. Older ones wait for `relabel`.


def answer_latest(database: Database, load_models: Callable[[], Models]) -> None:
    """Call it after an undo or a redo. No model is loaded unless some answer is out of date."""
    stale = []
    with database.read() as db:
        sources = {each.question.source for each in read_questions(db, None)}
        for source, wants in read_wants(db, sources).items():
            versions = read_versions(db, latest_ids_of(db, source, REFRESHED)).items()
            stale += [
                i for i, (by, _) in versions if by and not by.endswith(f"@{wants['questions']}")
            ]
    if stale:
        from whatsit.services.attributes.backfill import extract_stored  # It imports torch.

        with (namer := load_models().namer).in_use:
            extract_stored(namer.attributes, [sorted(stale)], reads=False)
