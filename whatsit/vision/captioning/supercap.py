"""SuperCap's captioning model (its section 3.3), in the four forms of its section 5.4.

Shapes: B images, R regions, H hints, G captions or beams for each image, T words.
"""

import math
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, cast

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from whatsit.vision.captioning.transformer import Context, Decoder, KeysValues, sinusoids


class Past(NamedTuple):
    """The keys and values of the words so far, with room for the rest."""

    length: Tensor  # (1,)
    layers: list[list[KeysValues]]  # For each decoder, for each layer.

    def of(self, rows: Tensor) -> "Past":
        layers = [
            [(k.index_select(0, rows), v.index_select(0, rows)) for k, v in own]
            for own in self.layers
        ]
        return Past(self.length, layers)


@dataclass(frozen=True)
class Architecture:
    """`method` is how several resolutions are handled:

    1. joined, through one encoder and one decoder;
    2. an encoder each, joined for one decoder;
    3. in turn through one encoder, with a decoder each and a router between them;
    4. an encoder and a decoder each, with a router.
    """

    method: int = 2
    hints: int = 5
    width: int = 256
    heads: int = 4
    encoder_layers: int = 1
    decoder_layers: int = 3
    dropout: float = 0.1


@dataclass(frozen=True)
class Sizes:
    """What the data and the encoders decide."""

    vocabulary: int
    feature: int
    hint: int
    resolutions: tuple[int, ...]


class CaptionInputs(NamedTuple):
    """What a caption is written from. A row of zeros is absent."""

    vectors: Tensor  # (B, R, D), as in `Regions`; or (B, 1, D), the global feature alone
    boxes: Tensor  # (B, R, 4)
    hints: Tensor  # (B, H, D'): a name that must be said, then the captions that CaSED retrieved

    def to(self, device: torch.device) -> "CaptionInputs":
        return CaptionInputs(*(tensor.to(device, torch.float32) for tensor in self))


class SuperCap(nn.Module):
    def __init__(self, architecture: Architecture, sizes: Sizes) -> None:
        super().__init__()
        self.architecture = a = architecture
        self.sizes = sizes
        scales = max(1, len(sizes.resolutions))
        self.regions, self.locate = Projection(sizes.feature, a), nn.Linear(4, a.width)
        self.hints, self.hint_norm = Projection(sizes.hint, a), nn.LayerNorm(a.width)
        self.ranks = nn.Parameter(torch.randn(a.hints, a.width) / 2)
        layer = nn.TransformerEncoderLayer(
            a.width, a.heads, 4 * a.width, a.dropout, batch_first=True, norm_first=True
        )
        self.encoders = nn.ModuleList(
            nn.TransformerEncoder(
                layer, a.encoder_layers, nn.LayerNorm(a.width), enable_nested_tensor=False
            )
            for _ in range(scales if a.method in (2, 4) else 1)
        )
        self.decoders = nn.ModuleList(
            Decoder(a.width, a.heads, a.decoder_layers, a.dropout)
            for _ in range(scales if a.method in (3, 4) else 1)
        )
        self.router = nn.Linear(len(self.decoders) * a.width, len(self.decoders))
        self.words = nn.Embedding(sizes.vocabulary, a.width)
        nn.init.normal_(self.words.weight, std=a.width**-0.5)

    @property
    def device(self) -> torch.device:
        return self.words.weight.device

    def encode(self, inputs: CaptionInputs) -> list[Context]:
        """Return what each decoder attends to."""
        regions = self.regions(inputs.vectors) + self.locate(inputs.boxes)
        present = inputs.boxes.any(dim=-1)
        scales = []
        for i, group in enumerate(self._groups(regions.shape[1])):
            encoder, here = self.encoders[i % len(self.encoders)], present[:, group]
            scales.append((encoder(regions[:, group], src_key_padding_mask=~here), here))  # Eq. 5-9
        hints = self.hint_norm(self.hints(inputs.hints) + self.ranks), inputs.hints.any(dim=-1)
        contexts = []
        for i, decoder in enumerate(self.decoders):
            parts = [*scales[i :: len(self.decoders)], hints]
            tokens, mask = (torch.cat(side, dim=1) for side in zip(*parts, strict=True))  # Eq. 10
            contexts.append(cast(Decoder, decoder).read(tokens, mask))
        return contexts

    def _groups(self, count: int) -> list[list[int]]:
        """Return the rows that are attended together. Each group has the global feature."""
        sizes = self.sizes.resolutions
        if self.architecture.method == 1 or not sizes:
            return [list(range(count))]
        starts = [1 + sum(sizes[:i]) for i in range(len(sizes))]
        return [[0, *range(count)[s : s + n]] for s, n in zip(starts, sizes, strict=True)]

    def empty_past(self, contexts: list[Context], captions: int, room: int) -> Past:
        heads, width = self.architecture.heads, self.architecture.width
        empty = partial(contexts[0].layers[0][0].new_zeros, captions, heads, room, width // heads)
        layers = [[(empty(), empty()) for _ in context.layers] for context in contexts]
        return Past(torch.zeros(1, dtype=torch.long, device=self.device), layers)

    def decode(self, words: Tensor, contexts: list[Context], past: Past | None = None) -> Tensor:
        """Return logits for the word after each of `words` (B, G, T).

        With `past`, `words` are only the newest. Their keys and values are written into it (Eq. 3).
        """
        width = self.architecture.width
        positions = past.length if past else torch.arange(words.shape[-1], device=words.device)
        embedded = self.words(words) * math.sqrt(width) + sinusoids(positions, width)
        outputs = [
            decoder(embedded, contexts[i], past and past.layers[i], positions)
            for i, decoder in enumerate(self.decoders)
        ]
        experts = torch.stack(outputs, dim=-2)
        shares = self.router(experts.flatten(-2)).softmax(dim=-1)  # A lone decoder's is always 1.
        mixed = (shares[..., None] * experts).sum(dim=-2)
        return F.linear(mixed, self.words.weight)


class Projection(nn.Module):
    """An encoder's unit vectors crowd around their mean, so they are centred and spread first."""

    mean: Tensor

    def __init__(self, size: int, a: Architecture) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(size))
        self.linear = nn.Sequential(nn.Dropout(a.dropout), nn.Linear(size, a.width))

    def forward(self, vectors: Tensor) -> Tensor:
        projected: Tensor = self.linear((vectors - self.mean) * math.sqrt(len(self.mean)))
        return projected
