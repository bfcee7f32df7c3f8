"""A claimed batch on its way through the encoder, in a thread of its own."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

from whatsit.domain.errors import InputError
from whatsit.media.decoding import WORKING_SIDE, decode
from whatsit.storage.frames.claims import Claim, ClaimedFrame
from whatsit.storage.store import Store
from whatsit.vision.cores import across_cores
from whatsit.vision.encoders.features import Sensed, Sensor
from whatsit.vision.encoders.picture import Picture


@dataclass(frozen=True)
class SensedBatch:
    pictures: dict[ClaimedFrame, Picture]
    sensed: Sensed | None  # A row for each picture, if there is any.
    faults: dict[ClaimedFrame, str]


class BatchSensor:
    def __init__(self, store: Store, sensor: Sensor) -> None:
        self._store, self._sensor = store, sensor
        self._thread = ThreadPoolExecutor(1, "sensing")

    def begin(self, claim: Claim) -> Future[SensedBatch]:
        return self._thread.submit(self._sense, claim.frames)

    def _sense(self, frames: list[ClaimedFrame]) -> SensedBatch:
        loaded = list(zip(frames, across_cores(self._load, frames), strict=True))
        pictures = {frame: each for frame, each in loaded if isinstance(each, Picture)}
        faults = {frame: str(each) for frame, each in loaded if isinstance(each, InputError)}
        sensed = self._sensor.sense(list(pictures.values())) if pictures else None
        return SensedBatch(pictures, sensed, faults)

    def _load(self, frame: ClaimedFrame) -> Picture | InputError:
        if (data := self._store.get("images", frame.image)) is None:
            return InputError("the image is missing from the store, or was altered there")
        try:
            side = self._sensor.side_needed(frame.box) or WORKING_SIDE
            return self._sensor.prepare(decode(data, side), frame.box)
        except InputError as error:
            return error
