"""The image half of a checkpoint, which is all that SuperCap's region encoder needs."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import skimage.data
import torch
from PIL import Image, ImageOps
from torch import Tensor

from whatsit.errors import SettingError
from whatsit.settings import Precision
from whatsit.vision.arrays import Floats, Pixels, unit
from whatsit.vision.checkpoint import identify, load_checkpoint
from whatsit.vision.device import choose_device, choose_precision


@dataclass(frozen=True)
class Encoded:
    """What one pass over B images yields."""

    vectors: Floats  # (B, D), unit length
    patches: Tensor  # (B, P, W), on the encoder's device


class ImageEncoder:
    """A CLIP, SigLIP or BLIP checkpoint, loaded on a device."""

    FAMILIES: tuple[str, ...] = ("clip", "siglip", "blip")
    SET_BY = "--region-encoder"

    def __init__(self, name: str, device: str = "auto", precision: Precision = "auto") -> None:
        self.device, self.precision = choose_device(device), precision
        self.dtype = torch.float32 if precision == "fp32" else choose_precision(self.device)
        try:
            self._checkpoint = load_checkpoint(name, self.dtype, self.FAMILIES)
        except (OSError, ValueError) as error:
            raise SettingError(
                f"cannot load {name!r}; {self.SET_BY} takes the folder of a "
                f"{' or '.join(self.FAMILIES)} checkpoint, or a hub name, which needs the network "
                f"the first time ({str(error).splitlines()[0]})"
            ) from error
        self.identity = identify(self._checkpoint)
        # Leave requires_grad on: without it, torch runs SigLIP's head many times slower.
        self._model = self._checkpoint.model.to(self.device).eval()
        config = self._model.config
        self._is_clip = config.model_type == "clip"
        self.dimension: int = (
            config.projection_dim if self._is_clip else config.vision_config.hidden_size
        )
        self.grid: int = config.vision_config.image_size // config.vision_config.patch_size
        if precision == "int8":
            self._quantise()

    def _quantise(self) -> None:
        from whatsit.vision.quantised import ACTIVATIONS, QuantisedLayers

        vision = self._model.vision_model
        fits = self._model.config.model_type != "blip" and vision.config.hidden_act in ACTIVATIONS
        if self.device.type != "cpu" or not fits:
            raise SettingError("WHATSIT_PRECISION=int8 is for CLIP and SigLIP on the CPU")
        sample = self.prepare(Image.fromarray(skimage.data.astronaut()))
        vision.encoder = QuantisedLayers(vision.encoder, lambda: self.encode_images([sample]))

    def prepare(self, image: Image.Image) -> Pixels:
        """Bring an RGB image to the encoder's input size, (S, S, 3)."""
        preprocessing = self._checkpoint.preprocessing
        size, resample = (preprocessing.side,) * 2, Image.Resampling(preprocessing.resample)
        if preprocessing.crop:
            return np.asarray(ImageOps.fit(image, size, resample))
        return np.asarray(image.resize(size, resample))

    @torch.inference_mode()
    def encode_images(self, images: Sequence[Pixels]) -> Encoded:
        """Run prepared images through the encoder in one batch."""
        preprocessing = self._checkpoint.preprocessing
        pixels = torch.from_numpy(np.stack(images)).to(self.device) / 255
        mean, std = pixels.new_tensor([preprocessing.mean, preprocessing.std])
        pixels = ((pixels - mean) / std).permute(0, 3, 1, 2).to(self.dtype)
        output = self._model.vision_model(pixel_values=pixels)
        pooled = output.pooler_output
        features = self._model.visual_projection(pooled) if self._is_clip else pooled
        # CLIP and BLIP put a class token before the patches.
        return Encoded(as_unit_vectors(features), output.last_hidden_state[:, -(self.grid**2) :])


def as_unit_vectors(features: Tensor) -> Floats:
    return unit(features.float().cpu().numpy())
