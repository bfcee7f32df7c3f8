"""A live source as a device for Home Assistant's MQTT discovery: its topics and their payloads."""

import hashlib
import json
import re
from contextlib import suppress
from typing import Any

from whatsit.delivery.rule import HomeAssistant
from whatsit.scene.event_state import LiveState
from whatsit.system.mqtt import Address

ONLINE, OFFLINE = b"online", b"offline"

Messages = dict[str, bytes]  # By topic.


class Devices:
    """What the broker should hold for a source."""

    def __init__(self, options: HomeAssistant) -> None:
        self._options, self.base = options, Address.of(options.to).topic
        self.status = f"{self.base}/status"
        self.receiver = f"Home Assistant {self.base}"

    def picture_topic(self, source: str) -> str:
        return f"{self.base}/{_slug(source)}/picture"

    def messages(self, source: str, zones: list[str], state: LiveState) -> Messages:
        """Each entity's state comes before its config."""
        own = f"{self.base}/{_slug(source)}"
        counts = {(x.asked_for, x.zone): x.count for x in state.present.get(self.receiver, [])}
        states = {f"{own}/availability": OFFLINE if state.is_offline else ONLINE}
        picture = {"image_topic": self.picture_topic(source), "content_type": "image/jpeg"}
        configs = self._config(source, "image", "picture", name="Latest picture", **picture)
        for zone in (None, *zones):
            for kind in self._options.kind:
                key, name = _slug(*filter(None, [zone, kind])), " ".join(filter(None, [zone, kind]))
                count, occupancy = f"{own}/{key}/count", f"{own}/{key}/occupancy"
                states[count] = str(number := counts.get((kind, zone), 0)).encode()
                states[occupancy] = b"ON" if number else b"OFF"
                configs |= self._config(
                    source,
                    "sensor",
                    f"{key}_count",
                    name=f"{name} count",
                    state_topic=count,
                    state_class="measurement",
                )
                configs |= self._config(
                    source,
                    "binary_sensor",
                    f"{key}_occupancy",
                    name=f"{name} occupancy",
                    state_topic=occupancy,
                    device_class="occupancy",
                )
        return states | configs

    def topics_of(self, topic: str, config: bytes) -> list[str]:
        """Return all that a retained config uses, if it is one of ours."""
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            fields = json.loads(config)
            status, own = (each["topic"] for each in fields["availability"])
            used = [own, fields.get("state_topic") or fields["image_topic"]]
            if status == self.status and all(str(x).startswith(f"{self.base}/") for x in used):
                return [topic, *used]
        return []

    def _config(self, source: str, component: str, key: str, **fields: Any) -> Messages:
        node = _slug(self.base, source)
        config = fields | {
            "unique_id": f"{node}_{key}",
            "device": {"identifiers": [node], "name": source, "manufacturer": "whatsit"},
            "origin": {"name": "whatsit"},
            "availability": [
                {"topic": self.status},
                {"topic": f"{self.base}/{_slug(source)}/availability"},
            ],
            "availability_mode": "all",
        }
        return {
            f"{self._options.prefix}/{component}/{node}/{key}/config": json.dumps(config).encode()
        }


def _slug(*names: str) -> str:
    """A topic's level. A hash keeps apart the names that lose a character here."""
    plain = [re.sub(r"[^A-Za-z0-9-]", "-", name)[:60] for name in names]
    digest = hashlib.sha256(json.dumps(names).encode()).hexdigest()[:8]
    return "_".join(plain) if tuple(plain) == names else "_".join([*plain, "", digest])
