"""An index over a small segment, which is searched by one matrix product on the device."""

import torch
from torch import Tensor

from whatsit.domain.arrays import Floats, Ints
from whatsit.language.entry import Entry
from whatsit.vision.retrieval.corpus import Hits
from whatsit.vision.retrieval.segment import Segment


class ExactIndex:
    def __init__(self, segment: Segment, device: torch.device) -> None:
        self.rows, self.given_names = segment.rows, segment.given_names
        self._entries, self._vectors = segment.entries, torch.from_numpy(segment.vectors).to(device)

    def search(self, queries: Floats, k: int) -> Hits:
        captions = self._vectors[: len(self._entries)]
        # With the long side first, the product takes a third less time on a CPU.
        with torch.autocast(captions.device.type, enabled=False):  # Training searches under it.
            table = captions @ captions.new_tensor(queries).T
        cosines, rows = table.T.topk(min(k, len(captions)))
        return cosines.cpu().numpy(), rows.cpu().numpy()

    def entry(self, row: int) -> Entry:
        return self._entries[row]

    def vectors(self, rows: Ints) -> Tensor:
        return self._vectors.index_select(0, torch.from_numpy(rows).to(self._vectors.device))
