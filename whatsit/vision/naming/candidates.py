"""A batch's candidate names as padded arrays, and the one function that scores them.

Shapes: B images, N candidates, K retrieved captions, L labels, D the size of a vector, and Q
vectors to score for each image. Equation numbers are those of CaSED (Conti et al., 2023).
The vectors stay on the device. The rest is small, and is kept where the names are.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np
import torch
from numpy.typing import ArrayLike, NDArray
from torch import Tensor
from torch.nn.functional import pad

from whatsit.domain.arrays import Bools, Doubles, Floats, Ints, padded

NOWHERE = -1  # In place of a candidate's or a label's index.
_PADDING = {"biases": -np.inf, "subjects": NOWHERE, "label_of": NOWHERE, "labels": "", "texts": ""}


@dataclass(frozen=True)
class Candidates:
    """An image's candidates are fixed once it is searched for, and can then score any vector."""

    vectors: Tensor  # (B, N, D), of the candidates' prompts
    biases: Doubles  # (B, N), in nats
    scales: Doubles  # (B,), the encoder's own: a softmax over raw cosines is nearly flat
    textual: Doubles  # (B, N), the share of probability that does not depend on the image

    captions: Tensor  # (B, K, D), the nearest first
    texts: NDArray[np.object_]  # (B, T), of the first few of them
    subjects: Ints  # (B, K), the candidate that each caption is about
    caption_weights: Doubles  # (B, N), how far a better-fitting caption lifts its subject

    labels: NDArray[np.object_]  # (B, L)
    label_of: Ints  # (B, N), the label that each candidate counts for
    inherits: Bools  # (B, N, N), whether the first candidate shares in the second's probability
    backs_off: Bools  # (B,), whether doubt gives a broader kind. In the paper it does not.

    @classmethod
    def of(
        cls,
        labels: Sequence[Sequence[str]],
        vectors: Tensor,
        scale: float,
        *,
        biases: ArrayLike = 0.0,
        textual: ArrayLike = 0.0,
        captions: Tensor | None = None,
        texts: Sequence[Sequence[str]] = (),
        subjects: ArrayLike = NOWHERE,
        caption_weights: ArrayLike = 0.0,
        backs_off: bool = False,
    ) -> "Candidates":
        """Take a label for each candidate. Those with the same label count together."""
        distinct, label_of = numbered(labels)
        is_there, (count, width) = label_of != NOWHERE, label_of.shape
        captions = vectors[:, :0] if captions is None else captions
        return cls(
            vectors=vectors,
            biases=np.where(is_there, biases, -np.inf).astype(np.float64),
            scales=np.full(count, scale, np.float64),
            textual=np.where(is_there, textual, 0).astype(np.float64),
            captions=captions,
            texts=padded(texts or [[]] * count, "", object),
            subjects=np.full(captions.shape[:2], subjects, np.int64),
            caption_weights=np.full(label_of.shape, caption_weights, np.float64),
            labels=distinct,
            label_of=label_of,
            inherits=np.zeros((count, width, width), bool),
            backs_off=np.full(count, backs_off),
        )

    @classmethod
    def merged(cls, parts: Sequence["Candidates"], rows: Sequence[Sequence[int]]) -> "Candidates":
        """Make one batch of several. `rows` has the rising rows that each part's images take."""
        if len(parts) == 1:
            return parts[0]
        arrays = {f.name: [getattr(part, f.name) for part in parts] for f in fields(cls)}
        joined = {name: _joined(each, _PADDING.get(name, 0)) for name, each in arrays.items()}
        return cls(**joined)[np.argsort(np.concatenate(rows))]

    def __getitem__(self, rows: Sequence[int] | Ints) -> "Candidates":
        chosen = np.asarray(rows, np.int64)
        if np.array_equal(chosen, np.arange(len(self))):
            return self
        return Candidates(**{name: array[chosen] for name, array in vars(self).items()})

    def __len__(self) -> int:
        return len(self.scales)

    @property
    def has_any(self) -> Bools:
        return np.asarray(np.isfinite(self.biases).any(axis=1))

    def renamed(self, rows: Sequence[int], rename: Callable[[str], str]) -> "Candidates":
        """Change these rows' labels. Those that become the same count together."""
        if not rows:
            return self
        labels, label_of = self.labels.copy(), self.label_of.copy()
        for row in rows:
            own = [rename(labels[row, i]) if i != NOWHERE else "" for i in label_of[row]]
            (distinct,), (label_of[row],) = numbered([own])
            labels[row] = ""
            labels[row, : len(distinct)] = distinct
        return replace(self, labels=labels, label_of=label_of)

    def settled(self, labels: Mapping[int, str | None]) -> "Candidates":
        """Leave each of these rows one label whatever its vector is, or none."""
        if not labels:
            return self
        changed = "biases", "textual", "labels", "label_of", "inherits", "backs_off"
        new = replace(self, **{name: getattr(self, name).copy() for name in changed})
        for name in changed:
            getattr(new, name)[[*labels]] = _PADDING.get(name, 0)
        named = {row: label for row, label in labels.items() if label}
        new.biases[[*named], 0] = new.label_of[[*named], 0] = 0
        new.labels[[*named], 0] = [*named.values()]
        return new


