"""A live source as a device for Home Assistant's MQTT discovery: its topics and their payloads."""

import hashlib
import json
import re
from contextlib import suppress
from itertools import product

from whatsit.delivery.rule import HomeAssistant
from whatsit.domain.questions import Question
from whatsit.scene.live_state import LiveState

ONLINE, OFFLINE = b"online", b"offline"
# The sensors of each kind and zone: their components, and what their configs add.
_SENSORS = {
    "count": ("sensor", {"state_class": "measurement"}),
    "occupancy": ("binary_sensor", {"device_class": "occupancy"}),
}

Messages = dict[str, bytes]  # By topic.


class Device:
    """What the broker should hold for one source."""

    def __init__(
        self,
        options: HomeAssistant,
        source: str,
        zones: list[str],
        questions: list[Question],
        state: LiveState,
    ) -> None:
        self._options, self._source, self.frame_id = options, source, state.frame_id
        own = f"{options.topic}/{_slug(source)}"
        self._availability, self.picture_topic = f"{own}/availability", f"{own}/picture"
        states = {self._availability: OFFLINE if state.is_offline else ONLINE}
        picture = {"image_topic": self.picture_topic, "content_type": "image/jpeg"}
        configs = self._config("image", "picture", name="Latest picture", **picture)
        counts = {(x.zone, x.asked_for): x.count for x in state.present.get(options.receiver, [])}
        for zone, kind in product((None, *zones), options.kind):
            names, count = [zone, kind] if zone else [kind], counts.get((zone, kind), 0)
            payloads = {"count": b"%d" % count, "occupancy": b"ON" if count else b"OFF"}
            for sensor, (component, fields) in _SENSORS.items():
                key, name = f"{_slug(*names)}_{sensor}", " ".join([*names, sensor])
                states[topic := f"{own}/{_slug(*names)}/{sensor}"] = payloads[sensor]
                configs |= self._config(component, key, name=name, state_topic=topic, **fields)
        for question in (each for each in questions if not each.kind):
            asked, slug = state.questions.get(question.name), _slug(question.name)
            answer = asked and asked.state.answer
            shown = answer if answer and answer in question.names else "None"  # It means unknown.
            states[topic := f"{own}/{slug}/answer"] = shown.encode()
            enum = {"device_class": "enum", "options": question.names}
            configs |= self._config(
                "sensor", f"{slug}_answer", name=question.name, state_topic=topic, **enum
            )
        self.messages: Messages = states | configs  # An entity's state comes before its config.
        self.topics = [*reversed(self.messages), self.picture_topic]  # In the order to clear them.

    def _config(self, component: str, key: str, **fields: object) -> Messages:
        options, node = self._options, _slug(self._options.topic, self._source)
        config = fields | {
            "unique_id": f"{node}_{key}",
            "device": {"identifiers": [node], "name": self._source, "manufacturer": "whatsit"},
            "origin": {"name": "whatsit"},
            "availability": [{"topic": options.status_topic}, {"topic": self._availability}],
            "availability_mode": "all",
        }
        return {f"{options.prefix}/{component}/{node}/{key}/config": json.dumps(config).encode()}


def topics_of(options: HomeAssistant, topic: str, config: bytes) -> list[str]:
    """Return all that a retained config uses, if it is one of ours."""
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        fields = json.loads(config)
        status, own = (each["topic"] for each in fields["availability"])
        used = [own, fields.get("state_topic") or fields["image_topic"]]
        is_ours = all(str(each).startswith(f"{options.topic}/") for each in used)
        if is_ours and status == options.status_topic:
            return [topic, *used]
    return []


def _slug(*names: str) -> str:
    """A topic's level. A hash keeps apart the names that lose a character here."""
    plain = [re.sub(r"[^A-Za-z0-9-]", "-", name)[:60] for name in names]
    digest = hashlib.sha256(json.dumps(names).encode()).hexdigest()[:8]
    return "_".join(plain) if tuple(plain) == names else "_".join([*plain, "", digest])
