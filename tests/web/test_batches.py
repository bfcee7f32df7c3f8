"""Requests that share a trip to the database must fare as each would alone."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import httpx2 as httpx

from tests.support.servers import http_api, on_sqlite
from tests.support.watching import stub
from whatsit.domain.frames import Frame
from whatsit.domain.limits import MAX_GROUP
from whatsit.domain.tokens import ANYONE
from whatsit.services.posted import Sent, take_frames
from whatsit.web.batches import Grouped


def test_those_that_wait_are_served_together_and_one_may_leave():
    groups = []

    def serve(numbers):
        groups.append(numbers)
        return [ValueError(n) if n == 3 else -n for n in numbers]

    async def ask():
        grouped = Grouped(serve)
        await grouped(0)
        calls = [asyncio.create_task(grouped(n)) for n in range(MAX_GROUP + 2)]
        await asyncio.sleep(0)
        calls[1].cancel()
        return await asyncio.gather(*calls, return_exceptions=True)

    answers = asyncio.run(ask())
    assert [len(group) for group in groups] == [1, MAX_GROUP, 2]
    assert [type(answer) for answer in answers[:4]] == [
        int,
        asyncio.CancelledError,
        int,
        ValueError,
    ]
    assert answers[4:] == [-n for n in range(4, MAX_GROUP + 2)]


@on_sqlite
def test_a_fault_on_one_frame_costs_its_group_nothing(deployment, query):
    query(
        "CREATE TRIGGER bug BEFORE INSERT ON frames WHEN new.source = 'b' "
        "BEGIN SELECT raise(ABORT, 'a bug'); END"
    )
    sent = [Sent(Frame(source, stub()), ANYONE) for source in "abc"]
    a, b, c = take_frames(deployment, lambda: None, sent)
    assert "a bug" in str(b)
    stored = query("SELECT id, source FROM frames ORDER BY id")
    assert stored == [(a.receipt.frame_id, "a"), (c.receipt.frame_id, "c")]


def test_senders_at_once_each_get_their_own_answer(deployment, whatsit, query):
    secret = whatsit("tokens", "add", "fleet", "--scope", "send").out.strip()
    ways = [(secret, stub(), 202), ("wrong", stub(), 401), (secret, b"no image", 422)] * 16
    with http_api(deployment) as url, httpx.Client(base_url=url, timeout=60) as client:

        def post(number):
            token, content, _ = ways[number]
            path = f"/v1/sources/robot-{number % 5}/frames?key={number}"
            return client.post(path, content=content, headers={"Authorization": f"Bearer {token}"})

        with ThreadPoolExecutor(24) as pool:
            answers = list(pool.map(post, range(len(ways))))
    assert [answer.status_code for answer in answers] == [status for *_, status in ways]
    told = {str(number): answers[number].json()["id"] for number in range(0, len(ways), 3)}
    assert dict(query("SELECT key, id FROM frames WHERE state = 'pending'")) == told
