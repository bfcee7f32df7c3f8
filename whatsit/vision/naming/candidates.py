"""A batch's candidate names as padded arrays, and the one function that scores them.

Shapes: B images, N candidates, K retrieved captions, L labels, D the size of a vector, and Q
vectors to score for each image. Equation numbers are those of CaSED (Conti et al., 2023).
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from whatsit.domain.arrays import Bools, Doubles, Floats, Ints

NOWHERE = -1  # In place of a candidate's or a label's index.
_PADDING = {"biases": -np.inf, "subjects": NOWHERE, "label_of": NOWHERE, "labels": ""}


@dataclass(frozen=True)
class Candidates:
    """An image's candidates are fixed once it is searched for, and can then score any vector."""

    vectors: Floats  # (B, N, D), of the candidates' prompts
    biases: Doubles  # (B, N), in nats
    scales: Doubles  # (B,), the encoder's own: a softmax over raw cosines is nearly flat
    textual: Doubles  # (B, N), the share of probability that does not depend on the image

    captions: Floats  # (B, K, D), the nearest first
    subjects: Ints  # (B, K), the candidate that each caption is about
    caption_weights: Doubles  # (B, N), how far a better-fitting caption lifts its subject

    labels: NDArray[np.object_]  # (B, L)
    label_of: Ints  # (B, N), the label that each candidate counts for
    inherits: Bools  # (B, N, N), whether the first candidate shares in the second's probability
    backs_off: Bools  # (B,), whether doubt gives a broader kind. In the paper it does not.

    @classmethod
    def of_image(
        cls,
        labels: Sequence[str],
        vectors: Floats,
        scale: float,
        *,
        biases: ArrayLike = 0.0,
        textual: ArrayLike = 0.0,
        captions: Floats | None = None,
        subjects: ArrayLike = NOWHERE,
        caption_weights: ArrayLike = 0.0,
        backs_off: bool = False,
    ) -> "Candidates":
        """Return a batch of one. Candidates with the same label count together."""
        count, distinct = len(labels), {label: i for i, label in enumerate(dict.fromkeys(labels))}
        captions = vectors[:0] if captions is None else captions
        return cls(
            vectors=vectors[None],
            biases=np.full((1, count), biases, np.float64),
            scales=np.array([scale], np.float64),
            textual=np.full((1, count), textual, np.float64),
            captions=captions[None],
            subjects=np.full((1, len(captions)), subjects, np.int64),
            caption_weights=np.full((1, count), caption_weights, np.float64),
            labels=np.array([list(distinct)], object),
            label_of=np.array([[distinct[label] for label in labels]], np.int64),
            inherits=np.zeros((1, count, count), bool),
            backs_off=np.array([backs_off]),
        )

    @classmethod
    def none(cls, dimension: int) -> "Candidates":
        """Return a batch of one image in which there is nothing to name."""
        return cls.of_image([], np.zeros((0, dimension), np.float32), scale=1)

    @classmethod
    def join(cls, batches: Sequence["Candidates"]) -> "Candidates":
        arrays = {f.name: [getattr(batch, f.name) for batch in batches] for f in fields(cls)}
        return cls(**{name: _padded(each, _PADDING.get(name, 0)) for name, each in arrays.items()})

    def __getitem__(self, row: int) -> "Candidates":
        """Return one image's, as a batch of one."""
        return Candidates(**{name: array[row, None] for name, array in vars(self).items()})

    def __len__(self) -> int:
        return len(self.scales)

    @property
    def has_any(self) -> Bools:
        return np.asarray(np.isfinite(self.biases).any(axis=1))


def score(candidates: Candidates, vectors: Floats) -> Doubles:
    """Return each label's probability (B, Q, L) of being the name for `vectors` (B, Q, D)."""
    c = candidates
    cosines = vectors @ c.vectors.mT  # Eq. 3

    # A name rises towards the best-fitting caption that is about it.
    is_about = c.subjects[:, None, None] == np.arange(cosines.shape[-1])[:, None]
    by_caption = np.where(is_about, (vectors @ c.captions.mT)[:, :, None], -1)
    lift = c.caption_weights[:, None] * np.maximum(by_caption.max(-1, initial=-1) - cosines, 0)

    logits = c.scales[:, None, None] * (cosines + lift) + c.biases[:, None]
    visual = _normalised(np.exp(logits - logits.max(axis=-1, keepdims=True, initial=-1e9)))
    textual = c.textual[:, None]
    mixed = (1 - textual.sum(axis=-1, keepdims=True)) * visual + textual  # Eq. 6

    # A candidate's probability goes to those that inherit from it, in proportion to their own.
    mixed = mixed + mixed * (_ratio(mixed, mixed @ c.inherits) @ c.inherits.mT)
    return _normalised(mixed @ (c.label_of[..., None] == np.arange(c.labels.shape[1])))


def _normalised(weights: Doubles) -> Doubles:
    return _ratio(weights, weights.sum(axis=-1, keepdims=True))


def _ratio(part: Doubles, whole: Doubles) -> Doubles:
    return np.asarray(np.divide(part, whole, out=np.zeros_like(part), where=whole > 0))


def _padded(arrays: Sequence[NDArray[Any]], padding: object) -> NDArray[Any]:
    """Join along the first axis, and pad the others to the largest."""
    _, *shape = np.max([array.shape for array in arrays], axis=0)
    joined, start = np.full((sum(map(len, arrays)), *shape), padding, arrays[0].dtype), 0
    for array in arrays:
        joined[start:][tuple(map(slice, array.shape))] = array
        start += len(array)
    return joined
