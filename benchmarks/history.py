"""A synthetic history, written straight into the tables, and frames that need no model."""

import random
import uuid
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import numpy as np
import sqlalchemy as sa
import torch

from whatsit.domain.arrays import Floats, unit
from whatsit.domain.frames import Box, Frame
from whatsit.scene.sightings import Sighting
from whatsit.services.intake import accept
from whatsit.services.naming.bursts import Group
from whatsit.services.naming.commit import commit
from whatsit.services.naming.findings import Findings
from whatsit.services.naming.namer import Namer
from whatsit.storage import tables
from whatsit.storage.columns import HALF, box_columns, pack, pack_directions
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames import claims
from whatsit.storage.frames.live import add_live
from whatsit.storage.frames.removal import latest_id
from whatsit.storage.frames.results import latest_result
from whatsit.storage.frames.sightings import add_sightings, take_sightings
from whatsit.storage.frames.sources import lock_source, update_source
from whatsit.storage.labels.concepts import ensure_concepts
from whatsit.storage.totals import Total, add_totals, count_by_source, count_sightings
from whatsit.storage.usage import Tier, add_usage
from whatsit.vision.naming.candidates import Candidates
from whatsit.vision.predictions import Predictions
from whatsit.vision.retrieval.corpus import Corpus

SOURCES, LABELS, DIMENSION = 20, 200, 768
SIGHTING = 5  # Frames. But the first source sees one parked car all the time.
FAILED, PICTURED = 50, 10  # One frame in so many has failed, and one has an image still kept.
IMAGE_BYTES = 100_000
ENCODER = SimpleNamespace(identity="synthetic", dimension=DIMENSION)
VECTORS = unit(np.random.default_rng(0).normal(size=(LABELS, DIMENSION)))


def label(number: int) -> str:
    return f"thing {number}"


