"""Tensors that say `cuda:0`, compute on the CPU, and keep CUDA's rules.

Whatever CUDA refuses is raised. It is also recorded, with what CUDA would get wrong in silence.
"""

import ctypes
import os
import threading
import traceback
from dataclasses import dataclass
from pathlib import Path

import torch
from torch.utils._mode_utils import no_dispatch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map, tree_map_only

from tests.support.pretend_gpu import Card

aten, GPU, CPU = torch.ops.aten, torch.device("cuda:0"), torch.device("cpu")
COMPOSITE = torch._C.DispatchKey.CompositeImplicitAutograd
COPIES = {aten._to_copy, aten.copy_}
SYNCHRONISING = {aten._local_scalar_dense, aten.nonzero}
INDEXING = {aten.index, aten.index_put, aten.index_put_, aten._index_put_impl_}
PRODUCTS = {aten.mm, aten.bmm, aten.addmm, aten.baddbmm, aten.mv, aten.convolution}
SOFTMAXES = {aten._softmax, aten._log_softmax}
FP16_LIMIT = 30_000  # Half of the largest number that fp16 holds.

card = Card(Path(os.environ["PRETEND_GPU"]))
has_failed, this_thread = threading.Event(), threading.local()


class Stream:
    def __init__(self, device=None):
        self.queued = self.finished = 0

    def synchronize(self):
        self.finished = self.queued


DEFAULT_STREAM = Stream()


def current_stream(device=None):
    return getattr(this_thread, "stream", DEFAULT_STREAM)


@dataclass
class Write:
    """The operation that last wrote to a tensor. Its views share it."""

    stream: Stream
    position: int


class GpuTensor(torch.Tensor):
    __torch_function__ = torch._C._disabled_torch_function_impl

    @staticmethod
    def __new__(cls, values, write):
        layout = {"strides": values.stride(), "storage_offset": values.storage_offset()}
        tensor = cls._make_wrapper_subclass(
            cls, values.shape, dtype=values.dtype, device=GPU, **layout
        )
        tensor.host, tensor.write = values, write
        return tensor

    @classmethod
    def __torch_dispatch__(cls, op, types, args=(), kwargs=None):
        return dispatch(op, args, kwargs or {})

    def numpy(self, **_):
        raise TypeError(violation("can't convert cuda:0 device type tensor to numpy"))

    def backward(self):
        """Autograd's engine has no thread for this card, so a training step gets no gradients."""

    def new_tensor(self, data):
        return torch.tensor(data, dtype=self.dtype, device=GPU)

    def untyped_storage(self):
        return self.host.untyped_storage()

    def tolist(self):
        return self.cpu().tolist()

    def __repr__(self):
        return f"GpuTensor({self.host!r})"


class Mode(TorchDispatchMode):
    """It catches the operators that put a first tensor on the card."""

    def __torch_dispatch__(self, op, types, args=(), kwargs=None):
        return dispatch(op, args, kwargs or {})


def violation(what):
    ours = [each for each in traceback.extract_stack() if "/whatsit/" in each.filename]
    ours = [each for each in ours if "site-packages" not in each.filename]
    card.record("violations", f"{what} at {ours[-1].filename}:{ours[-1].lineno}" if ours else what)
    return what


def dispatch(op, args, kwargs):
    if kwargs.get("pin_memory"):
        kwargs = kwargs | {"pin_memory": False}
    leaves = tree_leaves((args, kwargs))
    on_gpu = [each for each in leaves if isinstance(each, GpuTensor)]
    target = next((each for each in leaves if isinstance(each, torch.device)), None)
    to_gpu = target.type == "cuda" if target else bool(on_gpu)
    if not (on_gpu or to_gpu):
        return op(*args, **kwargs)
    kind, stream = op.overloadpacket, current_stream()
    if torch._C._dispatch_has_kernel_for_dispatch_key(op.name(), COMPOSITE):
        with Mode():  # Inference mode hands these over whole.
            return op._op_dk(COMPOSITE, *args, **kwargs)

    fail_if_broken(op)
    tensors = [each for each in leaves if isinstance(each, torch.Tensor)]
    on_host = [each for each in tensors if not isinstance(each, GpuTensor) and each.dim()]
    check_arguments(op, args, on_gpu, on_host)
    stream.queued += 1
    result = compute(op, args, kwargs)
    is_transfer = kind in COPIES and (on_host or not to_gpu)
    is_blocking = not (kwargs.get("non_blocking") or (kind is aten.copy_ and any(args[2:])))
    if (is_transfer and is_blocking) or kind in SYNCHRONISING:
        stream.synchronize()
    inputs = {id(getattr(each, "host", each)): each for each in tensors}

    def wrap(values):
        if op._schema.is_mutable and id(values) in inputs:
            return rewritten(inputs[id(values)], values, stream)
        if not to_gpu:
            return values
        if op.is_view and on_gpu:
            with torch.inference_mode(on_gpu[0].is_inference()):
                return GpuTensor(values, on_gpu[0].write)
        check_range(op, values)
        return GpuTensor(values, Write(stream, stream.queued))

    return tree_map_only(torch.Tensor, wrap, result)


