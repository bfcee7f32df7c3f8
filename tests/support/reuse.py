"""Work that many tests would repeat with the same input, done once by the real code.

This holds only in the tests' own processes, and only for the default models. Any other setting,
a direct `Encoder(...)` and every subprocess load afresh.
"""

import zlib
from functools import cache

import httpx2 as httpx
import spacy
import typer
from filelock import FileLock

from whatsit.domain.shipped import CAPTIONER, DEFAULT_DETECTOR, DEFAULT_ENCODER, DEFAULT_FINDER
from whatsit.services.corpus import live
from whatsit.storage.corpus.segments import StoredSegment
from whatsit.storage.database import Database
from whatsit.vision.captioning.captioner import Captioner
from whatsit.vision.encoders.cache import ArrayCache
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.quantised import QuantisedLayers
from whatsit.vision.retrieval.segment_file import SegmentFile, segment_bytes
from whatsit.vision.things.detector import Detector
from whatsit.vision.things.finder import ThingFinder
from whatsit.vision.things.open_vocabulary.detector import OpenVocabularyDetector
from whatsit.vision.things.quantised import RECIPE, QuantisedDetr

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
        _remember_runs(layers.int8, results)


def _remember_runs(model, results):
    run = model._run  # It takes one image, whatever the batch.

    def once(session, feed):
        def compute(_):
            return [{str(i): output for i, output in enumerate(run(session, feed))}]

        key = b"".join(b"%r%b" % (each.shape, each.tobytes()) for each in feed.values())
        (outputs,) = results.fetch([key], compute)
        return [outputs[name] for name in sorted(outputs)]

    model._run = once


def share_default_detector(patch, folder):
    load, shared = ThingFinder.of, {}

    def of(settings, encoder):
        if settings.detector != DEFAULT_DETECTOR:
            return load(settings, encoder)
        if (key := (encoder.device, settings.precision)) not in shared:
            with FileLock(folder / "loading.lock"):
                shared[key] = detector = Detector(settings.detector, *key, folder)
            if isinstance(detector.network, QuantisedDetr):
                results = ArrayCache(folder / f"tests-detector-{RECIPE}.sqlite")
                _remember_runs(detector.network.int8, results)
        return ThingFinder(shared[key], encoder, settings)

    patch.setattr(ThingFinder, "of", staticmethod(of))


def share_default_owl(patch, folder):
    load, shared = OpenVocabularyDetector.of, {}

    def of(settings, encoder, classes):
        if settings.finder != DEFAULT_FINDER:
            return load(settings, encoder, classes)
        if (key := (encoder, settings.precision, *classes)) not in shared:
            with FileLock(folder / "loading.lock"):
                shared[key] = load(settings.model_copy(update={"cache": folder}), encoder, classes)
            layers = shared[key]._owl._towers.vision_model.encoder
            if isinstance(layers, QuantisedLayers):
                _remember_runs(layers.int8, ArrayCache(folder / "tests-owl.sqlite"))
        return shared[key]

    patch.setattr(OpenVocabularyDetector, "of", staticmethod(of))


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
        return shared[key]

    patch.setattr(SegmentFile, "whole", whole)


def share_starter_file(patch):
    """Each new deployment stores the starter corpus, which is serialised once."""
    put, shared = live.put_segment, {}

    def put_starter(store, segment):
        if len(segment.rows) < MIN_SHARED_ROWS:
            return put(store, segment)
        if id(segment) not in shared:  # The segment is kept too, so that its id stays its own.
            shared[id(segment)] = segment, segment_bytes(segment, mark="starter")
        return StoredSegment(store.put("segments", shared[id(segment)][1]), len(segment.entries))

    patch.setattr(live, "put_segment", put_starter)


def share_command_parser(patch):
    patch.setattr(typer.main, "get_command", cache(typer.main.get_command))


def share_tls_context(patch):
    """Every `httpx.get` would spend 60 ms loading the certificate authorities."""
    patch.setattr("httpx2._transports.default.create_ssl_context", cache(httpx.create_ssl_context))


def share_compiled_sql(patch):
    """SQLAlchemy compiles a statement once for each engine, and every test has new engines."""
    create, shared = Database.__init__, {"sqlite": _AnyEngine(), "postgresql": _AnyEngine()}

    def create_with_cache(database, *arguments):
        create(database, *arguments)
        database.engine.update_execution_options(compiled_cache=shared[database.engine.name])

    patch.setattr(Database, "__init__", create_with_cache)


class _AnyEngine(dict):
    """A cache of statements that ignores the first part of a key, which is the engine's dialect."""

    def get(self, key):
        return super().get(key[1:])

    def __setitem__(self, key, compiled):
        super().__setitem__(key[1:], compiled)
