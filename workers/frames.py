"""One batch of frames, from claim to commit."""

import logging

from whatsit.errors import InputError, WhatsitError
from whatsit.storage import claims
from whatsit.storage.claims import Claim, ClaimedFrame
from whatsit.storage.deployment import Deployment
from whatsit.storage.memory import lock_memory
from whatsit.storage.results import Provenance, write_results
from whatsit.vision.corpus import Corpus
from whatsit.vision.decoding import decode
from whatsit.vision.lexicon import load_lexicon
from whatsit.vision.picture import Picture
from whatsit.vision.pipeline import Perception, Pipeline, load_pipeline
from whatsit.workers.live_corpus import LiveCorpus, check_encoder
from whatsit.workers.remembering import Memory
from whatsit.workers.results import empty_result, result_of
from whatsit.workers.stored_naming import burst_mates, perceive_stored, write_recalled

log = logging.getLogger(__name__)


class FrameWorker:
    """Holds the models. Creating one takes seconds, and checks that they fit the deployment."""

    def __init__(self, deployment: Deployment, pipeline: Pipeline | None = None) -> None:
        self._deployment = deployment
        self._pipeline = pipeline or load_pipeline(deployment.settings)
        self.corpus = LiveCorpus(deployment, self._pipeline.encoder)

    def work(self) -> int:
        """Finish one batch of whatever is waiting, and return its size."""
        settings = self._deployment.settings
        with self._deployment.database.write() as db:
            claim = claims.claim(db, settings.batch_size, settings.lease_s)
        for frame in claim.frames:
            _log("Claimed.", frame)
        try:
            if claim.frames:
                self._process(claim)
        except BaseException as error:
            with self._deployment.database.write() as db:
                blameless = isinstance(error, WhatsitError | KeyboardInterrupt | SystemExit)
                claims.release(db, claim, blameless=blameless)
            raise
        return len(claim.frames)

    def _process(self, claim: Claim) -> None:
        pictures = {}
        for frame in claim.frames:
            try:
                pictures[frame] = self._load(frame)
            except InputError as error:
                with self._deployment.database.write() as db:
                    claims.fail(db, claim, frame.id, str(error))
                _log(f"Failed: {error}", frame)
        if pictures:
            corpus = self.corpus.latest()
            lists = self.corpus.name_lists([frame.source for frame in pictures])
            perceptions = self._pipeline.perceive(list(pictures.values()), corpus, lists)
            self._commit(claim, dict(zip(pictures, perceptions, strict=True)), corpus)

    def _load(self, frame: ClaimedFrame) -> Picture:
        data = self._deployment.store.get("images", frame.image)
        if data is None:
            raise InputError("the image is missing from the store, or was altered there")
        return self._pipeline.sensor.prepare(decode(data), frame.box)

    def _commit(self, claim: Claim, batch: dict[ClaimedFrame, Perception], corpus: Corpus) -> None:
        """Votes and results share a transaction, so a frame votes exactly once."""
        encoder, captioner = self._pipeline.encoder, self._pipeline.captioner
        made_by = Provenance(
            encoder.identity, captioner.identity if captioner else None, corpus.version
        )
        with self._deployment.database.write() as db:
            lock_memory(db)
            held = claims.finish(db, claim, [frame.id for frame in batch])
            check_encoder(db, encoder)  # A rebuild may have changed it meanwhile.
            memory = Memory(db, corpus, voting=self._deployment.settings.memory)
            results = [
                empty_result(frame.id, seen)
                if frame.is_empty
                else result_of(frame.id, frame.box, seen, memory.name(frame.source, seen))
                for frame, seen in batch.items()
                if frame.id in held
            ]
            write_results(db, results, made_by, load_lexicon().kinds_of)
            if mates := burst_mates(db, [(frame.source, frame.burst) for frame in batch]):
                lists = {frame.source: seen.name_list for frame, seen in batch.items()}
                together = perceive_stored(self._pipeline, corpus, lists, mates, mates)
                write_recalled(db, memory, corpus, mates, together)
        by_id = {frame.id: frame for frame in batch}
        for result in results:
            _log("Done.", by_id[result.frame_id], label=result.label)


def _log(message: str, frame: ClaimedFrame, **more: str | None) -> None:
    log.debug("%s", message, extra={"frame_id": frame.id, "source": frame.source, **more})
