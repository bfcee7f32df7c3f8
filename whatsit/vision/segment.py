"""A segment: an immutable piece of the corpus, and its file format."""

import gzip
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import safetensors.numpy

from whatsit.errors import SettingError
from whatsit.vision.arrays import Floats, unit
from whatsit.vision.entry import Entry, prompt

FORMAT = 1


@dataclass(frozen=True)
class Segment:
    encoder: str
    entries: list[Entry]
    rows: dict[str, int]  # From each candidate label to its row in `vectors`.
    vectors: Floats  # A row for each entry, then one for each label that is no entry's caption.

    def to_bytes(self) -> bytes:
        """Write a safetensors file. Each dimension is stored as 256 steps across its range."""
        low = self.vectors.min(axis=0)
        step = np.maximum((self.vectors.max(axis=0) - low) / 255, np.float32(1e-12))
        text = {
            "format": FORMAT,
            "encoder": self.encoder,
            "entries": [[e.caption, e.words, e.names, e.role] for e in self.entries],
            "rows": self.rows,
        }
        return safetensors.numpy.save(
            {
                "codes": ((self.vectors - low) / step).round().astype(np.uint8),
                "low": low,
                "step": step,
                "text": np.frombuffer(gzip.compress(json.dumps(text).encode(), mtime=0), np.uint8),
            }
        )

    @classmethod
    def from_bytes(cls, data: bytes) -> "Segment":
        arrays = safetensors.numpy.load(data)
        text = json.loads(gzip.decompress(arrays["text"].tobytes()))
        if text["format"] > FORMAT:
            raise SettingError("the corpus was written by a newer whatsit; upgrade this one")
        return cls(
            encoder=text["encoder"],
            entries=[Entry(*fields) for fields in text["entries"]],
            rows=text["rows"],
            vectors=unit(arrays["codes"] * arrays["step"] + arrays["low"]),
        )


def build_segment(
    entries: Sequence[Entry], encoder: str, embed: Callable[[list[str]], Floats]
) -> Segment:
    """Embed the captions and every label in them, so that no frame waits for the text encoder."""
    texts = [entry.caption for entry in entries]
    row_of_text = {text: row for row, text in enumerate(texts)}
    rows = {}
    for label in dict.fromkeys(label for e in entries for label in (*e.names, *e.words)):
        rows[label] = row_of_text.setdefault(prompt(label), len(texts))
        if rows[label] == len(texts):
            texts.append(prompt(label))
    return Segment(encoder, list(entries), rows, embed(texts))
