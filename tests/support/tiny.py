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


def save_tiny_detector(folder, family):
    """Its classes are spelt as those of D-FINE's and RT-DETR's checkpoints are."""
    torch.manual_seed(0)
    backbones = {
        "rt_detr": transformers.RTDetrResNetConfig(
            embedding_size=8, hidden_sizes=[8] * 4, depths=[1] * 4, out_indices=[2, 3, 4]
        ),
        "d_fine": transformers.HGNetV2Config(
            stem_channels=[3, 8, 8],
            hidden_sizes=[8] * 4,
            stage_in_channels=[8] * 4,
            stage_mid_channels=[8] * 4,
            stage_out_channels=[8] * 4,
            stage_num_blocks=[1] * 4,
            stage_numb_of_layers=[1] * 4,
            out_indices=[2, 3, 4],
        ),
    }
    config = transformers.AutoConfig.for_model(
        family,
        backbone_config=backbones[family],
        id2label={0: "person", 1: "tvmonitor", 2: "motorbike"},
        **dict.fromkeys(
            ("d_model", "encoder_hidden_dim", "encoder_ffn_dim", "decoder_ffn_dim"), 32
        ),
        encoder_in_channels=[8] * 3,
        decoder_in_channels=[32] * 3,
        decoder_layers=2,
        num_queries=20,
        initializer_bias_prior_prob=0.9,
    )
    transformers.AutoModelForObjectDetection.from_config(config).save_pretrained(folder)
    transformers.RTDetrImageProcessorPil(size={"height": 128, "width": 160}).save_pretrained(folder)
    return str(folder)


def save_tiny_owlv2(folder):
    torch.manual_seed(0)
    letters = [*string.ascii_lowercase, *(f"{letter}</w>" for letter in string.ascii_lowercase)]
    vocabulary = {t: i for i, t in enumerate([*letters, "<|startoftext|>", "<|endoftext|>"])}
    tower = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2}
    config = transformers.Owlv2Config(
        text_config={**tower, "num_hidden_layers": 1, "vocab_size": 54},
        vision_config={**tower, "num_hidden_layers": 1, "image_size": 64, "patch_size": 16},
        projection_dim=16,
    )
    model = transformers.Owlv2ForObjectDetection(config)
    for weights in model.box_head.parameters():  # Or every box is at the picture's edge.
        torch.nn.init.normal_(weights, std=0.1)
    model.save_pretrained(folder)
    transformers.Owlv2Processor(
        transformers.Owlv2ImageProcessorPil(size={"height": 64, "width": 64}),
        transformers.CLIPTokenizer(vocab=vocabulary, merges=[]),
    ).save_pretrained(folder)
    return str(folder)
