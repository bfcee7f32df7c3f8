"""What a token may do."""

from enum import StrEnum


class Scope(StrEnum):
    SEND = "send"
    READ = "read"
    ADMIN = "admin"  # Everything.
