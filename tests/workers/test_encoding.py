from concurrent.futures import ThreadPoolExecutor
from threading import Event
from types import SimpleNamespace

from PIL import Image

from tests.support.photos import saved
from whatsit.domain.errors import InputError
from whatsit.storage.frames.claims import Claim, ClaimedFrame
from whatsit.vision.encoders.features import PreparedImage
from whatsit.workers.encoding import BatchEncoder


def claimed(image):
    return ClaimedFrame(1, "gate", image, None, None, False, True)


def encoder(get, prepare=lambda *_: PreparedImage(None, None)):
    extractor = SimpleNamespace(side_needed=lambda box: None, prepare=prepare, extract=list)
    return BatchEncoder(SimpleNamespace(get=lambda _, digest: get(digest)), extractor)


def test_a_file_that_cannot_be_read_fails_only_its_own_frame():
    def get(digest):
        if digest == "loop":
            raise InputError("too many links")
        return saved(Image.new("RGB", (8, 8)))

    batch = encoder(get).begin(Claim("lease", [claimed("loop"), claimed("good")])).result()
    assert (batch.frames, batch.faults) == ([claimed("good")], {claimed("loop"): "too many links"})


def test_large_images_are_decoded_one_at_a_time_and_small_ones_beside_them(monkeypatch):
    monkeypatch.setattr("whatsit.media.budget.BUDGET", 100_000)
    monkeypatch.setattr("whatsit.media.budget.MAX_SHARE", 75_000)
    widths, is_in, go = [], Event(), Event()

    def prepare(image, box):
        widths.append(image.width)
        if image.width > 8:
            is_in.set()
            go.wait()

    load = encoder(lambda side: saved(Image.new("RGB", (int(side),) * 2)), prepare)._load
    with ThreadPoolExecutor(3) as pool:
        try:
            large = [pool.submit(load, claimed("200")) for _ in range(2)]
            assert is_in.wait(30)
            for _ in range(20):
                pool.submit(load, claimed("8")).result(30)
            assert widths.count(200) == 1
        finally:
            go.set()
    assert ([each.exception() for each in large], widths.count(200)) == ([None, None], 2)
