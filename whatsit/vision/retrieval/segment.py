"""A segment: an immutable piece of the corpus."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from whatsit.domain.arrays import Floats
from whatsit.language.entry import Entry, prompt


@dataclass(frozen=True)
class Segment:
    encoder: str
    entries: list[Entry]
    rows: dict[str, int]  # From each candidate label to its row in `vectors`.
    vectors: Floats  # A row for each entry, then one for each label that is no entry's caption.

    @property
    def given_names(self) -> list[str]:
        return [entry.names[0] for entry in self.entries if entry.role == "name"]

    def by_text(self) -> dict[str, Floats]:
        """Return each text that was embedded, with its vector."""
        labels = {prompt(label): self.vectors[row] for label, row in self.rows.items()}
        return labels | {entry.caption: self.vectors[i] for i, entry in enumerate(self.entries)}


def build_segment(
    entries: Sequence[Entry], encoder: str, embed: Callable[[list[str]], Floats]
) -> Segment:
    """Embed the captions and every label in them, so that no frame waits for the text encoder."""
    texts = [entry.caption for entry in entries]
    row_of_text = {text: row for row, text in enumerate(texts)}
    rows = {}
    for label in labels_in(entries):
        rows[label] = row_of_text.setdefault(prompt(label), len(texts))
        if rows[label] == len(texts):
            texts.append(prompt(label))
    return Segment(encoder, list(entries), rows, embed(texts))


def reassemble(entries: Sequence[Entry], encoder: str, vectors: Mapping[str, Floats]) -> Segment:
    """Build a segment from texts that have been embedded already."""
    return build_segment(entries, encoder, lambda texts: np.stack([vectors[t] for t in texts]))


def labels_in(entries: Iterable[Entry]) -> list[str]:
    return list(dict.fromkeys(label for e in entries for label in (*e.names, *e.words)))
