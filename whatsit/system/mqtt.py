"""Connecting to an MQTT broker, given as mqtt://user:password@host:port/topic."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote, urlsplit

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from whatsit.domain.errors import SettingError

SCHEMES = ("mqtt://", "mqtts://")


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    topic: str
    is_tls: bool
    user: str | None = field(repr=False)
    password: str | None = field(repr=False)

    @classmethod
    def of(cls, url: str) -> "Address":
        try:
            parts = urlsplit(url, allow_fragments=False)  # "#" is MQTT's wildcard.
            is_tls, topic = parts.scheme == "mqtts", unquote(parts.path[1:])
            levels = topic.removesuffix("/#").split("/") if topic != "#" else []
            if any(level != "+" and set(level) & set("+#") for level in levels):
                raise SettingError("in an MQTT topic, + is a whole level, and # is the last one")
            if url.startswith(SCHEMES) and parts.hostname and topic and "@" not in parts.path:
                user, password = (x and unquote(x) for x in (parts.username, parts.password))
                port = parts.port or (8883 if is_tls else 1883)
                return cls(parts.hostname, port, topic, is_tls, user, password)
        except ValueError:
            pass
        raise SettingError(
            "an MQTT address is mqtt://user:password@host:port/topic, with the password "
            "percent-encoded; the user, password and port may be left out"
        )


def new_client() -> Client:
    """It keeps one id, so that the broker ends its dropped connection when it connects again."""
    return Client(CallbackAPIVersion.VERSION2, f"whatsit{secrets.token_hex(8)}")


@contextmanager
def connected(
    address: Address,
    on_state: Callable[[Client, str], None],
    client: Client | None = None,
    on_session: Callable[[bool], None] = lambda _: None,
) -> Iterator[Client]:
    """Keep a client connected, with back-off. `on_state` hears why it is not, or "" once it is.

    Before that, `on_session` hears whether the broker had kept the client's session.
    """
    client = client or new_client()
    client.username_pw_set(address.user, address.password)
    if address.is_tls:
        client.tls_set()
    client.reconnect_delay_set(1, 30)
    refusal = ""

    def on_connect(client: Client, _: Any, flags: Any, reason: Any, properties: Any) -> None:
        nonlocal refusal
        refusal = f"the MQTT broker refused: {reason}" if reason.is_failure else ""
        if not refusal:
            on_session(flags.session_present)
        on_state(client, refusal)

    client.on_connect = on_connect
    client.on_connect_fail = lambda *_: on_state(client, "cannot reach the MQTT broker")
    client.on_disconnect = lambda *_: on_state(client, refusal or "lost the MQTT broker")
    client.connect_async(address.host, address.port, keepalive=20)
    client.loop_start()
    try:
        yield client
    finally:
        client.on_disconnect = None
        client.disconnect()
        client.loop_stop()
