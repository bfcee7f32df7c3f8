"""Finding, loading and identifying an encoder's checkpoint."""

import hashlib
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pickle import UnpicklingError
from typing import Any

import numpy as np
import torch
import transformers
from safetensors import SafetensorError

PINNED_REVISIONS = {
    "google/siglip-base-patch16-224": "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed",
}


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
    """Load a hub name (`@revision` may follow) or a folder, in fp32. The hub is asked only once.

    Raise `OSError` or `ValueError` if it is not all there.
    """
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        return _load(name, families, local_files_only=True)
    except (OSError, TypeError):  # TypeError is how a tokenizer reports a missing file.
        if sys.stderr.isatty():
            transformers.logging.enable_progress_bar()
        return _load(name, families, local_files_only=False)


def _load(name: str, families: Sequence[str], *, local_files_only: bool) -> Checkpoint:
    name, _, revision = name.partition("@")
    options: dict[str, Any] = {
        "revision": revision or PINNED_REVISIONS.get(name, "main"),
        "local_files_only": local_files_only,
        "trust_remote_code": False,
    }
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


def _model(name: str, options: dict[str, Any], *, blip: bool) -> Any:
    """transformers fills weights that are missing or misshapen at random, and only logs it."""
    # BLIP's checkpoints have various heads on the same vision tower, and AutoModel fits none.
    loader: Any = transformers.BlipForConditionalGeneration if blip else transformers.AutoModel
    checks = {"output_loading_info": True, "ignore_mismatched_sizes": True}
    try:
        model, found = loader.from_pretrained(name, dtype=torch.float32, **options, **checks)
    except (SafetensorError, EOFError, RuntimeError, UnpicklingError) as error:
        raise ValueError(
            f"its weights cannot be read, so delete and fetch them again: {error}"
        ) from error
    if blip:
        del model.text_decoder
    unfilled = {*found["missing_keys"], *(key for key, *_ in found["mismatched_keys"])}
    if random := sorted(unfilled & model.state_dict().keys()):
        raise ValueError(
            f"weights are missing or misshapen, {len(random)} in all, such as {random[0]}"
        )
    return model


def _tokenizer(name: str, options: dict[str, Any]) -> Any:
    """Without its files, CLIP's tokenizer loads all the same, and finds every word unknown."""
    tokenizer: Any = transformers.AutoTokenizer.from_pretrained(name, **options)
    if len(tokenizer) <= len(tokenizer.all_special_ids):
        raise FileNotFoundError("its tokenizer's vocabulary is missing")
    return tokenizer


def identify(checkpoint: Checkpoint) -> str:
    """Fingerprint the weights and preprocessing. Stored vectors are matched by this: keep it fixed.

    Only the signs of the weights count, so precision does not change the result. Nor do the
    checkpoint's name and location, or the names that transformers gives to its tensors.
    """
    signs = sorted(
        np.packbits(weights.flatten()[:4096].signbit().cpu().numpy()).tobytes()
        for weights in checkpoint.model.parameters()
    )
    p = checkpoint.preprocessing
    preprocessing = np.array([p.side, p.crop, p.resample, *p.mean, *p.std], dtype="<f4")
    digest = hashlib.sha256(b"".join([*signs, preprocessing.tobytes()])).hexdigest()
    return f"{checkpoint.model.config.model_type}-{digest[:12]}"
