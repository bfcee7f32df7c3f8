"""The lessons that a `Describer` was taught."""

from collections.abc import Sequence
from dataclasses import replace

from PIL.Image import Image

from whatsit.api.images import digest_of
from whatsit.domain.frames import Box
from whatsit.domain.lessons import Lesson, Subject
from whatsit.language.lexicon import load_lexicon
from whatsit.services.naming.namer import Taught
from whatsit.services.naming.things import evidence_of
from whatsit.vision.lessons.examples import ExampleEncoder
from whatsit.vision.lessons.frames import Context, match_frames
from whatsit.vision.lessons.matcher import Match
from whatsit.vision.lessons.subjects import as_meant, subject_of
from whatsit.vision.lessons.things import Origin
from whatsit.vision.lessons.thresholds import with_threshold
from whatsit.vision.predictions import Predictions
from whatsit.vision.things.detections import Detections


class Lessons:
    def __init__(self, encoder: ExampleEncoder) -> None:
        self._encoder, self._taught = encoder, Taught.of([])
        self._lessons: list[Lesson] = []
        self._kinds: dict[str, list[str]] = {}  # By label: the broader ones of its first lesson.

    def draft(
        self, label: str, image: Image, box: Box | None, about: Subject | None, *, is_counter: bool
    ) -> tuple[Lesson, list[str]]:
        """Return a lesson that is not yet in use, and its kinds."""
        encoded = self._encoder.encode(digest_of(image), image, box)
        encoded = encoded._replace(example=replace(encoded.example, is_counter=is_counter))
        earlier = [each for each in self._lessons if each.label == label]
        about, kinds = subject_of(label, [encoded], earlier, about)
        meant = as_meant(label, about, encoded.example)
        example = with_threshold(meant, encoded.seen_as, about, stored=None, names=())
        return Lesson(len(self._lessons) + 1, label, about, [example]), kinds

    def add(self, lesson: Lesson, kinds: Sequence[str]) -> None:
        self._lessons.append(lesson)
        self._kinds.setdefault(lesson.label, [kind for kind in kinds if kind != lesson.label])
        self._taught = Taught.of(self._lessons)

    def kinds_of(self, label: str) -> Sequence[str]:
        """The name alone may mislead: "Ginger" may be a cat."""
        return self._kinds.get(label) or load_lexicon().kinds_of(label)

    def match(
        self,
        images: Sequence[Image],
        frames: Predictions,
        things: Detections,
        *,
        are_searched: bool,
    ) -> tuple[Sequence[Match | None], Sequence[Match | None]]:
        """Return the lesson that names each frame, and the one that names each thing."""
        if not self._lessons:
            return [None] * len(frames), [None] * len(things)
        origins = {row: Origin("", digest_of(image)) for row, image in enumerate(images)}
        evidence, contents = evidence_of(things, self._taught.things, origins)
        contexts = [
            Context(origin, contents.get(row, []) if are_searched else None)
            for row, origin in origins.items()
        ]
        of_frames = match_frames(self._taught.frames, frames, contexts)
        return of_frames, evidence.matches if evidence else []
