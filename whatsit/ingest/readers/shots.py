"""The order in which a camera took its pictures, as their names tell it."""

import re
from collections.abc import Iterable
from pathlib import Path

CAMERAS_OWN_FOLDER = re.compile(r"DCIM|\d{3}[A-Z_][A-Z0-9_]{4}")
_DCF_NAME = re.compile(r"\w{4}(\d{4})")  # Many traps put the month and day in the first four.


def in_shot_order(paths: Iterable[Path]) -> tuple[list[Path], bool]:
    """Sort one folder's files, and say whether their names hold a counter to sort by."""
    paths = list(paths)
    dcf = [_DCF_NAME.fullmatch(path.stem) for path in paths]
    counters = {match[1]: path for match, path in zip(dcf, paths, strict=True) if match}
    if len(counters) == len(paths):
        return [counters[number] for number in sorted(counters)], True
    parts = {path: re.split(r"([0-9]+)", path.stem) for path in paths}
    is_counted = len({tuple(each[::2]) for each in parts.values()}) == 1
    if is_counted:
        paths.sort(key=lambda path: list(map(int, parts[path][1::2])))
    return paths, is_counted


def card_of(folder: Path) -> Path:
    """A camera's own folders follow one another in time. Those that people make need not."""
    return folder.parent if CAMERAS_OWN_FOLDER.fullmatch(folder.name) else folder
