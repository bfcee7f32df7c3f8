"""Taking captions in, for both `whatsit corpus add` and the `append_captions` task."""

from collections.abc import Iterable
from dataclasses import dataclass

from whatsit.limits import MAX_CAPTION_LENGTH, MAX_NAME_LENGTH
from whatsit.progress import batched
from whatsit.storage.corpus import Caption, record_captions
from whatsit.storage.database import Database
from whatsit.text import without_controls


@dataclass
class AppendCounts:
    added: int = 0
    repeats: int = 0
    cut: int = 0  # Captions that were shortened to the limit.
    dropped: int = 0  # Names over the limit, which cannot be used as written.


def append(database: Database, lines: Iterable[str], *, names: bool, origin: str) -> AppendCounts:
    """Record each line that is not blank. An appender then embeds those that are new."""
    counts = AppendCounts()
    for batch in batched(filter(None, map(without_controls, lines)), 1000):
        kept = [text for text in batch if not names or len(text) <= MAX_NAME_LENGTH]
        captions = [Caption(text[:MAX_CAPTION_LENGTH], names) for text in kept]
        with database.write() as db:
            added = len(record_captions(db, captions, origin))
        counts.added += added
        counts.repeats += len(kept) - added
        counts.cut += sum(len(text) > MAX_CAPTION_LENGTH for text in kept)
        counts.dropped += len(batch) - len(kept)
    return counts
