"""A GPU's frames a second from JPEG bytes to names and captions, and its parity with the CPU.

    PYTHONPATH=. python benchmarks/gpu.py [--random] [--photos FOLDER] [--batch 128]

It runs from a clone with only torch, transformers and scikit-image, so the corpus is searched by a
matrix product in place of FAISS, and nothing is stored. `--random` downloads nothing: the encoder
has random weights of the usual shape. It exits with 1 if the device and the CPU disagree.
"""

import argparse
import io
import string
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import skimage.data
import torch
import transformers
from PIL import Image

from whatsit.domain.arrays import Floats, Ints
from whatsit.domain.shipped import CAPTIONER, DEFAULT_ENCODER, STARTER_CORPUS
from whatsit.language.lexicon import load_lexicon
from whatsit.vision.captioning.captioner import Captioner
from whatsit.vision.cores import across_cores
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import FeatureExtractor, ImageFeatures
from whatsit.vision.naming.familiar import FamiliarNames
from whatsit.vision.pipeline import Pipeline
from whatsit.vision.predictions import Predictions
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.retrieval.segment_file import segment_from

MIN_COSINE = 0.99


class TorchIndex:
    is_rough = False

    def __init__(self, device: torch.device) -> None:
        self._segment = segment = segment_from(STARTER_CORPUS.read_bytes())
        self.rows, self.given_names, self.entry = segment.rows, [], segment.entries.__getitem__
        self._captions = torch.from_numpy(segment.vectors[: len(segment.entries)]).to(device)

    def search(self, queries: Floats, k: int) -> tuple[Floats, Ints]:
        cosines, rows = (self._captions.new_tensor(queries) @ self._captions.T).topk(k)
        return cosines.cpu().numpy(), rows.cpu().numpy()

    def vectors(self, rows: Sequence[int]) -> Floats:
        return self._segment.vectors[list(rows)]


class Runner:
    def __init__(self, name: str, device: str, precision: str) -> None:
        self.encoder = encoder = Encoder(name, device, precision)
        captioner = Captioner.load(CAPTIONER, encoder.device)
        self._pipeline = Pipeline(
            FeatureExtractor(encoder), captioner, FamiliarNames(load_lexicon())
        )
        self._corpus = Corpus([TorchIndex(encoder.device)])

    def run(self, batches: list[list[bytes]]) -> Iterator[Predictions]:
        """As in a worker, one thread decodes and encodes while this one names and captions."""
        with ThreadPoolExecutor(1) as ahead:
            for features in ahead.map(self._extract, batches):
                yield self._pipeline.interpret(features, self._corpus)

    def _extract(self, jpegs: list[bytes]) -> ImageFeatures:
        extractor = self._pipeline.extractor
        pictures = across_cores(lambda j: extractor.prepare(Image.open(io.BytesIO(j))), jpegs)
        return extractor.extract(pictures)


def save_random_encoder(folder: str, layers: int) -> str:
    torch.manual_seed(0)
    towers = {
        "vision_config": {"num_hidden_layers": layers},
        "text_config": {"num_hidden_layers": 1},
    }
    model = transformers.SiglipModel(transformers.SiglipConfig(**towers))
    model.logit_scale.data.fill_(4.75)  # As trained. With less, no frame has a name to caption.
    model.save_pretrained(folder)
    transformers.SiglipImageProcessorPil().save_pretrained(folder)
    letters = {letter: number for number, letter in enumerate(string.ascii_lowercase)}
    transformers.CLIPTokenizer(vocab=letters, merges=[]).save_pretrained(folder)  # It is not used.
    return folder


def read_jpegs(folder: Path | None) -> Iterator[bytes]:
    samples = ("astronaut.png", "chelsea.png", "coffee.png", "rocket.jpg")
    bundled = [Path(skimage.data.data_dir, name) for name in samples]
    for path in sorted(folder.glob("*.jpg")) if folder else bundled:
        Image.open(path).convert("RGB").resize((640, 480)).save(file := io.BytesIO(), "JPEG")
        yield file.getvalue()


def check_parity(ours: Predictions, exact: Predictions, min_same: float) -> bool:
    cosine = float(np.sum(ours.regions * exact.regions, axis=-1)[exact.regions.any(axis=-1)].min())
    labels = sum(a.label == b.label for a, b in zip(ours.scores, exact.scores, strict=True))
    captions = sum(a == b for a, b in zip(ours.captions, exact.captions, strict=True))
    print(f"Against the CPU in fp32, the least cosine of an image or region is {cosine:.4f}.")
    print(f"Of {len(ours)} frames, {labels} have the same label, and {captions} the same caption.")
    return cosine >= MIN_COSINE and min(labels, captions) >= min_same * len(ours)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda")
    parser.add_argument("--precision", default="auto", choices=("auto", "fp32"))
    parser.add_argument("--random", action="store_true")
    parser.add_argument("--layers", type=int, default=12, help="of the random encoder")
    parser.add_argument("--photos", type=Path, help="by default, four of scikit-image's")
    parser.add_argument("--batch", type=int, default=128)
    parser.add_argument("--batches", type=int, default=20)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        name = save_random_encoder(folder, options.layers) if options.random else DEFAULT_ENCODER
        runner, jpegs = (
            Runner(name, options.device, options.precision),
            [*read_jpegs(options.photos)],
        )
        few = [jpegs[:16]]
        (exact,) = Runner(name, "cpu", "fp32").run(few)
        # Half precision may tip a close call, so words must agree only in fp32.
        (in_fp32,) = Runner(name, options.device, "fp32").run(few)
        agrees = check_parity(in_fp32, exact, 0.75) & check_parity(*runner.run(few), exact, 0)
        endless = cycle(jpegs)
        batches = [list(islice(endless, options.batch)) for _ in range(options.batches)]
        list(runner.run(batches[:1]))
        start = time.perf_counter()
        captioned = [c is not None for batch in runner.run(batches) for c in batch.captions]
    rate, encoder = len(captioned) / (time.perf_counter() - start), runner.encoder
    print(f"{rate:.1f} frames/s on {encoder.device} in {encoder.arithmetic}.")
    print(f"{sum(captioned)} of {len(captioned)} frames were captioned.")
    sys.exit(not agrees)


if __name__ == "__main__":
    main()
