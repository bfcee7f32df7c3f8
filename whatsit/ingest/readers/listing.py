"""The images and videos in folders, and a count of what else is there."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from whatsit.domain.text import printable
from whatsit.media.depth import is_depth_file
from whatsit.media.formats import has_media_ending

PassedOver = Counter[str]  # By an ending, or by what they are.
MAX_SHOWN = 8

# Sidecars, and what operating systems leave on every disk. Nobody misses them.
_CLUTTER = re.compile(
    r"\..*|.*\.(xmp|json|aae|thm)|thumbs\.db|desktop\.ini|__macosx|lost\+found"
    r"|system volume information",
    re.IGNORECASE | re.DOTALL,
)
# Of NAS makers, Windows and cameras. A plain "snapshots" is where a recorder keeps its stills.
_COPIES = re.compile(
    r"[@#~$_].*(recycle|trash|snapshot|thumb|eadir|sharebin).*|recycle([rd]|[ _]?bin)"
    r"|network trash folder|trash(box)?|thumb(nail)?s?|thmbnl|@GMT-.*|.*\.lrdata",
    re.IGNORECASE,
)
_BAG_FILE = re.compile(r"[^.].*\.(bag(\.active)?|(db3|mcap)(\.zstd?)?)")


def find_files(paths: Iterable[Path], passed_over: PassedOver | None = None) -> Iterator[Path]:
    """Yield each path that is not a folder, and each folder's images and videos, in name order."""
    passed_over = PassedOver() if passed_over is None else passed_over
    for path in paths:
        for file in walk(path, path, passed_over):
            if file == path or is_photograph(file, passed_over):
                yield file


def is_photograph(path: Path, passed_over: PassedOver) -> bool:
    """This may open the file, so a watched folder asks only when it reads one."""
    if is_depth := is_depth_file(path):
        passed_over["depth images"] += 1
    return not is_depth


def is_wanted(path: Path, root: Path, passed_over: PassedOver) -> bool:
    """Judge a file or a folder that lies somewhere under `root`."""
    if _CLUTTER.fullmatch(path.name):
        return False
    if reason := _why_not(path, root):
        passed_over[reason] += 1
    return not reason


def bag_files(path: Path) -> list[Path]:
    """Return a ROS bag's files in the order of their recording, or none if `path` is no bag.

    A folder that has lost its metadata.yaml is a bag if it holds such files, and no pictures.
    """
    if not path.is_dir():
        return [path] if _BAG_FILE.fullmatch(path.name) else []
    files = [child for child in path.glob("*") if _BAG_FILE.fullmatch(child.name)]
    if files and not (path / "metadata.yaml").is_file() and any(find_files([path])):
        return []
    # ROS 2 deletes a file once it has been compressed, so beside its original a copy is unfinished.
    whole = [file for file in files if file.with_suffix("") not in files]
    return sorted(whole, key=lambda file: re.sub(r"\d+", lambda n: n[0].zfill(20), file.name))


def describe_passed_over(passed_over: PassedOver) -> str:
    most = passed_over.most_common(MAX_SHOWN)
    parts = [f"{what} ({count:,})" for what, count in most]
    parts += ["others"] * (len(passed_over) > len(most))
    return printable(
        f"passed over {passed_over.total():,}: {', '.join(parts)}; name one to read it"
    )


def walk(path: Path, root: Path, passed_over: PassedOver) -> Iterator[Path]:
    if not path.is_dir() or not os.access(path, os.R_OK | os.X_OK):
        yield path  # If it cannot be read, that is reported as its failure.
        return
    for child in sorted(path.iterdir()):
        if is_wanted(child, root, passed_over):
            yield from walk(child, root, passed_over)


def _why_not(path: Path, root: Path) -> str | None:
    if path.is_dir():
        if path.is_symlink():  # It may lead in a circle.
            return "links to folders"
        return f"{path.name}/" if _COPIES.fullmatch(path.name) else None
    if not has_media_ending(path):
        return f"{path.suffix.lower()[:16]} files"
    if path.is_symlink() and _is_found_anyway(Path(os.path.realpath(path)), root.resolve()):
        return "links to other files here"
    return None if path.is_file() else "what is no file"


def _is_found_anyway(target: Path, root: Path) -> bool:
    if not (target.is_relative_to(root) and has_media_ending(target)):
        return False
    parts = target.relative_to(root).parts
    return not any(_CLUTTER.fullmatch(name) or _COPIES.fullmatch(name) for name in parts)
