"""The encoder: images, regions and texts as vectors in one space."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from PIL import Image, ImageOps
from torch import Tensor

from whatsit.vision.arrays import Floats, Pixels, unit
from whatsit.vision.checkpoint import identify, load_checkpoint
from whatsit.vision.device import choose_device, choose_precision

TEXT_BATCH = 32


@dataclass(frozen=True)
class Encoded:
    """What one pass over B images yields."""

    vectors: Floats  # (B, D), unit length
    patches: Tensor  # (B, P, W), on the encoder's device


class Encoder:
    """A CLIP or SigLIP checkpoint, loaded on a device."""

    def __init__(self, name: str, device: str = "auto") -> None:
        self.device = choose_device(device)
        self.dtype = choose_precision(self.device)
        checkpoint = load_checkpoint(name, self.dtype)
        self.identity = identify(checkpoint)
        # Leave requires_grad on: without it, torch runs SigLIP's head many times slower.
        self._model = checkpoint.model.to(self.device).eval()
        self._tokenizer = checkpoint.tokenizer
        self._preprocessing = checkpoint.preprocessing
        config = self._model.config
        self._is_clip = config.model_type == "clip"
        self.dimension: int = (
            config.projection_dim if self._is_clip else config.vision_config.hidden_size
        )
        self.grid: int = config.vision_config.image_size // config.vision_config.patch_size
        self.logit_scale: float = self._model.logit_scale.float().exp().item()

    def prepare(self, image: Image.Image) -> Pixels:
        """Bring an RGB image to the encoder's input size, (S, S, 3)."""
        size = (self._preprocessing.side,) * 2
        resample = Image.Resampling(self._preprocessing.resample)
        if self._preprocessing.crop:
            return np.asarray(ImageOps.fit(image, size, resample))
        return np.asarray(image.resize(size, resample))

    @torch.inference_mode()
    def encode_images(self, images: Sequence[Pixels]) -> Encoded:
        """Run prepared images through the encoder in one batch."""
        pixels = torch.from_numpy(np.stack(images)).to(self.device) / 255
        mean, std = pixels.new_tensor([self._preprocessing.mean, self._preprocessing.std])
        pixels = ((pixels - mean) / std).permute(0, 3, 1, 2).to(self.dtype)
        output = self._model.get_image_features(pixel_values=pixels)
        # CLIP puts a class token before the patches.
        patches = output.last_hidden_state[:, -(self.grid**2) :]
        return Encoded(_as_unit_vectors(output.pooler_output), patches)

    @torch.inference_mode()
    def pool_regions(self, patches: Tensor, coverage: Floats) -> Floats:
        """Return a unit vector (B, R, D) for each region, with no further pass.

        `coverage` (B, R, P) is the share of each patch that lies in each region.
        """
        shares = torch.from_numpy(coverage).to(self.device).clamp(min=1e-9)
        vision = self._model.vision_model
        if self._is_clip:
            means = (shares / shares.sum(-1, keepdim=True)).to(self.dtype) @ patches
            return _as_unit_vectors(self._model.visual_projection(vision.post_layernorm(means)))
        # SigLIP's own attention-pooling head, steered to the region by a bias on its attention.
        head = vision.head
        probes = head.probe.expand(*shares.shape[:2], -1)
        bias = shares.log().to(self.dtype).repeat_interleave(head.attention.num_heads, dim=0)
        pooled, _ = head.attention(probes, patches, patches, attn_mask=bias, need_weights=False)
        return _as_unit_vectors(pooled + head.mlp(head.layernorm(pooled)))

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
            output = self._model.get_text_features(input_ids=tokens.input_ids.to(self.device))
            vectors[start : start + TEXT_BATCH] = _as_unit_vectors(output.pooler_output)
        return vectors


def _as_unit_vectors(features: Tensor) -> Floats:
    return unit(features.float().cpu().numpy())
