"""Cross-validation, which keeps a new fit only if it does no worse than the old."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, TypeVar

from whatsit.domain.annotations import Fit

FOLDS = 5

Key = TypeVar("Key")
# It takes each fold's examples to fit to, with those to test on. None if that tells nothing.
Score = Callable[[list[tuple[list[Key], Sequence[Key]]]], float | None]


class Choice(NamedTuple):
    kept: Fit
    scores: dict[Fit, float | None]

    @property
    def score(self) -> float | None:
        return self.scores.get(self.kept)


def choose_fit(
    examples: Sequence[Key], old: Collection[Key], folds: Sequence[Sequence[Key]], score: Score[Key]
) -> tuple[list[Key], Choice]:
    """Return the examples to fit to: all, those of the `old` fit, or none. A tie goes to the newer.

    The old fit has seen the examples that it would be scored on, and perhaps decisions that have
    since been undone. So it is fitted again to its own examples, in each fold.
    """
    options: dict[Fit, list[Key]] = {
        "new": [*examples],
        "old": [key for key in examples if key in old],
        "typed": [],
    }
    by_examples = {
        own: score([([x for x in own if x not in fold], fold) for fold in folds if len(fold)])
        for own in {*map(tuple, options.values())}
    }
    scores = {name: by_examples[tuple(own)] for name, own in options.items()}
    kept = max((x for x in scores if options[x] or x == "typed"), key=lambda x: scores[x] or 0)
    return options[kept], Choice(kept, scores)
