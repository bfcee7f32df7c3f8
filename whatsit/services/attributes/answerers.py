"""A process's copy of each source's questions, fitted to their examples."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from whatsit.domain.questions import Question
from whatsit.domain.shapes import Zone
from whatsit.media.decoding import decode
from whatsit.storage.attributes.examples import Example, read_examples
from whatsit.storage.attributes.questions import StoredQuestion, read_questions
from whatsit.storage.database import Database
from whatsit.storage.tracks.shapes import read_zones
from whatsit.system.progress import batched
from whatsit.vision.attributes.answers import Answerer, Examples
from whatsit.vision.attributes.crops import Cropper, Crops, example_swatches, example_vector
from whatsit.vision.learning.validation import Choice

BATCH = 16


class Asked(NamedTuple):
    id: int
    question: Question
    zone: Zone | None
    answerer: Answerer
    examples: Counter[str]  # How many it has of each answer.
    choice: Choice


class Answerers:
    def __init__(self, database: Database, cropper: Cropper) -> None:
        self._database, self._cropper, self._encoder = database, cropper, cropper.encoder
        self._by_source: dict[str, dict[int, Asked | None]] = {}  # By each question's version.

    def of(self, source: str, version: int | None) -> list[Asked]:
        """`version` is the sum of theirs. A question whose zone has been removed is left out."""
        known = self._by_source.get(source, {})
        if sum(known) != (version or 0):
            with self._database.read() as db:
                stored = read_questions(db, source)
            known = {x.version: known.get(x.version) or self.fit(x) for x in stored}
            self._by_source[source] = known
        return [*filter(None, known.values())]

    def fit(self, stored: StoredQuestion) -> Asked | None:
        question = stored.question
        with self._database.read() as db:
            zone = read_zones(db, question.source).get(question.zone or "")
            examples = read_examples(db, stored)
        if question.zone and not zone:
            return None
        answerer, choice = Answerer.of(question, self._encoder), Choice("typed", {})
        if examples:
            crops = Crops.concatenate([*map(self._crops, batched(examples, BATCH))])
            answers = np.array([question.names.index(each.answer) for each in examples])
            old = {row for row, x in enumerate(examples) if x.edit_id != examples[-1].edit_id}
            answerer, choice = answerer.taught(Examples(crops, answers), old)
        counts = Counter(each.answer for each in examples)
        return Asked(stored.id, question, zone, answerer, counts, choice)

    def _crops(self, examples: list[Example]) -> Crops:
        images = [decode(each.crop) for each in examples]
        vectors = [
            x.vector
            if x.embedded_by == self._encoder.identity
            else example_vector(self._encoder, image)
            for x, image in zip(examples, images, strict=True)
        ]
        return self._cropper.of_vectors(np.stack(vectors), example_swatches(images))