def fail_if_broken(op):
    """As with CUDA, every later call fails too, until the process ends."""
    if not has_failed.is_set() and card.should_fail(op.name()):
        has_failed.set()
        card.record("failed", os.getpid())
    if has_failed.is_set():
        raise torch.AcceleratorError("CUDA error: an illegal memory access was encountered")


def check_arguments(op, args, on_gpu, on_host):
    kind = op.overloadpacket
    if kind in INDEXING and isinstance(args[0], GpuTensor):  # Indices may be on the host.
        on_host = [each for each in on_host if not any(each is index for index in args[1])]
    if on_gpu and on_host and kind not in COPIES:
        raise RuntimeError(violation(f"{op} got tensors on two devices"))
    if kind in PRODUCTS and not args[0].is_floating_point():
        raise RuntimeError(violation(f"{op} is not implemented for integers"))
    if kind in {*PRODUCTS, aten.native_layer_norm} and len({x.dtype for x in on_gpu}) > 1:
        raise RuntimeError(violation(f"{op} got tensors of two types"))
    if kind is aten.bmm and args[0].shape[2] == 1 and torch.backends.python_native.triton.enabled:
        violation("bmm with an inner size of 1 goes to Triton, which needs a C compiler")
    for write in [] if op.is_view else [each.write for each in on_gpu]:
        if write.stream is not current_stream() and write.stream.finished < write.position:
            violation(f"{op} read from a stream that was not waited for")


def check_range(op, values):
    if values.dtype != torch.float16 or "empty" in op.name():
        return
    if not ((values.abs() < FP16_LIMIT) | values.isneginf()).all():  # The latter is a mask.
        violation(f"{op} is near to overflowing fp16")


def compute(op, args, kwargs):
    def to_host(leaf):
        return CPU if isinstance(leaf, torch.device) else getattr(leaf, "host", leaf)

    kind, (args, kwargs) = op.overloadpacket, tree_map(to_host, (args, kwargs))
    if kind in SOFTMAXES and args[2]:  # Only CUDA widens a half-precision input by itself.
        return op(args[0].float(), args[1], False)
    if kind in PRODUCTS and args[0].dtype.itemsize == 2:  # A GPU sums in fp32.
        return op(*tree_map_only(torch.Tensor, torch.Tensor.float, args), **kwargs).to(
            args[0].dtype
        )
    return op(*args, **kwargs)


def rewritten(tensor, values, stream):
    """Return an argument that was changed in place."""
    if isinstance(tensor, GpuTensor):
        tensor.write.stream, tensor.write.position = stream, stream.queued
        if (tensor.shape, tensor.stride()) != (values.shape, values.stride()):
            with no_dispatch():
                tensor.as_strided_(values.shape, values.stride())
    return tensor


def enter_thread():
    torch._C._set_only_lift_cpu_tensors(True)  # So that `torch.tensor` reaches the card by a copy.
    Mode().__enter__()


def install():
    # A build for the CPU has no device guard for CUDA. Meta's does nothing, and so will serve.
    library = ctypes.CDLL(f"{torch.__path__[0]}/lib/libc10.so")
    guards = (ctypes.c_void_p * 21).in_dll(library, "_ZN3c104impl26device_guard_impl_registryE")
    cuda_slot, meta_slot = 1, 14
    guards[cuda_slot] = guards[meta_slot]
    vars(torch.cuda).update(
        _lazy_init=lambda: None,
        is_available=lambda: True,
        device_count=lambda: 1,
        current_device=lambda: 0,
        get_device_capability=lambda *_: (int(os.environ["PRETEND_GPU_CAPABILITY"]), 0),
        get_device_name=lambda *_: "pretend",
        is_bf16_supported=lambda *_, **__: True,
        is_current_stream_capturing=lambda: False,
        manual_seed_all=lambda _: None,
        synchronize=lambda _: None,  # A check of health must not excuse a missing wait.
        Stream=Stream,
        current_stream=current_stream,
        set_stream=lambda stream: setattr(this_thread, "stream", stream),
    )
    torch.__future__.set_overwrite_module_params_on_conversion(True)
    run_thread = threading.Thread._bootstrap_inner

    def run_on_card(thread):
        enter_thread()
        run_thread(thread)

    threading.Thread._bootstrap_inner = run_on_card
    enter_thread()
