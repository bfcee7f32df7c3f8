"""Batches of frames, from claim to commit."""

import gc
import logging
import time
from concurrent.futures import Future
from contextlib import nullcontext

import torch

from whatsit.domain.errors import WhatsitError
from whatsit.language.lexicon import load_lexicon
from whatsit.services.corpus.live import LiveCorpus, check_encoder
from whatsit.services.naming.bursts import burst_mates, perceive_stored, write_recalled
from whatsit.services.naming.memory import Memory
from whatsit.services.naming.results import empty_result, result_of
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames import claims
from whatsit.storage.frames.claims import Claim, ClaimedFrame
from whatsit.storage.frames.results import Provenance, write_results
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.vision.cores import on_few_cores
from whatsit.vision.device import usual_batch_size
from whatsit.vision.pipeline import Perception, Pipeline, load_pipeline
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.workers.batches import BatchEncoder, EncodedBatch

log = logging.getLogger(__name__)

RUN_SHARE = 0.1  # Of a lease. `work` begins no batch after that, so that its caller can stop.


class FrameWorker:
    """Holds the models. Creating one takes seconds, and checks that they fit the deployment."""

    def __init__(self, deployment: Deployment, pipeline: Pipeline | None = None) -> None:
        self._deployment, settings = deployment, deployment.settings
        self._pipeline = pipeline or load_pipeline(settings)
        self._extractor = BatchEncoder(deployment.store, self._pipeline.extractor)
        self._batch_size = settings.batch_size or usual_batch_size(self._pipeline.encoder.device)
        self.longest_run_s = (1 + RUN_SHARE) * settings.lease_s
        self.corpus = LiveCorpus(deployment, self._pipeline.encoder)

    def work(self) -> int:
        """Finish a few batches of whatever is waiting, and return the number of frames."""
        held: list[Claim] = []
        try:
            return self._run(held)
        except BaseException as error:
            is_too_large = isinstance(error, torch.OutOfMemoryError) and self._shrink(held)
            is_elsewhere = isinstance(error, WhatsitError | KeyboardInterrupt | SystemExit)
            with self._deployment.database.write() as db:
                for ahead, claim in enumerate(held):
                    claims.release(db, claim, blameless=is_too_large or is_elsewhere or ahead > 0)
            if not is_too_large:
                raise
        gc.collect()  # The error and its future are a cycle, which holds the batch's tensors.
        return self.work()

    def _run(self, held: list[Claim]) -> int:
        """A batch is decoded and encoded while the one before is named, captioned and written."""
        deadline = time.monotonic() + RUN_SHARE * self._deployment.settings.lease_s
        count, sensing = 0, self._begin(held)
        while sensing:
            batch, claim = sensing.result(), held[0]
            # A lone frame may be on its second try, and must bring down no other.
            goes_on = len(claim.frames) > 1 and time.monotonic() < deadline
            sensing = self._begin(held) if goes_on else None
            with on_few_cores() if sensing else nullcontext():
                self._finish(claim, batch)
            count += len(held.pop(0).frames)
        return count

    def _begin(self, held: list[Claim]) -> Future[EncodedBatch] | None:
        lease_s = self._deployment.settings.lease_s
        with self._deployment.database.write() as db:
            claim = claims.claim(db, self._batch_size, lease_s, is_idle=not held)
        if not claim.frames:
            return None
        held.append(claim)
        for frame in claim.frames:
            _log("Claimed.", frame)
        return self._extractor.begin(claim)

    def _shrink(self, held: list[Claim]) -> bool:
        if (smaller := max((len(claim.frames) for claim in held), default=0) // 2) > 0:
            log.warning("The GPU ran out of memory. Batches are now of %d frames.", smaller)
            self._batch_size = smaller
        return smaller > 0

    def _finish(self, claim: Claim, batch: EncodedBatch) -> None:
        for frame, fault in batch.faults.items():
            with self._deployment.database.write() as db:
                claims.fail(db, claim, frame.id, fault)
            _log(f"Failed: {fault}", frame)
        if batch.features:
            corpus, pictures = self.corpus.latest(), list(batch.pictures.values())
            lists = self.corpus.name_lists([frame.source for frame in batch.pictures])
            perceptions = self._pipeline.interpret(pictures, batch.features, corpus, lists)
            self._commit(claim, dict(zip(batch.pictures, perceptions, strict=True)), corpus)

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
            ours = {frame: seen for frame, seen in batch.items() if frame.id in held}
            namings = iter(memory.name((f.source, ours[f]) for f in ours if not f.is_empty))
            results = [
                empty_result(frame.id, seen)
                if frame.is_empty
                else result_of(frame.id, frame.box, seen, next(namings))
                for frame, seen in ours.items()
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
