import re
import subprocess
import sys

from tests.support.servers import ROOT


def test_the_gpu_benchmark_needs_only_torch_transformers_and_scikit_image():
    absent = "faiss onnx onnxruntime pillow_heif platformdirs pydantic_settings spacy sqlalchemy"
    script = (
        f"import runpy, sys; sys.modules.update(dict.fromkeys({absent.split()}));"
        "sys.path.insert(0, 'benchmarks');"
        "runpy.run_path('benchmarks/gpu.py', run_name='__main__')"
    )
    options = "--random --layers 1 --device cpu --precision fp32 --batch 1 --tries 1"
    command = [sys.executable, "-c", script, *options.split()]
    out = subprocess.check_output(command, cwd=ROOT, text=True)
    assert "4 have the same label, and 4 the same caption" in out
    assert re.search(r"4 of 4 frames were captioned, with [1-9]\d* things", out)
