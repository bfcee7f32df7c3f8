"""Loading an object detector, with no need of timm or torchvision."""

from typing import Any

import torch
import transformers
from torch import Tensor, nn
from torch.nn.utils import fuse_conv_bn_weights
from torch.utils._pytree import tree_map_only
from transformers.models.resnet.modeling_resnet import ResNetConvLayer, ResNetShortCut

from whatsit.vision.hub import Options, whole_model

RESNET_DEPTHS = {"resnet50": [3, 4, 6, 3], "resnet101": [3, 4, 23, 3]}


def load_detector(name: str, options: Options) -> tuple[Any, Any]:
    """Return the model and its image processor."""
    config = transformers.AutoConfig.from_pretrained(name, **options)
    if type(config) not in transformers.MODEL_FOR_OBJECT_DETECTION_MAPPING:
        raise ValueError(f"its model type is {config.model_type}")
    processor = transformers.AutoImageProcessor.from_pretrained(name, **options)
    if depths := _timm_resnet_depths(config):
        config.backbone_config = transformers.AutoConfig.for_model(
            "resnet", depths=depths, out_indices=[1, 2, 3, 4]
        )
        options = options | {"config": config, "key_mapping": _keys_from_timm()}
    return whole_model(transformers.AutoModelForObjectDetection, name, options), processor


def _timm_resnet_depths(config: Any) -> list[int] | None:
    """DETR's checkpoints ask for timm's ResNet. transformers has the same network of its own."""
    if config.model_type != "detr" or config.dilation:
        return None
    return RESNET_DEPTHS.get(getattr(config.backbone_config, "backbone", ""))


def _keys_from_timm() -> dict[str, str]:
    places = {
        r"conv1": "embedder.embedder.convolution",
        r"bn1": "embedder.embedder.normalization",
    }
    for stage in range(4):
        theirs, ours = rf"layer{stage + 1}\.(\d+)", rf"encoder.stages.{stage}.layers.\1"
        places[rf"{theirs}\.downsample\.0"] = f"{ours}.shortcut.convolution"
        places[rf"{theirs}\.downsample\.1"] = f"{ours}.shortcut.normalization"
        for layer in range(3):
            places[rf"{theirs}\.conv{layer + 1}"] = f"{ours}.layer.{layer}.convolution"
            places[rf"{theirs}\.bn{layer + 1}"] = f"{ours}.layer.{layer}.normalization"
    return {rf"model\.{theirs}\.": f"model.{ours}." for theirs, ours in places.items()}


def cast_backbone(model: Any, dtype: torch.dtype) -> torch.dtype:
    """Run only the backbone in `dtype`, if there is one. Return the type that it now has.

    It does most of the work. Half precision in the layers after it would move the boxes.
    """
    if dtype == torch.float32 or not hasattr(model.base_model, "backbone"):
        return torch.float32
    backbone = model.base_model.backbone.to(dtype)
    backbone.register_forward_hook(lambda _, __, output: tree_map_only(Tensor, _to_fp32, output))
    for layer in backbone.modules():
        if isinstance(layer, nn.Conv2d):  # Pixels meet one first, even in a transformer.
            layer.register_forward_pre_hook(_cast_input)
    return dtype


def _cast_input(layer: Any, inputs: tuple[Tensor]) -> Tensor:
    return inputs[0].to(layer.weight.dtype)


def _to_fp32(tensor: Tensor) -> Tensor:
    return tensor.float() if tensor.is_floating_point() else tensor


def fold_norms(model: nn.Module) -> None:
    """Move each batch norm of a ResNet into the convolution before it."""
    for layer in list(model.modules()):
        if isinstance(layer, ResNetConvLayer | ResNetShortCut):
            _fold(layer)


def _fold(layer: Any) -> None:
    conv, norm = layer.convolution, layer.normalization
    moments = norm.running_mean, norm.running_var
    conv.weight, conv.bias = fuse_conv_bn_weights(
        conv.weight, conv.bias, *moments, 1e-5, norm.weight, norm.bias
    )
    layer.normalization = nn.Identity()
