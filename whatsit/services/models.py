"""The models of a process that may never need them, such as a server beside real workers."""

from collections.abc import Callable
from threading import RLock
from typing import TYPE_CHECKING, Any, TypeVar

from whatsit.storage.deployment import Deployment

if TYPE_CHECKING:
    from whatsit.services.learning.learner import Learner
    from whatsit.services.naming.explanations import Explainer
    from whatsit.services.naming.namer import Namer
    from whatsit.services.search.frames import FrameSearch
    from whatsit.vision.pipeline import Pipeline
    from whatsit.vision.things.finder import ThingFinder

T = TypeVar("T")


class Models:
    """Each is loaded once, by the first thread to ask. Until then torch is not imported."""

    def __init__(self, deployment: Deployment, pipeline: "Pipeline | None" = None) -> None:
        self._deployment, self._lock = deployment, RLock()
        self._loaded: dict[str, Any] = {"pipeline": pipeline} if pipeline else {}

    @property
    def pipeline(self) -> "Pipeline":
        from whatsit.vision.pipeline import load_pipeline

        return self._once("pipeline", lambda: load_pipeline(self._deployment.settings))

    @property
    def frames(self) -> "FrameSearch":
        from whatsit.services.search.frames import FrameSearch

        return self._once("frames", lambda: FrameSearch(self._deployment, self.pipeline.encoder))

    @property
    def explainer(self) -> "Explainer":
        from whatsit.services.naming.explanations import Explainer

        return self._once("explainer", lambda: Explainer(self.namer))

    @property
    def namer(self) -> "Namer":
        from whatsit.services.naming.namer import Namer

        return self._once("namer", lambda: Namer(self._deployment, self.pipeline))

    @property
    def finder(self) -> "ThingFinder | None":
        from whatsit.vision.things.finder import ThingFinder

        if not (settings := self._deployment.settings).things:
            return None
        return self._once("finder", lambda: ThingFinder.of(settings, self.pipeline.encoder))

    @property
    def learner(self) -> "Learner":
        from whatsit.services.learning.learner import Learner

        return self._once("learner", lambda: Learner(self._deployment, self.finder))

    def _once(self, name: str, load: Callable[[], T]) -> T:
        with self._lock:
            if name not in self._loaded:
                self._loaded[name] = load()
            loaded: T = self._loaded[name]
        return loaded