class History:
    """Frames come at a steady rate, and the last of `total` is of the present."""

    def __init__(
        self,
        deployment: Deployment,
        total: int,
        every: timedelta,
        encoder: str = ENCODER.identity,
        things: int = 0,
        draw: Callable[[list[int]], Floats] | None = None,
    ) -> None:
        """`draw` makes a vector for each of some sources' numbers. Things need it."""
        self.deployment, self._every = deployment, every
        self._encoder, self._things, self._draw = encoder, things, draw
        self.start, self.count = datetime.now(UTC) - total * every, 0
        self._chance = random.Random(0)
        with deployment.database.write() as db:
            db.execute(tables.deployment.update().values(encoder=encoder))
            found = ensure_concepts(db, set(map(label, range(LABELS))), lambda _: ["thing"])
            self._concepts = [found[label(number)].id for number in range(LABELS)]
            for number in range(SOURCES):
                lock_source(db, f"camera {number}")
                update_source(
                    db, f"camera {number}", gap_s=3 * SOURCES * every.total_seconds(), accepted=1
                )

    def extend(self, count: int) -> None:
        for _ in range(count // (step := 10 * SIGHTING * SOURCES)):
            with self.deployment.database.write() as db:
                self._write(db, step)

    def _write(self, db: sa.Connection, count: int) -> None:
        first, rows, sightings = latest_id(db) + 1, defaultdict(list), {}
        for n in range(self.count, self.count + count):
            frame_id, at, source = first + n - self.count, self.start + n * self._every, n % SOURCES
            name, has_failed = f"camera {source}", source == 1 and n // SOURCES % FAILED < SOURCES
            image = f"{frame_id:064x}"
            times = dict.fromkeys(("captured_at", "seen_at", "received_at"), at)
            rows[tables.frames].append(
                _FRAME
                | times
                | {
                    "id": frame_id,
                    "source": name,
                    "key": str(n),
                    "image": image,
                    "local_date": at.date(),
                    "state": "failed" if has_failed else "done",
                }
            )
            if n // SOURCES % PICTURED == 0:
                rows[tables.images].append(
                    {"digest": image, "bytes": IMAGE_BYTES, "received_at": at, "source": name}
                )
            if has_failed:
                continue
            key = name, source and n // (SIGHTING * SOURCES)
            if key not in sightings:
                # Neighbouring sightings differ, and a label's share falls with its rank.
                number = source and 2 * int((LABELS / 2) ** self._chance.random()) - key[1] % 2
                sightings[key] = (
                    number,
                    Sighting(self._concepts[number], (at, frame_id), (at, frame_id), at.date(), 0),
                )
            number, sighting = sightings[key]
            sightings[key] = (
                number,
                replace(sighting, last=(at, frame_id), frames=sighting.frames + 1),
            )
            rows[tables.results].append(
                _RESULT
                | {
                    "frame_id": frame_id,
                    "concept_id": sighting.concept_id,
                    "confidence": self._chance.random(),
                    "embedding": pack(VECTORS[number], HALF),
                    "finished_at": at,
                    "embedded_by": self._encoder,
                }
            )
        if self._draw:
            self._add_things(rows, self._draw)
        for table, theirs in rows.items():
            db.execute(table.insert(), theirs)
        if db.dialect.name == "postgresql":
            db.execute(sa.select(sa.func.setval("frames_id_seq", first + count - 1)))
        self._add_sightings(
            db, [(name, sighting) for (name, _), (_, sighting) in sightings.items()]
        )
        count_by_source(
            db,
            Total.FAILED,
            (row["source"] for row in rows[tables.frames] if row["state"] == "failed"),
        )
        db.execute(tables.last_commit.update().values(ordered_at=max(at, latest_result(db))))
        add_totals(db, {Total.FRAMES: count})
        add_live(db, {row["id"]: row["source"] for row in rows[tables.frames]})
        pictured = Counter(row["source"] for row in rows[tables.images])
        add_usage(db, {(name, Tier.IMAGES): n * IMAGE_BYTES for name, n in pictured.items()})
        self.count += count

    def _add_things(self, rows: dict[sa.Table, list], draw: Callable[[list[int]], Floats]) -> None:
        """The frames get drawn vectors too."""
        frames, results = {row["id"]: row for row in rows[tables.frames]}, rows[tables.results]
        sources = [int(frames[row["frame_id"]]["source"].split()[1]) for row in results]
        vectors = iter(pack_directions(draw(np.repeat(sources, self._things).tolist())))
        for result, vector in zip(results, draw(sources), strict=True):
            frame, result["embedding"] = frames[result["frame_id"]], pack(vector, HALF)
            shared = {name: frame[name] for name in ("source", "captured_at", "seen_at")}
            shared |= dict.fromkeys(("concept_id", "named_id"), result["concept_id"])
            for i in range(frame["id"] * self._things, (frame["id"] + 1) * self._things):
                own = {"id": i, "frame_id": frame["id"], "confidence": self._chance.random()}
                rows[tables.stored_things].append(_THING | shared | own)
                rows[tables.thing_vectors].append(
                    {"thing_id": i, "vector": next(vectors), "embedded_by": self._encoder}
                    | {"scores": []}
                )

    def _add_sightings(self, db: sa.Connection, sightings: list[tuple[str, Sighting]]) -> None:
        (parked, car), *rest = sightings
        span = parked, (car.first[0] - 3 * SOURCES * self._every, 0), car.first
        for before in take_sightings(db, [span])[0]:
            car = replace(car, first=before.first, frames=before.frames + car.frames)
        add_sightings(db, [(parked, car), *rest])
        count_sightings(db, Counter(sighting.concept_id for _, sighting in rest))


_FRAME = {
    "utc_offset_s": 0,
    "time_origin": "sender",
    "time_suspect": False,
    "metadata": {},
    "pace": "live",
    "turn": 0,
    "is_live": True,
    "reason": "a reason",
}
_THING = {"raw_label": "thing", **box_columns(Box(0, 0, 1, 1))}
_RESULT = {
    "encoder": ENCODER.identity,
    "needs_image": False,
    "corpus_version": 1,
}


class ConstantNamer(Namer):
    """The real lessons, memory and commit, with every frame's candidates the same."""

    def __init__(self, deployment: Deployment) -> None:
        self.deployment = deployment
        self.pipeline = SimpleNamespace(encoder=ENCODER, captioner=None)
        self.corpus = SimpleNamespace(latest=lambda: SimpleNamespace(version=1, given_names=()))
        self._image = Candidates.of(
            [[label(n) for n in range(LABELS)][:40]], torch.tensor(VECTORS[None, :40]), 100
        )

    def predict(self, groups: Sequence[Group], corpus: Corpus) -> Predictions:
        vectors = np.stack([group.mean for group in groups])
        return Predictions.of_vectors(vectors, self._image[[0] * len(groups)])

    def pass_frames(self, count: int) -> None:
        """From intake to their commit."""
        frames = [Frame("live", b"P5 8 8 255 ", uuid.uuid4().hex) for _ in range(count)]
        accept(self.deployment, frames)
        with self.deployment.database.write() as db:
            claim = claims.claim(db, count, 45)
        batch = self.predict([Group("live", {0: VECTORS[3]})] * count, None)
        commit(self, claim, Findings(claim.frames, batch), self.corpus.latest())
