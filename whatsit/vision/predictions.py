"""What the models make of a batch of images. Every field has a row for each image."""

from collections.abc import Sequence
from dataclasses import dataclass

from torch import Tensor

from whatsit.domain.arrays import Floats
from whatsit.vision.naming.candidates import Candidates
from whatsit.vision.naming.choice import LabelScores, choose
from whatsit.vision.naming.name_list import NameList


@dataclass(frozen=True)
class Predictions:
    vectors: Floats  # (B, D), weighted towards the box if the frame has one
    regions: Tensor  # (B, R, D), the whole image first; all zero where there is no region
    candidates: Candidates
    scores: list[LabelScores]
    name_lists: Sequence[NameList | None]  # What each one's source is limited to.
    captions: list[str | None]
    is_blank: list[bool]

    @classmethod
    def of_vectors(
        cls,
        vectors: Floats,
        candidates: Candidates,
        name_lists: Sequence[NameList | None] = (),
        scores: list[LabelScores] | None = None,
    ) -> "Predictions":
        """Return all that can be told without the images."""
        count = len(vectors)
        return cls(
            vectors=vectors,
            regions=candidates.vectors.new_tensor(vectors[:, None]),
            candidates=candidates,
            scores=scores or choose(candidates, vectors),
            name_lists=name_lists or [None] * count,
            captions=[None] * count,
            is_blank=[False] * count,
        )

    def __len__(self) -> int:
        return len(self.vectors)
