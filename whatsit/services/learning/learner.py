"""A process's copy of each source's model, kept in step with the database.

An edit only counts a change. Whoever next needs the source's model fits it, and stores the fit.
"""

import hashlib
import logging
import math
import time
from collections.abc import Sequence
from threading import RLock
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.annotations import AnnotatedImage, Validation
from whatsit.domain.errors import InputError, SettingError
from whatsit.domain.lessons import Lesson
from whatsit.media.decoding import decode
from whatsit.services.learning.decisions import Decisions, read_decisions
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.claims import ClaimedFrame
from whatsit.storage.labels.lessons import read_lessons
from whatsit.storage.things import heads
from whatsit.storage.things.vocabularies import any_vocabulary, read_vocabulary
from whatsit.storage.totals import Total, read_totals
from whatsit.vision.things.finder import ThingFinder
from whatsit.vision.things.learning.fitting import EncodedImage, encode_image, learn
from whatsit.vision.things.learning.model import NO_MODEL, Learnt, SourceModel
from whatsit.vision.things.learning.serialisation import FORMAT, from_bytes, to_bytes
from whatsit.vision.things.open_vocabulary.queries import Queries

log = logging.getLogger(__name__)

RETRY_S = 60  # After the open-vocabulary detector has failed to load.


class Fitted(NamedTuple):
    model: SourceModel = NO_MODEL
    validation: Validation | None = None


