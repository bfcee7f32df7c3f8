"""The names that a `Describer` looks for, and the boxes that it learns from."""

from collections.abc import Sequence

from PIL.Image import Image

from whatsit.api.images import digest_of
from whatsit.domain.annotations import AnnotatedImage, Annotation, merged
from whatsit.domain.frames import Box
from whatsit.domain.vocabulary import Vocabulary, checked_names
from whatsit.vision.things.finder import ThingFinder
from whatsit.vision.things.learning.fitting import EncodedImage, encode_image, learn
from whatsit.vision.things.learning.model import SourceModel


class Learner:
    """An image is encoded when it is decided on, and not kept. The fit waits until it is needed."""

    def __init__(self, finder: ThingFinder, vocabulary: Vocabulary) -> None:
        self._finder, self._vocabulary = finder, vocabulary
        self._images: dict[str, tuple[AnnotatedImage, EncodedImage]] = {}  # By digest.
        self._learnt_from: Sequence[str] = ()
        self._model: SourceModel | None = self._fit()

    def model(self) -> SourceModel:
        self._model = self._model or self._fit()
        return self._model

    def looks_for(self, label: str) -> bool:
        return label.casefold() in map(str.casefold, self._vocabulary.names)

    def add(self, new: AnnotatedImage, image: Image) -> None:
        """A box that was decided on before takes its latest decision."""
        old = self._decided_on(new.image)
        old = old._replace(
            accepted=tuple(each for each in old.accepted if each not in new.rejected),
            rejected=tuple(each for each in old.rejected if each not in new.accepted),
        )
        self._store(merged([old, new])[0], image)

    def reject(self, image: Image, label: str, box: Box) -> None:
        self.add(AnnotatedImage(digest_of(image), rejected=(Annotation(label, box),)), image)

    def verify(self, image: Image, pairs: Sequence[tuple[str, Box]]) -> None:
        """These replace the image's accepted boxes."""
        boxes = tuple(map(Annotation._make, pairs))
        names = self._with_labels(boxes).names
        old = self._decided_on(digest_of(image))
        rejected = tuple(each for each in old.rejected if each not in boxes)
        self._store(AnnotatedImage(old.image, boxes, rejected, names), image)

    def _decided_on(self, digest: str) -> AnnotatedImage:
        return self._images[digest][0] if digest in self._images else AnnotatedImage(digest)

    def _with_labels(self, boxes: Sequence[Annotation]) -> Vocabulary:
        names = checked_names([*self._vocabulary.names, *(each.label for each in boxes)])
        return self._vocabulary._replace(names=names)

    def _store(self, annotated: AnnotatedImage, image: Image) -> None:
        vocabulary = self._with_labels(annotated.accepted)
        found = self._images[annotated.image][1].found if annotated.image in self._images else None
        encoded = encode_image(self._finder, annotated, image, found, for_head=bool(vocabulary))
        self._images.pop(annotated.image, None)  # The latest decision comes last.
        self._images[annotated.image] = annotated, encoded
        self._vocabulary, self._model = vocabulary, None

    def _fit(self) -> SourceModel:
        vocabulary = self._vocabulary
        queries = self._finder.open_vocabulary.queries_for(vocabulary) if vocabulary else None
        learnt, validation = learn(dict(self._images.values()), queries, self._learnt_from)
        self._learnt_from = validation.images if validation else ()
        return SourceModel(queries=queries, learnt=learnt)
