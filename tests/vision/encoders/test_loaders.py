import io
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import numpy as np
import pytest
import torch
from PIL import Image

from tests.support.photos import CAT, COFFEE, picture, saved
from tests.support.servers import ROOT, eventually
from whatsit.domain.errors import InputError
from whatsit.vision.encoders import loaders
from whatsit.vision.encoders.loaders import File, ProcessLoader, ThreadLoader

CPU = torch.device("cpu")


def file_of(data):
    return File(lambda: data, 448)


def unreadable():
    raise InputError("too many links")


@pytest.fixture(scope="module")
def in_processes():
    with closing(ProcessLoader(CPU, batch_size=6)) as loader:
        yield loader


def test_processes_give_what_threads_give_and_a_bad_file_fails_alone(in_processes):
    turned = Image.Exif()
    turned[0x0112] = 6
    picture(COFFEE).save(sideways := io.BytesIO(), "JPEG", exif=turned)
    files = [
        File(unreadable, 448),
        file_of(sideways.getvalue()),
        file_of(CAT.read_bytes()[:5000]),
        file_of(saved(picture(CAT).resize((2000, 900)))),
        file_of(CAT.read_bytes()),
    ]
    ours, theirs = (loader.load(files) for loader in (in_processes, ThreadLoader(CPU)))
    assert ours.outcomes == theirs.outcomes
    assert ours.outcomes[:2] == ["too many links", (400, 600)]
    assert "damaged" in ours.outcomes[2]
    assert ours.pictures.sizes.tolist() == theirs.pictures.sizes.tolist()
    for row in range(3):
        one, other = (np.asarray(each.pictures.image(row), float) for each in (ours, theirs))
        assert np.abs(one - other).mean() < 0.5
    assert in_processes.load(files[:1]) == (["too many links"], None)


def test_a_batch_that_is_larger_than_the_staging_buffer_arrives_whole(in_processes, monkeypatch):
    monkeypatch.setattr(loaders, "STAGING_BYTES", 2 * 600 * 400 * 3)
    photos = CAT, COFFEE, CAT
    pictures = in_processes.load([file_of(each.read_bytes()) for each in photos]).pictures
    assert all(np.array_equal(pictures.image(i), picture(x)) for i, x in enumerate(photos))


def test_a_batch_outlasts_the_next_and_a_dead_decoder_fails_none(in_processes):
    first = in_processes.load([file_of(CAT.read_bytes())])
    for process in [*in_processes._decoders._pool._processes.values()]:
        process.kill()
    assert in_processes.load([file_of(COFFEE.read_bytes())]).outcomes == [(600, 400)]
    assert np.array_equal(first.pictures.image(0), picture(CAT))


def test_closing_ends_a_decoder_that_has_hung(monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "tests" / "support" / "sabotage"), prepend=":")
    loader, caught = ProcessLoader(CPU, batch_size=1), tmp_path / "caught"
    with ThreadPoolExecutor(1) as pool:
        pool.submit(loader.load, [file_of(CAT.read_bytes() + b"\ntrap " + bytes(caught))])
        eventually(caught.is_symlink)
        loader.close()
    loader.close()  # The load may have started others.
    with pytest.raises(ProcessLookupError):
        os.kill(int(os.readlink(caught)), 0)


def test_large_images_are_decoded_one_at_a_time_and_small_ones_beside_them(monkeypatch):
    monkeypatch.setattr("whatsit.media.budget.BUDGET", 100_000)
    monkeypatch.setattr("whatsit.media.budget.MAX_SHARE", 75_000)
    widths, is_in, go = [], Event(), Event()

    def reduced(image):
        widths.append(image.width)
        if image.width > 8:
            is_in.set()
            go.wait()

    monkeypatch.setattr(loaders, "reduced", reduced)
    decode = ThreadLoader(CPU).decode
    small, large = (file_of(saved(Image.new("RGB", (side, side)))) for side in (8, 200))
    with ThreadPoolExecutor(3) as pool:
        try:
            begun = [pool.submit(decode, large) for _ in range(2)]
            assert is_in.wait(30)
            for _ in range(20):
                pool.submit(decode, small).result(30)
            assert widths.count(200) == 1
        finally:
            go.set()
    assert ([each.exception() for each in begun], widths.count(200)) == ([None, None], 2)
