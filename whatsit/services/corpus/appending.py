"""Taking captions in, for every way that they arrive."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from whatsit.domain.limits import MAX_CAPTION_LENGTH, MAX_NAME_LENGTH
from whatsit.domain.text import without_controls
from whatsit.storage.corpus.appends import record
from whatsit.storage.corpus.captions import BATCH_CAPTIONS, Caption
from whatsit.storage.database import Database

# Large appends and removals go in many short transactions, so that nothing waits long for them.
BATCHES_AT_ONCE = 8


@dataclass
class AppendCounts:
    added: int = 0
    repeats: int = 0
    cut: int = 0  # Captions that were shortened to the limit.
    dropped: int = 0  # Names over the limit, which cannot be used as written.

    def clean(self, caption: Caption) -> Caption | None:
        """Return the caption as it is kept, if it is, and count what was lost."""
        text = without_controls(caption.text)
        if caption.is_name and len(text) > MAX_NAME_LENGTH:
            self.dropped += 1
            return None
        self.cut += len(text) > MAX_CAPTION_LENGTH
        return Caption(text[:MAX_CAPTION_LENGTH], caption.is_name) if text else None


def append(database: Database, offered: Iterable[Caption], origin: str) -> AppendCounts:
    """Record the captions that are new. An appender then embeds them."""
    counts, size, last = AppendCounts(), BATCHES_AT_ONCE * BATCH_CAPTIONS, False
    cleaned = filter(None, map(counts.clean, offered))
    while not last:
        part = list(islice(cleaned, size))
        last = len(part) < size
        with database.write() as db:
            added = sum(record(db, part, origin, last=last).values())
        counts.added += added
        counts.repeats += len(part) - added
    return counts
