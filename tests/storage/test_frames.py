import hashlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone

import pytest

from whatsit.domain.errors import KeyConflictError, SettingError
from whatsit.domain.frames import Frame
from whatsit.storage.deployment import open_deployment
from whatsit.storage.frames import claims
from whatsit.storage.frames.intake import accept
from whatsit.storage.operations.jobs import Job, claim_job, is_due

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)
FRAME = Frame("gate", b"bytes", captured_at=NOON)


def claim(deployment, limit=8, lease_s=45):
    with deployment.database.write() as db:
        return claims.claim(db, limit, lease_s)


def ids(claimed):
    return [frame.id for frame in claimed.frames]


def accept_many(deployment, count):
    return [accept(deployment, replace(FRAME, key=str(n))) for n in range(count)]


def test_a_repeat_is_the_same_frame(deployment):
    in_paris = replace(FRAME, captured_at=NOON.astimezone(timezone(timedelta(hours=1))))
    assert accept(deployment, FRAME) == accept(deployment, in_paris)


def test_a_repeat_mends_an_altered_image(deployment):
    accept(deployment, FRAME)
    (file,) = deployment.settings.home.glob("store/images/*/*")
    file.write_bytes(b"rot")
    accept(deployment, FRAME)
    assert file.read_bytes() == FRAME.data


def test_source_time_path_and_offset_each_make_another_frame(deployment):
    changes = [{}, {"source": "yard"}, {"captured_at": None}, {"path": "a"}, {"offset_s": 1.0}]
    assert len({accept(deployment, replace(FRAME, **change)) for change in changes}) == 5


def test_the_default_key_never_changes():
    recipe = f'["{hashlib.sha256(b"bytes").hexdigest()}", "2026-03-01T12:00:00+00:00", null, null]'
    assert FRAME.identity == hashlib.sha256(recipe.encode()).hexdigest()


def test_a_key_cannot_be_used_for_other_bytes(deployment):
    accept(deployment, replace(FRAME, key="7"))
    with pytest.raises(KeyConflictError, match="'7'"):
        accept(deployment, replace(FRAME, key="7", data=b"other"))


def test_racing_workers_never_share_a_frame(deployment):
    accepted = accept_many(deployment, 40)
    with ThreadPoolExecutor(4) as pool:
        batches = list(pool.map(lambda _: ids(claim(deployment, 3)), range(20)))
    assert sorted(id_ for batch in batches for id_ in batch) == accepted


def test_only_the_latest_lease_can_finish_a_frame(deployment):
    accepted = accept_many(deployment, 1)
    stale, fresh = claim(deployment, lease_s=-1), claim(deployment)
    with deployment.database.write() as db:
        assert claims.finish(db, stale, accepted) == set()
        assert claims.finish(db, fresh, accepted) == set(accepted)


def test_a_frame_that_keeps_stopping_workers_is_tried_alone_then_set_aside(deployment, query):
    poison, innocent = accept_many(deployment, 2)
    batches = [ids(claim(deployment, lease_s=-1)) for _ in range(4)]
    assert batches == [[poison, innocent], [poison], [poison], [innocent]]
    assert query("SELECT frame_id FROM failures") == [(poison,)]


def test_another_store_is_refused(deployment, tmp_path):
    elsewhere = deployment.settings.model_copy(update={"store_url": str(tmp_path / "other")})
    with pytest.raises(SettingError, match="WHATSIT_STORE_URL"):
        open_deployment(elsewhere, deployment.database)


def test_a_job_is_claimed_once_in_each_period(deployment, query):
    def claims():
        with deployment.database.write() as db:
            return [is_due(db, Job.FEEDBACK), *(claim_job(db, Job.FEEDBACK) for _ in range(2))]

    assert claims() == [True, True, False]
    assert claims() == [False, False, False]
    for year in (2000, 2999):  # Long ago, and by a clock that has since been set back.
        query(f"UPDATE jobs SET ran_at = '{year}-01-01 00:00:00.000000'")
        assert claims() == [True, True, False]
