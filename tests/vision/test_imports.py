"""What a fresh process imports. The checks share one, since it takes seconds to start."""

import os
import subprocess
import sys

from tests.support.tiny import save_tiny_clip

# ONNX Runtime's import is stopped either way, so that a failure here sends nothing.
STOP_AT_ONNX_RUNTIME = """
import os, sys

def stop_at_import(event, arguments):
    if event == "import" and arguments[0] == "onnxruntime":
        print("ORT_DISABLE_TELEMETRY", os.environ.get("ORT_DISABLE_TELEMETRY"), flush=True)
        os._exit(0)

sys.addaudithook(stop_at_import)
"""
SEARCH_AS_ON_MACOS = """
import io, numpy, torch
from whatsit.vision.retrieval import corpus, segment, segment_file

sys.modules["faiss"] = None
real, sys.platform = sys.platform, "darwin"
from whatsit.vision.retrieval.index import index_of
sys.platform = real

import whatsit.cli.app, whatsit.evaluation.variants, whatsit.services.corpus.compaction
import whatsit.tasks.runner, whatsit.vision.retrieval.starter, whatsit.workers.frames
import whatsit.services.search.frames, whatsit.web.app
from whatsit.language.entry import Entry

vectors = numpy.eye(24, dtype="f4")
toy = segment.Segment("toy", [Entry(str(n), [], []) for n in range(24)], {}, vectors)
for sketched in (False, True):
    file = segment_file.SegmentFile(io.BytesIO(segment_file.segment_bytes(toy, sketched=sketched)))
    (found,) = corpus.Corpus([index_of(file, torch.device("cpu"))]).retrieve(vectors[[7]], 1)
    print(found.entries[0].caption)
"""
ENCODE_IN_8_BITS = """
from whatsit.vision.encoders.encoder import Encoder

Encoder(sys.argv[1], "cpu", "int8").encode_images([numpy.zeros((32, 32, 3), "u1")])
"""


def test_macos_searches_without_faiss_and_onnx_runtime_loads_with_its_telemetry_off(tmp_path):
    script = STOP_AT_ONNX_RUNTIME + SEARCH_AS_ON_MACOS + ENCODE_IN_8_BITS
    command = [sys.executable, "-c", script, save_tiny_clip(tmp_path, seed=0)]
    outside = {k: v for k, v in os.environ.items() if k != "ORT_DISABLE_TELEMETRY"}
    *found, telemetry = subprocess.check_output(command, env=outside, text=True).splitlines()
    assert found == ["7", "7"]
    assert telemetry == "ORT_DISABLE_TELEMETRY 1"
