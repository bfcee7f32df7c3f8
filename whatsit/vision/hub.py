"""Loading any model through transformers, from a folder or a hub, and telling models apart."""

import hashlib
import sys
from collections.abc import Callable
from pickle import UnpicklingError
from typing import Any, TypeVar

import numpy as np
import torch
import transformers
from safetensors import SafetensorError

from whatsit.domain.errors import SettingError

T = TypeVar("T")
Options = dict[str, Any]  # For `from_pretrained`.

PINNED_REVISIONS = {
    "facebook/detr-resnet-50": "1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b",
    "google/owlvit-base-patch32": "cbc355fb364588351c5d51c7f74465e8e7ec6f72",
    "google/siglip-base-patch16-224": "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed",
}


def fetch(name: str, load: Callable[[str, Options], T], advice: str = "") -> T:
    """Load a hub name (`@revision` may follow) or a folder. `advice` goes into the error."""
    try:
        return _cached_or_downloaded(name, load)
    except (OSError, ValueError, ImportError) as error:
        raise SettingError(
            f"cannot load {name!r}, from a folder or from the hub, which needs the network the "
            f"first time. {advice} ({str(error).strip().splitlines()[0]})"
        ) from error


def _cached_or_downloaded(name: str, load: Callable[[str, Options], T]) -> T:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    name, _, revision = name.partition("@")
    options = {
        "revision": revision or PINNED_REVISIONS.get(name, "main"),
        "trust_remote_code": False,
    }
    try:
        return load(name, options | {"local_files_only": True})
    except (OSError, TypeError):  # TypeError is how a tokenizer reports a missing file.
        if sys.stderr.isatty():
            transformers.logging.enable_progress_bar()
        return load(name, options | {"local_files_only": False})


def whole_model(loader: Any, name: str, options: Options, unused: str | None = None) -> Any:
    """Load in fp32. transformers fills missing or misshapen weights at random, and only logs it."""
    checks = {"output_loading_info": True, "ignore_mismatched_sizes": True}
    try:
        model, found = loader.from_pretrained(name, dtype=torch.float32, **options, **checks)
    except (SafetensorError, EOFError, RuntimeError, UnpicklingError) as error:
        raise ValueError(
            f"its weights cannot be read, so delete and fetch them again: {error}"
        ) from error
    if unused:
        delattr(model, unused)
    unfilled = {*found["missing_keys"], *(key for key, *_ in found["mismatched_keys"])}
    if random := sorted(unfilled & model.state_dict().keys()):
        raise ValueError(
            f"weights are missing or misshapen, {len(random)} in all, such as {random[0]}"
        )
    return model.eval()


def fingerprint(model: Any, more: bytes = b"") -> str:
    """Stored vectors are matched by this: keep it fixed.

    Only the signs of the weights count, so precision does not change the result. Nor do the
    checkpoint's name and location, or the names that transformers gives to its tensors.
    """
    signs = sorted(
        np.packbits(weights.flatten()[:4096].signbit().cpu().numpy()).tobytes()
        for weights in model.parameters()
    )
    return f"{model.config.model_type}-{hashlib.sha256(b''.join([*signs, more])).hexdigest()[:12]}"
