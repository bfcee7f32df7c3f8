"""The image half of a checkpoint, which is all that SuperCap's region encoder needs."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from whatsit.domain.arrays import Floats, Ints, Pixels, unit
from whatsit.domain.choices import Precision
from whatsit.domain.errors import SettingError
from whatsit.vision.device import choose_device, choose_precision, describe_device, dtype_name
from whatsit.vision.encoders.checkpoint import load_checkpoint
from whatsit.vision.encoders.pictures import WHOLE, HostPictures, Pictures
from whatsit.vision.encoders.pooling import PoolingHead
from whatsit.vision.encoders.quantised import ACTIVATIONS, RECIPE, QuantisedLayers
from whatsit.vision.hub import fetch, fingerprint

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Encoded:
    """What one pass over B images yields."""

    vectors: Floats  # (B, D), unit length
    patches: Tensor  # (B, P, W), on the encoder's device


class ImageEncoder:
    """A CLIP, SigLIP or BLIP checkpoint, loaded on a device."""

    FAMILIES: tuple[str, ...] = ("clip", "siglip", "blip")
    SET_BY = "--region-encoder"

    def __init__(
        self,
        name: str,
        device: str = "auto",
        precision: Precision = "auto",
        cache: Path | None = None,
    ) -> None:
        self.device = choose_device(device)
        advice = f"{self.SET_BY} takes a {' or '.join(self.FAMILIES)} checkpoint"
        load = partial(load_checkpoint, families=self.FAMILIES)
        self._model, processor, self._tokenizer = fetch(name, load, advice)
        config, vision = self._model.config, self._model.vision_model
        self.side: int = config.vision_config.image_size
        self.grid: int = self.side // config.vision_config.patch_size
        # CLIP cuts the central square. SigLIP squashes the whole image.
        self._crops = bool(getattr(processor, "do_center_crop", False))
        self._resample = Image.Resampling(processor.resample)
        self._mean, self._std = processor.image_mean, processor.image_std
        preprocessing = [self.side, self._crops, self._resample, *self._mean, *self._std]
        self.identity = fingerprint(self._model, np.array(preprocessing, "<f4").tobytes())
        # Read before the weights are cast: bf16 would round it by over 1%. BLIP has none.
        self.logit_scale = getattr(self._model, "logit_scale", torch.zeros(())).float().exp().item()
        self._is_clip = config.model_type == "clip"
        self.dimension: int = (
            config.projection_dim if self._is_clip else config.vision_config.hidden_size
        )
        if config.model_type == "siglip":
            vision.head = PoolingHead(vision.head)
        is_known = config.model_type != "blip" and vision.config.hidden_act in ACTIVATIONS
        dtype = choose_precision(self.device, precision, is_quantisable=is_known)
        if precision == "int8" and dtype != torch.int8:
            raise SettingError("WHATSIT_PRECISION=int8 is for CLIP and SigLIP on the CPU")
        self._fastest = choose_precision(self.device, precision)
        self.dtype = torch.float32 if dtype == torch.int8 else dtype
        self._model.to(self.device, self.dtype)
        self.arithmetic = dtype_name(self._fastest)  # All that its vectors depend on.
        if dtype == torch.int8:
            self.arithmetic = f"int8-{RECIPE}-{self.arithmetic}"
            vision.encoder = QuantisedLayers(
                vision.encoder,
                lambda image: self.encode_images([self.prepare(image)]),
                cache and cache / self.identity,
            )
        self.runs_on = f"{describe_device(self.device)} in {dtype_name(dtype)}"
        log.info("The encoder %s runs on %s.", name, self.runs_on)

    def in_half_precision(self) -> torch.autocast:
        """For weights that are kept in fp32, where the device is faster in half precision."""
        return torch.autocast(self.device.type, self._fastest, self._fastest != torch.float32)

    def prepare(self, image: Image.Image) -> Pixels:
        """`views` for one whole RGB image."""
        return self.views(HostPictures([image]), np.array([0]))[0].numpy()

    def views(self, pictures: Pictures, rows: Ints, boxes: Floats = WHOLE) -> Tensor:
        """Bring these pictures, or a box of each, to the encoder's size: bytes (N, S, S, 3)."""
        start, end = np.split(np.broadcast_to(boxes, (len(rows), 4)), 2, axis=1)
        if self._crops:
            extent = ((end - start) * pictures.sizes[rows]).clip(1e-6)
            margin = (end - start) * (1 - extent.min(axis=1, keepdims=True) / extent) / 2
            start, end = start + margin, end - margin
        return pictures.cut(rows, np.hstack([start, end]), (self.side, self.side), self._resample)

    def stack(self, images: Sequence[Pixels]) -> Tensor:
        return torch.from_numpy(np.stack(images)).to(self.device)

    def encode_images(self, images: Sequence[Pixels]) -> Encoded:
        return self.encode(self.stack(images))

    @torch.inference_mode()
    def encode(self, pixels: Tensor) -> Encoded:
        """Take bytes (B, h, w, 3). A smaller size than the encoder's own costs less."""
        pixels = pixels.to(self.device) / 255
        mean, std = pixels.new_tensor([self._mean, self._std])
        pixels = ((pixels - mean) / std).permute(0, 3, 1, 2).to(self.dtype)
        is_smaller = pixels.shape[2:] != (self.side, self.side)
        output = self._model.vision_model(pixel_values=pixels, interpolate_pos_encoding=is_smaller)
        pooled = output.pooler_output
        features = self._model.visual_projection(pooled) if self._is_clip else pooled
        # CLIP and BLIP put a class token before the patches.
        return Encoded(as_unit_vectors(features), output.last_hidden_state[:, -(self.grid**2) :])


def as_unit_vectors(features: Tensor) -> Floats:
    return unit(features.float().cpu().numpy())
