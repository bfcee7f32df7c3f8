"""Which sense of a name a picture shows: a crane on a building site is no bird."""

from collections.abc import Sequence

from whatsit.domain.arrays import Floats
from whatsit.language.senses import SENSES
from whatsit.vision.retrieval.corpus import Corpus, cached_on_corpus


def senses_of(names: Sequence[str], vector: Floats, corpus: Corpus) -> list[str]:
    """Return what each name means in the image with this vector. A user's name stays as it is."""
    meant = list(names)
    for column, name in enumerate(names):
        if name in SENSES and name not in corpus.given_names and (own := _anchors(corpus, name)):
            senses, vectors = own
            meant[column] = senses[int((vectors @ vector).argmax())]
    return meant


@cached_on_corpus
def _anchors(corpus: Corpus, name: str) -> tuple[list[str], Floats] | None:
    """Return the sense and the vector of each anchor, if the corpus has them all."""
    senses = {each: sense for sense, own in SENSES[name].items() for each in own}
    if not all(each in corpus for each in senses):
        return None
    return [*senses.values()], corpus.label_vectors([*senses])
