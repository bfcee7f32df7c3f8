"""OWL-ViT and OWLv2 (Minderer et al., 2022 and 2023): a box and an embedding for every patch.

Shapes: B boxes, N names, and D the size of an embedding.
"""

import logging
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
import transformers
from PIL import Image
from torch import Tensor
from torch.nn.functional import elu, normalize
from transformers.image_transforms import center_to_corners_format

from whatsit.domain.arrays import Floats, Ints, unit
from whatsit.domain.choices import Precision
from whatsit.language.entry import prompt
from whatsit.system.progress import batched
from whatsit.vision.device import choose_precision, describe_device, dtype_name
from whatsit.vision.encoders.cache import ArrayCache, Arrays
from whatsit.vision.encoders.pictures import WHOLE, HostPictures, Pictures, Resampling
from whatsit.vision.encoders.quantised import ACTIVATIONS, QuantisedLayers
from whatsit.vision.hub import Options, fetch, fingerprint, whole_model

log = logging.getLogger(__name__)

TEXT_BATCH = 64


class OwlBoxes(NamedTuple):
    boxes: Floats  # (B, 4)
    embeddings: Floats  # (B, D), of unit length
    shifts: Floats  # (B, 1)
    scales: Floats  # (B, 1)

    def logits(self, queries: Floats) -> Floats:
        """Take a unit vector for each name (N, D), and return (B, N)."""
        return np.asarray((self.embeddings @ queries.T + self.shifts) * self.scales)


class Owl:
    def __init__(self, name: str, device: torch.device, precision: Precision, cache: Path) -> None:
        advice = "WHATSIT_FINDER takes an OWL-ViT or OWLv2 checkpoint"
        self._model, processor = fetch(name, _load, advice)
        self.identity, self._device = fingerprint(self._model), device
        self._towers = getattr(self._model.to(device), self._model.config.model_type)
        self._tokenizer, images = processor.tokenizer, processor.image_processor
        self._mean, self._std = torch.tensor([images.image_mean, images.image_std], device=device)
        self._pads = bool(getattr(images, "do_pad", False))  # OWLv2 does, and OWL-ViT squashes.
        self._names = ArrayCache(cache / self.identity / "names.sqlite")
        vision = self._towers.vision_model
        self.side: int = vision.config.image_size
        is_known = vision.config.hidden_act in ACTIVATIONS
        dtype = choose_precision(device, precision, is_quantisable=is_known)
        self._half = choose_precision(device, precision)
        self._image_dtype = torch.float32 if dtype == torch.int8 else dtype
        if dtype == torch.int8:
            vision.encoder = QuantisedLayers(vision.encoder, self.detect_in, cache / self.identity)
        log.info("%s runs on %s in %s.", name, describe_device(device), dtype_name(dtype))

    def embed_names(self, names: Sequence[str]) -> Floats:
        """Return (N, D): the mean of each name's own embedding and that of its prompt."""

        def embed(batch: Sequence[str], wanted: list[int]) -> list[Arrays]:
            own = [batch[i] for i in wanted]
            sums = self._embed_texts(own) + self._embed_texts([*map(prompt, own)])
            return [{"query": query} for query in unit(sums)]

        rows: list[Arrays] = []
        for batch in batched(names, TEXT_BATCH):
            rows += self._names.fetch([*map(str.encode, batch)], partial(embed, batch))
        return np.stack([row["query"] for row in rows])

    @torch.inference_mode()
    def detect(self, pictures: Pictures, rows: Ints, windows: Floats) -> list[OwlBoxes]:
        """Search a window of each row's picture. The boxes are in fractions of the window."""
        pixels, filled = self._inputs(pictures, rows, windows)
        pixels = ((pixels.to(self._device) / 255 - self._mean) / self._std).permute(0, 3, 1, 2)
        with self._autocast(self._image_dtype):
            grid = self._model.image_embedder(pixels)[0].float()
        features, head = grid.flatten(1, 2), self._model.class_head
        outputs: tuple[Any, ...] = (
            center_to_corners_format(self._model.box_predictor(features, grid)),
            normalize(head.dense0(features), dim=-1),
            head.logit_shift(features),
            elu(head.logit_scale(features)) + 1,
        )
        boxes, *rest = (each.cpu().numpy() for each in outputs)
        boxes = (boxes / np.tile(filled, 2)[:, None]).clip(0, 1)
        return [OwlBoxes(*each) for each in zip(boxes, *rest, strict=True)]

    def detect_in(self, image: Image.Image) -> OwlBoxes:
        return self.detect(HostPictures([image]), np.array([0]), WHOLE)[0]

    def _inputs(self, pictures: Pictures, rows: Ints, windows: Floats) -> tuple[Tensor, Floats]:
        """Return square pictures, and the share of each one's width and height that is filled."""
        square = self.side, self.side
        if not self._pads:
            pixels = pictures.cut(rows, windows, square, Resampling.BICUBIC)
            return pixels, np.ones((len(rows), 2), np.float32)
        extents = (windows[:, 2:] - windows[:, :2]) * pictures.sizes[rows]
        sizes = np.ceil(self.side * extents / extents.max(axis=1, keepdims=True)).astype(int)
        pixels = torch.zeros(len(rows), *square, 3, dtype=torch.uint8, device=self._device)
        for i, (width, height) in enumerate(sizes.clip(max=self.side).tolist()):
            own = pictures.cut(rows[[i]], windows[[i]], (width, height), Resampling.BILINEAR)
            pixels[i, :height, :width] = own[0]
        return pixels, (sizes / self.side).astype(np.float32)

    @torch.inference_mode()
    def _embed_texts(self, texts: Sequence[str]) -> Floats:
        length = self._model.config.text_config.max_position_embeddings
        tokens = self._tokenizer(
            texts, padding=True, truncation=True, max_length=length, return_tensors="pt"
        ).to(self._device)
        with self._autocast(self._half):
            output = self._towers.get_text_features(**tokens).pooler_output
        return unit(output.float().cpu().numpy())

    def _autocast(self, dtype: torch.dtype) -> torch.autocast:
        return torch.autocast(self._device.type, dtype, dtype != torch.float32)


def _load(name: str, options: Options) -> tuple[Any, Any]:
    kind = transformers.AutoConfig.from_pretrained(name, **options).model_type
    if kind not in ("owlvit", "owlv2"):
        raise ValueError(f"its model type is {kind}")
    model = whole_model(transformers.AutoModelForZeroShotObjectDetection, name, options)
    return model, transformers.AutoProcessor.from_pretrained(name, **options)
