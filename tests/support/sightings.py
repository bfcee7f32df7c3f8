"""An account of the rule for sightings that shares no code with the product's."""

import re
from typing import NamedTuple


class Shot(NamedTuple):
    second: float
    id: int
    label: str | None
    is_corrected: bool = False


def expected_of(shots, gap=300):
    """The manual's rule, worked out on a string that has a letter for each frame's label."""
    shots = sorted(shots)
    letters = "".join(shot.label[0] if shot.label else "." for shot in shots)
    text = ""
    for n, shot in enumerate(shots):
        letter, around = letters[n], letters[max(0, n - 2) : n + 3]
        between_twins = n and re.fullmatch(r"(\w).\1", letters[n - 1 : n + 2])
        if between_twins and not shot.is_corrected:
            is_brief = shots[n + 1].second - shots[n - 1].second <= gap
            is_rarer = around.count(letter) < around.count(between_twins[1])
            letter = between_twins[1] if is_brief and is_rarer else letter
        text += ("|" if n and shot.second - shots[n - 1].second > gap else "-") + letter
    spans = [(m[1], shots[m.start() // 2 : m.end() // 2]) for m in re.finditer(r"(\w)(-\1)*", text)]
    return sorted((letter, len(span), span[0].id, span[-1].id) for letter, span in spans)


def stored_for(query, source):
    columns = "substr(label, 1, 1), frames, first_frame_id, last_frame_id"
    return sorted(query(f"SELECT {columns} FROM sightings WHERE source = '{source}'"))
