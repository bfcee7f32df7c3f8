"""A claimed batch on its way through decoding, the encoder and the detector, in other threads."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from importlib.resources import files as files_of
from threading import Event

from whatsit.domain.errors import InputError
from whatsit.domain.frames import Size
from whatsit.domain.texts import NEEDS_EXTRA, can_read
from whatsit.media.decoding import WORKING_SIDE
from whatsit.services.naming.findings import encode
from whatsit.services.naming.namer import Namer
from whatsit.storage.frames.claims import Claim, ClaimedFrame
from whatsit.system.liveness import report_progress_to
from whatsit.vision.device import use_own_stream
from whatsit.vision.encoders.loaders import File, Loaded, Loader
from whatsit.vision.encoders.pictures import Pictures
from whatsit.vision.pipeline import Encoded
from whatsit.vision.retrieval.corpus import Corpus


@dataclass(frozen=True)
class EncodedBatch:
    faults: dict[ClaimedFrame, str]
    frames: list[ClaimedFrame]  # Those that could be decoded.
    sizes: dict[int, Size]
    encoded: Encoded | None  # With a row for each of them, if there is any.
    pictures: Pictures | None = None  # They are kept only for questions and for reading.


class BatchEncoder:
    def __init__(self, namer: Namer, loader: Loader) -> None:
        self._namer, self._loader, self._pipeline = namer, loader, namer.pipeline
        self.depth, self.progress = loader.depth, Event()
        self._loading, self._encoding = (
            ThreadPoolExecutor(1, name, self._start_thread) for name in ("loading", "encoding")
        )

    def begin(self, claim: Claim, corpus: Corpus) -> Future[EncodedBatch]:
        files = [File(partial(self._read, frame), self._side_for(frame)) for frame in claim.frames]
        return self._submit(claim.frames, files, corpus)

    def sample(self, corpus: Corpus) -> EncodedBatch:
        """Encode a photograph that is known to be sound, after the batches that are begun."""
        frame = ClaimedFrame(0, "", "", None)
        photo = files_of("skimage") / "data" / "astronaut.png"
        return self._submit([frame], [File(photo.read_bytes, WORKING_SIDE)], corpus).result()

    def close(self) -> None:
        for thread in (self._loading, self._encoding):
            thread.shutdown(wait=False, cancel_futures=True)
        self._loader.close()

    def _start_thread(self) -> None:
        use_own_stream(self._pipeline.encoder.device)
        report_progress_to(self.progress)

    def _submit(
        self, frames: list[ClaimedFrame], files: list[File], corpus: Corpus
    ) -> Future[EncodedBatch]:
        loading = self._loading.submit(self._loader.load, files)
        return self._encoding.submit(self._encode, frames, loading, corpus)

    def _encode(
        self, claimed: list[ClaimedFrame], loading: Future[Loaded], corpus: Corpus
    ) -> EncodedBatch:
        outcomes, pictures = loading.result()
        tried = dict(zip(claimed, outcomes, strict=True))
        faults = {frame: each for frame, each in tried.items() if isinstance(each, str)}
        sizes = {frame.id: each for frame, each in tried.items() if not isinstance(each, str)}
        frames = [frame for frame in claimed if frame.id in sizes]
        encoded = encode(self._namer, frames, pictures, corpus) if pictures else None
        is_kept = any(frame.has_attributes for frame in frames)
        return EncodedBatch(faults, frames, sizes, encoded, pictures if is_kept else None)

    def _side_for(self, frame: ClaimedFrame) -> int:
        is_cut_up = (self._pipeline.finder and frame.wants_things) or frame.is_from_card
        is_cut_up = is_cut_up or bool(frame.questions)
        side = None if is_cut_up else self._pipeline.extractor.side_needed(frame.box)
        return side or WORKING_SIDE

    def _read(self, frame: ClaimedFrame) -> bytes:
        self._namer.learner.check_can_search(frame)
        if frame.reads and not can_read():
            raise InputError(f"{NEEDS_EXTRA}; install it on the workers, and run `whatsit retry`")
        if (data := self._namer.deployment.store.get("images", frame.image)) is None:
            raise InputError("the image is missing from the store, or was altered there")
        return data
