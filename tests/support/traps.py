"""Trap pictures with given scores, for tests that are not about the models. And cards of files."""

import hashlib
import math
import uuid
import zlib
from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace

import numpy as np
from PIL import ExifTags, Image

from tests.support.photos import GROUND, saved
from tests.support.toy import DIMENSION, ToyNamer, predictions_of, vector_of
from tests.support.watching import MONDAY
from whatsit.domain.arrays import unit
from whatsit.domain.frames import Box, CardShot, Frame, Priority
from whatsit.domain.reports import Report
from whatsit.domain.traps import TrapDetection, TrapScores
from whatsit.services.intake import accept
from whatsit.services.naming.commit import commit
from whatsit.services.naming.findings import Findings
from whatsit.services.sources import record_report
from whatsit.services.traps.classification import classify_queued
from whatsit.storage.frames import claims

SPECIES = ("fox", "skunk", "bobcat", "elk", "moose", "turkey")
MINUTE, HOUR = 60, 3600


def animal(best="fox", chance=0.9, second=None, count=1, look=None, odds=6.0, clarity=0.9):
    """What `best` leaves goes to `second`, or else evenly to the other species."""
    rest = [second] if second else [name for name in SPECIES if name != best]
    shares = dict.fromkeys(SPECIES, 1e-4) | dict.fromkeys(rest, (1 - chance) / len(rest))
    species = {name: math.log(share) for name, share in (shares | {best: chance}).items()}
    marks = [
        TrapDetection(Box(n / 4, 0.5, (n + 1) / 4, 0.75), "animal", 0.99, 80) for n in range(count)
    ]
    vector = unit(np.random.default_rng(zlib.crc32((look or best).encode())).normal(size=DIMENSION))
    return TrapScores(odds, -6, 0, clarity, marks, {}, species, np.stack([vector] * count))


def beside(first, *others):
    """One picture of several animals, each of which had its own crop looked at."""
    marks = [
        TrapDetection(Box(n / 4, 0, (n + 1) / 4, 0.4), "animal", 0.95, 80, x.clarity, x.species)
        for n, x in enumerate(others)
    ]
    vectors = np.vstack([each.vectors for each in (first, *others)])
    return replace(first, detections=[*first.detections, *marks], vectors=vectors)


def nothing(odds=-3.0):
    return animal(chance=0.2, look="ground", odds=odds, clarity=0.01)


def human(category="person"):
    plain = nothing()
    marks = [
        plain.detections[0]._replace(objectness=0.1),
        TrapDetection(Box(0.5, 0, 0.75, 1), category, 0.95, 200),
    ]
    side = 4 if category == "person" else -4
    return TrapScores(5, 6, side, 0.01, marks, {}, plain.species, plain.vectors[[0, 0]])


def photo(time=None, serial=None, image=GROUND):
    """A JPEG that is like no other, and says where it was taken."""
    exif = Image.Exif()
    tags = {ExifTags.Base.DateTimeOriginal: time, ExifTags.Base.BodySerialNumber: serial}
    exif.get_ifd(ExifTags.IFD.Exif).update({tag: value for tag, value in tags.items() if value})
    exif.get_ifd(ExifTags.IFD.GPSInfo).update({1: "N", 2: (59.0, 54.0, 0.0)})
    return saved(image, "JPEG", exif=exif, comment=uuid.uuid4().hex)


def write_card(folder, seconds, serial=None, images=None, first=1):
    """The camera's clock has no offset. None in `seconds` is a photo with no time."""
    folder.mkdir(parents=True, exist_ok=True)
    for row, second in enumerate(seconds):
        time = None if second is None else f"{MONDAY + timedelta(seconds=second):%Y:%m:%d %H:%M:%S}"
        data = photo(time, serial, images[row] if images else GROUND)
        (folder / f"IMG_{first + row:04}.JPG").write_bytes(data)
    return folder


def work(deployment, scores):
    """Give these scores to the frames whose turn it is, and return their ids."""
    with deployment.database.write() as db:
        claim = claims.claim(db, len(scores), 45)
    found = {frame.id: each for frame, each in zip(claim.frames, scores, strict=True)}
    batch, sizes = predictions_of([vector_of()] * len(found)), dict.fromkeys(found, GROUND.size)
    findings = Findings(claim.frames, batch, sizes, dict.fromkeys(found, "toy"), traps=found)
    commit(ToyNamer(deployment), claim, findings, SimpleNamespace(version=1, given_names=()))
    classify_queued(deployment.database)
    return list(found)


def shoot(deployment, pictures, source="north", batch=100, **fields):
    """Take each picture's scores by its seconds after noon on Monday. Return the frames' ids."""
    frames = []
    for second in pictures:
        key = hashlib.sha256(data := photo()).hexdigest()
        about = {"captured_at": MONDAY + timedelta(seconds=second), "time_origin": "exif"}
        about |= {"path": f"/cards/{source}/{second}.jpg", "priority": Priority.BACKFILL}
        about |= {"burst": key[:16], "card": CardShot(key, "/cards", foreground_score=1.0)}
        frames.append(Frame(source, data, key, **about | fields))
    record_report(deployment.database, source, Report(first_gap_s=30 * MINUTE))
    accept(deployment, frames)
    scores = list(pictures.values())
    return [
        i for n in range(0, len(scores), batch) for i in work(deployment, scores[n : n + batch])
    ]
