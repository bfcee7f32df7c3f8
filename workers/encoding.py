"""A claimed batch on its way through the encoder and the detector, in a thread of its own."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from threading import Semaphore
from typing import NamedTuple

from whatsit.domain.errors import InputError
from whatsit.domain.frames import Size
from whatsit.media.budget import room_to_decode
from whatsit.media.decoding import WORKING_SIDE, decode_with_size
from whatsit.storage.frames.claims import Claim, ClaimedFrame
from whatsit.storage.store import Store
from whatsit.vision.cores import across_cores
from whatsit.vision.encoders.features import FeatureExtractor, ImageFeatures, PreparedImage
from whatsit.vision.things.finder import Boxes, Scene, ThingFinder
from whatsit.vision.traps.looking import TrapPicture

MAX_READS = 4  # Files that are being read, or that wait for room to be decoded.


@dataclass(frozen=True)
class EncodedBatch:
    frames: list[ClaimedFrame]  # Those that could be decoded.
    features: ImageFeatures | None  # A row for each of them, if there is any.
    faults: dict[ClaimedFrame, str]
    sizes: dict[int, Size]
    searched: dict[int, str]  # The source of each frame that was searched for things.
    boxes: Boxes | None
    trapped: dict[int, TrapPicture]


class Loaded(NamedTuple):
    image: PreparedImage
    size: Size
    scene: Scene | None


class BatchEncoder:
    def __init__(
        self, store: Store, extractor: FeatureExtractor, finder: ThingFinder | None = None
    ) -> None:
        self._store, self._extractor, self._finder = store, extractor, finder
        self._thread = ThreadPoolExecutor(1, "encoding")
        self._reads = Semaphore(MAX_READS)

    def begin(self, claim: Claim) -> Future[EncodedBatch]:
        return self._thread.submit(self._extract, claim.frames)

    def _extract(self, frames: list[ClaimedFrame]) -> EncodedBatch:
        tried = list(zip(frames, across_cores(self._load, frames), strict=True))
        loaded = {frame: each for frame, each in tried if isinstance(each, Loaded)}
        scenes = {
            frame.id: each.scene
            for frame, each in loaded.items()
            if each.scene and not frame.is_from_card
        }
        features = self._extractor.extract([x.image for x in loaded.values()]) if loaded else None
        patches = features.patches_by([frame.id for frame in loaded]) if features and scenes else {}
        detector = self._finder.detector if self._finder else None
        return EncodedBatch(
            frames=list(loaded),
            features=features,
            faults={frame: each for frame, each in tried if isinstance(each, str)},
            sizes={frame.id: each.size for frame, each in loaded.items()},
            searched={frame.id: frame.source for frame in loaded if frame.id in scenes},
            boxes=self._finder.find(scenes, patches) if self._finder and scenes else None,
            trapped={
                frame.id: TrapPicture.of(each.scene, detector if frame.wants_things else None)
                for frame, each in loaded.items()
                if frame.is_from_card and each.scene
            },
        )

    def _load(self, frame: ClaimedFrame) -> Loaded | str:
        """A fault is returned as text, since an error's traceback would keep the file in memory."""
        finder = self._finder if frame.wants_things and not frame.is_empty else None
        is_cut_up = finder or frame.is_from_card
        side = (None if is_cut_up else self._extractor.side_needed(frame.box)) or WORKING_SIDE
        try:
            with ExitStack() as stack:
                with self._reads:
                    if (data := self._store.get("images", frame.image)) is None:
                        return "the image is missing from the store, or was altered there"
                    stack.enter_context(room_to_decode(data, side))
                image, size = decode_with_size(data, side)
                scene = (
                    Scene.of(image, frame.box, finder.detector if finder else None)
                    if is_cut_up
                    else None
                )
                return Loaded(self._extractor.prepare(image, frame.box), size, scene)
        except InputError as error:
            return str(error)
