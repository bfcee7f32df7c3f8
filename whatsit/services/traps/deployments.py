"""Deployments, and the source that each belongs to."""

import logging
import re
from collections.abc import Collection, Sequence

import sqlalchemy as sa

from whatsit.domain.deployments import TrapDeployment
from whatsit.domain.text import printable
from whatsit.storage.database import Database, lock
from whatsit.storage.traps import deployments as rows
from whatsit.storage.traps.visits import trap_sources
from whatsit.storage.views import Row

log = logging.getLogger(__name__)


def add_deployments(database: Database, new: Sequence[TrapDeployment], *, replace: bool) -> None:
    """Each replaces its earlier version. With `replace`, all others go too."""
    with database.write() as db:
        lock(db, "deployments")
        gone = [
            old_id
            for old_id, (_, old) in rows.read_deployments(db).items()
            if replace or any(map(old.is_replaced_by, new))
        ]
        rows.delete_deployments(db, gone)
        sources = trap_sources(db)
        for each in new:
            rows.add_deployment(db, _source_of(each, sources), each)
        older = [old for _, old in rows.read_deployments(db).values() if old not in new]
    for old in older:
        if any(old.camera and old.camera == x.camera and old.overlaps(x) for x in new):
            clash = f"Camera {old.camera} is also stored as {old.name}, for the same days."
            log.warning("%s If that is wrong, give --replace.", printable(clash))


def list_deployments(database: Database) -> list[Row]:
    with database.read() as db:
        stored, sources = rows.read_deployments(db).values(), set(trap_sources(db))
    return [
        {
            "deployment": given.name,
            **given.model_dump(include={"site", "camera", "latitude", "longitude"}),
            "start": given.start.isoformat(" "),
            "end": given.end.isoformat(" "),
            "days": len(given.days),
            "source": source,
            "has_pictures": source in sources,
        }
        for source, given in sorted(stored, key=lambda each: each[1].name)
    ]


def match_deployments(db: sa.Connection) -> None:
    """After a source's first pictures have come, since its sheet may have come before them."""
    lock(db, "deployments")
    sources, stored = trap_sources(db), rows.read_deployments(db)
    matched = {i: _source_of(given, sources) for i, (_, given) in stored.items()}
    rows.set_sources(db, {i: source for i, source in matched.items() if source != stored[i][0]})


def _source_of(given: TrapDeployment, sources: Collection[str]) -> str:
    """A source may be named for the site, for the camera, or for both, however it is spelt."""
    both = given.camera and f"{given.site}/{given.camera}"
    names = [given.source] if given.source else [both, given.site, given.camera, given.name]
    for name in filter(None, names):
        if name in sources:
            return name
        alike = [each for each in sources if _key(name) in map(_key, _endings(each))]
        if len(alike) == 1:
            return alike[0]
    return given.source or given.site


def _endings(source: str) -> list[str]:
    return [source, source.rpartition("/")[2]]


def _key(name: str) -> list[str]:
    """It makes "Site_01" and "site 1" one name, but keeps "1-12" from "11-2"."""
    return [part.lstrip("0") for part in re.findall(r"\d+|[^\W\d_]+", name.casefold())]
