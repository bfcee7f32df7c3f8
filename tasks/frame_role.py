"""The frames role, the same under Celery and with no broker: a worker, a tracker, a heartbeat."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from functools import partial

from whatsit.services.models import Models
from whatsit.storage.deployment import Deployment
from whatsit.system.gpus import check_gpus_answer
from whatsit.tasks.broker import Role
from whatsit.workers.periodic import beating
from whatsit.workers.stages import following


class FrameRole:
    """A `FrameWorker` that can be replaced. Creating one is what imports torch."""

    def __init__(
        self, deployment: Deployment, models: Models, on_commit: Callable[[], None]
    ) -> None:
        from whatsit.workers.frames import FrameWorker

        self._new_worker = partial(FrameWorker, deployment, models.pipeline, on_commit)
        self._worker, self._has_hung = self._new_worker(), False
        self.runs_on, self._lease_s = self._worker.runs_on, deployment.settings.lease_s

    def work(self, allow: Callable[[float], None]) -> int:
        if self._has_hung:
            check_gpus_answer(self._lease_s)  # If the GPU is what hung, so would a new worker.
            self._worker, self._has_hung = self._new_worker(), False
        return self._worker.work(allow)

    def corpus_version(self) -> int:
        return self._worker.corpus.version

    def close(self) -> None:
        self._worker.close()

    def restart(self) -> None:
        """The threads of a batch that hung stay with it."""
        from whatsit.media.budget import reset_budget
        from whatsit.vision.cores import renew_threads

        self.close()
        renew_threads()
        reset_budget()
        self._has_hung = True


@contextmanager
def frame_role(deployment: Deployment, models: Models, *, is_service: bool) -> Iterator[FrameRole]:
    """Only a service is listed by `whatsit status`."""
    database = deployment.database
    with following(database) as wake, closing(FrameRole(deployment, models, wake)) as role:
        heartbeat = beating(database, Role.FRAMES, role.corpus_version, role.runs_on)
        with heartbeat if is_service else nullcontext():
            yield role
