"""Taking captions in, for every way that they arrive."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from whatsit.domain.errors import InputError
from whatsit.domain.limits import MAX_CAPTION_LENGTH, MAX_NAME_LENGTH
from whatsit.domain.text import without_controls
from whatsit.storage.corpus.appends import read_appends, record
from whatsit.storage.corpus.captions import BATCH_CAPTIONS, Caption, count_waiting
from whatsit.storage.corpus.segments import read_manifest
from whatsit.storage.database import Database

# Large appends and removals go in many short transactions, so that nothing waits long for them.
BATCHES_AT_ONCE = 8
STARTER = "starter"  # The origin of the shipped corpus.
COLUMNS = ("version", "origin", "captions", "waiting", "complete", "added_at")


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
    check_origin(origin)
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


def append_texts(
    database: Database, texts: Iterable[str], origin: str, *, as_names: bool
) -> AppendCounts:
    return append(database, (Caption(text, as_names) for text in texts), origin)


def check_origin(origin: str) -> None:
    if origin.isdecimal() or origin == STARTER:
        raise InputError(f"`corpus remove` would mistake {origin!r}; give another origin")


def list_appends(database: Database) -> list[Sequence[Any]]:
    """Return rows of `COLUMNS`, with the starter corpus as the first."""
    with database.read() as db:
        starter = [each for each in read_manifest(db).segments if each.is_starter]
        return [*((1, STARTER, x.captions, 0, True, None) for x in starter), *read_appends(db)]


def captions_waiting(database: Database, origins: Iterable[str] | None = None) -> int:
    with database.read() as db:
        return count_waiting(db, origins)
