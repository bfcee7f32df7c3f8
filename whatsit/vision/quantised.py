"""An image encoder's transformer layers in 8 bits, run by ONNX Runtime on the CPU.

The graph is written from the weights in about a second, so there is no export to wait for or to
keep. A few channels and a few tokens are far larger than the rest, and would use up the 8 bits.
So channels are evened out against the weights (Xiao et al., SmoothQuant, 2023), and each token
has a scale of its own.
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import onnx
import onnxruntime
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn
from transformers.modeling_outputs import BaseModelOutput

from whatsit.vision.arrays import Floats

ACTIVATIONS = {"gelu_pytorch_tanh": "FastGelu", "gelu": "Gelu", "quick_gelu": "QuickGelu"}
LARGEST_WEIGHT = 63  # Without VNNI, x86 sums pairs of products in 16 bits, which 127 overflows.
LEAST_SPREAD = 0.05  # A channel that the sample leaves idle may be busy in another image.
_CONTRIB = "com.microsoft"


class QuantisedLayers(nn.Module):
    """Takes the place of a CLIP or SigLIP vision model's `encoder`."""

    def __init__(self, encoder: Any, run_sample: Callable[[], object]) -> None:
        """`run_sample` passes one photograph through `encoder`, to show its channels' ranges."""
        super().__init__()
        graph, states = _Graph(_inputs_of_linears(encoder, run_sample)), "states"
        for layer in encoder.layers:
            states = graph.layer(states, layer, encoder.config)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        # Spinning threads would take the cores from torch's, which run next.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(graph.model(states), options)

    def forward(self, inputs_embeds: Tensor, **_: object) -> BaseModelOutput:
        """One image at a time fits the cache, and its result cannot depend on its batch."""
        images = inputs_embeds.float().split(1)
        outputs = [self._session.run(None, {"states": image.numpy()})[0] for image in images]
        states: Any = torch.from_numpy(np.concatenate(outputs)).to(inputs_embeds.dtype)
        return BaseModelOutput(last_hidden_state=states)


def _inputs_of_linears(model: nn.Module, run: Callable[[], object]) -> dict[nn.Module, Floats]:
    inputs: dict[nn.Module, Floats] = {}

    def keep(module: nn.Module, arguments: tuple[Tensor, ...]) -> None:
        inputs[module] = _array(arguments[0][0])

    linears = [module for module in model.modules() if isinstance(module, nn.Linear)]
    hooks = [linear.register_forward_pre_hook(keep) for linear in linears]
    run()
    for hook in hooks:
        hook.remove()
    return inputs


class _Graph:
    """Values are known by their names, as in ONNX."""

    def __init__(self, samples: Mapping[nn.Module, Floats]) -> None:
        self._samples = samples
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def layer(self, states: str, layer: Any, config: Any) -> str:
        own, mlp = layer.self_attn, layer.mlp
        joined = self._linear(states, own.q_proj, own.k_proj, own.v_proj, norm=layer.layer_norm1)
        parts = [f"{joined}{part}" for part in "qkv"]
        self._nodes.append(helper.make_node("Split", [joined], parts, axis=-1, num_outputs=3))
        heads = config.num_attention_heads
        attended = self._op("MultiHeadAttention", *parts, num_heads=heads, domain=_CONTRIB)
        states = self._op("Add", states, self._linear(attended, own.out_proj))
        hidden = self._linear(states, mlp.fc1, norm=layer.layer_norm2)
        hidden = self._op(ACTIVATIONS[config.hidden_act], hidden, domain=_CONTRIB)
        return self._op("Add", states, self._linear(hidden, mlp.fc2))

    def _linear(self, x: str, *linears: nn.Linear, norm: nn.LayerNorm | None = None) -> str:
        """Apply `norm`, then the `linears` side by side."""
        weight = _array(torch.cat([linear.weight for linear in linears])).T
        bias = _array(torch.cat([linear.bias for linear in linears]))
        sample = self._samples[linears[0]]
        mean = sample.mean(axis=0)
        centre = mean if norm else np.zeros_like(mean)  # A norm takes the mean out for free.
        spread = np.linalg.norm(sample - centre, axis=0) / len(sample) ** 0.5 + LEAST_SPREAD
        evening = np.sqrt(spread / np.linalg.norm(weight, axis=1).clip(1e-6))
        if norm:
            gain, shift = _array(norm.weight) / evening, (_array(norm.bias) - centre) / evening
            x = self._op("LayerNormalization", x, gain, shift, epsilon=norm.eps)
        else:
            x = self._op("Mul", x, 1 / evening)
        evened = weight * evening[:, None]
        steps = np.abs(evened).max(axis=0).clip(1e-12) / LARGEST_WEIGHT
        rounded = np.rint(evened / steps)
        bias = (
            bias + mean @ weight - (mean - centre) / evening @ rounded * steps
        )  # Right on average.
        last = np.array([-1])
        span = self._op("Sub", self._op("ReduceMax", x, last), self._op("ReduceMin", x, last))
        factors = self._op("Div", x, span), rounded.astype(np.int8), steps
        product = self._op("DynamicQuantizeMatMul", *factors, domain=_CONTRIB)
        return self._op("Add", self._op("Mul", product, span), bias)

    def _op(self, kind: str, *inputs: str | np.ndarray, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def _constant(self, array: np.ndarray) -> str:
        self._constants.append(numpy_helper.from_array(array, f"constant{len(self._constants)}"))
        return self._constants[-1].name

    def model(self, output: str) -> bytes:
        ends = [
            [helper.make_tensor_value_info(n, onnx.TensorProto.FLOAT, None)]
            for n in ("states", output)
        ]
        graph = helper.make_graph(self._nodes, "layers", ends[0], ends[1], self._constants)
        versions = [helper.make_opsetid("", 20), helper.make_opsetid(_CONTRIB, 1)]
        return bytes(
            helper.make_model(graph, opset_imports=versions, ir_version=9).SerializeToString()
        )


def _array(tensor: Tensor) -> Floats:
    return tensor.detach().float().numpy()
