"""What is read in a picture: which thing it is on, what is only an overlay, and a track's vote."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np

from whatsit.domain.frames import Box
from whatsit.domain.texts import PRINTED, Text, text_key
from whatsit.scene.boxes import areas, overlap, shares_inside

MIN_INSIDE = 0.8  # Of a text's box, in that of its thing.
OVERLAY_BAND = 0.15  # At the top and the bottom of the picture.
ENOUGH_READINGS = 3  # A text that was read so often is no misreading, and is not stored again.
MIN_ALIKE, SAME_PLACE = 0.7, 0.3  # For two readings of one line: their letters, or their boxes.
SURE = 0.98  # Such a reading gives way only to more readings in the same place.

_DATE = r"\d{1,4}[-/.](?:\d\d?|[A-Za-z]{3})[-/.]\d{2,4}"
_TIME = r"(?<!:)[0-2]?\d: ?[0-5]\d"
_CLOCK = re.compile(rf"{_TIME}: ?[0-5]\d(?!:)|{_DATE}.*{_TIME}|{_TIME}.*{_DATE}")


def is_at_edge(box: Box) -> bool:
    middle = (box.top + box.bottom) / 2
    return min(middle, 1 - middle) < OVERLAY_BAND


def without_clock(texts: Sequence[Text]) -> list[Text]:
    """Drop a burned-in clock, and what the camera prints on its row or as its date."""
    at_edge = (x for x in texts if x.format == PRINTED and is_at_edge(x.box))
    lines = {each: unicodedata.normalize("NFKC", each.text) for each in at_edge}
    clocks = [each.box for each, line in lines.items() if _CLOCK.search(line)]

    def is_overlay(text: Text) -> bool:
        middle, is_date = (text.box.top + text.box.bottom) / 2, re.search(_DATE, lines[text])
        return any(is_date or clock.top < middle < clock.bottom for clock in clocks)

    return [each for each in texts if not (each in lines and is_overlay(each))]


def smallest_round(box: Box, others: Sequence[Box]) -> int | None:
    """Return the index of the smallest that holds the box."""
    table = np.reshape(others, (-1, 4))
    holding = np.flatnonzero(shares_inside(np.array([box]), table)[0] >= MIN_INSIDE)
    return int(holding[areas(table[holding]).argmin()]) if len(holding) else None


def relative_to(box: Box, whole: Box) -> Box:
    corner, sides = np.tile(whole[:2], 2), np.tile(np.subtract(whole[2:], whole[:2]), 2)
    return Box(*((np.array(box) - corner) / sides).tolist())


class Reading(NamedTuple):
    frame_id: int
    text: str
    confidence: float
    place: Box  # Within its thing's box.


def voted(readings: Sequence[Reading]) -> list[str]:
    """Take one track's lines. Each gets the spelling that most readings of that line agree on."""
    keys = [text_key(each.text) for each in readings]
    by_key = {key: [x for x, own in zip(readings, keys, strict=True) if own == key] for key in keys}
    winners: dict[str, str] = {}
    for key in sorted(by_key, key=lambda key: -sum(x.confidence for x in by_key[key])):
        rivals = (x for x in dict.fromkeys(winners.values()) if _is_misread(key, x, by_key))
        winners[key] = next(rivals, key)
    spellings = {
        key: Counter(x.text for x in own).most_common(1)[0][0] for key, own in by_key.items()
    }
    return [spellings[winners[key]] for key in keys]


def _is_misread(key: str, winner: str, by_key: dict[str, list[Reading]]) -> bool:
    """Two texts that were read in one frame are two lines."""
    own, theirs = by_key[key], by_key[winner]
    if len(own) >= ENOUGH_READINGS or {x.frame_id for x in own} & {x.frame_id for x in theirs}:
        return False
    is_sure = max(each.confidence for each in own) >= SURE
    if any(overlap(x.place, y.place) > SAME_PLACE for x in own for y in theirs):
        return len(theirs) > len(own) or not is_sure
    return not is_sure and SequenceMatcher(None, key, winner).ratio() >= MIN_ALIKE
