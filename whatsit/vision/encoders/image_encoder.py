"""The image half of a checkpoint, which is all that SuperCap's region encoder needs."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from PIL import Image, ImageOps
from torch import Tensor

from whatsit.domain.arrays import Floats, Ints, Pixels, unit
from whatsit.domain.choices import Precision
from whatsit.domain.errors import SettingError
from whatsit.vision.device import choose_device, choose_precision, describe_device, wants_int8
from whatsit.vision.encoders.checkpoint import identify, load_checkpoint
from whatsit.vision.encoders.pictures import WHOLE, Pictures
from whatsit.vision.encoders.pooling import PoolingHead
from whatsit.vision.encoders.quantised import ACTIVATIONS, RECIPE, QuantisedLayers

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
        self._fastest = torch.float32 if precision == "fp32" else choose_precision(self.device)
        try:
            self._checkpoint = load_checkpoint(name, self.FAMILIES)
        except (OSError, ValueError) as error:
            raise SettingError(
                f"cannot load {name!r}; {self.SET_BY} takes the folder of a "
                f"{' or '.join(self.FAMILIES)} checkpoint, or a hub name, which needs the network "
                f"the first time ({str(error).splitlines()[0]})"
            ) from error
        self.identity = identify(self._checkpoint)
        self._model = self._checkpoint.model.eval()
        config = self._model.config
        # Read before the weights are cast: bf16 would round it by over 1%. BLIP has none.
        self.logit_scale = getattr(self._model, "logit_scale", torch.zeros(())).float().exp().item()
        self._is_clip = config.model_type == "clip"
        self.dimension: int = (
            config.projection_dim if self._is_clip else config.vision_config.hidden_size
        )
        self.side: int = config.vision_config.image_size
        self.grid: int = self.side // config.vision_config.patch_size
        vision = self._model.vision_model
        if config.model_type == "siglip":
            vision.head = PoolingHead(vision.head)
        is_known = config.model_type != "blip" and vision.config.hidden_act in ACTIVATIONS
        can_quantise = self.device.type == "cpu" and is_known
        if precision == "int8" and not can_quantise:
            raise SettingError("WHATSIT_PRECISION=int8 is for CLIP and SigLIP on the CPU")
        self.arithmetic = str(self._fastest).removeprefix("torch.")
        if can_quantise and wants_int8(precision, self.device):
            self.dtype, self.arithmetic = torch.float32, f"int8-{RECIPE}-{self.arithmetic}"
            self._quantise(cache)
        else:
            self.dtype = self._fastest
            self._model.to(self.device, self.dtype)
        self.runs_on = f"{describe_device(self.device)} in {self.arithmetic.partition('-')[0]}"
        log.info("The encoder %s runs on %s.", name, self.runs_on)

    def _quantise(self, cache: Path | None) -> None:
        def run_sample() -> None:
            import skimage.data

            self.encode_images([self.prepare(Image.fromarray(skimage.data.astronaut()))])

        kept = cache / self.identity / f"int8-{RECIPE}.graph" if cache else None
        vision = self._model.vision_model
        vision.encoder = QuantisedLayers(vision.encoder, run_sample, kept)

    def in_half_precision(self) -> torch.autocast:
        """For weights that are kept in fp32, where the device is faster in half precision."""
        return torch.autocast(self.device.type, self._fastest, self._fastest != torch.float32)

    def prepare(self, image: Image.Image) -> Pixels:
        """Bring an RGB image to the encoder's input size, (S, S, 3)."""
        preprocessing = self._checkpoint.preprocessing
        size, resample = (preprocessing.side,) * 2, Image.Resampling(preprocessing.resample)
        if preprocessing.crop:
            return np.asarray(ImageOps.fit(image, size, resample))
        return np.asarray(image.resize(size, resample))

    def views(self, pictures: Pictures, rows: Ints, boxes: Floats = WHOLE) -> Tensor:
        """`prepare` for a batch: these pictures or a box of each, as bytes (N, S, S, 3)."""
        preprocessing = self._checkpoint.preprocessing
        start, end = np.split(np.broadcast_to(boxes, (len(rows), 4)), 2, axis=1)
        if preprocessing.crop:
            extent = ((end - start) * pictures.sizes[rows]).clip(1e-6)
            margin = (end - start) * (1 - extent.min(axis=1, keepdims=True) / extent) / 2
            start, end = start + margin, end - margin
        resample = Image.Resampling(preprocessing.resample)
        return pictures.cut(rows, np.hstack([start, end]), (self.side, self.side), resample)

    def stack(self, images: Sequence[Pixels]) -> Tensor:
        return torch.from_numpy(np.stack(images)).to(self.device)

    def encode_images(self, images: Sequence[Pixels]) -> Encoded:
        return self.encode(self.stack(images))

    @torch.inference_mode()
    def encode(self, pixels: Tensor) -> Encoded:
        """Take bytes (B, h, w, 3). A smaller size than the encoder's own costs less."""
        preprocessing, pixels = self._checkpoint.preprocessing, pixels.to(self.device) / 255
        mean, std = pixels.new_tensor([preprocessing.mean, preprocessing.std])
        pixels = ((pixels - mean) / std).permute(0, 3, 1, 2).to(self.dtype)
        is_smaller = pixels.shape[2:] != (self.side, self.side)
        output = self._model.vision_model(pixel_values=pixels, interpolate_pos_encoding=is_smaller)
        pooled = output.pooler_output
        features = self._model.visual_projection(pooled) if self._is_clip else pooled
        # CLIP and BLIP put a class token before the patches.
        return Encoded(as_unit_vectors(features), output.last_hidden_state[:, -(self.grid**2) :])


def as_unit_vectors(features: Tensor) -> Floats:
    return unit(features.float().cpu().numpy())
