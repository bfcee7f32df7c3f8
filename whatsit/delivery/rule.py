"""What to publish over MQTT, and where."""

import hashlib
import json
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, field_validator

from whatsit.domain.errors import SettingError
from whatsit.domain.events import CONFIDENCE, PATIENCE, USUAL_KINDS, Names, Watch
from whatsit.system.mqtt import Address


def _one_topic(to: str) -> str:
    if to.startswith(("http://", "https://")):
        raise ValueError("this takes an MQTT address; for a webhook, use `whatsit webhooks add`")
    try:
        if set(Address.of(to).topic) & set("+#"):
            raise ValueError("a topic to publish on has no + or #")
    except SettingError as error:
        raise ValueError(str(error)) from None
    return to


class Rule(Watch):
    """One `[[alert]]` table."""

    to: Annotated[str, AfterValidator(_one_topic)] = Field(repr=False)

    @property
    def identity(self) -> str:
        """A change of password or of a threshold leaves it the same rule, with the same past."""
        to, filters = Address.of(self.to), map(sorted, (self.label, self.kind, self.source))
        fields = {"zone", "line", "question", "answer", "text", "each_zone", "event"}
        more = self.model_dump(mode="json", include=fields, exclude_defaults=True)
        parts = json.dumps([to.host, to.port, to.topic, *filters, *more.items()])
        return hashlib.sha256(parts.encode()).hexdigest()


class HomeAssistant(BaseModel):
    """The `[home_assistant]` table."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    to: str = Field(repr=False)
    kind: Names = Field(default=USUAL_KINDS, min_length=1)
    source: Names = []
    confidence: float = Field(default=CONFIDENCE, ge=0, le=1)
    patience: float = Field(default=PATIENCE, ge=0, le=10**9)
    prefix: str = Field(default="homeassistant", pattern=r"^[^+#\x00-\x1f]+$")

    @field_validator("to")
    @classmethod
    def _has_a_topic(cls, to: str) -> str:
        to = to.rstrip("/")
        return _one_topic(to if to.count("/") > 2 else f"{to}/whatsit")

    @property
    def topic(self) -> str:
        return Address.of(self.to).topic

    @property
    def status_topic(self) -> str:
        return f"{self.topic}/status"

    @property
    def receiver(self) -> str:
        return f"Home Assistant {self.topic}"
