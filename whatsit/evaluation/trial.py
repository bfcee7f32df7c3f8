"""Frames through the product's own intake, worker and memory, on a throwaway database."""

import re
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from whatsit.domain.arrays import Floats
from whatsit.domain.frames import Frame, Refusal, Skip
from whatsit.domain.settings import Settings
from whatsit.migrations import migrate
from whatsit.services.models import Models
from whatsit.storage.database import Database
from whatsit.storage.deployment import Deployment, open_deployment
from whatsit.tasks.broker import Role
from whatsit.tasks.labelling import label_frames
from whatsit.tasks.runner import open_runner
from whatsit.vision.calibration import BOX_WEIGHT
from whatsit.vision.encoders.cache import ArrayCache, Arrays
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import FeatureExtractor, PreparedImage
from whatsit.vision.encoders.regions import RegionSpec
from whatsit.vision.encoders.superpixels import RESOLUTIONS, Regions
from whatsit.vision.pipeline import Pipeline, load_pipeline


class CachingExtractor(FeatureExtractor):
    """Keeps the naming pass's results on disk, so that many trials cost one pass."""

    def __init__(
        self, cache: Path, encoder: Encoder, region_spec: RegionSpec | None = None
    ) -> None:
        super().__init__(encoder, region_spec)
        self._recipe = repr((encoder.arithmetic, BOX_WEIGHT, RESOLUTIONS)).encode()
        self._cache = ArrayCache(cache / encoder.identity / "pictures.sqlite")

    def naming_pass(self, pictures: Sequence[PreparedImage]) -> tuple[Floats, Regions, None]:
        def compute(wanted: list[int]) -> list[Arrays]:
            vectors, regions, _ = FeatureExtractor.naming_pass(self, [pictures[i] for i in wanted])
            rows = zip(vectors, regions.vectors, regions.boxes, strict=True)
            return [dict(zip(("vector", "regions", "boxes"), row, strict=True)) for row in rows]

        arrays = [(p.whole,) if p.cut_out is None else (p.whole, p.cut_out) for p in pictures]
        rows = self._cache.fetch([self._recipe + np.stack(a).tobytes() for a in arrays], compute)
        vectors, regions, boxes = (
            np.stack([row[name] for row in rows]) for name in ("vector", "regions", "boxes")
        )
        return vectors, Regions(regions, boxes), None


def load_caching_pipeline(settings: Settings, *, captions: bool) -> Pipeline:
    chosen = settings.model_copy(update={"captions": captions})
    return load_pipeline(chosen, partial(CachingExtractor, settings.cache))


def run_trial(
    settings: Settings,
    pipeline: Pipeline,
    frames: Iterable[Frame | Refusal | Skip],
    *,
    memory: bool,
    things: bool = False,
) -> list[dict[str, Any]]:
    """Return each frame's outcome, starting from an empty memory."""
    with throwaway(settings, memory=memory, things=things) as deployment:
        return run_on(deployment, pipeline, frames)


def run_on(
    deployment: Deployment, pipeline: Pipeline, frames: Iterable[Frame | Refusal | Skip]
) -> list[dict[str, Any]]:
    with open_runner(deployment, [Role.FRAMES], models=Models(deployment, pipeline)) as runner:
        return [row for _, row in label_frames(deployment, runner, enumerate(frames))]


@contextmanager
def throwaway(settings: Settings, **changes: bool) -> Iterator[Deployment]:
    with tempfile.TemporaryDirectory() as home:
        unset = [name for name in Settings.model_fields if re.match(r"keep_|.*_url$", name)]
        apart = {name: Settings.model_fields[name].default for name in unset}
        settings = settings.model_copy(update={"home": Path(home), **changes, **apart})
        database = Database(settings)
        try:
            migrate(database)
            yield open_deployment(settings, database)
        finally:
            database.engine.dispose()
