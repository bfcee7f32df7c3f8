"""IDF1 (Ristani et al., 2016): how much of each true path one track covers, and nothing else."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import linear_sum_assignment

from whatsit.domain.frames import Box
from whatsit.scene.boxes import overlaps

MIN_OVERLAP = 0.5

Identified = Mapping[Hashable, Box]  # One frame's boxes, by their tracks.


def best_matching(counts: Counter[tuple[Any, Any]]) -> int:
    """Match the pairs' first parts to their second, one to one. Return the greatest total count."""
    rows, columns = ({pair[side] for pair in counts} for side in (0, 1))
    table = np.reshape([counts[r, c] for r in rows for c in columns], (len(rows), len(columns)))
    return int(table[linear_sum_assignment(table, maximize=True)].sum())


def pair_boxes(found: ArrayLike, truth: ArrayLike) -> dict[int, int]:
    """Return, by a found box's row, the row of the true box that it is. Each is taken once."""
    table = overlaps(np.reshape(found, (-1, 4)), np.reshape(truth, (-1, 4)))
    pairs = zip(*linear_sum_assignment(table * (table >= MIN_OVERLAP), maximize=True), strict=True)
    return {int(i): int(j) for i, j in pairs if table[i, j] >= MIN_OVERLAP}


def identity_scores(frames: Iterable[tuple[Identified, Identified]]) -> dict[str, float]:
    """Take each frame's true boxes and found ones."""
    shared, true, found = Counter[tuple[Hashable, Hashable]](), 0, 0
    for truth, tracks in frames:
        table = overlaps(*(np.reshape([*each.values()], (-1, 4)) for each in (truth, tracks)))
        shared.update(([*truth][i], [*tracks][j]) for i, j in np.argwhere(table >= MIN_OVERLAP))
        true, found = true + len(truth), found + len(tracks)
    hits = best_matching(shared)
    shares = {"idf1": (true + found) / 2, "id_recall": true, "id_precision": found}
    return {name: round(100 * hits / max(whole, 1), 1) for name, whole in shares.items()}
