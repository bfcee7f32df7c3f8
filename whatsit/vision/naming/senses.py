"""Which sense of a name a picture shows: a crane on a building site is no bird."""

from collections.abc import Sequence

from whatsit.domain.arrays import Floats
from whatsit.language.senses import SENSES
from whatsit.vision.retrieval.corpus import Corpus, cached_on_corpus


def senses_of(names: Sequence[str], vector: Floats, corpus: Corpus) -> list[str]:
    """Return what each name means in the image with this vector. A user's name stays as it is."""
    meant = list(names)
    for column, name in enumerate(names):
        if (
            name in SENSES
            and name not in corpus.given_names
            and name in (known := _witnesses(corpus))
        ):
            senses, vectors = known[name]
            meant[column] = senses[int((vectors @ vector).argmax())]
    return meant


@cached_on_corpus
def _witnesses(corpus: Corpus) -> dict[str, tuple[list[str], Floats]]:
    """Return the sense and the vector of each witness, for each name that has them all."""
    found = {}
    for name, senses in SENSES.items():
        pairs = [(sense, each) for sense, own in senses.items() for each in own]
        if all(each in corpus for _, each in pairs):
            found[name] = [x for x, _ in pairs], corpus.label_vectors([x for _, x in pairs])
    return found
