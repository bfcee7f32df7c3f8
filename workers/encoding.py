"""A claimed batch on its way through the encoder, in a thread of its own."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from threading import Semaphore

from whatsit.domain.errors import InputError
from whatsit.media.budget import room_to_decode
from whatsit.media.decoding import WORKING_SIDE, decode
from whatsit.storage.frames.claims import Claim, ClaimedFrame
from whatsit.storage.store import Store
from whatsit.vision.cores import across_cores
from whatsit.vision.encoders.features import FeatureExtractor, ImageFeatures, PreparedImage

MAX_READS = 4  # Files that are being read, or that wait for room to be decoded.


@dataclass(frozen=True)
class EncodedBatch:
    frames: list[ClaimedFrame]  # Those that could be decoded.
    features: ImageFeatures | None  # A row for each of them, if there is any.
    faults: dict[ClaimedFrame, str]


class BatchEncoder:
    def __init__(self, store: Store, extractor: FeatureExtractor) -> None:
        self._store, self._extractor = store, extractor
        self._thread = ThreadPoolExecutor(1, "encoding")
        self._reads = Semaphore(MAX_READS)

    def begin(self, claim: Claim) -> Future[EncodedBatch]:
        return self._thread.submit(self._extract, claim.frames)

    def _extract(self, frames: list[ClaimedFrame]) -> EncodedBatch:
        loaded = list(zip(frames, across_cores(self._load, frames), strict=True))
        prepared = {frame: each for frame, each in loaded if isinstance(each, PreparedImage)}
        faults = {frame: each for frame, each in loaded if isinstance(each, str)}
        features = self._extractor.extract(list(prepared.values())) if prepared else None
        return EncodedBatch(list(prepared), features, faults)

    def _load(self, frame: ClaimedFrame) -> PreparedImage | str:
        """A fault is returned as text, since an error's traceback would keep the file in memory."""
        side = self._extractor.side_needed(frame.box) or WORKING_SIDE
        try:
            with ExitStack() as stack:
                with self._reads:
                    if (data := self._store.get("images", frame.image)) is None:
                        return "the image is missing from the store, or was altered there"
                    stack.enter_context(room_to_decode(data, side))
                return self._extractor.prepare(decode(data, side), frame.box)
        except InputError as error:
            return str(error)
