"""Batches of frames, from claim to commit."""

import gc
import logging
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import nullcontext
from functools import partial

from torch.nn.modules.module import register_module_forward_hook

from whatsit.domain.errors import DeviceError, DeviceLostError, UnavailableError, WhatsitError
from whatsit.services.naming.commit import commit, settle_votes
from whatsit.services.naming.findings import Findings, findings_of, with_attributes
from whatsit.services.naming.namer import Namer
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames import claims
from whatsit.storage.frames.claims import Claim, ClaimedFrame
from whatsit.system.gpus import check_gpus, first_line, is_out_of_memory
from whatsit.system.liveness import note_progress, report_progress_to
from whatsit.vision.cores import on_few_cores
from whatsit.vision.device import usual_batch_size
from whatsit.vision.encoders.loaders import loader_for
from whatsit.vision.pipeline import Pipeline, load_pipeline
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.workers.batch_size import BatchSize
from whatsit.workers.commits import Commits
from whatsit.workers.encoding import BatchEncoder, EncodedBatch
from whatsit.workers.leases import Returns, renewing

log = logging.getLogger(__name__)

RUN_SHARE = 0.1  # Of a lease. `work` begins no batch after that, so that its caller can stop.
HANG_GRACE = 3  # seconds
COMMITS_AT_ONCE = 2  # One runs its Python while the other waits for Postgres.


