"""The three tables' columns, and a row for each thing that goes into one."""

import csv
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta, timezone, tzinfo
from pathlib import Path, PurePath

from whatsit.domain.deployments import TrapDeployment
from whatsit.domain.frames import EMPTY
from whatsit.domain.text import as_cell
from whatsit.domain.traps import ANIMAL, PERSON, VEHICLE
from whatsit.services.traps.exports import SOFTWARE
from whatsit.storage.views import Row
from whatsit.system.durable import replacing

# A table must have every column, in this order.
COLUMNS = {
    "deployments": """
        deploymentID locationID locationName latitude longitude coordinateUncertainty
        deploymentStart deploymentEnd setupBy cameraID cameraModel cameraDelay cameraHeight
        cameraDepth cameraTilt cameraHeading detectionDistance timestampIssues baitUse featureType
        habitat deploymentGroups deploymentTags deploymentComments
    """,
    "media": """
        mediaID deploymentID captureMethod timestamp filePath filePublic fileName fileMediatype
        exifData favorite mediaComments
    """,
    "observations": """
        observationID deploymentID mediaID eventID eventStart eventEnd observationLevel
        observationType cameraSetupType scientificName count lifeStage sex behavior individualID
        individualPositionRadius individualPositionAngle individualSpeed bboxX bboxY bboxWidth
        bboxHeight classificationMethod classifiedBy classificationTimestamp
        classificationProbability observationTags observationComments
    """,
}
TYPES = {ANIMAL: "animal", PERSON: "human", VEHICLE: "vehicle", EMPTY: "blank"}
AddRow = Callable[[Row], object]


@contextmanager
def writing_table(path: Path, columns: list[str]) -> Iterator[AddRow]:
    with replacing(path) as file:
        (table := csv.DictWriter(file, columns, lineterminator="\n")).writeheader()
        yield lambda row: table.writerow({name: _cell(value) for name, value in row.items()})


def _cell(value: object) -> object:
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds")
    if isinstance(value, bool):
        return str(value).lower()
    return as_cell(value) if isinstance(value, str) else value


def local_time(row: Row, column: str) -> datetime:
    moment: datetime = row[column]
    return moment.astimezone(timezone(timedelta(seconds=row["utc_offset_s"])))


def deployment_row(given: TrapDeployment, zone: tzinfo | None, *, has_issues: bool) -> Row:
    """With no `zone`, the times are in this computer's, as those of the pictures were."""
    start, end = (
        at if at.tzinfo else at.replace(tzinfo=zone).astimezone(zone)
        for at in (given.start, given.end)
    )
    outages = "; ".join(f"not working from {first} to {last}" for first, last in given.outages)
    return {
        "deploymentID": given.name,
        "locationID": given.site,
        "locationName": given.site,
        "latitude": given.latitude,
        "longitude": given.longitude,
        "deploymentStart": start,
        "deploymentEnd": end,
        "cameraID": given.camera,
        "timestampIssues": has_issues or None,
        "deploymentComments": outages,
    }


def media_row(picture: Row, deployment: str, path: str, *, is_public: bool) -> Row:
    offset_s = picture["offset_s"]
    return {
        "mediaID": picture["frame_id"],
        "deploymentID": deployment,
        "timestamp": local_time(picture, "captured_at"),
        "filePath": path,
        "filePublic": is_public,
        "fileName": PurePath(picture["path"] or "").name,
        "fileMediatype": "image/jpeg",
        "mediaComments": None if offset_s is None else f"the frame at {offset_s} s of a video",
    }


def picture_row(picture: Row, deployment: str) -> Row:
    at, is_animal = local_time(picture, "captured_at"), picture["category"] == ANIMAL
    other = f"-{picture['thing_id']}" if picture["thing_id"] else ""
    row = {
        "observationID": f"media-{picture['frame_id']}{other}",
        "deploymentID": deployment,
        "mediaID": picture["frame_id"],
        "eventID": picture["visit_id"] if is_animal else None,
        "eventStart": at,
        "eventEnd": at,
        "observationLevel": "media",
        "observationType": TYPES.get(picture["category"], "unclassified"),
    }
    row |= _animal(picture) if is_animal else {}
    return row | _method(picture) if picture["category"] in TYPES else row


def visit_row(visit: Row, deployment: str) -> Row:
    return {
        "observationID": f"event-{visit['visit_id']}",
        "deploymentID": deployment,
        "eventID": visit["visit_id"],
        "eventStart": local_time(visit, "first_seen"),
        "eventEnd": local_time(visit, "last_seen"),
        "observationLevel": "event",
        "observationType": TYPES[ANIMAL],
        **_animal(visit),
        **_method(visit),
    }


def _animal(row: Row) -> Row:
    tag = f"label:{row['label'].replace('|', '/')}"
    return {"scientificName": row["scientific_name"], "count": row["count"], "observationTags": tag}


def _method(row: Row) -> Row:
    """R's camtrapdp takes a probability of 1 to mean verified."""
    if row["verified"]:
        return {"classificationMethod": "human", "classificationProbability": 1}
    probability = row["confidence"] and min(round(float(row["confidence"]), 3), 0.999)
    return {
        "classificationMethod": "machine",
        "classifiedBy": SOFTWARE,
        "classificationProbability": probability,
    }
