"""The names that a `Describer` looks for, and the boxes that it learns from."""

from PIL.Image import Image

from whatsit.domain.annotations import AnnotatedImage, merged
from whatsit.domain.vocabulary import Vocabulary, checked_names
from whatsit.vision.things.finder import ThingFinder
from whatsit.vision.things.learning.fitting import EncodedImage, encode_image, learn
from whatsit.vision.things.learning.model import NO_MODEL, SourceModel


class Source:
    """It fits when its model is next needed, so a run of corrections costs one fit."""

    def __init__(self, finder: ThingFinder | None, vocabulary: Vocabulary) -> None:
        self._finder, self.vocabulary = finder, vocabulary
        self._annotated: list[AnnotatedImage] = []
        self._images: dict[str, Image] = {}
        self._encoded: dict[tuple[AnnotatedImage, bool], EncodedImage] = {}
        self._learnt_from: list[str] = []
        self._model: SourceModel | None = self._fit()

    def add(self, annotated: AnnotatedImage, image: Image) -> None:
        names = checked_names([*self.vocabulary.names, *(x.label for x in annotated.accepted)])
        self.vocabulary = self.vocabulary._replace(names=names)
        self._annotated = merged([*self._annotated, annotated])
        self._images[annotated.image], self._model = image, None

    @property
    def model(self) -> SourceModel:
        self._model = self._model or self._fit()
        return self._model

    def _fit(self) -> SourceModel:
        if not (finder := self._finder):
            return NO_MODEL
        queries = finder.open_vocabulary.queries_for(self.vocabulary) if self.vocabulary else None
        self._encoded = {
            (each, bool(queries)): self._encoded.get((each, bool(queries)))
            or encode_image(finder, each, self._images[each.image], for_head=bool(queries))
            for each in self._annotated
        }
        images = {each: encoded for (each, _), encoded in self._encoded.items()}
        learnt, validation = learn(images, queries, self._learnt_from)
        self._learnt_from = validation.images if validation else []
        return SourceModel("", queries, learnt)
