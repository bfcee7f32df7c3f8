"""Writing a package, a source at a time. What is not known is asked for, and never filled in."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from whatsit.domain.clocks import read_zone
from whatsit.domain.deployments import TrapDeployment
from whatsit.domain.filters import Filters
from whatsit.domain.traps import ANIMAL
from whatsit.language.taxa import load_taxa
from whatsit.services.traps.camtrap_dp import tables
from whatsit.services.traps.camtrap_dp.media import MediaFolder, with_privacy
from whatsit.services.traps.camtrap_dp.project import Project, read_project
from whatsit.services.traps.camtrap_dp.tables import COLUMNS, AddRow, local_time, writing_table
from whatsit.services.traps.exports import chosen_sources, spooled
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.sources import read_source
from whatsit.storage.traps.deployments import read_deployments
from whatsit.storage.traps.visits import events_of, pictures_of
from whatsit.storage.views import Row
from whatsit.system.durable import replacing

SPEC = "https://raw.githubusercontent.com/tdwg/camtrap-dp/1.0.2"
PROJECT, TO_FILL = "project.toml", "deployments-to-fill.csv"
SHEET_COLUMNS = ["site", "camera", "latitude", "longitude", "start", "end", "source"]
RANKS = ("kingdom", "phylum", "class", "order", "family", "genus", "species", "subspecies")
COUNTED = (
    *("deployments", "pictures", "visits", "withheld", "without_an_image"),
    *("left_out_with_suspect_times", "left_out_with_no_deployment"),
)


@dataclass
class Exported:
    counts: Counter[str] = field(default_factory=lambda: Counter(dict.fromkeys(COUNTED, 0)))
    needs: list[str] = field(default_factory=list)  # What keeps it from being published.
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Options:
    source: str | None = None
    with_pictures: bool = True
    with_people: bool = False


def export_camtrap_dp(
    deployment: Deployment, folder: Path, options: Options, advance: Callable[[], object]
) -> Exported:
    sources, placed = chosen_sources(deployment.database, options.source), defaultdict(list)
    project = read_project(folder / PROJECT)
    with deployment.database.read() as db:
        for source, given in read_deployments(db).values():
            if options.source in (None, source):
                placed[source].append(given)
    with ExitStack() as stack:
        add = {
            name: stack.enter_context(writing_table(folder / f"{name}.csv", columns.split()))
            for name, columns in COLUMNS.items()
        }
        package = _Package(deployment, folder, options, add, advance)
        for source in sorted({*sources, *placed}):
            package.add_source(source, placed[source])
    return package.finish(project)


class _Package:
    def __init__(
        self,
        deployment: Deployment,
        folder: Path,
        options: Options,
        add: dict[str, AddRow],
        advance: Callable[[], object],
    ) -> None:
        self._database, self._folder, self._options = deployment.database, folder, options
        self._add, self._advance, self._report = add, advance, Exported()
        self._media = MediaFolder(folder, deployment.store)
        self._written: list[TrapDeployment] = []
        self._to_fill: list[Row] = []
        self._doubted: list[str] = []  # Sources whose time zone is not known.
        self._doubted_animals: list[str] = []  # Frames where a person or a vehicle is boxed too.
        self._taxa: dict[str, str | None] = {}  # By label.

    def add_source(self, source: str, given: Sequence[TrapDeployment]) -> None:
        with self._database.read() as db:
            about = read_source(db, source)
        zone = read_zone(about.timezone) if about and about.timezone else None
        placed, has_issues = [each for each in given if each.latitude is not None], zone is None
        pictures = spooled(self._database, lambda db: pictures_of(db, source, Filters()))
        for picture, is_private in with_privacy(pictures):
            at = local_time(picture, "captured_at")
            has_issues |= at.utcoffset() != at.astimezone(zone).utcoffset()
            self._add_picture(picture, _name_at(placed, at), is_private)
            self._advance()
        for visit in spooled(self._database, lambda db: events_of(db, source)):
            ends = (local_time(visit, end) for end in ("first_seen", "last_seen"))
            if name := next(filter(None, (_name_at(placed, at) for at in ends)), None):
                self._add["observations"](tables.visit_row(visit, name))
                self._report.counts["visits"] += 1

        for each in placed:
            self._add["deployments"](tables.deployment_row(each, zone, has_issues=has_issues))
        self._written += placed
        self._doubted += [source] if has_issues and placed else []
        unplaced = [x.model_dump(include={*SHEET_COLUMNS}) for x in given if x.latitude is None]
        self._to_fill += unplaced if given else [{"site": source, "source": source}]

    def _add_picture(self, picture: Row, deployment: str | None, is_private: bool) -> None:
        counts = self._report.counts
        if picture["time_suspect"] or not deployment:
            why = "suspect_times" if picture["time_suspect"] else "no_deployment"
            counts[f"left_out_with_{why}"] += 1
            return
        is_public = False
        if is_private and not self._options.with_people:
            self._media.withhold(picture)
            counts["withheld"] += 1
            if picture["has_people"] and picture["category"] == ANIMAL:
                self._doubted_animals.append(str(picture["frame_id"]))
        elif self._options.with_pictures:
            is_public = self._media.write(picture)
            counts["without_an_image"] += not is_public
        path = self._media.path_of(picture)
        self._add["media"](tables.media_row(picture, deployment, path, is_public=is_public))
        counts["pictures"] += 1
        for each in (picture, *picture["others"]):
            self._add["observations"](row := tables.picture_row(each, deployment))
            if "scientificName" in row:
                self._taxa[each["label"]] = row["scientificName"]

    def finish(self, project: Project) -> Exported:
        self._media.delete_the_rest()
        with replacing(self._folder / "datapackage.json") as file:
            json.dump(self._descriptor(project), file, ensure_ascii=False, indent=2)
        report, sheet = self._report, self._folder / TO_FILL
        report.counts["deployments"] = len(self._written)
        if project.blanks:
            report.needs.append(f"fill in {', '.join(project.blanks)} in {self._folder / PROJECT}")
        if self._to_fill:
            if not sheet.exists():  # The user may have begun on it.
                with writing_table(sheet, SHEET_COLUMNS) as add:
                    for row in self._to_fill:
                        add(row)
            sites = _listed(sorted({row["site"] for row in self._to_fill}))
            report.needs.append(
                f"give the coordinates, start and end of {sites} in a sheet such as {sheet}, "
                "and read it with `whatsit traps deployments`"
            )
        if report.counts["withheld"] and self._options.with_pictures:
            report.warnings.append(
                "People came to these cameras. Look through media/ for any more."
            )
        if self._doubted_animals and self._options.with_pictures:
            report.warnings.append(
                "These frames of animals are withheld, since a person or a vehicle is boxed too: "
                f"{_listed(self._doubted_animals)}. They come first in the page's Review."
            )
        if self._doubted:
            report.warnings.append(
                f"The time zone of {_listed(self._doubted)} is in doubt, so timestampIssues is "
                "set. Read those cards again with --timezone."
            )
        if nameless := sorted(label for label, name in self._taxa.items() if not name):
            report.warnings.append(
                f"There is no scientific name for {_listed(nameless)}. "
                "Give a list that has them to `whatsit traps species`."
            )
        return report

    def _descriptor(self, project: Project) -> Row:
        resources = [
            {
                "name": name,
                "path": f"{name}.csv",
                "profile": "tabular-data-resource",
                "format": "csv",
                "mediatype": "text/csv",
                "encoding": "utf-8",
                "schema": f"{SPEC}/{name}-table-schema.json",
            }
            for name in COLUMNS
        ]
        ranks = {name: load_taxa().ranks.get(name) for name in filter(None, self._taxa.values())}
        return {
            "profile": f"{SPEC}/camtrap-dp-profile.json",
            "created": datetime.now(UTC).isoformat(timespec="seconds"),
            **project.properties(),
            **(_coverage(self._written) if self._written else {}),
            "taxonomic": [
                {"scientificName": name, **({"taxonRank": rank} if rank in RANKS else {})}
                for name, rank in sorted(ranks.items())
            ],
            "resources": resources,
        }


def _name_at(deployments: Sequence[TrapDeployment], at: datetime) -> str | None:
    """On the day when one ends and the next starts, the later has the picture."""
    covering = [each for each in deployments if each.covers(at)]
    return max(covering, key=lambda each: each.start.date()).name if covering else None


def _coverage(deployments: Sequence[TrapDeployment]) -> Row:
    points = sorted({(each.longitude, each.latitude) for each in deployments})
    corners = [end(axis) for end in (min, max) for axis in zip(*points, strict=True)]
    return {
        "spatial": {"type": "MultiPoint", "bbox": corners, "coordinates": points},
        "temporal": {
            "start": str(min(each.start.date() for each in deployments)),
            "end": str(max(each.end.date() for each in deployments)),
        },
    }


def _listed(names: Sequence[str]) -> str:
    return ", ".join(names[:10]) + (f" and {len(names) - 10} more" if len(names) > 10 else "")
