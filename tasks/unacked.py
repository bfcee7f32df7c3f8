"""Putting back the messages that were got from Redis and never acknowledged.

RabbitMQ does so when a connection ends. On Redis, kombu leaves them for its visibility timeout.
"""

import json
import time
from contextlib import suppress
from typing import Any

from kombu.transport import redis

from whatsit.tasks.inbox import NO_MESSAGE

_RESTORE = """
redis.call('ZREM', KEYS[3], ARGV[1])
if redis.call('HDEL', KEYS[2], ARGV[1]) == 1 then redis.call('RPUSH', KEYS[1], ARGV[2]) end
"""


def restore_unacked(channel: Any, queue: str, older_than_s: float = 0) -> None:
    """Put them at the front of `queue`, in their order, each with the time when it was first got.

    Another intake may still hold one. That message is then repeated, which does no harm.
    """
    if not isinstance(channel, redis.Channel):
        return
    keys = queue, channel.unacked_key, channel.unacked_index_key
    with channel.conn_or_acquire() as client:
        latest = time.time() - older_than_s if older_than_s else "+inf"
        for tag, got_at in client.zrevrangebyscore(keys[2], latest, 0, withscores=True):
            with suppress(*NO_MESSAGE):  # Or it has been acknowledged meanwhile.
                message, _, routing_key = json.loads(client.hget(keys[1], tag))
                if routing_key == queue:
                    history = json.dumps({"arrived_at": got_at})  # As `intake.History` reads it.
                    message["headers"] = {"whatsit": history} | (message.get("headers") or {})
                    client.eval(_RESTORE, len(keys), *keys, tag, json.dumps(message))
