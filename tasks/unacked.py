"""Leases on the messages that were got from Redis and are not yet acknowledged.

RabbitMQ takes a message back when its holder's connection ends. Redis only knows when it was got,
so a holder renews that time, and any intake puts back a message whose time has grown old.
"""

import json
import time
from collections.abc import Collection, Sequence
from contextlib import suppress

from kombu.message import Message
from kombu.transport import redis

from whatsit.tasks.inbox import NO_MESSAGE

# It does nothing if the message has been renewed, acknowledged or restored meanwhile.
_RESTORE = """
if tonumber(redis.call('ZSCORE', KEYS[3], ARGV[1])) ~= tonumber(ARGV[2]) then return end
redis.call('ZREM', KEYS[3], ARGV[1])
redis.call('HDEL', KEYS[2], ARGV[1])
redis.call('RPUSH', KEYS[1], ARGV[3])
"""


def renew_unacked(channel: redis.Channel, messages: Sequence[Message]) -> None:
    now = time.time()
    if times := {each.delivery_tag: now + row / 1e6 for row, each in enumerate(messages)}:
        with channel.conn_or_acquire() as client:
            client.zadd(channel.unacked_index_key, times, xx=True)


def restore_unacked(channel: redis.Channel, queues: Collection[str], older_than_s: float) -> None:
    """Put them at the front of their queues, in their order, each with the time when it was got."""
    keys, latest = (channel.unacked_key, channel.unacked_index_key), time.time() - older_than_s
    with channel.conn_or_acquire() as client:
        for tag, got_at in client.zrevrangebyscore(keys[1], latest, 0, withscores=True):
            with suppress(*NO_MESSAGE):  # Or it has been acknowledged meanwhile.
                message, _, queue = json.loads(client.hget(keys[0], tag))
                if queue in queues:
                    history = json.dumps({"arrived_at": got_at})  # As `intake.History` reads it.
                    message["headers"] = {"whatsit": history} | (message.get("headers") or {})
                    client.eval(_RESTORE, 3, queue, *keys, tag, got_at, json.dumps(message))
