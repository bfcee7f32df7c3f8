"""The names in a list that someone typed or pasted, less its headings, bullets and totals."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence

from whatsit.domain.text import without_controls
from whatsit.ingest.documents.document import FENCE
from whatsit.ingest.documents.tables import MAX_TITLE_ROWS, header_key

MAX_TITLES = 3  # Lines above a header. A word that is farther down is one of the names.
_BULLET = re.compile(
    r"([-\u2013\u2014\u2022\u00b7\u25a0-\u25e6] ?(?!\d)|[-*+] "
    r"|\(?\d+([.):] |[.)](?=[^\W\d]))|[a-z]\) )(\[.?\] )?"
)
_WRAPPED = re.compile(r"(\*\*?|`+|\"|'|__?|\||\u201c)(.+?)(\1|\u201d)")
_HEADING = re.compile(r"(#+ |#+$|// ?|<!--).*|.*:\**")
_RULE = re.compile(r"[-=]{3,}")
_TOTAL = re.compile(
    r"(?i)(grand |sub-?)?(totals?|sum)(( species| names| count)?\W*|\b\D*\d.*)"
    r"|\d+\b.* (in )?total\W*"
)
_HEADER = re.compile(r".*(common|english|vernacular|scientific|latin|species|class)names?|species")
# Each of these could be a name too.
_PLAIN_HEADER = re.compile(r"(name|label|animal|object)s?|class(es)?|categor(y|ies)|tax(on|a)")
_TITLE = re.compile(r"(?i)(?!un|other).*\b(species|(check ?)?list|names|labels|classes)\b.*")


def typed_names(lines: Iterable[str], left_out: list[str]) -> Iterator[str]:
    """Take one to a line, or several with commas. The lines that are no names go to `left_out`."""
    body = _below_header(_inside_fences([*map(without_controls, lines)], left_out), left_out)
    is_heading = _headings(body)
    left_out += [line for line, is_one in zip(body, is_heading, strict=True) if is_one and line]
    items = [line for line, is_one in zip(body, is_heading, strict=True) if line and not is_one]
    if len(items) == 1 or any(line.count(",") > 1 for line in items):  # One may be "Fox, red".
        items = [name for line in items for name in _split(line)]
    yield from plain_names(items, left_out)


def plain_names(cells: Iterable[str], left_out: list[str]) -> Iterator[str]:
    for cell in cells:
        name = without_controls(cell)
        name = (name[bullet.end() :] if (bullet := _BULLET.match(name)) else name).rstrip(",; ")
        name = wrapped[2].strip() if (wrapped := _WRAPPED.fullmatch(name)) else name
        if is_total(name):
            left_out.append(name)
        elif any(map(str.isalnum, name)):
            yield name


def is_total(cell: str) -> bool:
    return bool(_TOTAL.fullmatch(cell.strip("*_ ")))


def _inside_fences(lines: list[str], left_out: list[str]) -> list[str]:
    """If there are Markdown fences, what is outside them is no part of the list."""
    if sum(bool(FENCE.fullmatch(line)) for line in lines) < 2:
        return [line for line in lines if not FENCE.fullmatch(line)]
    inside, is_inside = list[str](), False
    for line in lines:
        if FENCE.fullmatch(line):
            is_inside = not is_inside
        elif line or is_inside:
            (inside if is_inside else left_out).append(line)
    return inside


def _below_header(lines: list[str], left_out: list[str]) -> list[str]:
    lines = lines[next((i for i, line in enumerate(lines) if line), 0) :]
    top = lines[: MAX_TITLE_ROWS + 1]
    above = int(_has_title(lines))
    for number, line in enumerate(top):
        key, stands_apart = header_key(line), not number or not top[number - 1]
        if _HEADER.fullmatch(key) or (stands_apart and _PLAIN_HEADER.fullmatch(key)):
            is_last = number and not any(lines[number + 1 :])
            if sum(map(bool, top[:number])) <= MAX_TITLES and not is_last:
                above = number + 1
            break
    left_out += filter(None, lines[:above])
    return lines[above:]


def _has_title(lines: Sequence[str]) -> bool:
    """It speaks of a list, or is underlined, or is the one capitalised line and stands apart."""
    if not (rest := [*filter(None, lines[1:])]):
        return False
    first, second = lines[:2]
    is_only_capital = first[0].isupper() and not any(line[0].isupper() for line in rest)
    is_apart = not second and all(lines[2 : 2 + len(rest)])
    return bool(
        (_TITLE.fullmatch(first) and (not second or " " in first))
        or _RULE.fullmatch(second)
        or (is_apart and (is_only_capital or len(first.split()) > 3))
    )


def _headings(lines: Sequence[str]) -> list[bool]:
    """Where half of the lines have bullets, the others are headings."""
    bullets = [bool(_BULLET.match(line) and not _RULE.fullmatch(line)) for line in lines]
    is_bulleted = 2 * sum(bullets) >= sum(map(bool, lines))
    return [
        not has_bullet and (is_bulleted or bool(_HEADING.fullmatch(line)))
        for line, has_bullet in zip(lines, bullets, strict=True)
    ]


def _split(line: str) -> list[str]:
    if not (mark := next((each for each in ";," if each in line), None)):
        return [line]
    line = re.sub(r"^[^,;:]*: ", "", line).strip("[]`").removesuffix(".")
    *cells, last = next(csv.reader([line], delimiter=mark, skipinitialspace=True))
    return [*cells, last.removeprefix("and ")]
