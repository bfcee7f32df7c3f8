"""Which things to raise alerts for, and where to."""

import hashlib
import json
from collections.abc import Collection
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator

from whatsit.domain.errors import SettingError
from whatsit.domain.frames import EMPTY
from whatsit.system.mqtt import Address

CONFIDENCE = 0.3
PATIENCE = 10.0  # seconds

OneOrMore = Annotated[list[str], BeforeValidator(lambda x: [x] if isinstance(x, str) else x)]


class Rule(BaseModel):
    """One `[[alert]]` table."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    to: str = Field(repr=False)
    label: OneOrMore = []
    kind: OneOrMore = []
    source: OneOrMore = []
    confidence: float = Field(CONFIDENCE, ge=0, le=1)
    patience: float = Field(PATIENCE, ge=0, le=10**9)

    @field_validator("to")
    @classmethod
    def _names_one_topic(cls, to: str) -> str:
        try:
            if set(Address.of(to).topic) & set("+#"):
                raise ValueError("a topic to publish on has no + or #")
        except SettingError as error:
            raise ValueError(str(error)) from None
        return to

    @property
    def identity(self) -> str:
        """A change of password or of a threshold leaves it the same rule, with the same past."""
        to, filters = Address.of(self.to), map(sorted, (self.label, self.kind, self.source))
        parts = json.dumps([to.host, to.port, to.topic, *filters])
        return hashlib.sha256(parts.encode()).hexdigest()

    def covers(self, source: str, label: str, kinds: Collection[str]) -> bool:
        if label == EMPTY or (self.source and source not in self.source):
            return False
        is_open = not self.label and not self.kind
        return is_open or _meet(self.label, [label]) or _meet(self.kind, [label, *kinds])


def _meet(wanted: Collection[str], found: Collection[str]) -> bool:
    return not set(map(str.casefold, wanted)).isdisjoint(map(str.casefold, found))
