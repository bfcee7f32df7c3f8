"""Finding, loading and identifying an encoder's checkpoint."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import transformers

from whatsit.vision.hub import Options, fetch, fingerprint, whole_model


@dataclass(frozen=True)
class Preprocessing:
    """How an image becomes an encoder's input."""

    side: int
    crop: bool  # CLIP cuts the central square; SigLIP squashes the whole image.
    resample: int
    mean: tuple[float, ...]
    std: tuple[float, ...]


@dataclass(frozen=True)
class Checkpoint:
    model: Any
    tokenizer: Any
    preprocessing: Preprocessing


def load_checkpoint(name: str, families: Sequence[str]) -> Checkpoint:
    return fetch(name, partial(_load, families=families))


def _load(name: str, options: Options, families: Sequence[str]) -> Checkpoint:
    config = transformers.AutoConfig.from_pretrained(name, **options)
    if config.model_type not in families:
        raise ValueError(f"its model type is {config.model_type}")
    processor = transformers.AutoImageProcessor.from_pretrained(name, **options)
    blip = config.model_type == "blip"
    return Checkpoint(
        model=_model(name, options, blip=blip),
        tokenizer=None if blip else _tokenizer(name, options),
        preprocessing=Preprocessing(
            side=config.vision_config.image_size,
            crop=bool(getattr(processor, "do_center_crop", False)),
            resample=int(processor.resample),
            mean=tuple(processor.image_mean),
            std=tuple(processor.image_std),
        ),
    )


def _model(name: str, options: Options, *, blip: bool) -> Any:
    if (
        blip
    ):  # Its checkpoints have various heads on the same vision tower, and AutoModel fits none.
        return whole_model(transformers.BlipForConditionalGeneration, name, options, "text_decoder")
    return whole_model(transformers.AutoModel, name, options)


def _tokenizer(name: str, options: Options) -> Any:
    """Without its files, CLIP's tokenizer loads all the same, and finds every word unknown."""
    tokenizer: Any = transformers.AutoTokenizer.from_pretrained(name, **options)
    if len(tokenizer) <= len(tokenizer.all_special_ids):
        raise FileNotFoundError("its tokenizer's vocabulary is missing")
    return tokenizer


def identify(checkpoint: Checkpoint) -> str:
    """Fingerprint the weights and the preprocessing."""
    p = checkpoint.preprocessing
    preprocessing = np.array([p.side, p.crop, p.resample, *p.mean, *p.std], dtype="<f4")
    return fingerprint(checkpoint.model, preprocessing.tobytes())
