import hashlib
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone

import pytest

from tests.support.photos import GROUND, saved
from tests.support.watching import accept_one, stub, with_settings
from whatsit.domain.errors import BusyError, InputError, KeyConflictError
from whatsit.domain.frames import Box, Frame, Refusal
from whatsit.media.masking import masked
from whatsit.services.intake import accept

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)
FRAME = Frame("gate", stub(b"bytes"), captured_at=NOON)


def test_a_repeat_is_the_same_frame(deployment):
    in_paris = replace(FRAME, captured_at=NOON.astimezone(timezone(timedelta(hours=1))))
    assert accept_one(deployment, FRAME) == accept_one(deployment, in_paris)


def test_a_repeat_mends_an_altered_image(deployment):
    accept_one(deployment, FRAME)
    (file,) = deployment.settings.home.glob("store/images/*/*")
    file.write_bytes(b"rot")
    accept_one(deployment, FRAME)
    assert file.read_bytes() == FRAME.data


def test_source_time_path_and_offset_each_make_another_frame(deployment):
    changes = [{}, {"source": "yard"}, {"captured_at": None}, {"path": "a"}, {"offset_s": 1.0}]
    assert len({accept_one(deployment, replace(FRAME, **change)) for change in changes}) == 5


def test_the_default_key_never_changes():
    recipe = f'["{hashlib.sha256(b"bytes").hexdigest()}", "2026-03-01T12:00:00+00:00", null, null]'
    assert replace(FRAME, data=b"bytes").identity == hashlib.sha256(recipe.encode()).hexdigest()


def test_a_key_cannot_be_used_for_other_bytes(deployment):
    accept_one(deployment, replace(FRAME, key="7"))
    with pytest.raises(KeyConflictError, match="'7'"):
        accept_one(deployment, replace(FRAME, key="7", data=stub(b"other")))


def test_a_full_lane_turns_new_frames_away_but_not_repeats_or_other_sources(deployment):
    def send(source, key):
        return accept_one(with_settings(deployment, backlog=2), Frame(source, stub(), key))

    first, _ = send("gate", "a"), send("gate", "b")
    with pytest.raises(BusyError, match="2 frames waiting"):
        send("gate", "c")
    assert send("gate", "a") == first != send("yard", "c")


def test_each_of_many_arrivals_gets_its_own_receipt(deployment, query):
    first, second = (Frame("gate", stub(), key) for key in "ab")
    arrivals = [
        first,
        Frame("gate", b"<html>", path="a.jpg"),
        Frame("yard", stub()),
        first,
        replace(first, data=stub(b"other")),
        Refusal("gate", "b.jpg", "no such file"),
        second,
        replace(second, key="c"),
    ]
    ids, errors = zip(*accept(with_settings(deployment, backlog=2), arrivals), strict=True)
    kinds = [error and type(error) for error in errors]
    assert kinds == [None, InputError, None, None, KeyConflictError, InputError, None, BusyError]
    assert (ids[0] == ids[3], ids[-1], len(set(ids))) == (True, None, 7)
    assert query("SELECT frame_id FROM failures ORDER BY 1") == [(ids[n],) for n in (1, 4, 5)]
    assert query("SELECT accepted, waiting FROM sources ORDER BY source") == [(2, 2), (1, 1)]


def test_a_file_under_another_mask_is_a_repeat(deployment):
    plain = Frame("gate", saved(GROUND), path="a.png")
    forms = [masked(plain, [Box(0, 0, 1, 0.1)]), masked(plain, [Box(0, 0, 1, 0.2)]), plain]
    assert len({accept_one(deployment, form) for form in forms}) == 1


def test_writers_that_share_sources_and_images_do_not_deadlock(deployment, query):
    def send(seed):
        frames = [Frame("ab"[n % 2], stub(bytes([n])), str(n)) for n in range(12)]
        random.Random(seed).shuffle(frames)
        return accept(deployment, frames)

    with ThreadPoolExecutor(4) as pool:
        assert not any(error for receipts in pool.map(send, range(8)) for _, error in receipts)
    assert (
        query("SELECT count(*) FROM frames")
        == query("SELECT sum(accepted) FROM sources")
        == [(12,)]
    )
