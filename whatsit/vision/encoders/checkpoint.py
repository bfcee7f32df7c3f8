"""Loading an encoder's checkpoint."""

from collections.abc import Sequence
from typing import Any

import transformers

from whatsit.vision.hub import Options, whole_model


def load_checkpoint(name: str, options: Options, families: Sequence[str]) -> tuple[Any, Any, Any]:
    """Return the model, its image processor, and its tokenizer if it embeds text."""
    config = transformers.AutoConfig.from_pretrained(name, **options)
    if config.model_type not in families:
        raise ValueError(f"its model type is {config.model_type}")
    processor = transformers.AutoImageProcessor.from_pretrained(name, **options)
    if config.model_type == "blip":
        # Its checkpoints have various heads on the same vision tower, and AutoModel fits none.
        loader = transformers.BlipForConditionalGeneration
        return whole_model(loader, name, options, unused="text_decoder"), processor, None
    model = whole_model(transformers.AutoModel, name, options)
    tokenizer: Any = transformers.AutoTokenizer.from_pretrained(name, **options)
    # Without its files, CLIP's tokenizer loads all the same, and finds every word unknown.
    if len(tokenizer) <= len(tokenizer.all_special_ids):
        raise FileNotFoundError("its tokenizer's vocabulary is missing")
    return model, processor, tokenizer
