"""Frames through the product's own intake, worker and memory, on a throwaway database."""

import re
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import repeat
from pathlib import Path

import numpy as np
import torch

from whatsit.domain.arrays import Floats
from whatsit.domain.errors import InputError
from whatsit.domain.frames import Frame, Priority, image_file
from whatsit.domain.settings import Settings
from whatsit.migrations import migrate
from whatsit.services.models import Models
from whatsit.storage.database import Database
from whatsit.storage.deployment import Deployment, open_deployment
from whatsit.storage.views import Row
from whatsit.system.progress import progress_bar
from whatsit.tasks.broker import Role
from whatsit.tasks.outcomes import Reading, label_frames
from whatsit.tasks.runner import open_runner
from whatsit.vision.calibration import BOX_WEIGHT
from whatsit.vision.encoders.cache import ArrayCache, Arrays
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import FeatureExtractor, Views
from whatsit.vision.encoders.regions import RegionSpec
from whatsit.vision.encoders.superpixels import RESOLUTIONS, Regions
from whatsit.vision.pipeline import Pipeline, load_pipeline

SOURCE = "eval"
_UNNAMED = repeat("a frame")


class CachingExtractor(FeatureExtractor):
    """Keeps the naming pass's results on disk, so that many trials cost one pass."""

    def __init__(
        self, cache: Path, encoder: Encoder, region_spec: RegionSpec | None = None
    ) -> None:
        super().__init__(encoder, region_spec)
        self._recipe = repr((encoder.arithmetic, BOX_WEIGHT, RESOLUTIONS)).encode()
        self._cache = ArrayCache(cache / encoder.identity / "pictures.sqlite")

    def naming_pass(self, views: Views) -> tuple[Floats, Regions, None]:
        def compute(wanted: list[int]) -> list[Arrays]:
            cut = np.flatnonzero(np.isin(views.boxed, wanted)).tolist()
            boxed = np.searchsorted(wanted, views.boxed[cut])
            theirs = Views(views.wholes[wanted], boxed, views.cut_outs[cut])
            vectors, regions, _ = FeatureExtractor.naming_pass(self, theirs)
            rows = zip(
                vectors, regions.vectors.cpu().numpy(), regions.boxes.cpu().numpy(), strict=True
            )
            return [dict(zip(("vector", "regions", "boxes"), row, strict=True)) for row in rows]

        keys = [self._recipe + whole.tobytes() for whole in views.wholes.cpu().numpy()]
        for row, cut_out in zip(views.boxed, views.cut_outs.cpu().numpy(), strict=True):
            keys[row] += cut_out.tobytes()
        rows = self._cache.fetch(keys, compute)
        vectors, *regions = (
            np.stack([row[name] for row in rows]) for name in ("vector", "regions", "boxes")
        )
        on_device = (torch.from_numpy(each).to(self.encoder.device) for each in regions)
        return vectors, Regions(*on_device), None


def load_caching_pipeline(settings: Settings, *, captions: bool) -> Pipeline:
    chosen = settings.model_copy(update={"captions": captions})
    return load_pipeline(chosen, partial(CachingExtractor, settings.cache))


def run_trial(
    settings: Settings,
    pipeline: Pipeline,
    frames: Iterable[Reading],
    names: Iterable[object] = _UNNAMED,
    **changes: bool,
) -> list[Row]:
    """Return each frame's outcome, starting from an empty memory."""
    with throwaway(settings, **({"things": False} | changes)) as deployment:
        return run_on(deployment, pipeline, frames, names)


def run_on(
    deployment: Deployment,
    pipeline: Pipeline,
    frames: Iterable[Reading],
    names: Iterable[object] = _UNNAMED,
) -> list[Row]:
    """A frame that fails would spoil the score, so it is an error, under its name in `names`."""
    with open_runner(deployment, [Role.FRAMES], models=Models(deployment, pipeline)) as runner:
        named = ((name, frame) for frame, name in zip(frames, names, strict=False))
        ended = list(label_frames(deployment, runner, named))
    for name, outcome in ended:
        if outcome["error"]:
            raise InputError(f"{name}: {outcome['error']}")
    return [outcome for _, outcome in ended]


def frames_of(
    paths: Sequence[Path], description: str, priority: Priority = Priority.PROMPT, first: int = 0
) -> Iterator[Frame]:
    """Their keys are numbers from `first`."""
    with progress_bar() as bar:
        for number, path in enumerate(bar.track(paths, description=description), first):
            with image_file(path) as data:
                yield Frame(SOURCE, data, str(number), priority=priority)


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