def numbered(labels: Sequence[Sequence[str]]) -> tuple[NDArray[np.object_], Ints]:
    """Return each image's distinct labels (B, L), and where each of `labels` is among them (B, N).

    An empty label is nowhere.
    """
    distinct = [[*filter(None, dict.fromkeys(own))] for own in labels]
    places = ({"": NOWHERE} | {label: i for i, label in enumerate(own)} for own in distinct)
    label_of = [[*map(place.get, own)] for place, own in zip(places, labels, strict=True)]
    return padded(distinct, "", object), padded(label_of, NOWHERE, np.int64)


def score(candidates: Candidates, vectors: Floats | Tensor) -> Doubles:
    """Return each label's probability (B, Q, L) of being the name for `vectors` (B, Q, D)."""
    c = candidates

    def on_device(array: NDArray[Any]) -> Tensor:
        return torch.as_tensor(array, device=c.vectors.device)[:, None]

    queries = torch.as_tensor(vectors, dtype=c.vectors.dtype, device=c.vectors.device)
    cosines = queries @ c.vectors.mT  # Eq. 3

    # A name rises towards the best-fitting caption that is about it. Column 0 is NOWHERE's.
    fits = queries @ c.captions.mT
    subjects = on_device(c.subjects + 1).expand_as(fits)
    best_fits = pad(cosines, (1, 0)).scatter_reduce(-1, subjects, fits, "amax")[..., 1:]
    lifted = cosines + on_device(c.caption_weights) * (best_fits - cosines)

    logits = on_device(c.scales)[..., None] * lifted + on_device(c.biases)
    visual, textual = logits.softmax(dim=-1).nan_to_num(0), on_device(c.textual)
    mixed = (1 - textual.sum(dim=-1, keepdim=True)) * visual + textual  # Eq. 6

    # A candidate's probability goes to those that inherit from it, in proportion to their own.
    if c.inherits.any():
        inherits = on_device(c.inherits)[:, 0].double()
        mixed = mixed + mixed * (_ratio(mixed, mixed @ inherits) @ inherits.mT)
    totals = mixed.new_zeros(*mixed.shape[:2], 1 + c.labels.shape[1])
    totals = totals.scatter_add(-1, on_device(c.label_of + 1).expand_as(mixed), mixed)[..., 1:]
    return _ratio(totals, totals.sum(dim=-1, keepdim=True)).cpu().numpy()


def _ratio(part: Tensor, whole: Tensor) -> Tensor:
    return torch.where(whole > 0, part / whole, 0)


def _joined(arrays: Sequence[Any], padding: object) -> Any:
    """Join arrays or tensors along the first axis, and pad the others to the largest."""
    shape = sum(map(len, arrays)), *np.max([array.shape for array in arrays], axis=0)[1:].tolist()
    first, start = arrays[0], 0
    is_tensor = isinstance(first, Tensor)
    joined = first.new_zeros(shape) if is_tensor else np.full(shape, padding, first.dtype)
    for array in arrays:
        joined[start:][tuple(map(slice, array.shape))] = array
        start += len(array)
    return joined
