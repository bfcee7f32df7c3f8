"""The encoder: images, regions and texts as vectors in one space."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import normalize

from whatsit.domain.arrays import Floats
from whatsit.vision.calibration import ENCODERS, EncoderCalibration
from whatsit.vision.encoders.image_encoder import ImageEncoder, as_unit_vectors

if TYPE_CHECKING:
    from whatsit.domain.settings import Settings

TEXT_BATCH = 32


class Encoder(ImageEncoder):
    """A CLIP or SigLIP checkpoint, loaded on a device."""

    FAMILIES = ("clip", "siglip")
    SET_BY = "WHATSIT_ENCODER"

    @classmethod
    def of(cls, settings: "Settings") -> "Encoder":
        return cls(settings.encoder, settings.device, settings.precision, settings.cache)

    @property
    def calibration(self) -> EncoderCalibration:
        return ENCODERS.get(self.identity, EncoderCalibration())

    @torch.inference_mode()
    def pool_regions(self, patches: Tensor, coverage: Floats | Tensor) -> Tensor:
        """Return a unit vector (B, R, D) for each region, with no further pass.

        `coverage` (B, R, P) is the share of each patch that lies in each region.
        """
        shares = torch.as_tensor(coverage, device=self.device).clamp(min=1e-9)
        vision = self._model.vision_model
        if self._is_clip:
            means = (shares / shares.sum(-1, keepdim=True)).to(self.dtype) @ patches
            pooled = self._model.visual_projection(vision.post_layernorm(means))
        else:
            with self.in_half_precision():
                pooled = vision.head.pool(patches, shares.log().to(self.dtype))
        return normalize(pooled.float(), dim=-1)

    @torch.inference_mode()
    def embed_texts(self, texts: Sequence[str]) -> Floats:
        """Return a unit vector (N, D) for each text. Long texts are cut."""
        vectors = np.empty((len(texts), self.dimension), np.float32)
        for start in range(0, len(texts), TEXT_BATCH):
            tokens = self._tokenizer(
                [text.lower() for text in texts[start : start + TEXT_BATCH]],
                # SigLIP was trained on fully padded text, and gives wrong vectors without it.
                padding="longest" if self._is_clip else "max_length",
                max_length=self._model.config.text_config.max_position_embeddings,
                truncation=True,
                return_tensors="pt",
            )
            with self.in_half_precision():
                output = self._model.get_text_features(input_ids=tokens.input_ids.to(self.device))
            vectors[start : start + TEXT_BATCH] = as_unit_vectors(output.pooler_output)
        return vectors
