"""A transformer decoder whose keys and values can be kept between words.

Shapes: B images, G captions or beams for each image, T words, W the model's width.
"""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn

KeysValues = tuple[Tensor, Tensor]


@dataclass(frozen=True)
class Context:
    """What a decoder attends to. It is computed once for an image, however many beams it has."""

    layers: list[KeysValues]
    present: Tensor  # (B, 1, 1, tokens), false for padding

    def of(self, images: Tensor) -> "Context":
        return Context([(k[images], v[images]) for k, v in self.layers], self.present[images])


class Decoder(nn.Module):
    def __init__(self, width: int, heads: int, layers: int, dropout: float) -> None:
        super().__init__()
        self._layers = [DecoderLayer(width, heads, dropout) for _ in range(layers)]
        self.layers = nn.ModuleList(self._layers)  # The list above keeps their type.
        self.norm = nn.LayerNorm(width)

    def read(self, tokens: Tensor, present: Tensor) -> Context:
        layers = [layer.to_image.keys_values(tokens) for layer in self._layers]
        return Context(layers, present[:, None, None])

    def forward(
        self, states: Tensor, context: Context, past: list[KeysValues] | None, positions: Tensor
    ) -> Tensor:
        """`past` has each layer's keys and values. Those of `states` are written into it."""
        length = past[0][0].shape[2] if past else len(positions)
        causal = torch.arange(length, device=positions.device) <= positions[:, None]
        for i, layer in enumerate(self._layers):
            states = layer.attend_to_words(states, causal, past[i] if past else None, positions)
            states = layer.attend_to_image(states, context.layers[i], context.present)
        normalised: Tensor = self.norm(states)
        return normalised


class DecoderLayer(nn.Module):
    def __init__(self, width: int, heads: int, dropout: float) -> None:
        super().__init__()
        self.to_words, self.to_image = Attention(width, heads), Attention(width, heads)
        self.feed_forward = nn.Sequential(
            nn.Linear(width, 4 * width), nn.ReLU(), nn.Linear(4 * width, width)
        )
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(3))
        self.dropout = nn.Dropout(dropout)

    def attend_to_words(
        self, states: Tensor, causal: Tensor, past: KeysValues | None, positions: Tensor
    ) -> Tensor:
        by_caption = self.norms[0](states).flatten(0, 1)  # (B * G, T, W)
        keys, values = self.to_words.keys_values(by_caption)
        if past:
            keys = past[0].index_copy_(2, positions, keys)
            values = past[1].index_copy_(2, positions, values)
        update: Tensor = self.dropout(self.to_words(by_caption, (keys, values), causal))
        return states + update.view_as(states)

    def attend_to_image(self, states: Tensor, image: KeysValues, present: Tensor) -> Tensor:
        """Cross-attention, and then the feed-forward block."""
        by_image = self.norms[1](states).flatten(1, 2)  # (B, G * T, W)
        states = states + self.dropout(self.to_image(by_image, image, present).view_as(states))
        fed: Tensor = states + self.dropout(self.feed_forward(self.norms[2](states)))
        return fed


class Attention(nn.Module):
    """Multi-head attention whose keys and values can be kept, which torch's own does not allow."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.query, self.key, self.value, self.out = (nn.Linear(width, width) for _ in range(4))

    def keys_values(self, states: Tensor) -> KeysValues:
        return self._by_head(self.key(states)), self._by_head(self.value(states))

    def forward(self, states: Tensor, attended: KeysValues, mask: Tensor) -> Tensor:
        queries = self._by_head(self.query(states))
        heads = F.scaled_dot_product_attention(queries, *attended, attn_mask=mask)
        mixed: Tensor = self.out(heads.transpose(1, 2).flatten(2))
        return mixed

    def _by_head(self, states: Tensor) -> Tensor:
        return states.reshape(*states.shape[:2], self.heads, -1).transpose(1, 2)


def sinusoids(positions: Tensor, width: int) -> Tensor:
    rates = 10_000 ** -(torch.arange(0, width, 2, device=positions.device) / width)
    angles = positions[:, None] * rates
    return torch.cat([angles.sin(), angles.cos()], dim=-1)
