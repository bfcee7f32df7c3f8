"""What a process names frames with: its models, and its copies of the corpus and the lessons."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from threading import RLock
from typing import NamedTuple, TypeVar

import numpy as np
import sqlalchemy as sa

from whatsit.domain.lessons import Lesson
from whatsit.services.attributes.extractor import AttributeExtractor
from whatsit.services.corpus.live import LiveCorpus, check_encoder
from whatsit.services.learning.learner import Learner
from whatsit.services.naming.bursts import Group
from whatsit.services.naming.memory import Evidence, Memory
from whatsit.services.traps.species import SpeciesScorer
from whatsit.storage.deployment import Deployment
from whatsit.storage.labels.lessons import read_lessons
from whatsit.storage.labels.prototypes import lock_memory, share_memory
from whatsit.storage.things.stored import named_in
from whatsit.storage.totals import Total, read_totals
from whatsit.vision.lessons.frames import Context, frame_matcher, match_frames
from whatsit.vision.lessons.matcher import Matcher
from whatsit.vision.lessons.things import thing_matcher
from whatsit.vision.pipeline import Pipeline
from whatsit.vision.predictions import Predictions
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.things.inventory import is_peopled

T = TypeVar("T")


class Taught(NamedTuple):
    frames: Matcher
    things: Matcher

    @classmethod
    def of(cls, lessons: Sequence[Lesson]) -> "Taught":
        return cls(frame_matcher(lessons), thing_matcher(lessons))

    def weigh(self, batch: Predictions, contexts: Sequence[Context]) -> Evidence:
        pointed = {row for row, context in enumerate(contexts) if context.senders_box}
        return Evidence.of(batch, match_frames(self.frames, batch, contexts), pointed)


class Memories(NamedTuple):
    frames: Memory
    things: Memory


class Namer:
    _lessons: tuple[list[int], Taught] = [], Taught.of([])

    def __init__(self, deployment: Deployment, pipeline: Pipeline) -> None:
        self.deployment, self.pipeline = deployment, pipeline
        self.corpus = LiveCorpus(deployment, pipeline.encoder)
        self.learner = Learner(deployment, pipeline.finder)
        self.attributes = AttributeExtractor(deployment, pipeline.encoder)
        self.in_use = RLock()  # For threads that share it.
        self.species = SpeciesScorer(deployment, self.corpus, pipeline.encoder.logit_scale)

    def predict(self, groups: Sequence[Group], corpus: Corpus) -> Predictions:
        """Search the corpus for stored vectors, with a row for each group."""
        lists = self.corpus.name_lists([group.source for group in groups])
        vectors, blanks = np.stack([each.mean for each in groups]), [x.is_blank for x in groups]
        with self.deployment.database.read() as db:
            things = named_in(db, [i for group in groups for i in group.vectors])
        things |= {i: own for group in groups for i, own in group.things.items()}
        peopled = [any(is_peopled(things.get(i, ())) for i in group.vectors) for group in groups]
        return self.pipeline.name(vectors, corpus, lists, blanks, peopled)

    def lessons(self) -> Taught:
        """They are read again only after a change."""
        with self.deployment.database.read() as db:
            if (changes := read_totals(db, Total.LESSON_CHANGES)) != self._lessons[0]:
                stored = read_lessons(db)
                check_encoder(db, self.pipeline.encoder)
                self._lessons = changes, Taught.of(stored)
        return self._lessons[1]

    @contextmanager
    def memory(
        self, corpus: Corpus, weigh: Callable[[Taught], T], sources: Collection[str] | None = None
    ) -> Iterator[tuple[sa.Connection, Memories, T]]:
        """Open a transaction that holds the memory's lock. No search or model may run in it.

        `weigh` runs before the lock is taken, and again if the lessons change meanwhile.
        With `sources`, the lock is shared with the commits of other sources.
        """
        while True:
            weighed = weigh(lessons := self.lessons())
            with self.deployment.database.write() as db:
                lock_memory(db) if sources is None else share_memory(db, sources)
                check_encoder(db, self.pipeline.encoder)  # A rebuild may have changed it meanwhile.
                if (read_totals(db, Total.LESSON_CHANGES), lessons) == self._lessons:
                    memory = partial(Memory, db, corpus, is_on=self.deployment.settings.memory)
                    yield db, Memories(memory(of_things=False), memory(of_things=True)), weighed
                    return
