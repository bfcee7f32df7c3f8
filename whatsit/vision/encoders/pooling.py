"""SigLIP's attention-pooling head, for the whole image or steered to regions of it.

Shapes: B images, P patches, R regions, H heads, W the width, and V a head's share of it.
"""

from typing import Any

import torch
from torch import Tensor, nn


class PoolingHead(nn.Module):
    """There is only one probe, so patches are averaged before they are projected, and not after."""

    def __init__(self, head: Any) -> None:
        super().__init__()
        self._head: Any = head

    def forward(self, patches: Tensor) -> Tensor:
        return self.pool(patches, patches.new_zeros(1, 1, patches.shape[1]))[:, 0]

    def pool(self, patches: Tensor, bias: Tensor) -> Tensor:
        """Return (B, R, W), with `bias` (B, R, P) added to the attention's logits."""
        head, attention = self._head, self._head.attention
        by_head = (3, attention.num_heads, attention.head_dim)
        to_query, to_key, to_value = attention.in_proj_weight.unflatten(0, by_head)  # (H, V, W)
        query_bias, _, value_bias = attention.in_proj_bias.unflatten(0, by_head)
        query = (to_query @ head.probe.flatten() + query_bias) / attention.head_dim**0.5
        # The keys' bias would move all of a head's logits alike.
        logits = (query[:, None] @ to_key)[:, 0] @ patches.mT  # (B, H, P)
        shares = (logits[:, None] + bias[:, :, None]).softmax(dim=-1)
        means = torch.einsum("brhp,bpw->brhw", shares, patches)
        values = torch.einsum("brhw,hvw->brhv", means, to_value) + value_bias
        attended = attention.out_proj(values.flatten(-2))
        pooled: Tensor = attended + head.mlp(head.layernorm(attended))
        return pooled
