"""What whatsit's speed is set against. Each function loads a model, and returns a way to run it.

The encoders are handed prepared pixels, so decoding and resizing cost them nothing.
"""

import io
import os
import tempfile
from collections.abc import Callable

import numpy as np
import torch
import transformers
from PIL import Image
from skimage.measure import regionprops
from skimage.segmentation import slic

from whatsit.domain.settings import Settings
from whatsit.language.entry import prompt
from whatsit.system.progress import batched
from whatsit.vision.captioning.captioner import Captioner
from whatsit.vision.captioning.hints import as_hints
from whatsit.vision.captioning.supercap import CaptionInputs
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.superpixels import RESOLUTIONS
from whatsit.vision.hub import PINNED_REVISIONS, fetch
from whatsit.vision.naming.cased import recurring_words
from whatsit.vision.retrieval.starter import starter_corpus
from whatsit.vision.things.detector_checkpoint import load_detector

BATCH = 8
SURE = 0.7  # A detection's score.
# It takes JPEGs, does whatever is not to be timed, and returns what is.
Contender = Callable[[list[bytes]], Callable[[], object]]


def plain_transformers(settings: Settings) -> Contender:
    model, pixels_of = _vision_model(settings)

    def ready(jpegs: list[bytes]) -> Callable[[], object]:
        batches = pixels_of(jpegs).split(BATCH)
        return torch.inference_mode()(lambda: [model(batch).pooler_output for batch in batches])

    return ready


def onnx_runtime(settings: Settings) -> Contender:
    """One image at a time, with the default options."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    model, pixels_of = _vision_model(settings)
    side = model.config.image_size
    with tempfile.NamedTemporaryFile(suffix=".onnx") as file:
        sample = (torch.zeros(1, 3, side, side),)
        torch.onnx.export(model, sample, file.name, input_names=["pixels"], dynamo=False)
        session = onnxruntime.InferenceSession(file.name)

    def ready(jpegs: list[bytes]) -> Callable[[], object]:
        images = pixels_of(jpegs).numpy()
        return lambda: [session.run(None, {"pixels": image[None]}) for image in images]

    return ready


def own_encoder(settings: Settings) -> Contender:
    encoder = Encoder.of(settings)

    def ready(jpegs: list[bytes]) -> Callable[[], object]:
        images = [encoder.prepare(Image.open(io.BytesIO(jpeg))) for jpeg in jpegs]
        return lambda: [encoder.encode_images(batch).vectors for batch in batched(images, BATCH)]

    return ready


def plain_papers(settings: Settings) -> Contender:
    """In fp32, with text encoded for each frame, SLIC at full size and a pass for each crop.

    The shipped captioner was not trained on crops, so only the time that this takes is of use.
    """
    encoder = Encoder(settings.encoder, "cpu", "fp32")
    corpus = starter_corpus(encoder, settings.cache)
    captioner = Captioner.load(settings.captioner, encoder.device)

    def describe(jpeg: bytes) -> tuple[str, str]:
        image = Image.open(io.BytesIO(jpeg))
        boxes = np.zeros((1 + sum(RESOLUTIONS), 4), np.float32)
        boxes[0, 2:], start = image.size, 1
        for count in RESOLUTIONS:
            for row, region in enumerate(regionprops(slic(np.asarray(image), count))[:count]):
                boxes[start + row] = np.array(region.bbox)[[1, 0, 3, 2]]
            start += count
        present, vectors = boxes.any(axis=1), np.zeros((len(boxes), encoder.dimension), np.float32)
        crops = [encoder.prepare(image.crop(box.tolist())) for box in boxes[present]]
        vectors[present] = encoder.encode_images(crops).vectors
        (found,) = corpus.retrieve(vectors[:1], 10)
        words = recurring_words(found.entries)
        scores = encoder.embed_texts([prompt(word) for word in words]) @ vectors[0]
        hints = as_hints(torch.tensor(found.vectors[None]), captioner.model.architecture.hints)
        parts = vectors[None], boxes[None] / np.tile(image.size, 2), hints
        (draft,) = captioner.write(CaptionInputs(*map(torch.as_tensor, parts)), [None])
        return words[scores.argmax()], str(draft)

    return lambda jpegs: lambda: [*map(describe, jpegs)]


def plain_things(settings: Settings) -> Contender:
    """The same detector at our size, and the encoder on the frame and on each sure box, in fp32."""
    model, processor = fetch(settings.detector, load_detector)
    encoder, pixels_of = _vision_model(settings)

    @torch.inference_mode()
    def look(jpeg: bytes) -> torch.Tensor:
        image = Image.open(io.BytesIO(jpeg))
        inputs = processor(
            image, size={"shortest_edge": 480, "longest_edge": 640}, return_tensors="pt"
        )
        (found,) = processor.post_process_object_detection(
            model(**inputs), SURE, [image.size[::-1]]
        )
        crops = [image.crop((x0, y0, x1 + 2, y1 + 2)) for x0, y0, x1, y1 in found["boxes"].tolist()]
        return encoder(pixels_of([image, *crops])).pooler_output

    return lambda jpegs: lambda: [*map(look, jpegs)]


def _vision_model(settings: Settings) -> tuple[torch.nn.Module, Callable]:
    name, _, revision = settings.encoder.partition("@")
    revision = revision or PINNED_REVISIONS.get(name, "main")
    model = transformers.AutoModel.from_pretrained(name, revision=revision, dtype=torch.float32)
    processor = transformers.AutoImageProcessor.from_pretrained(name, revision=revision)

    def pixels_of(given: list[bytes | Image.Image]) -> torch.Tensor:
        images = [
            Image.open(io.BytesIO(each)) if isinstance(each, bytes) else each for each in given
        ]
        return processor(images, return_tensors="pt").pixel_values

    return model.vision_model.eval(), pixels_of
