"""The models of a process that may never need them, such as a server beside real workers."""

from collections.abc import Callable
from threading import RLock
from typing import TYPE_CHECKING, Any, TypeVar

from whatsit.storage.deployment import Deployment

if TYPE_CHECKING:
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
    def detecting_namer(self) -> "Namer":
        """As `namer`, with the detector too."""
        from whatsit.services.naming.namer import Namer

        def load() -> Namer:
            namer = Namer(self._deployment, self.pipeline.with_finder(self._deployment.settings))
            namer.in_use = self.namer.in_use  # They share the encoder.
            return namer

        return self._once("detecting_namer", load)

    @property
    def finder(self) -> "ThingFinder | None":
        return self.detecting_namer.pipeline.finder if self._deployment.settings.things else None

    def _once(self, name: str, load: Callable[[], T]) -> T:
        with self._lock:
            if name not in self._loaded:
                self._loaded[name] = load()
            loaded: T = self._loaded[name]
        return loaded
