"""The names that a source looks for with the open-vocabulary detector."""

from collections.abc import Iterable
from typing import NamedTuple

from whatsit.domain.errors import InputError
from whatsit.domain.limits import MAX_VOCABULARY
from whatsit.domain.text import checked_name, without_controls

TRAPS_FIND_NOTHING = (
    "a trap's pictures are scored by species, with no names to find; see `whatsit traps species`"
)


class Vocabulary(NamedTuple):
    names: tuple[str, ...] = ()  # As typed.
    everyday: bool = False  # It also has every everyday name of a thing.

    def __bool__(self) -> bool:
        return bool(self.names or self.everyday)


def checked_names(names: Iterable[str]) -> tuple[str, ...]:
    """Return each name once, on one line. Of two that differ only in case, the first is kept."""
    distinct: dict[str, str] = {}
    for given in names:
        plain = without_controls(given) if isinstance(given, str) else given
        name = checked_name("a name to find", plain)
        distinct.setdefault(name.casefold(), name)
        if len(distinct) > MAX_VOCABULARY:
            raise InputError(f"that is over the limit of {MAX_VOCABULARY} names to find")
    return tuple(distinct.values())
