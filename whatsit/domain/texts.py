"""Text and codes that were read in a picture. Whoever wrote them is not to be trusted."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from importlib.util import find_spec
from itertools import accumulate

from whatsit.domain.errors import SettingError
from whatsit.domain.frames import Box
from whatsit.domain.limits import MAX_NAME_LENGTH

PRINTED = "text"  # The format of all that is no barcode.
NEEDS_EXTRA = "reading needs the `read` extra, as in pip install 'whatsit[read]'"
_BREAK = re.compile(r"\s|(?<!\d)[\W_]|[\W_](?!\d)")  # "2027-07-01" is one word.


@dataclass(frozen=True)
class Text:
    text: str
    format: str  # Or a code's symbology, such as "qr_code" or "ean_13".
    confidence: float
    box: Box


def text_key(text: str) -> str:
    """Fold the ways of reading one text: "AB12 CDE" and "ab-12cde" have the same key."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(filter(str.isalnum, folded))[:MAX_NAME_LENGTH]


@lru_cache(2**10)
def keys_in(text: str) -> frozenset[str]:
    """Return the keys of all runs of its words. So "FL-07" holds "07", and "1072" does not."""
    words = [*filter(None, map(text_key, _BREAK.split(text[:MAX_NAME_LENGTH])))]
    runs = (run for start in range(len(words)) for run in accumulate(words[start:]))
    return frozenset({text_key(text), *runs} - {""})


def can_read() -> bool:
    return all(map(find_spec, ("rapidocr", "zxingcpp")))


def check_can_read() -> None:
    if not can_read():
        raise SettingError(NEEDS_EXTRA)
