"""Names for the sources that one place holds: a bag's topics, or a card's folders."""

from whatsit.domain.limits import MAX_NAME_LENGTH
from whatsit.domain.text import storable


def part_name(whole: str, part: str) -> str:
    """`whole` is the name that the user gave the place, or is empty."""
    return storable(f"{whole}/{part.lstrip('/')}" if whole else part)[-MAX_NAME_LENGTH:]
