"""The words that a setting or an option may be. Importing these does not load pydantic."""

from enum import StrEnum
from typing import Literal

Precision = Literal["auto", "fp32", "int8"]
Specificity = Literal["specific", "everyday", "broad"]


class Scope(StrEnum):
    """What a token may do."""

    SEND = "send"
    READ = "read"
    ADMIN = "admin"  # Everything.