class Learner:
    def __init__(self, deployment: Deployment, finder: ThingFinder | None) -> None:
        self._deployment, self._finder, self._lock = deployment, finder, RLock()
        self._changes, self._lessons = list[int](), list[Lesson]()
        self._by_source, self._stale = dict[str, Fitted](), dict[str, Fitted]()
        self._is_loaded, self._fault, self._retry_at = False, "", -math.inf

    def must_preload(self) -> bool:
        """Return whether some source needs the open-vocabulary detector, which is not loaded."""
        if not self._finder or self._is_loaded or time.monotonic() < self._retry_at:
            return False
        with self._deployment.database.read() as db:
            return any_vocabulary(db)

    def preload(self) -> None:
        """A download may outlast a lease, so hold none. A failure is kept for later."""
        if not (self._finder and self.must_preload()):
            return
        try:
            self._is_loaded, self._fault = bool(self._finder.open_vocabulary), ""
        except SettingError as error:
            log.error("%s", error)
            self._fault, self._retry_at = str(error), time.monotonic() + RETRY_S

    def check_can_search(self, frame: ClaimedFrame) -> None:
        """Without that detector, only the frames that need it fail."""
        if self._fault and _is_searched(frame):
            with self._deployment.database.read() as db:
                if read_vocabulary(db, frame.source):
                    raise InputError(f"{self._fault}; mend that, and run `whatsit retry`")

    def models_for(self, frames: Sequence[ClaimedFrame]) -> list[SourceModel]:
        """Call it after the frames are claimed, since their names may have come just before."""
        sources = {frame.source for frame in frames if self._finder and _is_searched(frame)}
        fits = self.fits_for([*sources]) if sources else {}
        return [fits[f.source].model if fits and _is_searched(f) else NO_MODEL for f in frames]

    def fits_for(self, sources: Sequence[str]) -> dict[str, Fitted]:
        with self._lock:
            with self._deployment.database.read() as db:
                if (changes := read_totals(db, Total.LEARNING_CHANGES)) != self._changes:
                    self._changes, self._lessons = changes, read_lessons(db)
                    self._by_source, self._stale = {}, self._stale | self._by_source
                new = [source for source in sources if source not in self._by_source]
                decisions = [read_decisions(db, source, self._lessons) for source in new]
            for source, own in zip(new, decisions, strict=True):
                self._by_source[source] = self._fitted(source, own)
                self._stale.pop(source, None)
            return {source: self._by_source[source] for source in sources}

    def _fitted(self, source: str, decisions: Decisions) -> Fitted:
        vocabulary, has_boxes = decisions.vocabulary, decisions.for_head or decisions.for_exemplars
        fitted = self._new_or_known(source, decisions) if vocabulary or has_boxes else Fitted()
        if self._finder or not has_boxes:
            self._record(source, fitted.model.identity if has_boxes else None)
        return fitted

    def _new_or_known(self, source: str, decisions: Decisions) -> Fitted:
        if not (finder := self._finder):
            return Fitted()
        vocabulary = decisions.vocabulary
        identity = self._digest(decisions, for_head=bool(vocabulary))
        known = (*self._by_source.values(), *self._stale.values())
        if same := next((each for each in known if each.model.identity == identity), None):
            return same
        queries = finder.open_vocabulary.queries_for(vocabulary) if vocabulary else None
        if not (decisions.for_head or decisions.for_exemplars):
            return Fitted(SourceModel(identity, queries))
        with self._deployment.database.read() as db:
            stored = heads.read_fit(db, identity)
        weights, validation = stored or self._fit(source, identity, decisions, queries)
        return Fitted(SourceModel(identity, queries, from_bytes(Learnt, weights)), validation)

    def _record(self, source: str, identity: str | None) -> None:
        """Its next fit is compared with this one. The last one's thumbnails must not stay."""
        with self._deployment.database.read() as db:
            if heads.fit_in_use(db, source) == identity:
                return
        with self._deployment.database.write() as db:
            if self._is_current(db):
                heads.use_fit(db, source, identity)

    def _is_current(self, db: sa.Connection) -> bool:
        """If not, a fit may hold something of a frame that has just been deleted."""
        return read_totals(db, Total.LEARNING_CHANGES) == self._changes

    def _fit(
        self, source: str, identity: str, decisions: Decisions, queries: Queries | None
    ) -> tuple[bytes, Validation | None]:
        database = self._deployment.database
        images = {x: self._encoded(x, for_head=False) for x in decisions.for_exemplars}
        images |= {x: self._encoded(x, for_head=True) for x in decisions.for_head}
        with database.read() as db:
            old = heads.images_learnt_from(db, source)
        learnt, validation = learn({x: own for x, own in images.items() if own}, queries, old)
        weights = to_bytes(learnt)
        with database.write() as db:
            if self._is_current(db):
                heads.write_fit(
                    db, source, identity, weights, validation, [x.image for x in images]
                )
        return weights, validation

    def _encoded(self, annotated: AnnotatedImage, *, for_head: bool) -> EncodedImage | None:
        """Return None if the image has gone."""
        assert self._finder
        database, image = self._deployment.database, annotated.image
        models = self._digest(None, for_head=for_head)
        made_by = models + self._digest((annotated.accepted, annotated.rejected), for_head=for_head)
        with database.read() as db:
            stored_by, data = heads.read_encoded(db, image, models) or (None, b"")
        encoded = from_bytes(EncodedImage, data) if data else None
        if stored_by == made_by:
            return encoded
        if not (file := self._deployment.store.get("images", image)):
            return None
        found = encoded.found if encoded else None
        data = to_bytes(
            encode_image(self._finder, annotated, decode(file), found, for_head=for_head)
        )
        with database.write() as db:
            heads.write_encoded(db, image, made_by, data)
        return from_bytes(EncodedImage, data)

    def _digest(self, decided: object, *, for_head: bool) -> str:
        """Identify the decisions together with the models that they go through."""
        finder = self._finder
        assert finder
        owl = finder.open_vocabulary.identity if for_head else None
        text = repr((FORMAT, finder.encoder.identity, finder.detector.identity, owl, decided))
        return hashlib.sha256(text.encode()).hexdigest()[:16]


def _is_searched(frame: ClaimedFrame) -> bool:
    """A camera trap's pictures are scored another way."""
    return frame.wants_things and not frame.is_from_card
