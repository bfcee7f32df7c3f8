from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.support.servers import on_sqlite
from tests.support.watching import accept_one, stub
from whatsit.domain.errors import SettingError
from whatsit.domain.frames import Frame, Priority
from whatsit.services.intake import accept
from whatsit.storage.deployment import open_deployment
from whatsit.storage.frames import claims
from whatsit.storage.operations.jobs import Job, claim_job, is_due

FRAME = Frame("gate", stub(b"bytes"))


def claim(deployment, limit=8, lease_s=45):
    with deployment.database.write() as db:
        return claims.claim(db, limit, lease_s)


def ids(claimed):
    return [frame.id for frame in claimed.frames]


def accept_many(deployment, count):
    return [accept_one(deployment, replace(FRAME, key=str(n))) for n in range(count)]


def test_racing_workers_never_share_a_frame(deployment):
    accepted = accept_many(deployment, 40)
    with ThreadPoolExecutor(4) as pool:
        batches = list(pool.map(lambda _: ids(claim(deployment, 3)), range(20)))
    assert sorted(id_ for batch in batches for id_ in batch) == accepted


@on_sqlite
def test_an_overload_is_shared_among_the_cameras(deployment):
    served = Counter()
    for n in range(20):
        live = (
            replace(FRAME, source=f"cam{i}", key=str(n), priority=Priority.LIVE) for i in range(6)
        )
        accept(deployment, [*live])
        batch = claim(deployment, 4)
        with deployment.database.write() as db:
            claims.finish(db, batch, ids(batch))
        served.update(frame.source for frame in batch.frames)
    assert len(served) == 6
    assert min(served.values()) >= served.total() / 6 / 2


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
