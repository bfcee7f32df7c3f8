"""A token of the HTTP API, and what it may do."""

from dataclasses import dataclass
from enum import StrEnum

from whatsit.domain.filters import is_within

# In place of the token that began a source: a person named it, or no token was needed then.
UNCLAIMED = ""
REFUSED_HEADER = "Whatsit-Refused"  # On a 403 for a report alone. The token may still send frames.


class Scope(StrEnum):
    """What a token may do."""

    SEND = "send"
    READ = "read"
    ADMIN = "admin"  # Everything.


@dataclass(frozen=True)
class Token:
    name: str
    scopes: frozenset[Scope]
    sources: tuple[str, ...] = ()  # Those that it was given. With any, it may use no other.

    def was_given(self, source: str) -> bool:
        return any(is_within(source, given) for given in self.sources)

    def may_use(self, source: str) -> bool:
        return not self.sources or self.was_given(source)


ANYONE = Token(UNCLAIMED, frozenset(Scope))  # The caller of a server that has no tokens.
