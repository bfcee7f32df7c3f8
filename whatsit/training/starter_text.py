"""The model-written text that the starter corpus and the caption weights are made from."""

from collections.abc import Iterator
from pathlib import Path

STARTER_TEXT = Path(__file__).parent / "starter"


def starter_lines(folder: str) -> Iterator[str]:
    for path in sorted((STARTER_TEXT / folder).glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.strip() and not line.startswith("#"):
                yield line.strip()
