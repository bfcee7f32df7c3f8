"""Giving a trap's stored pictures another program's results, in place of the models' own."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from whatsit.domain.errors import InputError
from whatsit.domain.traps import Imported, TrapResults
from whatsit.services.traps.classification import classify_queued
from whatsit.services.traps.exports import PAGE, chosen_sources
from whatsit.storage.database import Database
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.traps.imports import StoredFile, imported_in, stored_files, write_imported
from whatsit.storage.traps.taxa import add_imported_names
from whatsit.system.progress import batched

Parts = tuple[str, ...]


def import_results(database: Database, results: TrapResults, source: str | None) -> dict[str, int]:
    """Return the counts of files. One that fits several stored files is left out."""
    sources = chosen_sources(database, source)
    with database.read() as db:
        stored = stored_files(db, sources)
    fits = _fits(results.files, stored)
    claims = Counter(path for paths in fits.values() for path in paths)
    pairs = {x: paths[0] for x, paths in fits.items() if sum(map(claims.__getitem__, paths)) == 1}
    if not pairs:
        advice = "give --source" if fits else "read the card with `whatsit ingest --camera-trap`"
        raise InputError(f"none of its files is one stored picture and no other; {advice}")
    with database.write() as db:
        for each in {stored[path].source for path in pairs.values()}:
            add_imported_names(db, each, results.scientific_names)
    _write(
        database,
        {
            frame_id: (frames := results.files[name])[min(frames, key=lambda n: abs(n - number))]
            for name, path in pairs.items()
            for frame_id, number in stored[path].frames.items()
        },
    )
    return {
        "imported": len(pairs),
        "not_stored": len(results.files) - len(fits),
        "ambiguous": len(fits) - len(pairs),
        "failed": results.failed,
    }


def drop_results(database: Database, source: str | None) -> dict[str, int]:
    sources = chosen_sources(database, source)
    with database.read() as db:
        ids = imported_in(db, sources)
    _write(database, dict.fromkeys(ids))
    return {"dropped": len(ids)}


def _write(database: Database, pictures: Mapping[int, Imported | None]) -> None:
    for ids in batched(pictures, PAGE):
        with database.write() as db:
            lock_memory(db)
            write_imported(db, {i: pictures[i] for i in ids})
    classify_queued(database)


def _fits(names: Collection[str], stored: Mapping[str, StoredFile]) -> dict[str, list[str]]:
    """Return the stored paths that each name may mean.

    A relative name is the end of its path. One from another computer ends as its path does, from
    the name of the folder that was read.
    """
    whole, by_ending = {_parts(name): name for name in names}, defaultdict(list)
    for parts, name in whole.items():
        for ending in _endings(parts):
            by_ending[ending].append(name)
    fits = defaultdict(list)
    for path, file in stored.items():
        parts = _parts(path)
        own = [whole[ending] for ending in _endings(parts) if ending in whole][:1]
        for name in own or by_ending.get(parts[max(len(_parts(file.root)) - 1, 0) :], []):
            fits[name].append(path)
    return fits


def _parts(path: str) -> Parts:
    """It may be from Windows."""
    return tuple(part for part in re.split(r"[/\\]", path.casefold()) if part not in ("", "."))


def _endings(parts: Sequence[str]) -> Iterable[Parts]:
    """The longest comes first."""
    return (tuple(parts[start:]) for start in range(len(parts)))