class FrameWorker:
    """Holds the models. Creating one takes seconds, and checks that they fit the deployment.

    On a GPU it has processes of its own, and must be closed.
    """

    def __init__(
        self,
        deployment: Deployment,
        pipeline: Pipeline | None = None,
        on_commit: Callable[[], None] = lambda: None,
    ) -> None:
        self._on_commit = on_commit
        self._deployment, settings = deployment, deployment.settings
        pipeline = pipeline or load_pipeline(settings)
        self._pipeline = pipeline = pipeline.with_finder(settings) if settings.things else pipeline
        self._namer, self._returns = Namer(deployment, pipeline), Returns(deployment)
        usual = usual_batch_size(pipeline.encoder.device, things=settings.things)
        self._batch_size = BatchSize(settings.batch_size or usual)
        loader = loader_for(pipeline.encoder.device, self._batch_size.full)
        self._batches = BatchEncoder(self._namer, loader)
        self.corpus, self._is_closed = self._namer.corpus, False
        if fault := self._gpu_fault():
            self.close()
            raise DeviceError(fault)

    @property
    def runs_on(self) -> str:
        encoder, finder = self._pipeline.encoder.runs_on, self._pipeline.finder
        return f"{encoder}, detecting in {finder.detector.precision}" if finder else encoder

    def work(self, allow: Callable[[float], None] = lambda seconds: None) -> int:
        """Finish a few batches of whatever is waiting, and return the number of frames.

        `allow` is told, from any thread, in how many seconds the work should count as hung.
        """
        self.corpus.latest()  # A large import may take longer than a lease to load.
        self._namer.learner.preload()  # So may a download.
        extend = partial(allow, (1 + RUN_SHARE) * self._deployment.settings.lease_s + HANG_GRACE)
        extend()
        self._returns.settle()
        self._deployment.store.check()  # If it has frozen, hang before any frame is blamed.
        check_gpus()
        held: list[Claim] = []
        report_progress_to(progress := self._batches.progress)
        with (
            renewing(self._deployment, held, progress, extend),
            register_module_forward_hook(note_progress),  # Each layer of any model is a step.
        ):
            try:
                return self._run(held)
            except BaseException as error:
                self._recover(error, held)
        gc.collect()  # The error and its future are a cycle, which holds the batch's tensors.
        return self.work(allow)

    def close(self) -> None:
        """A batch that had hung may yet go on, in its own thread, but no other is begun."""
        self._is_closed = True
        self._batches.close()

    def _recover(self, error: BaseException, held: list[Claim]) -> None:
        """Hand the frames back. Return only if smaller batches may do, and otherwise raise."""
        is_full = is_out_of_memory(error)
        is_elsewhere = is_full or isinstance(error, WhatsitError | KeyboardInterrupt | SystemExit)
        fault = None if is_elsewhere else self._gpu_fault()
        for ahead, claim in enumerate(held):
            # One frame may be what makes the GPU fail, which shows only once it is tried alone.
            is_unproven = bool(fault) and not claim.is_retry
            blameless = is_elsewhere or is_unproven or ahead > 0
            alone = bool(fault) or claim.is_retry
            self._returns.add(claim, blameless=blameless, alone=alone)
        try:
            self._returns.settle()
        finally:
            if fault:
                raise DeviceLostError(fault) from error
        if not is_full:
            raise error
        if (largest := max((len(claim.frames) for claim in held), default=0)) <= 1:
            raise UnavailableError("the GPU has no memory free, even for one frame") from error
        self._batch_size.halve(largest)

    def _gpu_fault(self) -> str | None:
        """Return why the GPU fails even on a sound photograph, if it does."""
        pipeline, corpus = self._pipeline, self.corpus.loaded
        try:
            if pipeline.encoder.device.type == "cuda" and not self._is_closed:
                sample = self._batches.sample(corpus)
                assert sample.encoded, sample.faults
                pipeline.interpret(sample.encoded, corpus)
        except RuntimeError as error:
            if not is_out_of_memory(error):
                return f"{pipeline.encoder.device} cannot run the models: {first_line(error)}"
        return None

    def _run(self, held: list[Claim]) -> int:
        """A batch is decoded and encoded while the one before is named and captioned."""
        deadline = time.monotonic() + RUN_SHARE * self._deployment.settings.lease_s
        begun, database = deque[tuple[Claim, Future[EncodedBatch]]](), self._deployment.database
        commits = Commits(held, 1 if database.is_embedded else COMMITS_AT_ONCE)

        def fill() -> None:
            # A lone frame may be on its second try, and must bring down no other.
            while len(begun) < self._batches.depth and (
                not held or (len(held[-1].frames) > 1 and time.monotonic() < deadline)
            ):
                if not (encoding := self._begin(held)):
                    return
                begun.append((held[-1], encoding))

        try:
            fill()
            while begun:
                claim, encoding = begun.popleft()
                batch = encoding.result()
                fill()
                with on_few_cores() if begun else nullcontext():
                    write = self._interpret(claim, batch)
                commits.begin(claim, write)
            commits.finish()
        except Exception as error:
            commits.abandon()
            if is_out_of_memory(error):  # The smaller batches will need what these still use.
                wait(encoding for _, encoding in begun)
            raise
        if commits.frames:
            settle_votes(database)
        return commits.frames

    def _begin(self, held: list[Claim]) -> Future[EncodedBatch] | None:
        if self._is_closed or self._namer.learner.must_preload():
            return None
        lease_s = self._deployment.settings.lease_s
        with self._deployment.database.write() as db:
            claim = claims.claim(db, self._batch_size.current, lease_s, is_idle=not held)
        if not claim.frames:
            return None
        held.append(claim)
        for frame in claim.frames:
            _log("Claimed.", frame)
        return self._batches.begin(claim, self.corpus.loaded)

    def _interpret(self, claim: Claim, batch: EncodedBatch) -> Callable[[], None]:
        """Return its commit."""
        for frame, fault in batch.faults.items():
            with self._deployment.database.write() as db:
                claims.fail(db, claim, frame.id, fault)
            _log(f"Failed: {fault}", frame)
        if not batch.encoded:
            return self._on_commit
        corpus = self.corpus.latest()
        findings = findings_of(self._namer, batch.frames, batch.sizes, batch.encoded, corpus)
        if batch.pictures:
            findings = with_attributes(self._namer, findings, batch.pictures)
        return partial(self._commit, claim, findings, corpus)

    def _commit(self, claim: Claim, findings: Findings, corpus: Corpus) -> None:
        by_id = {frame.id: frame for frame in findings.frames}
        for result in commit(self._namer, claim, findings, corpus):
            _log("Done.", by_id[result.frame_id], label=(result.taught or result).label)
        self._on_commit()


def _log(message: str, frame: ClaimedFrame, **more: str | None) -> None:
    log.debug("%s", message, extra={"frame_id": frame.id, "source": frame.source, **more})
