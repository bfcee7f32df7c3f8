"""Work that many tests would repeat with the same input, done once by the real code.

This holds only in the tests' own processes, and only for the default models. Any other setting,
a direct `Encoder(...)` and every subprocess load afresh.
"""

import zlib
from functools import cache

import spacy
from filelock import FileLock

from whatsit.domain.shipped import CAPTIONER, DEFAULT_DETECTOR, DEFAULT_ENCODER
from whatsit.vision.captioning.captioner import Captioner
from whatsit.vision.encoders.cache import ArrayCache
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.quantised import QuantisedLayers
from whatsit.vision.retrieval.segment_file import SegmentFile
from whatsit.vision.things.detector import Detections, Detector
from whatsit.vision.things.finder import ThingFinder

MIN_SHARED_ROWS = 10_000  # Of a segment. The starter corpus has more.


def share_default_encoder(patch, folder):
    """Load it once in each process. Its results are shared between processes, through `folder`."""
    load, shared = Encoder.of, {}

    def of(settings):
        if (settings.encoder, settings.cache) != (DEFAULT_ENCODER, folder):
            return load(settings)
        if (key := (settings.device, settings.precision)) not in shared:
            with FileLock(folder / "loading.lock"):  # One process quantises it for all.
                shared[key] = encoder = load(settings)
            name = f"tests-{encoder.device.type}-{encoder.arithmetic}.sqlite"
            _remember_results(encoder, ArrayCache(folder / name))
        return shared[key]

    patch.setattr(Encoder, "of", staticmethod(of))


def _remember_results(encoder, results):
    def once(key, compute):
        return results.fetch([key], lambda _: [{"result": compute()}])[0]["result"]

    embed = encoder.embed_texts
    encoder.embed_texts = lambda texts: once(repr(list(texts)).encode(), lambda: embed(texts))
    if isinstance(layers := encoder._model.vision_model.encoder, QuantisedLayers):
        run = layers._run  # It takes one image, whatever the batch.
        layers._run = lambda session, image: once(image.tobytes(), lambda: run(session, image))


def share_default_detector(patch, folder):
    load, shared = ThingFinder.of, {}

    def of(settings, encoder):
        if settings.detector != DEFAULT_DETECTOR:
            return load(settings, encoder)
        if (key := (encoder.device, settings.precision)) not in shared:
            shared[key] = detector = Detector(settings.detector, *key)
            _remember_detections(detector, ArrayCache(folder / f"tests-{detector.dtype}.sqlite"))
        return ThingFinder(shared[key], encoder)

    patch.setattr(ThingFinder, "of", staticmethod(of))


def _remember_detections(detector, results):
    detect = detector.detect

    def once(image):
        def compute(_):
            (found,) = detect([image])
            return [{f"{i} {n}": a for i, x in enumerate(found) for n, a in vars(x).items()}]

        (arrays,) = results.fetch([image.tobytes()], compute)
        names = ("boxes", "scores", "classes")
        return tuple(Detections(*(arrays[f"{i} {name}"] for name in names)) for i in (0, 1))

    detector.detect = lambda images: [*map(once, images)]


def share_shipped_captioner(patch):
    load, load_once = Captioner.load, cache(Captioner.load)

    def load_or_reuse(path, device):
        return (load_once if path == CAPTIONER else load)(path, device)

    patch.setattr(Captioner, "load", staticmethod(load_or_reuse))


def share_word_splitter(patch):
    patch.setattr(spacy, "blank", cache(spacy.blank))


def share_large_segments(patch):
    """Each file is still read. Contents that have been decoded before are not decoded again."""
    decode, shared = SegmentFile.whole, {}

    def whole(file):
        if len(file.rows) < MIN_SHARED_ROWS:
            return decode(file)
        arrays = (file._array(name) for name in ("codes", "low", "step", "lines"))
        if (key := (file.encoder, *map(zlib.crc32, arrays))) not in shared:
            shared[key] = decode(file)
            shared[key].vectors.setflags(write=False)
        return shared[key]

    patch.setattr(SegmentFile, "whole", whole)
