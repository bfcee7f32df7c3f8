"""An image's vector guessed from a caption, so that text without images can be trained on.

The encoder's own text vectors would serve, but each costs a third of an image. This costs nothing:
a linear map from a caption's words and names, plus that map's residual on some real image.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import scipy.linalg
import scipy.sparse

from whatsit.domain.arrays import Floats, unit

RIDGE = 10.0
MAX_RESIDUALS = 10_000


class TextFeatures(NamedTuple):
    word_ids: Sequence[int]
    gist: Floats  # (D,), the direction of the names that the caption mentions


class TextToImageMap:
    def __init__(
        self, texts: Sequence[TextFeatures], vectors: Floats, vocabulary_size: int
    ) -> None:
        """Fit the map to captions whose images have these `vectors`."""
        self._vocabulary_size = vocabulary_size
        self._mean = vectors.mean(axis=0)
        words, gists = self._inputs(texts)
        # One gain carries a name straight over, even a name that no image here shows.
        self._gain = np.vdot(vectors - self._mean, gists) / (np.vdot(gists, gists) or 1)
        rest = vectors - self._mean - self._gain * gists
        cross = words.T @ gists
        gram = np.block([[(words.T @ words).toarray(), cross], [cross.T, gists.T @ gists]])
        gram[np.diag_indices_from(gram)] += RIDGE
        moments = np.vstack([words.T @ rest, gists.T @ rest])
        self._map: Floats = scipy.linalg.cho_solve(scipy.linalg.cho_factor(gram), moments)
        self._residuals = (rest - self._mapped(words, gists))[:MAX_RESIDUALS]

    def vectors(self, texts: Sequence[TextFeatures], rng: np.random.Generator) -> Floats:
        words, gists = self._inputs(texts)
        # A close-up is more about its subject than the photographs that the gain came from.
        gains = self._gain * rng.uniform(1, 2, (len(texts), 1)).astype(np.float32)
        residuals = rng.choice(self._residuals, len(texts))
        return unit(self._mean + gains * gists + self._mapped(words, gists) + residuals)

    def _inputs(self, texts: Sequence[TextFeatures]) -> tuple[scipy.sparse.csr_array, Floats]:
        cells = np.array([(row, i) for row, text in enumerate(texts) for i in set(text.word_ids)])
        ones, shape = np.ones(len(cells), np.float32), (len(texts), self._vocabulary_size)
        words = scipy.sparse.csr_array((ones, tuple(cells.T)), shape)
        return words, np.stack([text.gist for text in texts])

    def _mapped(self, words: scipy.sparse.csr_array, gists: Floats) -> Floats:
        of_words, of_gists = np.split(self._map, [self._vocabulary_size])
        return np.asarray(words @ of_words + gists @ of_gists, np.float32)
