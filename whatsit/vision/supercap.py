"""SuperCap's captioning model (its section 3.3): an encoder per resolution, and one decoder.

Shapes: B images, R regions, G captions or beams for each image, T words, W the model's width.
"""

import math
from dataclasses import dataclass
from typing import cast

import torch
import torch.nn.functional as F
from torch import Tensor, nn

KeysValues = tuple[Tensor, Tensor]


@dataclass(frozen=True)
class Architecture:
    vocabulary_size: int
    feature_size: int
    resolutions: tuple[int, ...]
    width: int = 256
    heads: int = 4
    encoder_layers: int = 1
    decoder_layers: int = 3
    dropout: float = 0.1


@dataclass(frozen=True)
class Context:
    """What the decoder attends to. It is computed once for an image, however many beams it has."""

    layers: list[KeysValues]
    present: Tensor  # (B, 1, 1, R), false for padding


class SuperCap(nn.Module):
    feature_mean: Tensor

    def __init__(self, architecture: Architecture) -> None:
        super().__init__()
        self.architecture = a = architecture
        self.register_buffer("feature_mean", torch.zeros(a.feature_size))
        self.project = nn.Sequential(nn.Dropout(a.dropout), nn.Linear(a.feature_size, a.width))
        self.locate = nn.Linear(4, a.width)
        layer = nn.TransformerEncoderLayer(
            a.width, a.heads, 4 * a.width, a.dropout, batch_first=True, norm_first=True
        )
        self.encoders = nn.ModuleList(
            nn.TransformerEncoder(
                layer, a.encoder_layers, nn.LayerNorm(a.width), enable_nested_tensor=False
            )
            for _ in a.resolutions
        )
        self.words = nn.Embedding(a.vocabulary_size, a.width)
        nn.init.normal_(self.words.weight, std=a.width**-0.5)
        self.layers = nn.ModuleList(DecoderLayer(a) for _ in range(a.decoder_layers))
        self.norm = nn.LayerNorm(a.width)

    def encode(self, vectors: Tensor, boxes: Tensor) -> Context:
        """Attend within each resolution, the global feature included. Inputs are `Regions`."""
        scale = math.sqrt(self.architecture.feature_size)
        regions = self.project((vectors - self.feature_mean) * scale) + self.locate(boxes)
        present = boxes.any(dim=-1)
        indices = torch.arange(1, boxes.shape[1], device=boxes.device)
        groups = [F.pad(g, (1, 0)) for g in indices.split(list(self.architecture.resolutions))]
        attended = [
            encoder(regions[:, group], src_key_padding_mask=~present[:, group])  # Eq. 5 to 9
            for encoder, group in zip(self.encoders, groups, strict=True)
        ]
        joined = torch.cat(attended, dim=1)  # Eq. 10
        return Context(
            layers=[
                cast(DecoderLayer, layer).to_image.keys_values(joined) for layer in self.layers
            ],
            present=present[:, None, None, torch.cat(groups)],
        )

    def decode(
        self, words: Tensor, context: Context, past: list[KeysValues] | None = None
    ) -> tuple[Tensor, list[KeysValues]]:
        """Return logits for the word after each of `words` (B, G, T), and the keys and values.

        Pass those back as `past`, with only the newest word, to go on from there (Eq. 3).
        """
        start = past[0][0].shape[2] if past else 0
        width = self.architecture.width
        positions = torch.arange(start, start + words.shape[-1], device=words.device)
        states = self.words(words) * math.sqrt(width) + _sinusoids(positions, width)
        now = []
        for i, layer in enumerate(self.layers):
            states, seen = layer(states, context.layers[i], context.present, past and past[i])
            now.append(seen)
        return F.linear(self.norm(states), self.words.weight), now


class DecoderLayer(nn.Module):
    def __init__(self, a: Architecture) -> None:
        super().__init__()
        self.to_words, self.to_image = Attention(a), Attention(a)
        self.feed_forward = nn.Sequential(
            nn.Linear(a.width, 4 * a.width), nn.ReLU(), nn.Linear(4 * a.width, a.width)
        )
        self.norms = nn.ModuleList(nn.LayerNorm(a.width) for _ in range(3))
        self.dropout = nn.Dropout(a.dropout)

    def forward(
        self, states: Tensor, image: KeysValues, present: Tensor, past: KeysValues | None
    ) -> tuple[Tensor, KeysValues]:
        by_caption = self.norms[0](states).flatten(0, 1)  # (B * G, T, W)
        keys, values = self.to_words.keys_values(by_caption)
        if past:
            keys, values = torch.cat([past[0], keys], dim=2), torch.cat([past[1], values], dim=2)
        update = self.to_words(by_caption, (keys, values), causal=not past)
        states = states + self.dropout(update.view_as(states))

        by_image = self.norms[1](states).flatten(1, 2)  # (B, G * T, W)
        states = states + self.dropout(self.to_image(by_image, image, present).view_as(states))
        return states + self.dropout(self.feed_forward(self.norms[2](states))), (keys, values)


class Attention(nn.Module):
    """Multi-head attention whose keys and values can be kept, which torch's own does not allow."""

    def __init__(self, a: Architecture) -> None:
        super().__init__()
        self.heads = a.heads
        self.query, self.key, self.value, self.out = (nn.Linear(a.width, a.width) for _ in range(4))

    def keys_values(self, states: Tensor) -> KeysValues:
        return self._by_head(self.key(states)), self._by_head(self.value(states))

    def forward(
        self, states: Tensor, seen: KeysValues, mask: Tensor | None = None, causal: bool = False
    ) -> Tensor:
        queries = self._by_head(self.query(states))
        heads = F.scaled_dot_product_attention(queries, *seen, attn_mask=mask, is_causal=causal)
        mixed: Tensor = self.out(heads.transpose(1, 2).flatten(2))
        return mixed

    def _by_head(self, states: Tensor) -> Tensor:
        return states.reshape(*states.shape[:2], self.heads, -1).transpose(1, 2)


def _sinusoids(positions: Tensor, width: int) -> Tensor:
    rates = 10_000 ** -(torch.arange(0, width, 2, device=positions.device) / width)
    angles = positions[:, None] * rates
    return torch.cat([angles.sin(), angles.cos()], dim=-1)
