"""Checkpoints with random weights, for the encoders that the tests do not download."""

import string

import torch
import transformers


def save_tiny_clip(folder, seed):
    torch.manual_seed(seed)
    letters = [*string.ascii_lowercase, *(f"{letter}</w>" for letter in string.ascii_lowercase)]
    vocabulary = {t: i for i, t in enumerate([*letters, "<|startoftext|>", "<|endoftext|>"])}
    tower = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2}
    config = transformers.CLIPConfig(
        text_config={**tower, "num_hidden_layers": 1, "vocab_size": 54, "eos_token_id": 53},
        vision_config={**tower, "num_hidden_layers": 1, "image_size": 32, "patch_size": 8},
        projection_dim=24,
    )
    transformers.CLIPModel(config).save_pretrained(folder)
    transformers.CLIPTokenizer(vocab=vocabulary, merges=[]).save_pretrained(folder)
    transformers.CLIPImageProcessorPil(size=32, crop_size=32).save_pretrained(folder)
    return str(folder)


def save_tiny_blip(folder):
    torch.manual_seed(0)
    tower = {"hidden_size": 20, "intermediate_size": 16, "num_attention_heads": 2}
    config = transformers.BlipConfig(
        text_config={**tower, "num_hidden_layers": 1},
        vision_config={
            **tower,
            "num_hidden_layers": 1,
            "image_size": 32,
            "patch_size": 8,
            "initializer_range": 0.2,
        },
    )
    transformers.BlipForConditionalGeneration(config).save_pretrained(folder)
    transformers.BlipImageProcessorPil(size={"height": 32, "width": 32}).save_pretrained(folder)
    return str(folder)
