"""Getting, acknowledging and handing back the messages of a queue, many at a time."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from kombu.transport import virtual
from kombu.utils.json import loads

from whatsit.domain.limits import MAX_GROUP_BYTES

Held = Sequence[Any]  # kombu's messages, oldest first.
# Anything can be pushed to a Redis list. kombu raises one of these if it is no message.
NO_MESSAGE = AttributeError, LookupError, RecursionError, TypeError, ValueError

_LocalRecord: Any = virtual.QoS  # What kombu keeps of a message in this process, and not in Redis.
_loads: Callable[[bytes], Any] = loads
# It moves messages to kombu's own record of the unacknowledged. It parses only what follows the
# body, and so stops at a message that is laid out in another way. Their times keep their order.
_GET = """
local limit, room, now, found = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3]), {}
local function describe(text)
    local start = assert(string.match(text, '^{"body": ?"'))
    local rest = string.sub(text, string.find(text, '"', #start + 1, true), -1)
    local own = cjson.decode(start .. rest).properties
    local route = {own.delivery_info.exchange or '', own.delivery_info.routing_key}
    assert(type(own.delivery_tag) == 'string' and #route == 2)
    return own.delivery_tag, string.sub(cjson.encode(route), 2)
end
while #found < limit and room > 0 do
    local text = redis.call('LINDEX', KEYS[1], -1)
    local is_usual, tag, route = pcall(describe, text)
    if not is_usual then break end
    redis.call('HSET', KEYS[2], tag, '[' .. text .. ',' .. route)
    redis.call('ZADD', KEYS[3], now + #found / 1e6, tag)
    redis.call('LTRIM', KEYS[1], 0, -2)
    found[#found + 1], room = {tag, text}, room - #text
end
return found
"""


class Inbox:
    """For any broker. `refuse` is told of whatever in the queue is no message."""

    def __init__(self, channel: Any, queue: str, refuse: Callable[[Exception], None]) -> None:
        self._channel, self._queue, self._refuse = channel, queue, refuse

    def get(self, limit: int) -> Held:
        try:
            raw = self._channel.basic_get(self._queue, no_ack=False)
            return [self._channel.message_to_python(raw)] if raw else []
        except NO_MESSAGE as error:
            self._refuse(error)
            return []

    def acknowledge(self, messages: Held) -> None:
        for message in messages:
            message.ack()

    def hand_back(self, messages: Held) -> None:
        """Put them at the front of the queue, in their order."""
        for message in messages:
            message.requeue()


class RedisInbox(Inbox):
    """kombu takes three round trips for a message, and sends its whole body back in one of them."""

    def get(self, limit: int) -> Held:
        channel = self._channel
        keys = self._queue, channel.unacked_key, channel.unacked_index_key
        with channel.conn_or_acquire() as client:
            found = client.eval(_GET, len(keys), *keys, limit, MAX_GROUP_BYTES // 4, time.time())
        messages = []
        for tag, text in found:
            try:
                message = channel.Message(_loads(text), channel=channel)
            except NO_MESSAGE as error:
                self._forget([tag])
                self._refuse(error)
            else:
                _LocalRecord.append(channel.qos, message, message.delivery_tag)
                messages.append(message)
        return messages if found else super().get(limit)

    def acknowledge(self, messages: Held) -> None:
        self._forget(tags := [message.delivery_tag for message in messages])
        for tag in tags:
            _LocalRecord.ack(self._channel.qos, tag)

    def hand_back(self, messages: Held) -> None:
        """kombu's `requeue` would put them behind newer ones."""
        for message in reversed(messages):
            self._channel.qos.restore_by_tag(message.delivery_tag)
            _LocalRecord.ack(self._channel.qos, message.delivery_tag)

    def _forget(self, tags: Sequence[str | bytes]) -> None:
        channel = self._channel
        with channel.qos.pipe_or_acquire() as pipe:
            pipe.zrem(channel.unacked_index_key, *tags).hdel(channel.unacked_key, *tags).execute()
